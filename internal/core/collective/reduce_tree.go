package collective

import (
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/data/scratch"
)

// A climb is one rank's way up the order's own tree. A subtree's result is made
// on the root if that lies in it, and else on its first rank.
type climb struct {
	joins  []swap // only their sources count
	parent int    // gets this rank's result; -1 on the root
}

func (t *Team) climbFor(o order, root int) *climb {
	c, known := t.climbs.at(root, o.key())
	if !known {
		o.plan(c, o.operandOf(t.rank), o.operandOf(root))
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
	join := func(left, right span) {
		switch above := holder(span{left.lo, right.hi}); {
		case above != me:
			c.parent = o.rankAt(above)
		case me < right.lo:
			c.joins = append(c.joins, swap{from: o.rankAt(holder(right))})
		default:
			c.joins = append(c.joins, swap{from: o.rankAt(holder(left)), fromLower: true})
		}
	}
	c.joins, c.parent = c.joins[:0], -1
	leaf := o.leafOf(me)
	if leaf < o.pairs {
		join(span{2 * leaf, 2*leaf + 1}, span{2*leaf + 1, 2*leaf + 2})
	}
	for width := 1; c.parent < 0 && width < o.leaves; width *= 2 {
		left := leaf &^ (2*width - 1)
		join(o.operands(left, width), o.operands(left+width, width))
	}
}

// reduceByTree climbs. A rank that may write to dst keeps its partial results there.
//
// Cost: ⌈log₂ p⌉ rounds for each segment, which overlap. Each rank sends n
// bytes once, and the root combines n log p.
func (t *Team) reduceByTree(dst, src layout.Buffer, op Reduction, root int, mayWrite bool) {
	if t.size == 1 {
		t.alone(dst, src, op)
		return
	}
	c := t.climbFor(t.orderFor(op), root)
	for lo, hi := range t.segments(src.Len(), op.unit()) {
		var spare *scratch.Block
		var room layout.Buffer
		if mayWrite {
			room = dst.Part(lo, hi)
		} else if len(c.joins) > 0 {
			spare = scratch.Get(hi - lo)
			room = layout.Slice(spare.Bytes)
		}
		partial := src.Part(lo, hi)
		for i := range c.joins {
			t.fold(c.joins[i].from, room, partial, op, c.joins[i].fromLower)
			partial = room
		}
		if c.parent >= 0 {
			t.Send(c.parent, partial)
		}
		t.settle(spare)
	}
}
