package grid

import (
	"fmt"

	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
)

// A Region is Size elements of an array from Start on, along each axis. One without axes is empty.
type Region struct{ Start, Size []int }

// RegionIn is the Region whose Start and Size are the two halves of values, as in a message.
func RegionIn(values []int) Region {
	return Region{values[:len(values)/2], values[len(values)/2:]}
}

// PutIn undoes RegionIn. A Region without axes becomes an empty one with as many as there is room for.
func (r Region) PutIn(values []int) {
	clear(values)
	copy(values, r.Start)
	copy(values[len(values)/2:], r.Size)
}

// Len is the number of elements in r.
func (r Region) Len() int {
	n := min(len(r.Size), 1)
	for _, length := range r.Size {
		n *= length
	}
	return n
}

// Meets reports whether two Regions with the same axes share an element.
func (r Region) Meets(other Region) bool {
	for axis, start := range r.Start {
		if max(start, other.Start[axis]) >= min(start+r.Size[axis], other.Start[axis]+other.Size[axis]) {
			return false
		}
	}
	return len(r.Start) > 0
}

// Intersection is the elements that two Regions with the same axes share.
func (r Region) Intersection(other Region) Region {
	both := RegionIn(make([]int, 2*len(r.Size)))
	for axis, start := range r.Start {
		both.Start[axis] = max(start, other.Start[axis])
		both.Size[axis] = max(min(start+r.Size[axis], other.Start[axis]+other.Size[axis])-both.Start[axis], 0)
	}
	return both
}

func (r Region) end(axis int) int { return r.Start[axis] + r.Size[axis] }

func (r Region) String() string {
	return fmt.Sprintf("Start %s and Size %s", diagnose.List(r.Start), diagnose.List(r.Size))
}

// Regions has a Region for each rank, all with the same axes. That of a rank lies in Values as RegionIn
// takes it, and starts Stride after that of the rank before.
type Regions struct {
	Values              []int
	Ranks, Axes, Stride int
}

// Of is the Region of a rank, in the same memory.
func (rs *Regions) Of(rank int) Region { return RegionIn(rs.Values[rank*rs.Stride:][:2*rs.Axes]) }
