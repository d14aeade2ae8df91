package mpi

import (
	"fmt"
	"math"
	"slices"

	"github.com/tutti-mpi/tutti/internal/data/layout"
)

// A View is a sequence of T inside other memory. It stands for MPI's derived
// datatypes. It matches a slice, or any view, of as many T on the other side, in
// collectives too. The memory between its elements is never read or written, and
// no call copies more than a bounded piece of it at a time. Like slicing, a
// constructor panics on a shape that does not fit. A view that is written to must
// not hold an element twice.
type View[T any] struct {
	_      [0]func(T)
	buffer layout.Buffer
}

// Field views one field of each struct as the Ts that it is made of: a T, or
// arrays and structs of T. The rest of the struct may hold pointers.
//
//	forces := mpi.Field[float64](particles, func(p *Particle) *[3]float64 { return &p.Force })
//	err := forces.Allreduce(world, mpi.Sum)
func Field[T, S, F any](s []S, field func(*S) *F) View[T] {
	mustBeMadeOf[T, F]("Field")
	if len(s) == 0 {
		return View[T]{}
	}
	buffer, inside := layout.Field(s, field(&s[0]))
	if !inside {
		panic("mpi: Field's function must return the address of a field of its argument, not of what one points to")
	}
	return View[T]{buffer: buffer}
}

func mustBeMadeOf[T, Whole any](constructor string) {
	if whole, part := layout.Of[Whole](), layout.Of[T](); !whole.MadeOf(part) {
		panic(fmt.Sprintf("mpi: %s cannot see a %s as %s: it holds other types, or padding", constructor, whole.Name, part.Name))
	}
}

// Rows views rows that were allocated one by one, of any lengths.
func Rows[T any, R ~[]T](rows []R) View[T] {
	return View[T]{buffer: layout.Rows(rows)}
}

// Indexed views s[index[0]], s[index[1]] and so on. It keeps no hold on index, which it
// copies at four bytes an element, so make the view once if the indexes do not change.
// It panics if an index is out of range.
func Indexed[T any](s []T, index []int) View[T] {
	buffer, bad := layout.Indexed(s, index)
	if bad >= 0 {
		panic(fmt.Sprintf("mpi: Indexed: index[%d] is %d, which is out of range for %d elements", bad, index[bad], len(s)))
	}
	return View[T]{buffer: buffer}
}

// Strided views count blocks of length elements that start stride apart; s may
// end where the last block does.
func Strided[T any](s []T, count, length, stride int) View[T] {
	size := layout.Of[T]().Size
	switch {
	case min(count, length, stride) < 0:
	case count == 0 || length == 0:
		return View[T]{}
	case length <= len(s) && (stride == 0 || count-1 <= (len(s)-length)/stride) && count <= math.MaxInt/max(length*size, 1):
		return View[T]{buffer: layout.Strided(layout.Slice(s), length*size, layout.Axis{Count: count, Stride: stride * size})}
	}
	panic(fmt.Sprintf("mpi: Strided: %d blocks of %d elements, %d apart, do not fit in %d elements", count, length, stride, len(s)))
}

// Subarray views the box from start on, of the given size, in a row-major array.
func Subarray[T any](s []T, shape, start, size []int) View[T] {
	if !boxFits(len(s), shape, start, size) {
		panic(fmt.Sprintf("mpi: Subarray: a box of size %v at %v does not fit in shape %v, or that in %d elements",
			slices.Clone(size), slices.Clone(start), slices.Clone(shape), len(s)))
	}
	if slices.Contains(size, 0) {
		return View[T]{}
	}
	element := layout.Of[T]().Size
	axes := make([]layout.Axis, 0, 4)
	first, stride := 0, 1
	for axis, length := range slices.Backward(shape) {
		axes = append(axes, layout.Axis{Count: size[axis], Stride: stride * element})
		first, stride = first+start[axis]*stride, stride*length
	}
	return View[T]{buffer: layout.Lattice(layout.Slice(s[first:]), element, axes...)}
}

func boxFits(room int, shape, start, size []int) bool {
	if len(start) != len(shape) || len(size) != len(shape) {
		return false
	}
	for axis, length := range shape {
		if min(length, start[axis], size[axis]) < 0 || size[axis] > length-start[axis] {
			return false
		}
		room /= max(length, 1)
	}
	return room > 0 || slices.Contains(shape, 0)
}

// Flat is s as the Ts that it is made of, in the same memory: a [][3]float64 as a
// []float64.
func Flat[T, S any](s []S) []T {
	mustBeMadeOf[T, S]("Flat")
	return layout.Recast[T](s)
}

// Len is the number of elements in v.
func (v View[T]) Len() int { return layout.Of[T]().Count(v.buffer.Len()) }
