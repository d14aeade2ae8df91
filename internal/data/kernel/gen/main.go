// Gen writes the vector loops of package kernel, and their Go declarations,
// into the directory that its argument names.
//
// An architecture is a table of instruction sets (amd64.go) and a template of
// the loop around their instructions (amd64.s.tmpl).
//
// A run seldom holds a whole number of vectors, so its last vector ends where
// the run does and overlaps the one before. It is combined before anything is
// stored, since the destination may be a source. A short run is just a first
// and a last vector of a narrower width. Masks would serve too, but a masked
// store stalls the loads of a next run that its register overlaps.
package main

import (
	"bytes"
	"embed"
	"fmt"
	"go/format"
	"log"
	"os"
	"path/filepath"
	"text/template"
)

// An arch is a GOARCH.
type arch struct {
	Name string
	Sets []set
}

var arches = []arch{amd64, arm64}

// A set is the loops of one instruction set.
type set struct {
	Name  string
	Width int // bytes of its widest registers
	Loops []loop
}

// Narrower lists the widths below the set's own, down to 8 bytes.
func (s set) Narrower() (widths []int) {
	for width := 8; width < s.Width; width *= 2 {
		widths = append(widths, width)
	}
	return widths
}

//go:embed *.tmpl
var templateFiles embed.FS

var templates = template.Must(template.New("").Funcs(template.FuncMap{
	"last":         func() int { return lastSlot },
	"amd64Combine": amd64Combine,
	"amd64Store":   amd64Store,
	"arm64Combine": arm64Combine,
	"arm64Store":   arm64Store,
}).ParseFS(templateFiles, "*.tmpl"))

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
