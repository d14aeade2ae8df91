package conformance

import (
	"slices"

	"github.com/tutti-mpi/tutti/mpi"
)

const (
	// unbuffered is a number of int32 too large for any transport to buffer.
	unbuffered = 1<<17 + 1

	// guard fills the memory that a call must leave alone. No item equals it.
	guard  = int32(-0x5a5a5a5a)
	margin = 19 // guards on each side of a buffer: over a cache line, and odd
)

// smallAndLarge are lengths that take a transport's buffered and unbuffered paths.
func smallAndLarge() []int { return []int{3, unbuffered} }

func generate[T any](n int, element func(i int) T) []T {
	s := make([]T, n)
	for i := range s {
		s[i] = element(i)
	}
	return s
}

func repeat[T any](v T, n int) []T { return slices.Repeat([]T{v}, n) }

// ramp counts from first by step, and wraps.
func ramp(first, step, n int) []int32 {
	s := make([]int32, n)
	for i := range s {
		s[i] = int32(first + i*step)
	}
	return s
}

const itemSpacing = 1_000_003

// items returns n numbers that differ for each seed and each index, so that data from
// the wrong rank or at the wrong offset shows.
func items(seed, n int) []int32 { return ramp(seed*itemSpacing+1, 1, n) }

// sumOfItems adds up the items of the seeds below ranks.
func sumOfItems(ranks, n int) []int32 {
	return ramp(ranks*(ranks-1)/2*itemSpacing+ranks, ranks, n)
}

// A fenced buffer has guard values on both sides, which show a write out of bounds.
type fenced struct{ data, memory []int32 }

// blank is a buffer of n guards, to receive into.
func blank(n int) fenced {
	memory := repeat(guard, margin+n+margin)
	return fenced{memory[margin : margin+n], memory}
}

// holding is a buffer with a copy of data.
func holding(data []int32) fenced {
	f := blank(len(data))
	copy(f.data, data)
	return f
}

// holds checks that f starts with want, and that all else is still guards.
func (f fenced) holds(want []int32) {
	equalSlices(f.data[:len(want)], want)
	before, after := f.memory[:margin], f.memory[margin+len(want):]
	equalSlices(before, repeat(guard, len(before)))
	equalSlices(after, repeat(guard, len(after)))
}

// neighbours are the ranks before and after this one in a ring.
func neighbours(c *mpi.Comm) (previous, next int) {
	return (c.Rank() + c.Size() - 1) % c.Size(), (c.Rank() + 1) % c.Size()
}

// onRoot is v on the root, and the zero value elsewhere.
func onRoot[T any](c *mpi.Comm, root int, v T) T {
	if c.Rank() != root {
		var zero T
		return zero
	}
	return v
}
