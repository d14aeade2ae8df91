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
	comm := slices.IndexFunc(f.Params, func(p param) bool { return p.Type == "MPI_Comm" && p.Stars == "" })
	switch {
	case f.Section == "tools":
		return fmt.Sprintf("f.asTool(func() { %s })", f.call())
	case f.Section == "unsupported" && comm < 0:
		return "f.unsupported(MPI_COMM_NULL)"
	case f.Section == "unsupported":
		return fmt.Sprintf("f.unsupported(%s)", f.Params[comm].typed(comm))
	case f.Form != "":
		last := len(f.Params) - 1
		request := f.Params[last].typed(last)
		f.Params = f.Params[:comm+1]
		return fmt.Sprintf("f.form, f.request = %s, %s\n%s", f.Form, request, f.call())
	}
	return f.call()
}

// call returns the call of the method that serves f.
func (f function) call() string {
	method := regexp.MustCompile(`_.`).ReplaceAllStringFunc(f.Served, func(s string) string { return strings.ToUpper(s[1:]) })
	if strings.HasSuffix(method, "()") {
		return "f." + method
	}
	return fmt.Sprintf("f.%s(%s)", method, f.list(func(i int, p param) string { return p.typed(i) }))
}

// typed returns the expression that converts the argument at an index to p's type in Go.
func (p param) typed(index int) string {
	word := fmt.Sprintf("a[%d]", index)
	pointer := p.Stars+p.Brackets != ""
	switch {
	case p.Mark == "!":
		return "f.useIntra(handle(" + word + "))"
	case !pointer && p.Type == "MPI_Comm" && p.Mark == "":
		return "f.use(handle(" + word + "))"
	case !pointer && p.Type == "MPI_Session":
		return "f.useSession(handle(" + word + "))"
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
	case p.Type == "MPI_Comm" && p.Name != "comm" && p.Mark == "":
		return fmt.Sprintf("newComm(ref{Address(%s), 8, %q})", word, p.Name)
	case p.Type == "MPI_Status":
		return "statuses(" + word + ")"
	case p.Type == "int":
		return fmt.Sprintf("ref{Address(%s), 4, %q}", word, p.Name)
	}
	return fmt.Sprintf("ref{Address(%s), 8, %q}", word, p.Name)
}
