package main

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// A section is a heading of the table and its rows.
type section struct {
	Kind, Type, List, Title string
	Constants               []constant
	Functions               []function
}

type constant struct{ Name, Value, MPICH, Note string }

type function struct {
	Result, Name string
	Params       []param
	// Served names the call whose method implements this one. For an inline
	// function, it is the C expression for the result.
	Served string
	// Section is the Kind of the section that has it.
	Section string
	// IsMPI1 is set in a section of that type.
	IsMPI1 bool
	// Form is "nonblocking" or "persistent" for those forms of a collective.
	Form string
	// Server is the C function that gets a call, unless the C expression Answered is true.
	Server, Answered string
}

// A param is "const int counts[]" in its parts. Mark is the ! or ? after its type, if any.
type param struct{ Const, Type, Mark, Stars, Name, Brackets string }

var (
	headingSyntax  = regexp.MustCompile(`^\[(\w+) ?([\w*]*) ?(\w*)\] (.+)$`)
	constantSyntax = regexp.MustCompile(`^(\w+) +(\S+) +(\S+) *(.*)$`)
	functionSyntax = regexp.MustCompile(`^(?:(\w+) )?(\w+)\((.*?)\)(?: = (.+?))?(?: via (\w+))?(?: unless (.+))?$`)
	paramSyntax    = regexp.MustCompile(`^(const )?([\w|]+|\.\.\.)([!?]?) ?(\**) ?(\w*)([][0-9]*)$`)
)

// goServer takes a call straight to Go.
const goServer = "tutti_cross"

func parse(table string) ([]section, error) {
	var sections []section
	for number, line := range strings.Split(table, "\n") {
		line = strings.TrimSpace(line)
		if m := headingSyntax.FindStringSubmatch(line); m != nil {
			sections = append(sections, section{Kind: m[1], Type: m[2], List: m[3], Title: m[4]})
		} else if line != "" && line[0] != '#' && (sections == nil || !sections[len(sections)-1].add(line)) {
			return nil, fmt.Errorf("line %d makes no sense: %s", number+1, line)
		}
	}
	return sections, nil
}

// add parses a row of the section, and reports whether it is valid.
func (s *section) add(line string) bool {
	if s.Kind == "constants" || s.Kind == "handles" {
		m := constantSyntax.FindStringSubmatch(line)
		if m != nil {
			s.Constants = append(s.Constants, constant{m[1], m[2], m[3], m[4]})
		}
		return m != nil
	}
	f, ok := parseFunction(line)
	f.Section, f.IsMPI1 = s.Kind, s.Type == "MPI1"
	forms := []function{f}
	if ok && s.Kind == "collectives" {
		request := param{Type: "MPI_Request", Stars: "*", Name: "request"}
		forms = append(forms,
			f.variant("I"+strings.ToLower(f.Name), "nonblocking", request),
			f.variant(f.Name+"_init", "persistent", param{Type: "MPI_Info", Name: "info"}, request))
	}
	for _, form := range forms {
		s.Functions = append(s.Functions, form.widths()...)
	}
	return ok
}

func parseFunction(line string) (function, bool) {
	m := functionSyntax.FindStringSubmatch(line)
	if m == nil {
		return function{}, false
	}
	f := function{Result: cmp.Or(m[1], "int"), Name: m[2], Served: cmp.Or(m[4], m[2]), Server: cmp.Or(m[5], goServer), Answered: cmp.Or(m[6], "false")}
	for text := range strings.SplitSeq(m[3], ", ") {
		p := paramSyntax.FindStringSubmatch(text)
		if p == nil {
			return f, false
		}
		if text != "void" {
			f.Params = append(f.Params, param{p[1], p[2], p[3], p[4], p[5], p[6]})
		}
	}
	return f, true
}

func (f function) variant(name, form string, more ...param) function {
	f.Name, f.Form, f.Params = name, form, slices.Concat(f.Params, more)
	if form == "persistent" {
		f.Server = goServer
	}
	return f
}

// widths returns f, and its large-count form if it has one.
func (f function) widths() []function {
	small, large := f.variant(f.Name, f.Form), f.variant(f.Name+"_c", f.Form)
	for i, p := range f.Params {
		if narrow, wide, differs := strings.Cut(p.Type, "|"); differs {
			small.Params[i].Type, large.Params[i].Type, large.Params[i].Mark = narrow, wide, ""
		}
	}
	if slices.Equal(small.Params, large.Params) {
		return []function{f}
	}
	large.Answered = "false"
	return []function{small, large}
}

// list joins what item makes of each parameter with commas.
func (f function) list(item func(int, param) string) string {
	items := make([]string, len(f.Params))
	for i, p := range f.Params {
		items[i] = item(i, p)
	}
	return strings.Join(items, ", ")
}

func (p param) isPointer() bool { return p.Stars+p.Brackets != "" }

func (p param) isCallback() bool { return strings.Contains(p.Type, "_function") }

func (p param) isNumber() bool {
	return slices.Contains([]string{"int", "MPI_Aint", "MPI_Count", "MPI_Offset"}, p.Type)
}

// isText reports whether p is one string, and not an array of them.
func (p param) isText() bool {
	return p.Type == "char" && (p.Stars+p.Brackets == "*" || p.Stars+p.Brackets == "[]")
}
