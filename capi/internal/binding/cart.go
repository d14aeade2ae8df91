package binding

import (
	"github.com/tutti-mpi/tutti/internal/core/grid"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
)

func (f *frame) DimsCreate(ranks, axes int, dims ref) {
	given := dims.list(notNegative(MPI_ERR_DIMS, "ndims", axes))
	if ranks <= 0 {
		panic(wrong(MPI_ERR_DIMS, "nnodes is %d", ranks).advise("Give the number of ranks in the grid, as from MPI_Comm_size."))
	}
	g, problem := grid.New(ranks, given, nil)
	if problem != nil {
		panic(wrong(MPI_ERR_DIMS, "no grid with dims %s has %s", diagnose.List(given), diagnose.Plural(ranks, "rank")).
			advise("Set each length that MPI_Dims_create should choose to 0 first. The product of the others must divide nnodes."))
	}
	dims.setList(g.Dims)
}

// cells is the size of a grid that c can fill.
func (c *communicator) cells(dims []int) int {
	cells := 1
	for _, length := range dims {
		if cells *= length; length <= 0 || cells > c.Size() {
			panic(wrong(MPI_ERR_DIMS, "dims is %s, but the communicator has %s", diagnose.List(dims), diagnose.Plural(c.Size(), "rank")).
				advise("The lengths must be positive, and multiply to at most the communicator's size. MPI_Dims_create chooses some."))
		}
	}
	return cells
}

func (f *frame) CartCreate(c *communicator, axes int, dims, periods ref, _ int, out ref) {
	lengths, periodic := dims.list(notNegative(MPI_ERR_DIMS, "ndims", axes)), make([]bool, axes)
	for axis := range periodic {
		periodic[axis] = periods.at(axis) != 0
	}
	members := c.Comm
	if cells := c.cells(lengths); cells < c.Size() {
		if members = f.split(members, number(c.Rank() < cells)-1, 0); members == nil {
			f.leaveOut("the grid has fewer places than there are ranks")
			return
		}
		defer members.Free(&f.rec)
	}
	core, g, err := members.Cart(&f.rec, lengths, periodic)
	check(err)
	c.publish(core, out).grid = g
}

func (f *frame) CartMap(c *communicator, axes int, dims, _, out ref) {
	if out.set(c.Rank()); c.Rank() >= c.cells(dims.list(axes)) {
		out.set(MPI_UNDEFINED)
	}
}

func (c *communicator) cart() *grid.Grid {
	c.needTopology(MPI_CART)
	return c.grid
}

func (f *frame) CartSub(c *communicator, remain, out ref) {
	var axes []int
	for axis := range c.cart().Dims {
		if remain.at(axis) != 0 {
			axes = append(axes, axis)
		}
	}
	core, g, err := c.Sub(&f.rec, c.grid, axes)
	check(err)
	c.publish(core, out).grid = g
}

func (f *frame) CartdimGet(c *communicator, out ref) { out.set(len(c.cart().Dims)) }

func (f *frame) CartGet(c *communicator, room int, dims, periods, coords ref) {
	f.CartCoords(c, c.Rank(), room, coords)
	dims.setList(c.grid.Dims)
	for axis, wraps := range c.grid.Periodic {
		periods.index(axis).setFlag(wraps)
	}
}

func (f *frame) CartCoords(c *communicator, rank, room int, coords ref) {
	if axes := len(c.cart().Dims); room < axes {
		panic(wrong(MPI_ERR_ARG, "maxdims is %d, but the grid has %s", room, diagnose.Plural(axes, "dimension")).advise("Give arrays with an element for each."))
	}
	c.checkRank(MPI_ERR_RANK, "rank", rank, "Give one of them.")
	coords.setList(c.grid.Coords(rank))
}

func (f *frame) CartRank(c *communicator, coords, out ref) {
	at := coords.list(len(c.cart().Dims))
	rank := c.grid.RankAt(at)
	if rank == call.NoRank {
		panic(wrong(MPI_ERR_ARG, "coords %s lie outside the grid %s", diagnose.List(at), diagnose.List(c.grid.Dims)).
			advise("Only a periodic dimension wraps. MPI_Cart_shift gives MPI_PROC_NULL beyond an edge."))
	}
	out.set(rank)
}

func (f *frame) CartShift(c *communicator, axis, by int, source, dest ref) {
	if axes := len(c.cart().Dims); axis < 0 || axis >= axes {
		panic(wrong(MPI_ERR_ARG, "direction is %d, but the grid has %s", axis, diagnose.Plural(axes, "dimension")).
			advise("direction is the number of a dimension, from 0; disp says which way."))
	}
	from, to := c.grid.Shift(c.Rank(), axis, by)
	source.set(rankInC(from))
	dest.set(rankInC(to))
}
