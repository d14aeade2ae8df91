package main

import (
	"slices"
	"strings"
)

// The methods in this file give the pieces of C that mpi.h and entry.c need for a function.

// Declared returns f's parameter list, as C declares it.
func (f function) Declared() string {
	if f.Params == nil {
		return "void"
	}
	return f.list(func(_ int, p param) string {
		return strings.TrimSpace(p.Const + p.Type + " " + p.Stars + p.Name + p.Brackets)
	})
}

// Defined is Declared for the library's own definition, which serves both ABIs.
func (f function) Defined() string {
	f.Params = slices.Clone(f.Params)
	for i, p := range f.Params {
		f.Params[i].Type = p.definedType()
	}
	return f.Declared()
}

func (p param) definedType() string {
	if p.Type == "int" && p.Mark == "!" {
		return "int_or_count"
	}
	return p.Type
}

// Words returns f's arguments, each cast to the machine word that C passes to Go.
func (f function) Words() string {
	if f.Params == nil {
		return "0"
	}
	return f.list(func(_ int, p param) string { return "(intptr_t)" + p.Name })
}
