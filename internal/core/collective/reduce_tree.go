package collective

import (
	"github.com/tutti-mpi/tutti/internal/data/layout"
)

// A climb is one rank's way up the order's own tree. A subtree's result is made
// on the root if that lies in it, and else on its first rank.
type climb struct {
	joins  []join
	parent int // gets this rank's result; -1 on the root
}

// A join is the result of a sibling subtree, which a rank combines with its own.
type join struct {
	from      int
	fromLower bool
}

func (p *Planner) climbFor(o order, root int) *climb {
	c, known := p.climbs.at(root, o.key())
	if !known {
		o.plan(c, o.operandOf(p.rank), o.operandOf(root))
	}
	return c
}

func (o order) plan(c *climb, me, root int) {
	holder := func(s span) int {
		if s.lo <= root && root < s.hi {
			return root
		}
		return s.lo
	}
	merge := func(left, right span) {
		switch above := holder(span{left.lo, right.hi}); {
		case above != me:
			c.parent = o.rankAt(above)
		case me < right.lo:
			c.joins = append(c.joins, join{from: o.rankAt(holder(right))})
		default:
			c.joins = append(c.joins, join{from: o.rankAt(holder(left)), fromLower: true})
		}
	}
	c.joins, c.parent = c.joins[:0], -1
	leaf := o.leafOf(me)
	if leaf < o.pairs {
		merge(span{2 * leaf, 2*leaf + 1}, span{2*leaf + 1, 2*leaf + 2})
	}
	for width := 1; c.parent < 0 && width < o.leaves; width *= 2 {
		left := leaf &^ (2*width - 1)
		merge(o.operands(left, width), o.operands(left+width, width))
	}
}

// reduceByTree sends partial results up the order's tree. A rank that may write to dst
// keeps them there. It ends with a Wait.
//
// Cost: ⌈log₂ p⌉ rounds for each segment, which overlap. Each rank sends n
// bytes once, and the root combines n log p.
func (p *Planner) reduceByTree(dst, src layout.Buffer, op *Reduction, root int, mayWrite bool) {
	if p.size == 1 {
		p.reduceAlone(dst, src, op)
		return
	}
	c := p.climbFor(p.orderFor(op), root)
	var room layout.Buffer
	if !mayWrite && len(c.joins) > 0 {
		room = p.scratch(p.segmentSize(src.Len(), op.unit()))
	}
	for lo, hi := range p.segments(src.Len(), op.unit()) {
		partial := src.Part(lo, hi)
		for _, join := range c.joins {
			result := segmentOf(dst, room, mayWrite, lo, hi)
			p.recvReduceAndWait(join.from, result, partial, op, join.fromLower)
			partial = result
		}
		if c.parent >= 0 {
			p.s.Send(c.parent, partial)
			p.s.Wait()
		}
	}
}

// segmentOf is where a rank keeps its partial results for the bytes from lo up to hi: in
// dst if it may write there, and else in room, which all segments share.
func segmentOf(dst, room layout.Buffer, mayWrite bool, lo, hi int) layout.Buffer {
	if mayWrite {
		return dst.Part(lo, hi)
	}
	return room.Part(0, hi-lo)
}
