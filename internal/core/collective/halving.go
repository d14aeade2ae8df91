package collective

import (
	"github.com/tutti-mpi/tutti/internal/data/layout"
)

// In recursive halving (Rabenseifner, 2004), the two halves of ever larger
// subtrees each take over half of the elements that they share, until every
// leaf holds a slice of the result. Starting with neighbours follows the order,
// and does the largest steps within a host.
//
// Cost: ⌈log₂ p⌉ rounds for each segment, and as many again to spread the
// result. A rank sends and combines less than n bytes on the way up and sends
// less than n on the way down; the first of a pair does n more of each. Where
// each host holds a whole subtree, its link carries less than n each way.

// halves splits a span of bytes between units: the half that a leaf keeps
// at a level, and the other.
func halves(s span, leaf, width, unit int) (kept, given span) {
	middle := s.lo + s.len()/unit/2*unit
	if leaf&width == 0 {
		return span{s.lo, middle}, span{middle, s.hi}
	}
	return span{middle, s.hi}, span{s.lo, middle}
}

// sliceOf is what a leaf holds of n bytes once it has joined a subtree of the
// given width.
func sliceOf(n, leaf, width, unit int) span {
	s := span{0, n}
	for w := 1; w < width; w *= 2 {
		s, _ = halves(s, leaf, w, unit)
	}
	return s
}

// halve leaves this rank's slice of the result in its place in work, which may
// be src. The second rank of a pair gets none. It ends with a Wait.
func (p *Planner) halve(o order, work, src layout.Buffer, op *Reduction) span {
	me := o.operandOf(p.rank)
	leaf := o.leafOf(me)
	if me != o.first(leaf) {
		p.s.Send(o.rankAt(me-1), src)
		p.s.Wait()
		return span{}
	}
	if leaf < o.pairs {
		p.recvReduceAndWait(o.rankAt(me+1), work, src, op, false)
		src = work
	}
	kept := span{0, src.Len()}
	for width := 1; width < o.leaves; width *= 2 {
		var given span
		kept, given = halves(kept, leaf, width, op.unit())
		partner := o.rankAt(o.first(leaf ^ width))
		p.s.Send(partner, part(src, given))
		p.recvReduceAndWait(partner, part(work, kept), part(src, kept), op, leaf&width != 0)
		src = work
	}
	return kept
}

func (p *Planner) allreduceByHalving(dst, src layout.Buffer, op *Reduction) {
	o := p.orderFor(op)
	me := o.operandOf(p.rank)
	leaf := o.leafOf(me)
	for lo, hi := range p.segments(src.Len(), op.unit()) {
		work := dst.Part(lo, hi)
		p.halve(o, work, src.Part(lo, hi), op)
		if me != o.first(leaf) {
			p.s.Recv(o.rankAt(me-1), work)
			p.s.Wait()
			continue
		}
		for width := o.leaves / 2; width > 0; width /= 2 {
			kept, given := halves(sliceOf(hi-lo, leaf, width, op.unit()), leaf, width, op.unit())
			partner := o.rankAt(o.first(leaf ^ width))
			p.s.Send(partner, part(work, kept))
			p.s.Recv(partner, part(work, given))
			p.s.Wait()
		}
		if leaf < o.pairs {
			p.s.Send(o.rankAt(me+1), work)
			p.s.Wait()
		}
	}
}

// reduceByHalvingAndTree retraces the halving towards the root, which so hears from
// log₂ p ranks and not from all.
func (p *Planner) reduceByHalvingAndTree(dst, src layout.Buffer, op *Reduction, root int) {
	o := p.orderFor(op)
	me, rootLeaf := o.operandOf(p.rank), o.leafOf(o.operandOf(root))
	leaf, collector := o.leafOf(me), o.rankAt(o.first(rootLeaf))
	var room layout.Buffer
	if p.rank != root {
		room = p.scratch(p.segmentSize(src.Len(), op.unit()))
	}
	for lo, hi := range p.segments(src.Len(), op.unit()) {
		work := segmentOf(dst, room, p.rank == root, lo, hi)
		p.halve(o, work, src.Part(lo, hi), op)
		for width := o.leaves / 2; width > 0 && me == o.first(leaf); width /= 2 {
			kept, given := halves(sliceOf(hi-lo, leaf, width, op.unit()), leaf, width, op.unit())
			partner := o.rankAt(o.first(leaf ^ width))
			if (leaf^rootLeaf)&width != 0 {
				p.s.Send(partner, part(work, kept))
				break
			}
			p.s.Recv(partner, part(work, given))
			p.s.Wait()
		}
		switch {
		case collector == root:
		case p.rank == collector:
			p.s.Send(root, work)
		case p.rank == root:
			p.s.Recv(collector, work)
		}
		p.s.Wait()
	}
}

// reduceByHalving has the leaves send each rank the bytes of the result that it
// wants, for its dst.
func (p *Planner) reduceByHalving(dst, src layout.Buffer, op *Reduction, wantedBy func(rank int) span) {
	o := p.orderFor(op)
	room := p.scratch(p.segmentSize(src.Len(), op.unit()))
	for lo, hi := range p.segments(src.Len(), op.unit()) {
		work := room.Part(0, hi-lo)
		held := p.halve(o, work, src.Part(lo, hi), op)
		for rank := range p.size {
			if s := held.intersect(wantedBy(rank).from(lo)); s.len() > 0 && rank != p.rank {
				p.s.Send(rank, part(work, s))
			}
		}
		wanted := wantedBy(p.rank).from(lo)
		o.holders(span{0, hi - lo}, wanted, 0, 1, op.unit(), func(leaf int, s span) {
			place := part(dst, s.from(wanted.lo))
			if from := o.rankAt(o.first(leaf)); from != p.rank {
				p.s.Recv(from, place)
			} else {
				p.s.Copy(place, part(work, s))
			}
		})
		p.s.Wait()
	}
}

// holders visits the leaves that end up with some wanted bytes of s, which a leaf
// holds in a subtree of the given width.
func (o order) holders(s, wanted span, leaf, width, unit int, visit func(leaf int, held span)) {
	switch held := s.intersect(wanted); {
	case held.len() == 0:
	case width == o.leaves:
		visit(leaf, held)
	default:
		lower, upper := halves(s, leaf, width, unit)
		o.holders(lower, wanted, leaf, 2*width, unit, visit)
		o.holders(upper, wanted, leaf+width, 2*width, unit, visit)
	}
}
