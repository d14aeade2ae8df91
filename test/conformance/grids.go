package conformance

import (
	"slices"

	"github.com/tutti-mpi/tutti/mpi"
)

func gridPrograms() []Program {
	return slices.Concat(
		on("even-grids", evenGrids, 1, 6, 7, 16, 72),
		on("grid-coordinates", gridCoordinates, 6),
		on("grid-shifts", gridShifts, 6),
		on("subgrids", subgrids, 12),
	)
}

func evenGrids(c *mpi.Comm) {
	for _, test := range map[int][]struct{ dims, want []int }{
		1:  {{[]int{0, 0}, []int{1, 1}}},
		6:  {{[]int{0, 3, 0}, []int{2, 3, 1}}, {[]int{0, 0}, []int{3, 2}}, {[]int{2, 3}, []int{2, 3}}, {[]int{0}, []int{6}}},
		7:  {{[]int{0, 0}, []int{7, 1}}},
		16: {{[]int{0, 0}, []int{4, 4}}, {[]int{0, 0, 0}, []int{4, 2, 2}}},
		72: {{[]int{0, 0}, []int{9, 8}}, {[]int{0, 0, 0}, []int{6, 4, 3}}},
	}[c.Size()] {
		dims := slices.Clone(test.dims)
		grid := must1(c.Cart(dims, nil))
		equalSlices(dims, test.dims)
		clear(dims)
		equalNew(grid.Dims(), test.want)
		equalNew(grid.Dims(), test.want)
		equal(grid.Rank(), c.Rank())
		grid.Free()
	}
}

func gridCoordinates(c *mpi.Comm) {
	periodic := []bool{false, true}
	grid := must1(c.Cart([]int{2, 3}, periodic))
	clear(periodic)
	hasMembers(c, grid.Comm, allRanks(c))
	for rank := range c.Size() {
		row, column := rank/3, rank%3
		equalNew(grid.Coords(rank), []int{row, column})
		for _, turns := range []int{0, 1, -1, -5} {
			equal(grid.RankAt(row, column+3*turns), rank)
		}
		equal(grid.RankAt(-1, column), mpi.NoRank)
		equal(grid.RankAt(2, column), mpi.NoRank)
	}
	equal(must1(c.Cart([]int{2, 3}, nil)).RankAt(0, 3), mpi.NoRank)

	panics(func() { grid.Coords(-1) })
	panics(func() { grid.Coords(6) })
	panics(func() { grid.RankAt(0) })
	panics(func() { grid.RankAt(0, 0, 0) })
	panics(func() { grid.Shift(-1, 1) })
	panics(func() { grid.Shift(2, 1) })
	panics(func() { _, _ = grid.Sub(2) })
}

func gridShifts(c *mpi.Comm) {
	const none = mpi.NoRank
	grid := must1(c.Cart([]int{2, 3}, []bool{false, true}))
	for _, test := range []struct {
		axis, by int
		from, to []int
	}{
		{0, 1, []int{none, none, none, 0, 1, 2}, []int{3, 4, 5, none, none, none}},
		{0, -2, repeat(none, 6), repeat(none, 6)},
		{0, 0, allRanks(c), allRanks(c)},
		{1, 1, []int{2, 0, 1, 5, 3, 4}, []int{1, 2, 0, 4, 5, 3}},
		{1, -7, []int{1, 2, 0, 4, 5, 3}, []int{2, 0, 1, 5, 3, 4}},
	} {
		from, to := grid.Shift(test.axis, test.by)
		equal(from, test.from[c.Rank()])
		equal(to, test.to[c.Rank()])
		got := []int{none}
		must1(mpi.Sendrecv(grid.Comm, got, from, 0, []int{c.Rank()}, to, 0))
		equal(got[0], from)
	}
}

func subgrids(c *mpi.Comm) {
	grid := must1(c.Cart([]int{2, 3, 2}, []bool{false, true, false}))
	here := grid.Coords(c.Rank())
	sharing := func(axes ...int) []int {
		return ranksWhere(c, func(rank int) bool {
			return !slices.ContainsFunc(axes, func(axis int) bool { return grid.Coords(rank)[axis] != here[axis] })
		})
	}

	plane := must1(grid.Sub(1, 2))
	hasMembers(c, plane.Comm, sharing(0))
	equalNew(plane.Dims(), []int{3, 2})
	equalNew(plane.Coords(plane.Rank()), here[1:])
	equal(plane.RankAt(-1, 0), 4)
	equal(plane.RankAt(0, -1), mpi.NoRank)

	hasMembers(c, must1(plane.Sub(0)).Comm, sharing(0, 2))
	hasMembers(c, must1(grid.Sub(0, 2)).Comm, sharing(1))
	hasMembers(c, must1(grid.Sub(0, 1, 2)).Comm, sharing())

	point := must1(grid.Sub())
	hasMembers(c, point.Comm, sharing(0, 1, 2))
	equalNew(point.Dims(), nil)
}
