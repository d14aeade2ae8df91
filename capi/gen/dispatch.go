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
		return fmt.Sprintf("f.unsupported(%s)", f.typed(comm))
	case f.Form != "":
		last := len(f.Params) - 1
		request := f.typed(last)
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
	return fmt.Sprintf("f.%s(%s)", method, f.list(func(i int, _ param) string { return f.typed(i) }))
}

// typed returns the expression that converts the argument at an index to its type in Go.
func (f function) typed(index int) string {
	p, word := f.Params[index], fmt.Sprintf("a[%d]", index)
	ref := fmt.Sprintf("ref{Address(%s), %s, %q}", word, f.width(p), p.Name)
	switch {
	case !p.isPointer():
		return p.typedValue(word)
	case p.isText() && f.IsInFortran():
		return fmt.Sprintf("f.chars(a, %d, %d)", index, f.lengthAt(index))
	case p.isText():
		return "Address(" + word + ").chars()"
	case f.givesAttribute(p):
		return ref
	case p.Type == "void" || p.Type == "char" || p.isCallback():
		return "Address(" + word + ")"
	case p.Type == "MPI_Comm" && p.Name != "comm" && p.Mark == "":
		return "newComm(" + ref + ")"
	case p.Type == "MPI_Status":
		return "statuses(" + word + ")"
	}
	return ref
}

func (p param) typedValue(word string) string {
	switch {
	case p.isNumber():
		return word
	case p.Mark == "!":
		return "f.useIntra(handle(" + word + "))"
	case p.Type == "MPI_Comm" && p.Mark == "":
		return "f.use(handle(" + word + "))"
	case p.Type == "MPI_Session":
		return "f.useSession(handle(" + word + "))"
	case p.Type == "MPI_Win":
		return "f.useWindow(handle(" + word + "))"
	case p.Name == "fh":
		return "f.useFile(handle(" + word + "))"
	}
	return "handle(" + word + ")"
}

// width returns the expression for the size of what p points to.
func (f function) width(p param) string {
	switch {
	case p.Type == "int" || p.Type == "MPI_T_source_order":
		return "4"
	case p.Type == "MPI_File" || f.IsMPI1 && (p.Type == "MPI_Aint" || p.Type == "void"):
		return "f.wordWidth()"
	case p.isNumber() || p.Type == "void" || strings.HasPrefix(p.Type, "MPI_T_"):
		return "8"
	}
	return "f.handleWidth()"
}

func (f function) givesAttribute(p param) bool {
	return p.Name == "attribute_val" && strings.Contains(f.Name, "_get")
}
