package collective

import (
	"github.com/tutti-mpi/tutti/internal/layout"
	"github.com/tutti-mpi/tutti/internal/scratch"
)

// reduceByTree climbs the order's own tree. A subtree's result is made on the
// root if that lies in it, and else on its first rank. A rank that may write to
// dst keeps its partial results there.
//
// Cost: ⌈log₂ p⌉ rounds for each segment, which overlap. Each rank sends n
// bytes once, and the root combines n log p.
func (t *Team) reduceByTree(dst, src layout.Buffer, op Reduction, root int, mayWrite bool) {
	if t.size == 1 {
		t.alone(dst, src, op)
		return
	}
	o := t.orderFor(op)
	me, rootAt := o.operandOf(t.rank), o.operandOf(root)
	holder := func(s span) int {
		if s.lo <= rootAt && rootAt < s.hi {
			return rootAt
		}
		return s.lo
	}
	for lo, hi := range t.segments(src.Len(), op.element()) {
		var spare *scratch.Block
		partial := src.Part(lo, hi)
		// join takes one step up, and reports whether this rank goes on.
		join := func(left, right span) bool {
			if to := holder(span{left.lo, right.hi}); to != me {
				t.Send(o.rankAt(to), partial)
				return false
			}
			var room layout.Buffer
			if mayWrite {
				room = dst.Part(lo, hi)
			} else {
				if spare == nil {
					spare = scratch.Get(hi - lo)
				}
				room = layout.Slice(spare.Bytes)
			}
			if me < right.lo {
				t.fold(o.rankAt(holder(right)), room, partial, op, false)
			} else {
				t.fold(o.rankAt(holder(left)), room, partial, op, true)
			}
			partial = room
			return true
		}

		leaf := o.leafOf(me)
		climbs := leaf >= o.pairs || join(span{2 * leaf, 2*leaf + 1}, span{2*leaf + 1, 2*leaf + 2})
		for width := 1; climbs && width < o.leaves; width *= 2 {
			left := leaf &^ (2*width - 1)
			climbs = join(o.operands(left, width), o.operands(left+width, width))
		}
		t.settle(spare)
	}
}
