package collective

import "github.com/tutti-mpi/tutti/internal/data/layout"

// Parts is a buffer for each rank. It takes no memory that grows with the ranks, beyond
// the caller's own arguments. It goes by pointer, since copying one that was just made
// stalls the processor for a tenth of a short call.
type Parts struct {
	whole layout.Buffer
	unit  int // the bytes of each part or, with counts, of an element

	counts, displs []int
	// Without displs, parts follow one another, and that of this rank starts at this element.
	// Algorithms mostly go from rank to rank, so the next part is a step or two away.
	cursorRank, cursorStart int

	list []layout.Buffer
}

// Even is whole in parts of the given length.
func Even(whole layout.Buffer, each int) *Parts { return &Parts{whole: whole, unit: each} }

// Blocks is whole in parts of so many elements, from the given ones on or, if displs is
// nil, one after another. The parts must lie inside whole.
func Blocks(whole layout.Buffer, elementSize int, counts, displs []int) *Parts {
	return &Parts{whole: whole, unit: elementSize, counts: counts, displs: displs}
}

// Listed is the given parts. Those of a dst are contiguous.
func Listed(list []layout.Buffer) *Parts { return &Parts{list: list} }

// Of is the part of a rank.
func (ps *Parts) Of(rank int) layout.Buffer {
	switch {
	case ps.list != nil:
		return ps.list[rank]
	case ps.counts == nil:
		return ps.whole.Part(rank*ps.unit, (rank+1)*ps.unit)
	}
	return part(ps.whole, ps.spanOf(rank))
}

// spanOf is where a rank's part lies in whole.
func (ps *Parts) spanOf(rank int) span {
	switch {
	case ps.counts == nil:
		return span{rank * ps.unit, (rank + 1) * ps.unit}
	case ps.counts[rank] == 0: // whose displacement may be anything
		return span{}
	case ps.displs != nil:
		return span{ps.displs[rank] * ps.unit, (ps.displs[rank] + ps.counts[rank]) * ps.unit}
	}
	for ; ps.cursorRank < rank; ps.cursorRank++ {
		ps.cursorStart += ps.counts[ps.cursorRank]
	}
	for ; ps.cursorRank > rank; ps.cursorRank-- {
		ps.cursorStart -= ps.counts[ps.cursorRank-1]
	}
	return span{ps.cursorStart * ps.unit, (ps.cursorStart + ps.counts[rank]) * ps.unit}
}

// bytes is the length of all parts together.
func (ps *Parts) bytes() (total int) {
	if ps.counts == nil {
		total = ps.whole.Len()
	}
	for _, count := range ps.counts {
		total += count * ps.unit
	}
	for _, part := range ps.list {
		total += part.Len()
	}
	return total
}

// adjacent is the parts of the ranks at(lo) to at(hi-1), if they lie side by side in that order.
func (ps *Parts) adjacent(lo, hi int, at func(int) int) (_ layout.Buffer, ok bool) {
	if ps.list != nil {
		return ps.list[at(lo)], hi-lo == 1
	}
	var all span
	for i := lo; i < hi; i++ {
		switch next := ps.spanOf(at(i)); {
		case next.len() == 0:
		case all.len() == 0:
			all = next
		case all.hi == next.lo:
			all.hi = next.hi
		default:
			return layout.Buffer{}, false
		}
	}
	return part(ps.whole, all), true
}

// join is the parts of the ranks at(lo) to at(hi-1), as one buffer. In a blocking call it
// may last only until the next join with the same slot, 0 or 1.
func (p *Planner) join(slot int, ps *Parts, lo, hi int, at func(int) int) layout.Buffer {
	if joined, ok := ps.adjacent(lo, hi, at); ok {
		return joined
	}
	const mostKept = 64 // pieces, so that what a Planner keeps does not grow with the ranks
	shape := p.shapes[slot]
	switch kept := p.s.Blocking() && hi-lo <= mostKept; {
	case !kept:
		shape = new(layout.Shape)
	case shape == nil:
		shape = new(layout.Shape)
		p.shapes[slot] = shape
	default:
		shape.Reset()
	}
	for i := lo; i < hi; i++ {
		shape.Append(ps.Of(at(i)))
	}
	return shape.Buffer()
}

func itself(rank int) int { return rank }

func part(b layout.Buffer, s span) layout.Buffer { return b.Part(s.lo, s.hi) }
