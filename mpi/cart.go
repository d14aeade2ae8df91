package mpi

import (
	"slices"

	"github.com/tutti-mpi/tutti/internal/core/grid"
	"github.com/tutti-mpi/tutti/internal/data/layout"
)

// A Cart is a communicator whose ranks form a grid; pass its Comm to this
// package's functions. Like a slice, it panics on an axis or rank out of range.
type Cart struct {
	*Comm
	_    [0]func()
	grid *grid.Grid
}

// Cart arranges all of c's ranks, under the same numbers, in a row-major grid on
// a new communicator. For a zero in dims it picks the length that makes the grid
// most even; dims itself is not changed. A nil periodic means that no axis wraps.
func (c *Comm) Cart(dims []int, periodic []bool) (*Cart, error) {
	dup, g, err := c.core().Cart(new(record).of("Cart", layout.None), dims, periodic)
	if err != nil {
		return nil, err
	}
	return &Cart{Comm: wrap(dup), grid: g}, nil
}

// Dims is the length of each axis.
func (g *Cart) Dims() []int { return slices.Clip(slices.Clone(g.grid.Dims)) }

// Coords is where a rank lies on each axis.
func (g *Cart) Coords(rank int) []int { return g.grid.Coords(rank) }

// RankAt undoes Coords. It wraps on a periodic axis, and is NoRank off the edge
// of any other.
func (g *Cart) RankAt(coords ...int) int { return g.grid.RankAt(coords) }

// Shift names the ranks by steps before and after this one on an axis.
func (g *Cart) Shift(axis, by int) (from, to int) { return g.grid.Shift(g.Rank(), axis, by) }

// Sub is the grid through this rank that spans only the given axes, which keep
// the order that they have in g. Every rank of g calls it.
func (g *Cart) Sub(axes ...int) (*Cart, error) {
	part, sub, err := g.core().Sub(new(record).of("Sub", layout.None), g.grid, axes)
	if err != nil {
		return nil, err
	}
	return &Cart{Comm: wrap(part), grid: sub}, nil
}
