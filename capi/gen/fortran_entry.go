package main

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// This file writes the functions of C that Fortran calls, and what Go must know of their arguments.

// A fortranEntry is such a function. It passes on the same words as C's call, and then the lengths of
// its strings, and the descriptors of its buffers.
type fortranEntry struct {
	Symbol, Parameters, Server, Answered, Number, Words string
	// Aliases are the other symbols that take the same arguments.
	Aliases []string
}

// FortranEntries gives the functions of all three bindings.
func (a abi) FortranEntries() (all []fortranEntry) {
	for number, f := range a.Calls {
		for _, b := range []binding{moduleMPI, moduleF08} {
			if !f.isIn(b) {
				continue
			}
			e := f.entry(number, b)
			if last := len(all) - 1; last >= 0 && all[last].Number == e.Number && all[last].Words == e.Words {
				all[last].Aliases = append(all[last].Aliases, e.Symbol)
			} else {
				all = append(all, e)
			}
		}
	}
	return all
}

func (f function) entry(number int, b binding) fortranEntry {
	e := fortranEntry{Symbol: strings.ToLower(f.specificName(b)), Server: f.Server, Answered: f.Answered, Number: fmt.Sprint(number)}
	var parameters, hidden, words, lengths, descriptors []string
	for _, p := range f.Params {
		parameter, word := "void *"+p.Name, "(intptr_t)"+p.Name
		switch how := f.passing(p, b); {
		case how == omitted:
			words = append(words, "0")
			continue
		case how == byValue:
			parameter, word = "const "+f.valueType(p)+" *"+p.Name, "*"+p.Name
			e.Answered = regexp.MustCompile(`\b`+p.Name+`\b`).ReplaceAllString(e.Answered, "("+p.Type+")(intptr_t)"+word)
		case how == text:
			hidden, lengths = append(hidden, "size_t "+p.Name+"_length"), append(lengths, p.Name+"_length")
		case how == choice && p.Name == "buffer_addr": // which is only there to be ignored
			word = "(intptr_t)&(void *){0}"
		case how == choice && b == moduleF08:
			word, e.Answered = "*(intptr_t *)"+p.Name, "false" // every compiler's descriptor starts with the address
			descriptors = append(descriptors, "(intptr_t)"+p.Name)
		case how == choice:
			e.Answered = "false" // as only Go knows MPI_BOTTOM
		case p.Name == "baseptr" && b == moduleMPI:
			e.Aliases = append(e.Aliases, e.Symbol+"_cptr")
		}
		parameters, words = append(parameters, parameter), append(words, word)
	}
	if descriptors != nil {
		e.Number += " | SHARED_WITH_DESCRIPTORS"
	}
	if words == nil {
		words = []string{"0"}
	}
	e.Parameters = strings.Join(slices.Concat(parameters, []string{"int *ierror"}, hidden), ", ")
	e.Words = strings.Join(slices.Concat(words, lengths, descriptors), ", ")
	return e
}

// valueType is C's name for the type that Fortran gives p's value.
func (f function) valueType(p param) string {
	switch {
	case f.IsMPI1:
		return "MPI_Fint"
	case p.Type == "void":
		return "MPI_Aint"
	case p.isNumber():
		return p.definedType()
	}
	return "MPI_Fint"
}

// lengthAt is the word that holds the length of the string at an index. For any other, it is the first word after those of earlier strings.
func (f function) lengthAt(index int) int {
	return len(f.Params) + len(slices.DeleteFunc(slices.Clone(f.Params[:index]), func(p param) bool { return !p.isText() }))
}

// FortranCall gives f's entry in Go's table of that name, or nothing if no argument needs one.
func (f function) FortranCall() string {
	var pointers, callbacks, buffers, fields []string
	for i, p := range f.Params {
		at := fmt.Sprint(i)
		switch {
		case p.isBuffer():
			buffers = append(buffers, fmt.Sprintf("{%d, %d, %q, %s}", i, f.lengthAt(len(f.Params))+len(buffers), p.Name, f.useOf(p)))
			fallthrough
		case p.Type == "MPI_Status", p.isWeights():
			pointers = append(pointers, at)
		case p.isCallback() && !strings.Contains(p.Type, "User_") && !strings.Contains(p.Type, "andler_"): // those two look the same in Fortran
			pointers, callbacks = append(pointers, at), append(callbacks, at)
		case p.Name == "request" && buffers != nil:
			fields = append(fields, "request: "+at)
		}
	}
	if pointers == nil || !f.IsInFortran() {
		return ""
	}
	list := func(name, of string, items []string) {
		if items != nil {
			fields = append(fields, fmt.Sprintf("%s: []%s{%s}", name, of, strings.Join(items, ", ")))
		}
	}
	list("pointers", "int", pointers)
	list("callbacks", "int", callbacks)
	list("buffers", "choiceBuffer", buffers)
	return fmt.Sprintf("{words: %d, %s}", f.lengthAt(len(f.Params)), strings.Join(fields, ", "))
}

// useOf names what f does with a buffer, as package binding has it.
func (f function) useOf(p param) string {
	switch {
	case p.Name == "location" || f.Served == "File_end":
		return "addressOnly"
	case p.Name == "base" || strings.Contains(f.Name, "attach") || f.has(func(p param) bool { return p.Name == "partitions" }):
		return "keptInPlace"
	case p.Const != "":
		return "readOnly"
	}
	return "readAndWritten"
}
