package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// This file says what a function's parameters are in Fortran. The standard names them alike in all calls, so most rules go by name.

// A binding is one of the ways in which Fortran sees the calls. mpif.h declares none, and so shares those of the module mpi.
type binding bool

const (
	moduleMPI binding = false
	moduleF08 binding = true
)

// A passing is how Fortran gives an argument.
type passing uint8

const (
	omitted   passing = iota // only C has it
	byValue                  // C takes the value that Fortran's reference leads to
	byAddress                // C takes the reference itself
	choice                   // a buffer of any type
	text                     // whose length follows the other arguments
	procedure
)

var logicals = []string{"flag", "commute", "reorder", "periods", "remain_dims", "high", "weighted", "complete", "is_set", "logical_true", "logical_false"}

// fortranNames are the parameters that the standard names otherwise in Fortran.
var fortranNames = map[string]string{"indx": "index", "error": "err"}

func (f function) passing(p param, b binding) passing {
	switch {
	case p.Name == "argc" || p.Name == "argv" && f.Section != "unsupported":
		return omitted
	case p.isText():
		return text
	case p.isCallback():
		return procedure
	case p.Name == "extra_state" && f.Name == "Grequest_start": // whose functions change it, in programs for other libraries
		return byAddress
	case !p.isPointer(), p.Name == "extra_state", p.Name == "attribute_val" && !f.givesAttribute(p):
		return byValue
	case p.Name == "buffer_addr" && b == moduleMPI, p.isBuffer():
		return choice
	}
	return byAddress
}

// isBuffer reports whether p points to the program's data, and not to an address or a flag.
func (p param) isBuffer() bool {
	others := []string{"baseptr", "buffer_addr", "attribute_val", "attribute_val_in", "attribute_val_out", "extra_state"}
	return p.Type == "void" && !slices.Contains(others, p.Name) && !slices.Contains(logicals, p.Name)
}

func (p param) isWeights() bool { return strings.HasSuffix(p.Name, "weights") }

func (f function) has(test func(param) bool) bool { return slices.ContainsFunc(f.Params, test) }

// IsInFortran reports whether any binding has f.
func (f function) IsInFortran() bool { return !strings.HasPrefix(f.Name, "T_") }

func (f function) isIn(b binding) bool {
	return f.IsInFortran() && (b == moduleF08 && !f.IsMPI1 || b == moduleMPI && !strings.HasSuffix(f.Name, "_c"))
}

// specificName is that of f's procedure, without MPI_. The standard gives it, for profilers.
func (f function) specificName(b binding) string {
	switch {
	case b == moduleMPI:
		return f.Name
	case f.has(param.isBuffer):
		return f.Name + "_f08ts"
	}
	return f.Name + "_f08"
}

// A fortranConstant is a named constant. Handle is its derived type in mpi_f08, if it has one.
type fortranConstant struct{ Name, Value, MPICH, Handle string }

// FortranConstants gives the INTEGERs and the handles.
func (a abi) FortranConstants() (all []fortranConstant) {
	for _, s := range a.Sections {
		for _, c := range s.Constants {
			named := fortranConstant{Name: c.Name, Value: decimal(c.Value, 0), MPICH: c.MPICH}
			switch {
			case strings.HasPrefix(c.Name, "MPI_T_"), s.Type != "int" && !slices.Contains(a.HandleTypes(), s.Type):
				continue
			case s.Type != "int":
				named.Handle = s.Type
			case c.Name == "MPI_F_STATUS_SIZE":
				named.Name = "MPI_STATUS_SIZE"
			case strings.HasPrefix(c.Name, "MPI_F_"): // an index
				named.Name, named.Value = strings.Replace(c.Name, "_F_", "_", 1), decimal(c.Value, 1)
			case strings.HasPrefix(c.Name, "MPI_MAX_"): // a string has no terminator
				named.Value = decimal(c.Value, -1)
			}
			all = append(all, named)
		}
	}
	return all
}

// HandleTypes gives the handles that Fortran has.
func (a abi) HandleTypes() (types []string) {
	for _, s := range a.Sections {
		if s.Kind == "handles" && !strings.HasPrefix(s.Type, "MPI_T_") {
			types = append(types, s.Type)
		}
	}
	return types
}

func decimal(literal string, plus int64) string {
	value, _ := strconv.ParseInt(literal, 0, 64)
	return strconv.FormatInt(value+plus, 10)
}

// ValueOf gives a constant of the standard ABI.
func (a abi) ValueOf(name string) (string, error) {
	for _, s := range a.Sections {
		if i := slices.IndexFunc(s.Constants, func(c constant) bool { return c.Name == name }); i >= 0 {
			return s.Constants[i].Value, nil
		}
	}
	return "", fmt.Errorf("there is no constant %s", name)
}

// A predefinedCallback is a constant in C, and a procedure of the library in Fortran.
type predefinedCallback struct {
	Name, Interface string
	IsMPI1, IsLarge bool
}

// PredefinedCallbacks gives MPI_COMM_DUP_FN and its like.
func (a abi) PredefinedCallbacks() (all []predefinedCallback) {
	for _, s := range a.Sections {
		for _, c := range s.Constants {
			if name := strings.TrimSuffix(s.Type, "*"); strings.Contains(name, "_function") {
				all = append(all, predefinedCallback{c.Name, name, isMPI1Callback(name), strings.HasSuffix(name, "_c")})
			}
		}
	}
	return all
}

func isMPI1Callback(name string) bool {
	return slices.Contains([]string{"MPI_Copy_function", "MPI_Delete_function", "MPI_Handler_function"}, name)
}
