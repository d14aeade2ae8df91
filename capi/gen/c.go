package main

import "strings"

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

// Words returns f's arguments, each cast to the machine word that C passes to Go.
func (f function) Words() string {
	if f.Params == nil {
		return "0"
	}
	return f.list(func(_ int, p param) string { return "(intptr_t)" + p.Name })
}
