package serial

import (
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/tutti-mpi/tutti/mpi"
)

func volume(shape []int) int {
	n := 1
	for _, length := range shape {
		n *= length
	}
	return n
}

// Points yields the coordinates in an array with their row-major index, in one slice.
func Points(shape []int) iter.Seq2[int, []int] {
	return func(yield func(int, []int) bool) {
		at := make([]int, len(shape))
		for i, n := 0, volume(shape); i < n && yield(i, at); i++ {
			for axis := range slices.Backward(at) {
				if at[axis]++; at[axis] < shape[axis] {
					break
				}
				at[axis] = 0
			}
		}
	}
}

// A Cell is an element that a rank stores for its Box.
type Cell struct {
	// At counts from the box's Start.
	At []int
	// Outside is the number of axes along which the cell is a ghost.
	Outside int
}

// Cells yields a box's cells with their index. They share one At.
func Cells(b mpi.Box) iter.Seq2[int, Cell] {
	return func(yield func(int, Cell) bool) {
		if b.Shape == nil {
			return
		}
		ghosts, at := make([]int, len(b.Shape)), make([]int, len(b.Shape))
		copy(ghosts, b.Ghosts)
		for i, stored := range Points(generate(len(at), func(axis int) int { return b.Size[axis] + 2*ghosts[axis] })) {
			cell := Cell{At: at}
			for axis := range at {
				if at[axis] = stored[axis] - ghosts[axis]; at[axis] < 0 || at[axis] >= b.Size[axis] {
					cell.Outside++
				}
			}
			if !yield(i, cell) {
				return
			}
		}
	}
}

// An array knows where each of its elements is stored.
type array struct {
	periodic []bool // it may lack the last axes
	owners   []Place
}

func tiledBy(boxes []mpi.Box, shape []int, periodic []bool) array {
	a := array{periodic, make([]Place, volume(shape))}
	for rank, b := range boxes {
		for i, cell := range Cells(b) {
			if cell.Outside == 0 {
				global, _ := a.locate(b, cell)
				a.owners[global] = Place{rank, i}
			}
		}
	}
	return a
}

// locate returns a cell's index in the whole array, unless it lies beyond a border.
func (a array) locate(b mpi.Box, cell Cell) (global int, ok bool) {
	for axis, length := range b.Shape {
		at := b.Start[axis] + cell.At[axis]
		if axis < len(a.periodic) && a.periodic[axis] && length > 0 {
			at = (at%length + length) % length
		}
		if at < 0 || at >= length {
			return 0, false
		}
		global = global*length + at
	}
	return global, true
}

// origins has, for each box, the owners of the cells that a call fills.
func (a array) origins(boxes []mpi.Box, filled func(Cell) bool) [][]Place {
	return generate(len(boxes), func(rank int) (origins []Place) {
		for _, cell := range Cells(boxes[rank]) {
			origin := nowhere
			if global, ok := a.locate(boxes[rank], cell); ok && filled(cell) {
				origin = a.owners[global]
			}
			origins = append(origins, origin)
		}
		return origins
	})
}

// Clone returns a Box that shares no memory with b.
func Clone(b mpi.Box) mpi.Box {
	return mpi.Box{Shape: slices.Clone(b.Shape), Start: slices.Clone(b.Start), Size: slices.Clone(b.Size), Ghosts: slices.Clone(b.Ghosts)}
}

// Empty returns a Box that holds nothing of an array.
func Empty(shape []int) mpi.Box {
	return mpi.Box{Shape: shape, Start: make([]int, len(shape)), Size: make([]int, len(shape))}
}

const mostAxes = 4

// drawGhosts keeps the layers thinner where there are more axes to multiply them.
func drawGhosts(random *rand.Rand, axes int) []int {
	if oneIn(random, 12) {
		return nil
	}
	widest := []int{9, 4, 2, 1}[axes-1]
	return generate(axes, func(int) int { return min(random.IntN(widest+2), widest) })
}

// drawLength is seldom zero.
func drawLength(random *rand.Rand, most int) int {
	if oneIn(random, 40) {
		return 0
	}
	return 1 + random.IntN(most)
}

// orZero gives the zero Box for some empty ones.
func orZero(random *rand.Rand, b mpi.Box) mpi.Box {
	if volume(b.Size) == 0 && oneIn(random, 3) {
		return mpi.Box{}
	}
	return b
}
