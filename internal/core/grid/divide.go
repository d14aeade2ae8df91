package grid

// This file shares an array out evenly over a Grid. Axes that the Grid lacks stay whole, and do not wrap.

import (
	"fmt"
	"slices"

	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
)

// Share is the ith of so many even parts of n elements. The first n%parts get one more.
func Share(n, parts, i int) (start, size int) {
	each, extra := n/parts, n%parts
	if i < extra {
		return i * (each + 1), each + 1
	}
	return i*each + extra, each
}

// sharer is the part whose Share holds an element.
func sharer(n, parts, element int) int {
	each, extra := n/parts, n%parts
	if element < extra*(each+1) {
		return element / (each + 1)
	}
	return (element - extra) / each
}

// along is the ranks on an axis of an array, and whether that wraps.
func (g *Grid) along(axis int) (ranks int, periodic bool) {
	if axis >= len(g.Dims) {
		return 1, false
	}
	return g.Dims[axis], g.Periodic[axis]
}

func (g *Grid) mustFit(shape []int) {
	if len(shape) < len(g.Dims) || slices.ContainsFunc(shape, isNegative) {
		panic(fmt.Sprintf("mpi: cannot share an array of shape %s out over a grid with dims %s", diagnose.List(shape), diagnose.List(g.Dims)))
	}
}

func isNegative(n int) bool { return n < 0 }

// Divide is a rank's Box. ghosts has a number for each axis of shape, or one for all of g's axes, or none.
func (g *Grid) Divide(rank int, shape, ghosts []int) Box {
	g.mustFit(shape)
	b := Box{Region: Region{make([]int, len(shape)), slices.Clone(shape)}, Shape: slices.Clone(shape)}
	for axis, at := range g.Coords(rank) {
		b.Start[axis], b.Size[axis] = Share(shape[axis], g.Dims[axis], at)
	}
	switch {
	case len(ghosts) > 1 && len(ghosts) != len(shape), slices.ContainsFunc(ghosts, isNegative):
		panic(fmt.Sprintf("mpi: cannot give an array of shape %s the ghosts %s: give one width, or one for each of its axes, and none below 0",
			diagnose.List(shape), diagnose.List(ghosts)))
	case len(ghosts) == len(shape):
		b.Ghosts = slices.Clone(ghosts)
	case len(ghosts) == 1:
		b.Ghosts = make([]int, len(shape))
		for axis := range g.Dims {
			b.Ghosts[axis] = ghosts[0]
		}
	}
	return b
}

// Owner is the rank whose Box from Divide holds a place, or NoRank.
func (g *Grid) Owner(shape, at []int) (rank int) {
	if g.mustFit(shape); len(at) != len(shape) {
		panic(fmt.Sprintf("mpi: %s for an array of shape %s", diagnose.Plural(len(at), "coordinate"), diagnose.List(shape)))
	}
	for axis, i := range at {
		ranks, periodic := g.along(axis)
		length := shape[axis]
		if uint(i) >= uint(length) {
			if !periodic || length == 0 {
				return call.NoRank
			}
			i = wrap(i, length)
		}
		rank = rank*ranks + sharer(length, ranks, i)
	}
	return rank
}

func wrap(i, length int) int {
	if i %= length; i < 0 {
		return i + length
	}
	return i
}
