package collective

import (
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/data/scratch"
)

// In recursive doubling, the two halves of ever larger subtrees trade their
// results, so that every rank climbs the whole tree. Both ranks of a pair take
// part, which saves the round that would hand one of them the result.
//
// Cost: ⌈log₂ p⌉ rounds, in each of which a rank combines n bytes and sends
// them to at most two others.

// A swap is one round of that for one rank.
type swap struct {
	from      int
	to        []int
	fromLower bool
}

func (t *Team) swapsFor(op Reduction) []swap {
	o := t.orderFor(op)
	if t.swaps[o.key()] == nil {
		t.swaps[o.key()] = o.swaps(o.operandOf(t.rank))
	}
	return t.swaps[o.key()]
}

func (o order) swaps(me int) (swaps []swap) {
	leaf := o.leafOf(me)
	mine := o.operands(leaf, 1)
	if other := me ^ 1; mine.len() == 2 {
		swaps = append(swaps, swap{o.rankAt(other), []int{o.rankAt(other)}, other < me})
	}
	for width := 1; width < o.leaves; width *= 2 {
		theirs, member := o.operands(leaf^width, 1), me-mine.lo
		next := swap{from: o.rankAt(min(theirs.lo+member, theirs.hi-1)), fromLower: leaf&width != 0}
		for to := theirs.lo; to < theirs.hi; to++ {
			if mine.len() == 1 || to == theirs.lo+member {
				next.to = append(next.to, o.rankAt(to))
			}
		}
		swaps = append(swaps, next)
	}
	return swaps
}

func (t *Team) sendAcross(s *swap, src layout.Buffer) {
	for _, to := range s.to {
		t.Send(to, src)
	}
}

func (t *Team) allreduceByDoubling(dst, src layout.Buffer, op Reduction) {
	swaps := t.swapsFor(op)
	for lo, hi := range t.segments(src.Len(), op.unit()) {
		total, partial := dst.Part(lo, hi), src.Part(lo, hi)
		for i := range swaps {
			s := &swaps[i]
			if t.sendAcross(s, partial); t.Idle() {
				t.fold(s.from, total, partial, op, s.fromLower)
			} else { // partial may be total, and has yet to leave
				t.foldAside(s.from, total, partial, op, s.fromLower)
			}
			partial = total
		}
	}
}

// Scan leaves in dst the reduction of src over the lower ranks, and over this
// one if inclusive. The reduction of no rank is zero.
func (t *Team) Scan(dst, src layout.Buffer, op Reduction, inclusive bool) {
	op.AnyOrder = false
	t.agreeOnUnit(&op, src.Len())
	swaps := t.swapsFor(op)
	for lo, hi := range t.segments(src.Len(), op.unit()) {
		n := hi - lo
		spare := scratch.Get(2 * n)
		total, incoming, prefix := layout.Slice(spare.Bytes[:n]), layout.Slice(spare.Bytes[n:]), dst.Part(lo, hi)
		layout.Copy(total, src.Part(lo, hi))
		begun := inclusive
		if begun {
			t.alone(prefix, total, op)
		}
		for i := range swaps {
			s := &swaps[i]
			t.sendAcross(s, total)
			t.Recv(s.from, incoming)
			if t.Wait(); t.Failed() {
				return
			}
			if !s.fromLower {
				layout.Combine(op.Kernel, total, total, incoming)
				continue
			}
			layout.Combine(op.Kernel, total, incoming, total)
			if begun {
				layout.Combine(op.Kernel, prefix, incoming, prefix)
			} else {
				t.alone(prefix, incoming, op)
			}
			begun = true
		}
		if !begun {
			clear(spare.Bytes[:n])
			layout.Copy(prefix, total)
		}
		spare.Release()
	}
}
