package file

import (
	"slices"
	"strings"
)

// sources names a program's source files by as few of their folders as tell them apart:
// mostly by none. It maps each base name to the files that have it.
type sources map[string][]source

type source struct {
	path string
	// firstName is the one that its events have. A file that turns up later may call for
	// a longer one, which only the trailer can give.
	firstName string
}

// splitLine splits "main.go:12" before the colon.
func splitLine(line string) (file, number string) {
	i := strings.LastIndexByte(line, ':')
	if i < 0 {
		return line, ""
	}
	return line[:i], line[i:]
}

// add returns the text that events have for a line of a file in a folder.
func (s sources) add(folder, line string) string {
	base, number := splitLine(line)
	path, namesakes := folder+base, s[base]
	if i := slices.IndexFunc(namesakes, func(f source) bool { return f.path == path }); i >= 0 {
		return namesakes[i].firstName + number
	}
	name := shortestName(path, base, namesakes)
	s[base] = append(namesakes, source{path, name})
	return name + number
}

// shortestName returns the shortest end of a path that is not the end of another file's.
func shortestName(path, base string, namesakes []source) string {
	for start := len(path) - len(base); ; start = strings.LastIndexByte(path[:start-1], '/') + 1 {
		name := path[start:]
		if !slices.ContainsFunc(namesakes, func(f source) bool { return f.path != path && strings.HasSuffix("/"+f.path, "/"+name) }) {
			return name
		}
		if start == 0 {
			return "./" + name
		}
	}
}

// renames returns the files that need a longer name than their events have.
func (s sources) renames() Renames {
	renames := Renames{}
	for base, namesakes := range s {
		for _, f := range namesakes {
			if name := shortestName(f.path, base, namesakes); name != f.firstName {
				renames[f.firstName] = name
			}
		}
	}
	return renames
}

// Renames map the names that events have for source files to those of the Job's Lines.
type Renames map[string]string

func (r Renames) apply(line string) string {
	if file, number := splitLine(line); r[file] != "" {
		return r[file] + number
	}
	return line
}
