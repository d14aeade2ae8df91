package grid

import (
	"fmt"
	"math"
	"slices"

	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
	"github.com/tutti-mpi/tutti/internal/fault"
)

// A Box is one rank's Region of a row-major array, and how the rank stores that. Package mpi documents it.
type Box struct {
	Region
	Shape, Ghosts []int
}

// IsZero reports whether b stands for no part of any array.
func (b *Box) IsZero() bool { return len(b.Shape)+len(b.Start)+len(b.Size)+len(b.Ghosts) == 0 }

// GhostsOn is the layers of ghosts on each side of an axis.
func (b *Box) GhostsOn(axis int) int {
	if len(b.Ghosts) == 0 {
		return 0
	}
	return b.Ghosts[axis]
}

func (b *Box) storedOn(axis int) int { return b.Size[axis] + 2*b.GhostsOn(axis) }

// Stored is the number of elements that the rank stores.
func (b *Box) Stored() int {
	if len(b.Size) == 0 {
		return 0
	}
	return b.storedOn(0) * b.Stride(0)
}

// Stride is the step among those for a step along an axis.
func (b *Box) Stride(axis int) int {
	if axis < 0 || axis >= len(b.Size) {
		panic(fmt.Sprintf("mpi: a Box of Size %s has no axis %d", diagnose.List(b.Size), axis))
	}
	stride := 1
	for inner := axis + 1; inner < len(b.Size); inner++ {
		stride *= b.storedOn(inner)
	}
	return stride
}

// Index is where the rank stores the element at a place, which counts from Start.
func (b *Box) Index(at []int) (index int) {
	if len(at) != len(b.Size) || len(at) == 0 {
		panic(b.outside(at))
	}
	for axis, i := range at {
		if i += b.GhostsOn(axis); uint(i) >= uint(b.storedOn(axis)) {
			panic(b.outside(at))
		}
		index = index*b.storedOn(axis) + i
	}
	return index
}

func (b *Box) outside(at []int) string {
	return fmt.Sprintf("mpi: %s is no place in a Box of Size %s and Ghosts %s; places count from the Box's Start",
		diagnose.List(at), diagnose.List(b.Size), diagnose.List(b.Ghosts))
}

// Pattern is where the rank stores a Region that lies among its own elements and its ghosts.
func (b *Box) Pattern(r Region, elementSize int) layout.Pattern {
	p, first, stride := layout.Run(elementSize), 0, elementSize
	for axis, length := range slices.Backward(r.Size) {
		p, first = p.Repeat(length, stride), first+(r.Start[axis]-b.Start[axis]+b.GhostsOn(axis))*stride
		stride *= b.storedOn(axis)
	}
	return p.Shifted(first)
}

// Part is such a Region in the memory that stores b.
func (b *Box) Part(r Region, memory layout.Buffer, elementSize int) layout.Buffer {
	if r.Len() == 0 {
		return layout.Buffer{}
	}
	return b.Pattern(r, elementSize).Selection().In(memory)
}

// Check finds what is wrong with b by itself. name is that of the argument.
func (b *Box) Check(name string, elementSize int) *fault.Problem {
	const advice = "Cart's Divide makes boxes that fit."
	if axes := len(b.Shape); len(b.Start) != axes || len(b.Size) != axes || len(b.Ghosts) != axes && len(b.Ghosts) > 0 {
		return fault.Found(fault.ErrArgument, "%s has Shape %s, Start %s, Size %s and Ghosts %s", name,
			diagnose.List(b.Shape), diagnose.List(b.Start), diagnose.List(b.Size), diagnose.List(b.Ghosts)).
			Advise("Give each a number for every axis; Ghosts may be nil. " + advice)
	}
	whole, stored := 1.0, float64(elementSize) // in elements and in bytes, as floats so that they cannot wrap
	for axis, length := range b.Shape {
		switch start, size := b.Start[axis], b.Size[axis]; {
		case min(length, start, size) < 0 || size > length-start:
			return fault.Found(fault.ErrArgument, "%s has %v, which do not lie inside its Shape %s", name, b.Region, diagnose.List(b.Shape)).
				Advise("Shape is that of the whole array, and Start and Size leave the ghosts out. " + advice)
		case b.GhostsOn(axis) < 0:
			return fault.Found(fault.ErrArgument, "%s has Ghosts %s", name, diagnose.List(b.Ghosts)).Advise("A number of layers cannot be negative.")
		}
		whole, stored = whole*float64(max(length, 1)), stored*max(float64(b.Size[axis])+2*float64(b.GhostsOn(axis)), 1)
	}
	if max(whole, stored) >= math.MaxInt {
		return fault.Found(fault.ErrArgument, "%s has Shape %s and Ghosts %s, which are too large for an int to count", name,
			diagnose.List(b.Shape), diagnose.List(b.Ghosts)).Advise("Check the lengths.")
	}
	return nil
}
