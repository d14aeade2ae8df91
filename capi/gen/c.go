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

// Words returns f's arguments, each cast to the machine word that C passes to Go.
func (f function) Words() string {
	if f.Params == nil {
		return "0"
	}
	return f.list(func(_ int, p param) string { return "(intptr_t)" + p.Name })
}

// Comm returns f's first communicator, whose error handler applies.
func (f function) Comm() string {
	if i := slices.IndexFunc(f.Params, func(p param) bool { return p.Type == "MPI_Comm" && p.Stars == "" }); i >= 0 {
		return f.Params[i].Name
	}
	return "MPI_COMM_NULL"
}
