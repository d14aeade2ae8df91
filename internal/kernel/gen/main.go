// Gen writes the vector loops of package kernel, and their Go declarations,
// into the directory that its argument names.
//
// An architecture is a table of instruction sets (amd64.go) and a template of
// the loop around their instructions (amd64.s.tmpl).
package main

import (
	"bytes"
	"embed"
	"fmt"
	"go/format"
	"log"
	"os"
	"path/filepath"
	"strings"
	"text/template"
)

// An arch is a GOARCH.
type arch struct {
	Name string
	Sets []set
}

var arches = []arch{amd64}

// A set is the loops of one instruction set.
type set struct {
	Name     string
	Register string // the prefix of its vector registers
	Width    int    // their bytes
	Masked   bool   // it can load and store the first n bytes of a register
	Loops    []loop
}

// A loop is the instructions for one Op on one kind of lane.
type loop struct {
	Name string
	// Code leaves a op b in a. It may change b, and the temporaries t and u.
	// Semicolons separate the instructions.
	Code string
	// Serves lists the table entries that the loop fills, as "Op Scalar ...".
	Serves []string
}

// An entry is a cell of package kernel's table.
type entry struct{ Op, Scalar string }

// Entries spells out Serves.
func (l loop) Entries() (entries []entry) {
	for _, line := range l.Serves {
		words := strings.Fields(line)
		for _, scalar := range words[1:] {
			entries = append(entries, entry{words[0], scalar})
		}
	}
	return entries
}

//go:embed *.tmpl
var templateFiles embed.FS

var templates = template.Must(template.New("").Funcs(amd64Funcs).ParseFS(templateFiles, "*.tmpl"))

// generate returns the contents of every generated file, by name.
func generate() (map[string][]byte, error) {
	files := map[string][]byte{}
	for _, a := range arches {
		var assembly, declarations bytes.Buffer
		if err := templates.ExecuteTemplate(&assembly, a.Name+".s.tmpl", a); err != nil {
			return nil, err
		}
		if err := templates.ExecuteTemplate(&declarations, "declarations.go.tmpl", a); err != nil {
			return nil, err
		}
		source, err := format.Source(declarations.Bytes())
		if err != nil {
			return nil, fmt.Errorf("declarations for %s: %w", a.Name, err)
		}
		files["vector_"+a.Name+".s"] = assembly.Bytes()
		files["vector_"+a.Name+".go"] = source
	}
	return files, nil
}

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: gen DIRECTORY")
	}
	files, err := generate()
	if err != nil {
		log.Fatal(err)
	}
	for name, contents := range files {
		if err := os.WriteFile(filepath.Join(os.Args[1], name), contents, 0o644); err != nil {
			log.Fatal(err)
		}
	}
}
