// Gen writes mpi.h, the library's entry points and their dispatch in Go from
// abi.txt.
package main

import (
	"bytes"
	"embed"
	"fmt"
	"go/format"
	"log"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"text/template"
)

//go:generate go run .

//go:embed *.tmpl
var templates embed.FS

var outputs = []string{"include/mpi.h", "entry.c", "internal/binding/abi.go"}

func main() {
	files, err := generate("../abi.txt")
	if err != nil {
		log.Fatal(err)
	}
	for name, text := range files {
		if err := os.WriteFile(path.Join("..", name), text, 0o644); err != nil {
			log.Fatal(err)
		}
	}
}

// An abi is what the templates see.
type abi struct {
	Sections []section
	Calls    []function // that Go serves, in the order of their numbers
}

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
		if s.Kind == "calls" || s.Kind == "collectives" {
			a.Calls = append(a.Calls, s.Functions...)
		}
	}
	files := map[string][]byte{}
	for _, name := range outputs {
		var text bytes.Buffer
		if err := template.Must(template.ParseFS(templates, path.Base(name)+".tmpl")).Execute(&text, a); err != nil {
			return nil, err
		}
		if files[name] = text.Bytes(); path.Ext(name) == ".go" {
			if files[name], err = format.Source(text.Bytes()); err != nil {
				return nil, err
			}
		}
	}
	return files, nil
}

func (f function) list(item func(int, param) string) string {
	items := make([]string, len(f.Params))
	for i, p := range f.Params {
		items[i] = item(i, p)
	}
	return strings.Join(items, ", ")
}

// Declared is f's parameters in C.
func (f function) Declared() string {
	if f.Params == nil {
		return "void"
	}
	return f.list(func(_ int, p param) string {
		return strings.TrimSpace(p.Const + p.Type + " " + p.Stars + p.Name + p.Brackets)
	})
}

// Words is f's arguments as the words that C hands to Go.
func (f function) Words() string {
	if f.Params == nil {
		return "0"
	}
	return f.list(func(_ int, p param) string { return "(intptr_t)" + p.Name })
}

// Comm is f's first communicator, whose error handler applies.
func (f function) Comm() string {
	if i := slices.IndexFunc(f.Params, func(p param) bool { return p.Type == "MPI_Comm" && p.Stars == "" }); i >= 0 {
		return f.Params[i].Name
	}
	return "MPI_COMM_NULL"
}

// Statement is the Go that serves f.
func (f function) Statement() string {
	var before string
	if f.Form != "" {
		last := len(f.Params) - 1
		before = fmt.Sprintf("f.form, f.request = %s, %s\n", f.Form, f.Params[last].typed(last))
		f.Params = f.Params[:slices.IndexFunc(f.Params, func(p param) bool { return p.Type == "MPI_Comm" })+1]
	}
	method := regexp.MustCompile(`_.`).ReplaceAllStringFunc(f.Served, func(s string) string { return strings.ToUpper(s[1:]) })
	return fmt.Sprintf("%sf.%s(%s)", before, method, f.list(func(i int, p param) string { return p.typed(i) }))
}

// typed is the Go that gives the word at an index the type of p.
func (p param) typed(index int) string {
	word := fmt.Sprintf("a[%d]", index)
	pointer := p.Stars+p.Brackets != ""
	switch {
	case !pointer && p.Type == "MPI_Comm":
		return "f.use(handle(" + word + "))"
	case !pointer && slices.Contains([]string{"int", "MPI_Aint", "MPI_Count"}, p.Type):
		return word
	case !pointer:
		return "handle(" + word + ")"
	case p.Type == "void" || p.Type == "char" || strings.Contains(p.Type, "_function"):
		return "Address(" + word + ")"
	case p.Type == "MPI_Comm" && p.Name != "comm":
		return fmt.Sprintf("newComm(ref{Address(%s), 8, %q})", word, p.Name)
	case p.Type == "MPI_Status":
		return "statuses(" + word + ")"
	case p.Type == "int":
		return fmt.Sprintf("ref{Address(%s), 4, %q}", word, p.Name)
	}
	return fmt.Sprintf("ref{Address(%s), 8, %q}", word, p.Name)
}
