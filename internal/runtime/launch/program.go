package launch

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// Split divides p's command into the Go files or package to build, if that is what it
// starts with, and the rest.
func (p Program) Split() (source, rest []string) {
	name := p.Command[0]
	if files := slices.IndexFunc(p.Command, notGoFile); files != 0 {
		if files < 0 {
			files = len(p.Command)
		}
		return p.Command[:files], p.Command[files:]
	}
	if _, err := p.executable(); err == nil {
		return nil, p.Command
	}
	if info, err := os.Stat(name); err == nil && info.IsDir() {
		if !filepath.IsAbs(name) && !strings.HasPrefix(name, ".") {
			name = "./" + name // or go would take it for an import path
		}
		return []string{name}, p.Command[1:]
	}
	if isImportPath(name) {
		return p.Command[:1], p.Command[1:]
	}
	return nil, p.Command
}

func notGoFile(word string) bool { return !strings.HasSuffix(word, ".go") }

// isImportPath tells example.com/sim from a file that is missing, such as bin/sim.
func isImportPath(name string) bool {
	first, _, hasSlash := strings.Cut(name, "/")
	_, err := os.Stat(first)
	return hasSlash && first != "" && err != nil
}

// executable looks for p's first word in PATH, if it has no slash, then in p's
// directory, then in the launcher's. It leaves to exec whether the file can be run.
func (p Program) executable() (string, error) {
	name := p.Command[0]
	places := []string{name}
	if p.Dir != "" && !filepath.IsAbs(name) {
		places = slices.Insert(places, 0, filepath.Join(p.Dir, name))
	}
	where := "no such file"
	if filepath.Base(name) == name {
		where = "not found in PATH or in the working directory"
		if path, err := exec.LookPath(name); err == nil {
			return path, nil
		}
	}
	for _, path := range places {
		if info, err := os.Stat(path); os.IsPermission(err) || err == nil && !info.IsDir() {
			return filepath.Abs(path)
		}
	}
	return "", failure(StatusNotFound, "cannot run %s: %s", name, where)
}
