package main

import (
	"bytes"
	"embed"
	"fmt"
	"go/format"
	"os"
	"path"
	"strings"
	"text/template"
)

//go:embed *.tmpl
var templates embed.FS

// outputs are the generated files, relative to capi. Each has a template of the same name.
var outputs = []string{
	"include/mpi.h", "include/mpif.h", "include/mpi_modules.f90", "mpich.h", "shared.h", "entry.c", "fortran_entry.c", "mpich_data.c",
	"internal/binding/abi.go", "internal/binding/abi_standard.go", "internal/binding/abi_mpich.go", "internal/binding/abi_fortran.go",
}

// An abi is what the templates see.
type abi struct {
	Sections []section
	Calls    []function // those that are implemented in Go, in the order of their numbers
}

// generate returns the text of each output, by name.
func generate(tablePath string) (map[string][]byte, error) {
	table, err := os.ReadFile(tablePath)
	if err != nil {
		return nil, err
	}
	var a abi
	if a.Sections, err = parse(string(table)); err != nil {
		return nil, fmt.Errorf("%s: %w", tablePath, err)
	}
	for _, s := range a.Sections {
		if s.Kind != "callbacks" && s.Kind != "inline" {
			a.Calls = append(a.Calls, s.Functions...)
		}
	}
	files := map[string][]byte{}
	for _, name := range outputs {
		if files[name], err = a.render(name); err != nil {
			return nil, err
		}
	}
	return files, nil
}

// render fills in the template of one output.
func (a abi) render(output string) ([]byte, error) {
	var text bytes.Buffer
	name := path.Base(output) + ".tmpl"
	t := template.New(name).Funcs(template.FuncMap{"lower": strings.ToLower})
	if err := template.Must(t.ParseFS(templates, name)).Execute(&text, a); err != nil {
		return nil, err
	}
	if path.Ext(output) == ".go" {
		return format.Source(text.Bytes())
	}
	return text.Bytes(), nil
}
