package mpi

import (
	"github.com/tutti-mpi/tutti/internal/core/grid"
	"github.com/tutti-mpi/tutti/internal/data/layout"
)

// A Box is one rank's part of a row-major array of the given Shape: Size elements from
// Start on, along each axis. The rank stores its part row-major, with Ghosts more layers on
// both sides of each axis; nil means none.
type Box struct {
	_                          struct{}
	Shape, Start, Size, Ghosts []int
}

func (b Box) core() *grid.Box {
	return &grid.Box{Region: grid.Region{Start: b.Start, Size: b.Size}, Shape: b.Shape, Ghosts: b.Ghosts}
}

// Divide is this rank's Box when each axis of shape is shared out as the function [Divide]
// does. shape may have more axes than g, which are left whole. ghosts has a number for
// each axis of shape, or one for all of g's axes, or none. Anything else panics.
func (g *Cart) Divide(shape []int, ghosts ...int) Box {
	b := g.grid.Divide(g.Rank(), shape, ghosts)
	return Box{Shape: b.Shape, Start: b.Start, Size: b.Size, Ghosts: b.Ghosts}
}

// Owner is the rank whose Box from Divide holds the place, which has a number for each
// axis of shape. Off the array, it wraps or is NoRank, as RankAt is.
func (g *Cart) Owner(shape []int, at ...int) int { return g.grid.Owner(shape, at) }

// Len is the number of elements that the rank stores, ghosts included; 0 in the zero Box.
func (b Box) Len() int { return b.core().Stored() }

// Index is where the rank stores the element at the given place in its part, which runs
// from -Ghosts to Size+Ghosts-1 along each axis. It panics outside that. In an inner
// loop, call it once for each row: the last axis has a Stride of 1.
func (b Box) Index(at ...int) int { return b.core().Index(at) }

// Stride is the step in Index for a step along the axis.
func (b Box) Stride(axis int) int { return b.core().Stride(axis) }

// Redistribute is a collective that moves an array from one set of boxes to another: a
// scatter or gather of blocks, or from row slabs to column slabs. Axes keep their order. dst
// is to.Len() long, src is from.Len(), and they must not overlap. All boxes have one Shape
// and lie inside it, but for the zero Box, which is empty. The from boxes must tile the
// array; the to boxes may overlap or leave gaps. Ghosts are neither read nor written, and
// only a bounded piece is copied at a time.
func Redistribute[T any](c *Comm, dst, src []T, to, from Box) error {
	rec := new(record).of("Redistribute", layout.Of[T]())
	return c.core().Redistribute(rec, layout.Slice(dst), layout.Slice(src), to.core(), from.core())
}
