package conformance

import (
	"math/rand/v2"
	"slices"

	"github.com/tutti-mpi/tutti/mpi"
	"github.com/tutti-mpi/tutti/test/conformance/serial"
)

func boxPrograms() []Program {
	return slices.Concat(
		on("divided-boxes", dividedBoxes, 1, 4, 6),
		on("ghosts-of-divide", ghostsOfDivide, 2),
		on("box-indexes", boxIndexes, 1),
		on("boxes-panic", boxesPanic, 2),
	)
}

func dividedBoxes(c *mpi.Comm) {
	eachDrawn(c, 10, 0, serial.DrawGrid, func(_ int, g serial.Grid) {
		grid := must1(c.Cart(g.Dims, g.Periodic))
		defer grid.Free()
		slabs := generate(len(g.Shape), func(axis int) mpi.Blocks {
			return mpi.Divide(g.Shape[axis], slices.Concat(g.Dims, repeat(1, len(g.Shape)))[axis])
		})
		box, here := grid.Divide(g.Shape), append(grid.Coords(c.Rank()), ints(len(g.Shape))...)
		equalSlices(box.Shape, g.Shape)
		for axis, blocks := range slabs {
			lo, hi := blocks.Range(here[axis])
			equal([2]int{box.Start[axis], box.Size[axis]}, [2]int{lo, hi - lo})
		}
		for _, cell := range serial.Cells(mpi.Box{Shape: g.Shape, Size: g.Shape, Ghosts: repeat(5-len(g.Shape), len(g.Shape))}) {
			equal(grid.Owner(g.Shape, cell.At...), searchedOwner(grid, g, slabs, cell.At))
		}
	})
}

// searchedOwner goes through the slabs of each axis.
func searchedOwner(grid *mpi.Cart, g serial.Grid, slabs []mpi.Blocks, place []int) int {
	coords := ints(len(place))
	for axis, at := range place {
		length := g.Shape[axis]
		if axis < len(g.Periodic) && g.Periodic[axis] && length > 0 {
			at = (at + 10*length) % length
		}
		if at < 0 || at >= length {
			return mpi.NoRank
		}
		for ; at >= slabs[axis].Counts[coords[axis]]; coords[axis]++ {
			at -= slabs[axis].Counts[coords[axis]]
		}
	}
	return grid.RankAt(coords[:len(g.Dims)]...)
}

func ghostsOfDivide(c *mpi.Comm) {
	grid, shape := must1(c.Cart([]int{2, 1}, nil)), []int{4, 5, 3}
	equal(grid.Divide(shape).Len(), 2*5*3)
	equalSlices(grid.Divide(shape, 2).Ghosts, []int{2, 2, 0})

	ghosts := []int{1, 0, 2}
	box := grid.Divide(shape, ghosts...)
	clear(shape)
	clear(ghosts)
	equalSlices(box.Shape, []int{4, 5, 3})
	equalSlices(box.Ghosts, []int{1, 0, 2})
	equal(box.Len(), 4*5*7)
}

func boxIndexes(c *mpi.Comm) {
	equal(mpi.Box{}.Len(), 0)
	draw := func(random *rand.Rand, _, _ int) mpi.Box { return serial.DrawRedistribution(random, 2, 0).From[0] }
	eachDrawn(c, 40, 0, draw, func(_ int, box mpi.Box) {
		cells := 0
		for i, cell := range serial.Cells(box) {
			cells++
			equal(box.Index(cell.At...), i)
			for axis, at := range cell.At {
				if at > 0 {
					cell.At[axis]--
					equal(i-box.Index(cell.At...), box.Stride(axis))
					cell.At[axis]++
				}
			}
		}
		equal(box.Len(), cells)
	})
}

func boxesPanic(c *mpi.Comm) {
	grid, shape := must1(c.Cart([]int{2, 1}, []bool{true, true})), []int{4, 5, 3}
	for _, wrong := range [][2][]int{{nil}, {{4}}, {{4, -5}}, {shape, {1, 1}}, {shape, {1, 1, 1, 1}}, {shape, {-1}}, {shape, {1, 1, -1}}} {
		panics(func() { grid.Divide(wrong[0], wrong[1]...) })
	}
	for _, wrong := range [][2][]int{{{4}, {0}}, {shape, {0, 0}}, {shape, {0, 0, 0, 0}}} {
		panics(func() { grid.Owner(wrong[0], wrong[1]...) })
	}
	box := grid.Divide(shape, 1)
	for _, at := range [][]int{nil, {0, 0}, {0, 0, 0, 0}, {-2, 0, 0}, {3, 0, 0}, {0, -2, 0}, {0, 6, 0}, {0, 0, -1}, {0, 0, 3}} {
		panics(func() { box.Index(at...) })
	}
	panics(func() { box.Stride(-1) })
	panics(func() { box.Stride(3) })
	panics(func() { mpi.Box{}.Index(0) })
	panics(func() { mpi.Box{}.Index() })
}
