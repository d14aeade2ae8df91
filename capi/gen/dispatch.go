package main

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// The methods in this file give the Go in abi.go, which turns the words that C passes
// into typed arguments, and calls the method of package binding that implements a function.

// Statement returns the Go that implements f.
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

// typed returns the expression that converts the argument at an index to p's type in Go.
func (p param) typed(index int) string {
	word := fmt.Sprintf("a[%d]", index)
	pointer := p.Stars+p.Brackets != ""
	switch {
	case !pointer && p.Type == "MPI_Comm":
		return "f.use(handle(" + word + "))"
	case !pointer && p.Type == "MPI_Win":
		return "f.useWindow(handle(" + word + "))"
	case !pointer && p.Name == "fh":
		return "f.useFile(handle(" + word + "))"
	case !pointer && slices.Contains([]string{"int", "MPI_Aint", "MPI_Count", "MPI_Offset"}, p.Type):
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
