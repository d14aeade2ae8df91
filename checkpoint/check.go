package checkpoint

// This file finds the mistakes in a call, which end the job. A rank that has found one returns at
// once. The others stop at their next step that waits for it, before the file is touched.

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/tutti-mpi/tutti/checkpoint/internal/npy"
	"github.com/tutti-mpi/tutti/checkpoint/internal/npz"
	"github.com/tutti-mpi/tutti/internal/core/comm"
	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/core/grid"
	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
	"github.com/tutti-mpi/tutti/internal/fault"
)

func mistake(p *fault.Problem) error { return engine.LocalError{Problem: p} }

// blame says which array a Problem is in.
func (a *Array) blame(p *fault.Problem) *fault.Problem {
	return fault.Found(p.Kind, "in %s, %s", a.label(), p.What).Advise("%s", p.Hint)
}

func (a *Array) label() string {
	if a.name == "" {
		return "the " + string(a.form)
	}
	return fmt.Sprintf("%s %.100q", a.form, a.name)
}

// takeArrays makes the parts, and finds what is wrong on this rank by itself.
func (o *operation) takeArrays(arrays []Array) *fault.Problem {
	if o.single() && len(arrays) != 1 {
		return fault.Found(fault.ErrArgument, "%s is an .npy, which holds one array, but the call has %d", o.file, len(arrays)).
			Advise("For any other number of arrays, end the file's name in .npz.")
	}
	indexes := make(map[string]int, len(arrays))
	for i, a := range arrays {
		if a.form == "" {
			return fault.Found(fault.ErrArgument, "arrays[%d] is the zero Array", i).Advise("Make each with Grid, Vector, List or Value.")
		}
		if o.single() {
			a.name = ""
		} else if p := checkName(i, a.name, indexes); p != nil {
			return p
		}
		if p := a.check(); p != nil {
			return a.blame(p)
		}
		o.parts, indexes[a.name] = append(o.parts, newPart(a)), i
	}
	return nil
}

func checkName(index int, name string, earlier map[string]int) *fault.Problem {
	const advice = "Each array of an .npz needs a name of its own."
	switch other, repeats := earlier[name]; {
	case name == "":
		return fault.Found(fault.ErrArgument, "arrays[%d] has an empty name", index).Advise(advice)
	case repeats:
		return fault.Found(fault.ErrArgument, "arrays[%d] and arrays[%d] are both named %.100q", other, index, name).Advise(advice)
	case len(name) > npz.MaxName:
		return fault.Found(fault.ErrArgument, "arrays[%d] has a name of %d bytes", index, len(name)).Advise("A zip archive has room for %d.", npz.MaxName)
	case !utf8.ValidString(name) || strings.Contains(name, "\x00"):
		return fault.Found(fault.ErrArgument, "arrays[%d] is named %.100q, which NumPy could not read back", index, name).Advise("A name is UTF-8, without NUL.")
	}
	return nil
}

func (a *Array) check() *fault.Problem {
	switch {
	case a.form == valueForm && a.goType.Kind() == reflect.Slice:
		return fault.Found(fault.ErrType, "the variable is a slice, %v", a.goType).Advise("A Value has a fixed size, as an array does. For a slice, use Vector or List.")
	case a.element.Problem != nil:
		return fault.Found(fault.ErrType, "%s", a.element.Problem.What).
			Advise("An element is made of numbers and bools. Keep anything else in arrays of its own, or encode it in a List of bytes.")
	case a.variable.IsNil():
		return fault.Found(fault.ErrArgument, "the pointer is nil").Advise("Give the address of a variable.")
	case a.form != gridForm:
		return nil
	}
	if p := a.box.Check("box", a.element.Size); p != nil {
		return p
	}
	if a.len() != a.box.Stored() {
		return fault.Found(fault.ErrCount, "*local has %s, but box.Len() is %d", diagnose.Plural(a.len(), "element"), a.box.Stored()).
			Advise("The slice holds exactly its box and that box's ghosts, for Load too. A rank that has no part gives the zero Box and an empty slice.")
	}
	return nil
}

// A signature is what the ranks must share of an array.
type signature struct{ Label, Name, Element string }

// compareCalls holds this rank's file and arrays against the root's.
func (o *operation) compareCalls() error {
	type arguments struct {
		File   string
		Arrays []signature
	}
	own := arguments{File: o.file}
	for _, p := range o.parts {
		own.Arrays = append(own.Arrays, signature{p.label(), p.name, p.stored.String()})
	}
	roots, err := comm.BcastObject(o.Steps, own, root)
	if err != nil {
		return err
	}
	differs := func(kind error, theirs, ours string) error {
		return mistake(fault.Found(kind, "rank %d gives %s, but rank %d gives %s", root, theirs, o.Rank(), ours).
			Advise("Every rank gives the same file, and the same arrays in the same order."))
	}
	if roots.File != own.File {
		return differs(fault.ErrMismatch, fmt.Sprintf("the file %q", roots.File), fmt.Sprintf("%q", own.File))
	}
	for i, ours := range own.Arrays[:min(len(own.Arrays), len(roots.Arrays))] {
		switch theirs := roots.Arrays[i]; {
		case theirs.Label != ours.Label || theirs.Name != ours.Name:
			return differs(fault.ErrMismatch, fmt.Sprintf("%s as arrays[%d]", theirs.Label, i), ours.Label)
		case theirs.Element != ours.Element:
			return differs(fault.ErrType, theirs.Label+" of "+theirs.Element, "one of "+ours.Element)
		}
	}
	if len(roots.Arrays) != len(own.Arrays) {
		return differs(fault.ErrMismatch, diagnose.Plural(len(roots.Arrays), "array"), fmt.Sprint(len(own.Arrays)))
	}
	return nil
}

// compareShapes gives a Grid the Shape of the ranks whose Box is not zero, if there are any.
func (o *operation) compareShapes(p *part) error {
	first, err := o.First(!p.box.IsZero())
	if first < 0 {
		return err
	}
	shape, err := comm.BcastObject(o.Steps, p.box.Shape, first)
	if err == nil && !p.box.IsZero() && !slices.Equal(shape, p.box.Shape) {
		return mistake(p.blame(fault.Found(fault.ErrMismatch, "rank %d gives Shape %s, but rank %d gives Shape %s",
			first, diagnose.WholeList(shape), o.Rank(), diagnose.WholeList(p.box.Shape)).Advise("All boxes must have one Shape, that of the whole array.")))
	}
	p.box.Shape = shape
	return err
}

// checkTiling is this rank's share of the check that a Grid's boxes tile it.
func (o *operation) checkTiling(p *part) error {
	axes := len(p.box.Shape)
	if axes == 0 {
		return mistake(p.blame(fault.Found(fault.ErrArgument, "every rank gives the zero Box").Advise("At least one box must say what Shape the array has.")))
	}
	own := make([]int, 2*axes)
	p.box.PutIn(own)
	all, err := allgather(o, own...)
	if err != nil {
		return err
	}
	regions := grid.Regions{Values: all, Ranks: o.Group().Size(), Axes: axes, Stride: len(own)}
	if problem := regions.CheckTiling(p.box.Shape, o.Rank(), "box"); problem != nil {
		return mistake(p.blame(problem))
	}
	return nil
}

// compareValues holds the bits of a Value against the root's, but for its padding.
func (o *operation) compareValues(p *part) error {
	const mostShown = 64 // bytes
	var own struct {
		Checksum uint32
		Shown    string
	}
	own.Checksum = p.access(npy.Header{Subarray: p.stored}, p.packing(), 0).Memory.Checksum(0)
	if p.element.Size <= mostShown {
		own.Shown = fmt.Sprint(p.variable.Elem())
	}
	roots, err := comm.BcastObject(o.Steps, own, root)
	if err != nil || roots.Checksum == own.Checksum {
		return err
	}
	what := fmt.Sprintf("rank %d has %s, but rank %d has %s", root, roots.Shown, o.Rank(), own.Shown)
	if roots.Shown == own.Shown {
		what = fmt.Sprintf("ranks %d and %d have different bits", root, o.Rank())
	}
	return mistake(p.blame(fault.Found(fault.ErrMismatch, "%s", what).Advise("A Value is the same on all ranks. To keep each rank's own, save a Vector.")))
}
