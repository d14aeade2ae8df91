package grid

// This file checks that the ranks' Regions tile an array, inside which they all lie.

import (
	"slices"

	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
	"github.com/tutti-mpi/tutti/internal/fault"
)

// CheckTiling is one rank's share of that check, in any arrangement. It takes time in proportion to the ranks.
// box is what the report calls a Region, such as "from box".
func (rs *Regions) CheckTiling(shape []int, rank int, box string) *fault.Problem {
	const advice = "Each element must be in the %s of exactly one rank. A rank that has none gives the zero Box."
	own := rs.Of(rank)
	for other := rank + 1; other < rs.Ranks; other++ {
		if theirs := rs.Of(other); own.Meets(theirs) {
			return fault.Found(fault.ErrArgument, "the %ses of ranks %d and %d both hold element %s: one has %v, the other %v",
				box, rank, other, diagnose.List(own.Intersection(theirs).Start), own, theirs).Advise(advice, box)
		}
	}
	held := 0
	for other := range rs.Ranks {
		held += rs.Of(other).Len()
	}
	if whole := (Region{Size: shape}); held < whole.Len() {
		return fault.Found(fault.ErrArgument, "no rank's %s holds element %s: of Shape %s, the boxes of %s have %s together",
			box, diagnose.List(rs.findGap(shape)), diagnose.List(shape), diagnose.Plural(rs.Ranks, "rank"), diagnose.Plural(held, "element")).Advise(advice, box)
	}
	return nil
}

// findGap finds an element that no Region holds, if they have fewer than the array. It keeps
// halving the array, and takes a half of which they have too few.
func (rs *Regions) findGap(shape []int) []int {
	gap := Region{make([]int, len(shape)), slices.Clone(shape)}
	for axis := range shape {
		for gap.Size[axis] > 1 {
			length, held := gap.Size[axis], 0
			gap.Size[axis] /= 2
			for rank := range rs.Ranks {
				held += gap.Intersection(rs.Of(rank)).Len()
			}
			if held >= gap.Len() {
				gap.Start[axis], gap.Size[axis] = gap.end(axis), length-gap.Size[axis]
			}
		}
	}
	return gap.Start
}

// A Tiling says where an array is cut along each axis, among the ranks of a Grid.
type Tiling struct {
	grid *Grid
	// Cuts has, for one axis after another, where the part at each coordinate starts and where the last ends.
	Cuts []int
}

// NewTiling has room for the cuts of an array with so many axes, at least as many as g has.
func (g *Grid) NewTiling(axes int) Tiling {
	n := 0
	for axis := range axes {
		ranks, _ := g.along(axis)
		n += ranks + 1
	}
	return Tiling{g, make([]int, n)}
}

func (t Tiling) cutsOn(axis int) []int {
	cuts := t.Cuts
	for before := 0; ; before++ {
		ranks, _ := t.grid.along(before)
		if before == axis {
			return cuts[:ranks+1]
		}
		cuts = cuts[ranks+1:]
	}
}

const tilingAdvice = "The boxes must tile the array as the ranks lie in the grid, as those from Divide do. Shape is that of the whole array."

// Find sets the Cuts from the ranks' Regions, if those tile the array as the ranks lie. An empty Region may start anywhere.
func (t Tiling) Find(shape []int, rs *Regions) *fault.Problem {
	if slices.Contains(shape, 0) {
		return nil
	}
	for axis, length := range shape {
		if p := t.findOn(axis, length, rs); p != nil {
			return p
		}
	}
	for rank := range rs.Ranks {
		if rs.Of(rank).Len() > 0 {
			continue
		}
		if due := t.regionOf(rank, len(shape)); due.Len() > 0 {
			return fault.Found(fault.ErrArgument, "rank %d's box is empty, but the others leave it %v", rank, due).Advise(tilingAdvice)
		}
	}
	return nil
}

func (t Tiling) findOn(axis, length int, rs *Regions) *fault.Problem {
	const none = -1
	cuts := t.cutsOn(axis)
	firstAt := slices.Repeat([]int{none}, len(cuts)-1) // the first rank at each coordinate that has any elements
	for rank := range rs.Ranks {
		r, at := rs.Of(rank), t.coordinate(rank, axis)
		if r.Len() == 0 {
			continue
		}
		if len(firstAt) == 1 && r.Size[axis] != length {
			return fault.Found(fault.ErrArgument, "the grid does not divide axis %d, but rank %d's box spans only %d:%d of its %d elements",
				axis, rank, r.Start[axis], r.end(axis), length).Advise(tilingAdvice)
		}
		if firstAt[at] == none {
			firstAt[at] = rank
		} else if first := rs.Of(firstAt[at]); first.Start[axis] != r.Start[axis] || first.Size[axis] != r.Size[axis] {
			return fault.Found(fault.ErrArgument, "ranks %d and %d are both at %d on axis %d of the grid, but their boxes span %d:%d and %d:%d there",
				firstAt[at], rank, at, axis, first.Start[axis], first.end(axis), r.Start[axis], r.end(axis)).Advise(tilingAdvice)
		}
	}
	last := none
	for at, rank := range firstAt {
		if cuts[at+1] = cuts[at]; rank == none {
			continue
		}
		switch start := rs.Of(rank).Start[axis]; {
		case start == cuts[at]:
			cuts[at+1], last = rs.Of(rank).end(axis), rank
		case last == none:
			return fault.Found(fault.ErrArgument, "along axis %d, rank %d's box is the first, but starts at %d", axis, rank, start).Advise(tilingAdvice)
		default:
			return fault.Found(fault.ErrArgument, "along axis %d, rank %d's box ends at %d, but rank %d's, the next, starts at %d",
				axis, last, cuts[at], rank, start).Advise(tilingAdvice)
		}
	}
	switch end := cuts[len(cuts)-1]; {
	case last == none:
		return fault.Found(fault.ErrArgument, "every rank's box is empty, but the array is not").Advise(tilingAdvice)
	case end != length:
		return fault.Found(fault.ErrArgument, "along axis %d, rank %d's box is the last, but ends at %d of %d", axis, last, end, length).Advise(tilingAdvice)
	}
	return nil
}

func (t Tiling) coordinate(rank, axis int) int {
	if axis >= len(t.grid.Dims) {
		return 0
	}
	return rank / t.grid.stride(axis) % t.grid.Dims[axis]
}

func (t Tiling) regionOf(rank, axes int) Region {
	r := RegionIn(make([]int, 2*axes))
	for axis := range axes {
		cuts := t.cutsOn(axis)[t.coordinate(rank, axis):]
		r.Start[axis], r.Size[axis] = cuts[0], cuts[1]-cuts[0]
	}
	return r
}
