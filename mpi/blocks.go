package mpi

import (
	"fmt"
	"math"

	"github.com/tutti-mpi/tutti/internal/core/grid"
)

// Blocks says which part of a slice is each rank's: Counts[r] elements from
// Displs[r] on. The blocks may lie in any order and leave gaps, but must lie
// inside the slice, and those that are written must not overlap. With nil Displs
// they follow one another in rank order.
type Blocks struct{ Counts, Displs []int }

// Divide shares n elements out evenly; the first n%ranks blocks get one more.
// It panics if n is negative or there is no rank.
func Divide(n, ranks int) Blocks {
	if n < 0 || ranks < 1 {
		panic(fmt.Sprintf("mpi: cannot Divide %d elements among %d ranks", n, ranks))
	}
	b := Blocks{Counts: make([]int, ranks), Displs: make([]int, ranks)}
	for rank := range ranks {
		b.Displs[rank], b.Counts[rank] = grid.Share(n, ranks, rank)
	}
	return b
}

// Scale turns blocks of rows into blocks of elements, k to a row. It panics if k
// is negative or a result overflows.
func (b Blocks) Scale(k int) Blocks {
	if k < 0 {
		panic(fmt.Sprintf("mpi: cannot Scale blocks by %d", k))
	}
	scale := func(rows []int) []int {
		if rows == nil {
			return nil
		}
		elements := make([]int, len(rows))
		for i, n := range rows {
			if k > 0 && (n > math.MaxInt/k || n < math.MinInt/k) {
				panic(fmt.Sprintf("mpi: %d rows of %d elements overflow an int", n, k))
			}
			elements[i] = n * k
		}
		return elements
	}
	return Blocks{Counts: scale(b.Counts), Displs: scale(b.Displs)}
}

// Range is the rank's block, as s[lo:hi].
func (b Blocks) Range(rank int) (lo, hi int) {
	if b.Displs != nil {
		lo = b.Displs[rank]
	} else {
		for _, n := range b.Counts[:rank] {
			lo += n
		}
	}
	return lo, lo + b.Counts[rank]
}
