package binding

// mpi_f08 passes a descriptor with each buffer. This file holds the buffer against that.

import (
	"fmt"
	"unsafe"

	"github.com/tutti-mpi/tutti/capi/internal/ctype"
	"github.com/tutti-mpi/tutti/capi/internal/descriptor"
	"github.com/tutti-mpi/tutti/capi/internal/process"
	"github.com/tutti-mpi/tutti/capi/internal/shared"
	"github.com/tutti-mpi/tutti/internal/fault"
)

// A fortranArray is a buffer argument, at the address where the call finds it.
type fortranArray struct {
	descriptor.Descriptor
	start  Address
	isCopy bool // of a section
}

func (f *frame) hasDescriptors() bool { return f.origin.number&shared.WithDescriptors != 0 }

func (f *frame) descriptorOf(b choiceBuffer) descriptor.Descriptor {
	d, known := descriptor.Read(Address(f.crossing.Call.Arguments[b.descriptorAt]).need(b.name))
	if !known {
		panic(wrong(MPI_ERR_BUFFER, "%s comes with an array descriptor that Tutti cannot read", b.name).
			advise("mpi_f08 needs gfortran 8 or later, or flang. With another compiler, use the module mpi."))
	}
	return d
}

// readDescriptors puts a copy in the place of each section that has gaps.
func (f *frame) readDescriptors(c *fortranCall, a *arguments) {
	for _, b := range c.buffers {
		if f.crossing.Call.Arguments[b.at] == 0 { // an array that is not allocated, as beside a root, has no bounds
			continue
		}
		d := f.descriptorOf(b)
		if f.recorder != nil {
			memory := d.Memory()
			f.recorder.guard(unsafe.Pointer(&memory[0]), 8*len(memory))
		}
		if b.use == addressOnly || d.IsContiguous() {
			continue
		}
		if b.use == keptInPlace {
			panic(wrong(MPI_ERR_BUFFER, "%s is an array section with gaps", b.name).advise("This call keeps using the memory itself. Give a contiguous array."))
		}
		s := newSection(d, Address(a[b.at]), b)
		f.sections, a[b.at] = append(f.sections, s), int(addressOf(s.packed))
		f.recorder.refuseIf(true)
	}
}

// arrayAt finds the argument of that role, if it has a descriptor and starts at the address. A sentinel does not.
func (f *frame) arrayAt(address Address, r *role) (_ fortranArray, found bool) {
	if !f.hasDescriptors() || address == 0 {
		return fortranArray{}, false
	}
	for _, s := range f.sections {
		if addressOf(s.packed) == address {
			return fortranArray{s.Descriptor, address, true}, true
		}
	}
	buffers := fortranCalls[f.origin.index()].buffers
	for _, b := range buffers {
		if findsObjects && (len(buffers) == 1 || b.name == r.buf) && Address(f.crossing.Call.Arguments[b.at]) == address {
			return fortranArray{f.descriptorOf(b), address, false}, true
		}
	}
	return fortranArray{}, false
}

// isSized is false for an element, which stands for the rest of its array too, and for an array whose end is not known.
func (a *fortranArray) isSized() bool { return a.Rank > 0 && !a.IsAssumedSize() }

func (a *fortranArray) object() process.Object {
	return process.Object{Start: int(a.start), End: int(a.start) + a.Size(), Storage: process.Described}
}

// scalar is the type of a's numbers, or of the two parts of each.
func (a *fortranArray) scalar() ctype.Type {
	t := ctype.Type{Kind: ctype.Real, Size: a.ElementSize}
	switch a.Class {
	case descriptor.Other:
		t.Kind = ctype.Untyped
	case descriptor.Integer, descriptor.Logical:
		t.Kind = ctype.Integer
	case descriptor.Complex:
		t.Size /= 2
	}
	if t.Size == 1 { // as programs keep any data in bytes
		t.Kind = ctype.Untyped
	}
	return t
}

// checkType holds each scalar of a datatype against the array's type. A datatype of addresses may lead to other variables.
func (f *frame) checkType(a fortranArray, b buffer, r *role) {
	held := a.scalar()
	if held.Kind == ctype.Untyped || b.size() == 0 || b.t.placement == byAddresses || b.t.placement != regular && a.Rank == 0 {
		return
	}
	var unfit *dataType
	parts := 0
	block{0, 1, b.t}.runs(func(run block) bool {
		// A descriptor does not tell the two reals of 16 bytes apart.
		if t := run.t; t.kind != ctype.Untyped && (t.unit() != held.Size || t.kind.IsFloating() != held.Kind.IsFloating()) {
			unfit = t
		}
		parts++
		return unfit == nil && parts < mostParts
	})
	if unfit == nil {
		return
	}
	m := wrong(MPI_ERR_TYPE, "%s is %s, but %s %s %v", r.buf, a.typeName(), r.datatype, b.t.isOrHolds(), unfit).of(fault.ErrType).
		advise("Nothing converts one to the other. For %s, give %s.", a.typeName(), a.datatypeName())
	if f.reduces {
		panic(m)
	}
	f.tolerate(m)
}

var classNames = [...]string{descriptor.Integer: "INTEGER", descriptor.Logical: "LOGICAL", descriptor.Real: "REAL", descriptor.Complex: "COMPLEX"}

func (a *fortranArray) typeName() string {
	return fmt.Sprintf("%s(%d)", classNames[a.Class], a.scalar().Size)
}

func (a *fortranArray) datatypeName() string {
	switch size := a.scalar().Size; {
	case size == 4:
		return "MPI_" + classNames[a.Class]
	case size == 8 && a.Class == descriptor.Real:
		return "MPI_DOUBLE_PRECISION"
	case size == 8 && a.Class == descriptor.Complex:
		return "MPI_DOUBLE_COMPLEX"
	}
	return fmt.Sprint("MPI_", classNames[a.Class], a.ElementSize)
}
