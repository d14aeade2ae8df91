// Package grid is the geometry of ranks in a row-major Cartesian grid, and of the boxes in which they share an array out.
package grid

import (
	"fmt"
	"math"
	"slices"

	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
	"github.com/tutti-mpi/tutti/internal/fault"
)

// A Grid never changes. Its methods panic on an axis or a rank out of range.
type Grid struct {
	Dims     []int
	Periodic []bool
	size     int
}

// New arranges size ranks, and fills in the zeros of dims as evenly as it can.
func New(size int, dims []int, periodic []bool) (*Grid, *fault.Problem) {
	if periodic != nil && len(periodic) != len(dims) {
		return nil, fault.Found(fault.ErrArgument, "dims has %s, but periodic has %d", diagnose.Plural(len(dims), "element"), len(periodic)).
			Advise("Give periodic an element for each axis, or nil.")
	}
	left, open := size, 0
	for _, length := range dims {
		switch {
		case length == 0:
			open++
		case length < 0 || left%length != 0:
			return nil, misfit(size, dims)
		default:
			left /= length
		}
	}
	if open == 0 && left != 1 {
		return nil, misfit(size, dims)
	}
	g := &Grid{Dims: append([]int{}, dims...), Periodic: make([]bool, len(dims)), size: size}
	copy(g.Periodic, periodic)
	lengths := evenFactors(left, open)
	for axis := range g.Dims {
		if g.Dims[axis] == 0 {
			g.Dims[axis], lengths = lengths[0], lengths[1:]
		}
	}
	return g, nil
}

func misfit(size int, dims []int) *fault.Problem {
	return fault.Found(fault.ErrArgument, "no grid with dims %s has %s", diagnose.List(dims), diagnose.Plural(size, "rank")).
		Advise("The lengths must multiply to the communicator's size. Give 0 for a length that Cart should choose.")
}

// evenFactors is count factors of n, the largest first, with the least spread.
func evenFactors(n, count int) []int {
	var best, divisors []int
	for f := 1; f*f <= n; f++ {
		if n%f == 0 {
			divisors = append(divisors, f, n/f)
		}
	}
	slices.Sort(divisors)
	divisors = slices.Compact(divisors)[1:]
	factors := make([]int, count)
	var search func(at, left, most int)
	search = func(at, left, most int) {
		if left == 1 {
			for i := at; i < count; i++ {
				factors[i] = 1
			}
			if count > 0 && (best == nil || isEvener(factors, best)) {
				best = slices.Clone(factors)
			}
			return
		}
		for _, f := range divisors {
			if at == count || f > min(left, most) {
				return
			}
			if left%f == 0 && math.Pow(float64(f), float64(count-at)) >= float64(left) {
				factors[at] = f
				search(at+1, left/f, f)
			}
		}
	}
	search(0, n, n)
	return best
}

// isEvener breaks a tie in the spread by the smallest factors, as MPICH does.
func isEvener(a, b []int) bool {
	last := len(a) - 1
	if closer := (b[0] - b[last]) - (a[0] - a[last]); closer != 0 {
		return closer > 0
	}
	for last > 0 && a[last] == b[last] {
		last--
	}
	return a[last] > b[last]
}

// Coords is where a rank lies.
func (g *Grid) Coords(rank int) []int {
	if rank < 0 || rank >= g.size {
		panic(fmt.Sprintf("mpi: rank %d is outside a grid of %s", rank, diagnose.Plural(g.size, "rank")))
	}
	coords := make([]int, len(g.Dims))
	for axis, length := range slices.Backward(g.Dims) {
		coords[axis], rank = rank%length, rank/length
	}
	return coords
}

// RankAt undoes Coords. It is NoRank off the edge of an axis that does not wrap.
func (g *Grid) RankAt(coords []int) int {
	if len(coords) != len(g.Dims) {
		panic(fmt.Sprintf("mpi: %s for a grid with dims %s", diagnose.Plural(len(coords), "coordinate"), diagnose.List(g.Dims)))
	}
	rank := 0
	for axis, length := range g.Dims {
		at := coords[axis]
		if !g.Periodic[axis] && (at < 0 || at >= length) {
			return call.NoRank
		}
		rank = rank*length + wrap(at, length)
	}
	return rank
}

// Shift is the ranks that lie by steps before and after a rank on an axis.
func (g *Grid) Shift(rank, axis, by int) (from, to int) {
	stride, length := g.stride(axis), g.Dims[axis]
	at := rank / stride % length
	if g.Periodic[axis] {
		by %= length
	}
	step := func(by int) int {
		if !g.Periodic[axis] && (by < -at || by >= length-at) {
			return call.NoRank
		}
		return rank + (wrap(at+by, length)-at)*stride
	}
	return step(-by), step(by)
}

func (g *Grid) stride(axis int) int {
	if axis < 0 || axis >= len(g.Dims) {
		panic(fmt.Sprintf("mpi: a grid with dims %s has no axis %d", diagnose.List(g.Dims), axis))
	}
	stride := 1
	for _, length := range g.Dims[axis+1:] {
		stride *= length
	}
	return stride
}

// Sub is the grid through a rank that spans the given axes, and its ranks.
func (g *Grid) Sub(rank int, axes []int) (*Grid, []int32) {
	for _, axis := range axes {
		rank -= rank / g.stride(axis) % g.Dims[axis] * g.stride(axis)
	}
	sub, ranks := &Grid{Dims: []int{}}, []int32{int32(rank)}
	for _, axis := range axes {
		sub.Dims, sub.Periodic = append(sub.Dims, g.Dims[axis]), append(sub.Periodic, g.Periodic[axis])
		var wider []int32
		for _, start := range ranks {
			for i := range g.Dims[axis] {
				wider = append(wider, start+int32(i*g.stride(axis)))
			}
		}
		ranks = wider
	}
	sub.size = len(ranks)
	return sub, ranks
}
