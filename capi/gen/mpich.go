package main

import (
	"math"
	"strconv"
	"strings"
)

// The methods in this file give a constant as MPICH's ABI has it.

// IsMacro reports whether MPICH's mpi.h defines c as a constant.
func (c constant) IsMacro() bool { return c.MPICH != "-" && !c.IsVariable() }

// IsVariable reports whether MPICH's programs read c from the library, which may then choose its value.
func (c constant) IsVariable() bool { return c.MPICH == "extern" }

// InMPICH returns the value of one of s's constants as a literal of Go, where an address has no sign and an int has 32 bits.
func (s section) InMPICH(c constant) string {
	if !c.IsMacro() {
		return c.Value
	}
	switch value, _ := strconv.ParseInt(c.MPICH, 0, 64); {
	case value < 0 && strings.HasSuffix(s.Type, "*"):
		return "1<<64 " + c.MPICH
	case value > math.MaxInt32:
		return c.MPICH + " - 1<<32"
	}
	return c.MPICH
}

// IsIntInMPICH reports whether s has handles that are no pointers there.
func (s section) IsIntInMPICH() bool {
	return s.Type != "MPI_File" && !strings.HasPrefix(s.Type, "MPI_T_")
}
