package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// This file writes the interfaces of the modules mpi and mpi_f08.

// A dummy is a parameter, as an interface declares it.
type dummy struct{ name, declaration, shape string }

// anyType declares a buffer in the module mpi, where the directives of ignoreTypes turn its checks off.
const anyType = "integer, dimension(*)"

// ignoreTypes has a line for gfortran, one for Intel's compilers, and one for flang, NVIDIA's and Cray's.
const ignoreTypes = "!GCC$ attributes no_arg_check :: %[1]s\n!DEC$ attributes no_arg_check :: %[1]s\n!DIR$ ignore_tkr %[1]s"

// fortranType is that of p's value, or of the elements of an array.
func (f function) fortranType(p param, b binding) string {
	switch {
	case slices.Contains(logicals, p.Name):
		return "logical"
	case p.Type == "char":
		return "character(len=*)"
	case b == moduleF08 && (p.Name == "baseptr" || p.Name == "buffer_addr"):
		return "type(c_ptr)"
	case p.Type == "int", f.IsMPI1:
		return "integer"
	case p.Type == "void", p.Type == "MPI_Aint":
		return "integer(MPI_ADDRESS_KIND)"
	case p.isNumber():
		return "integer(" + strings.ToUpper(p.Type) + "_KIND)"
	case b == moduleF08:
		return "type(" + p.Type + ")"
	}
	return "integer"
}

func (p param) shape(b binding) string {
	var bounds []string
	if p.Type == "MPI_Status" && b == moduleMPI {
		bounds = append(bounds, "MPI_STATUS_SIZE")
	}
	switch {
	case p.isText():
	case p.Brackets == "[][3]":
		bounds = append(bounds, "3", "*")
	case p.Name == "array_of_argv":
		bounds = append(bounds, "count", "*")
	case p.Brackets != "", p.isWeights(), strings.HasPrefix(p.Name, "array_of_"):
		bounds = append(bounds, "*")
	}
	if bounds == nil {
		return ""
	}
	return "(" + strings.Join(bounds, ", ") + ")"
}

// outlastsCall reports whether f may use its buffers after it has returned. Unless they are then targets,
// gfortran takes it that no later call can change them.
func (f function) outlastsCall() bool {
	return f.has(func(p param) bool { return p.Type == "MPI_Request" || p.Type == "MPI_Win" || p.Name == "location" }) ||
		strings.Contains(f.Name, "attach") || strings.HasSuffix(f.Served, "_end") || strings.Contains(f.Served, "_begin")
}

func (f function) dummy(p param, b binding) dummy {
	d := dummy{name: cmp.Or(fortranNames[p.Name], p.Name), declaration: f.fortranType(p, b), shape: p.shape(b)}
	switch how := f.passing(p, b); {
	case how == procedure && b == moduleMPI:
		return dummy{name: d.name, declaration: "external"}
	case how == procedure:
		return dummy{name: d.name, declaration: "procedure(" + p.Type + ")"}
	case how == choice && b == moduleMPI:
		if d = (dummy{name: d.name, declaration: anyType}); f.outlastsCall() {
			d.declaration += ", target"
		}
	case how == choice:
		if d.declaration = "type(*), dimension(..)"; f.outlastsCall() {
			d.declaration += ", asynchronous, target"
		}
		if p.Const != "" {
			d.declaration += ", intent(in)"
		}
	case how == byValue, p.Const != "", f.Name == "Cancel":
		d.declaration += ", intent(in)"
	case how == byAddress && d.shape == "" && p.Type != "MPI_Status" && p.Type != "void": // so that a constant is refused
		d.declaration += ", intent(inout)"
	}
	return d
}

func (f function) dummies(b binding) (all []dummy) {
	for _, p := range f.Params {
		if f.passing(p, b) != omitted {
			all = append(all, f.dummy(p, b))
		}
	}
	// With a scalar of intent(out), gfortran may give the call the line of an earlier statement.
	if b == moduleF08 {
		return append(all, dummy{name: "ierror", declaration: "integer, optional, intent(inout)"})
	}
	return append(all, dummy{name: "ierror", declaration: "integer, intent(inout)"})
}

// subroutine is an interface body. Its dummies share a line if they are declared alike.
func subroutine(name string, dummies []dummy) string {
	var names, declarations []string
	declared := map[string][]string{}
	for _, d := range dummies {
		if names = append(names, d.name); declared[d.declaration] == nil {
			declarations = append(declarations, d.declaration)
		}
		declared[d.declaration] = append(declared[d.declaration], d.name+d.shape)
	}
	lines := []string{continued("    subroutine MPI_"+name+"(", names) + ")", "      import"}
	for _, d := range declarations {
		if lines = append(lines, continued("      "+d+" :: ", declared[d])); strings.HasPrefix(d, anyType) {
			lines = append(lines, fmt.Sprintf(ignoreTypes, strings.Join(declared[d], ", ")))
		}
	}
	return strings.Join(append(lines, "    end subroutine\n"), "\n")
}

// continued appends a list to the start of a statement, in lines well below Fortran's limit of 132 columns.
func continued(start string, items []string) string {
	text, length := start+items[0], len(start+items[0])
	for _, item := range items[1:] {
		separator := ", "
		if length += len(separator + item); length > 120 {
			separator, length = ", &\n        ", 8+len(item)
		}
		text += separator + item
	}
	return text
}

// A generic is a name and the procedures behind it, all without MPI_.
type generic struct {
	Name      string
	Specifics []string
	Bodies    string
}

func (g *generic) add(name string, dummies []dummy) {
	g.Specifics, g.Bodies = append(g.Specifics, name), g.Bodies+subroutine(name, dummies)
}

// ProfiledBodies are for a generic that has the name of one of its procedures, where flang takes no PROCEDURE statement.
func (g generic) ProfiledBodies() string {
	return strings.ReplaceAll(g.Bodies, "subroutine MPI_", "subroutine PMPI_")
}

// InModuleMPI gives that module's calls. Those that allocate have a second form, with a C pointer.
func (a abi) InModuleMPI() (all []generic) {
	for _, f := range a.Calls {
		if !f.isIn(moduleMPI) {
			continue
		}
		g, dummies := generic{Name: f.Name}, f.dummies(moduleMPI)
		g.add(f.Name, dummies)
		if i := slices.IndexFunc(dummies, func(d dummy) bool { return d.name == "baseptr" }); i >= 0 {
			dummies[i].declaration = "type(c_ptr)"
			g.add(f.Name+"_cptr", dummies)
		}
		all = append(all, g)
	}
	return all
}

// InModuleF08 gives that module's calls. A large-count form joins the other under its name, unless it differs only in a callback.
func (a abi) InModuleF08() (all []generic) {
	for i, f := range a.Calls {
		if !f.isIn(moduleF08) {
			continue
		}
		if !strings.HasSuffix(f.Name, "_c") || f.has(param.isCallback) {
			all = append(all, generic{Name: f.Name})
		} else if a.Calls[i-1].hasSameKinds(f) {
			continue
		}
		all[len(all)-1].add(f.specificName(moduleF08), f.dummies(moduleF08))
	}
	return all
}

// hasSameKinds reports whether Fortran cannot tell f from its large-count form, as an MPI_Aint is an MPI_Count there.
func (f function) hasSameKinds(large function) bool {
	return slices.EqualFunc(f.Params, large.Params, func(p, q param) bool { return (p.Type == "int") == (q.Type == "int") })
}

// CallbackInterfaces gives the abstract interfaces of mpi_f08.
func (a abi) CallbackInterfaces() (bodies string) {
	for _, s := range a.Sections {
		for _, f := range s.Functions {
			if s.Kind == "callbacks" && f.IsInFortran() && !isMPI1Callback("MPI_"+f.Name) {
				bodies += subroutine(f.Name, f.callbackDummies())
			}
		}
	}
	return bodies
}

// callbackDummies have no intents, since the program's own procedure would have to repeat them.
func (f function) callbackDummies() (all []dummy) {
	for _, p := range f.Params {
		if p.isBuffer() {
			all = append(all, dummy{name: p.Name, declaration: "type(c_ptr), value"})
		} else if p.Type != "..." {
			all = append(all, dummy{name: p.Name, declaration: f.fortranType(p, moduleF08)})
		}
	}
	if f.Result == "int" {
		all = append(all, dummy{name: "ierror", declaration: "integer"})
	}
	return all
}
