package collective

// In recursive doubling, the two halves of ever larger subtrees of the order exchange
// their results, so that every rank climbs the whole tree. Both ranks of a pair take
// part, which saves the round that would hand one of them the result.
//
// Cost: ⌈log₂ p⌉ rounds, in each of which a rank combines n bytes and sends
// them to at most two others.

import "github.com/tutti-mpi/tutti/internal/data/layout"

// An exchange is one round of that for one rank.
type exchange struct {
	from      int
	to        []int
	fromLower bool // what it receives is the left operand
}

func (p *Planner) exchangesFor(op *Reduction) []exchange {
	o := p.orderFor(op)
	if p.exchanges[o.key()] == nil {
		p.exchanges[o.key()] = o.exchanges(o.operandOf(p.rank))
	}
	return p.exchanges[o.key()]
}

func (o order) exchanges(me int) (rounds []exchange) {
	leaf := o.leafOf(me)
	mine := o.operands(leaf, 1)
	if other := me ^ 1; mine.len() == 2 {
		rounds = append(rounds, exchange{o.rankAt(other), []int{o.rankAt(other)}, other < me})
	}
	for width := 1; width < o.leaves; width *= 2 {
		theirs, member := o.operands(leaf^width, 1), me-mine.lo
		next := exchange{from: o.rankAt(min(theirs.lo+member, theirs.hi-1)), fromLower: leaf&width != 0}
		for to := theirs.lo; to < theirs.hi; to++ {
			if mine.len() == 1 || to == theirs.lo+member {
				next.to = append(next.to, o.rankAt(to))
			}
		}
		rounds = append(rounds, next)
	}
	return rounds
}

func (p *Planner) allreduceByDoubling(dst, src layout.Buffer, op *Reduction) {
	if p.isOneSegment(src) {
		p.doubleSegment(dst, src, op)
		return
	}
	for lo, hi := range p.segments(src.Len(), op.unit()) {
		p.doubleSegment(dst.Part(lo, hi), src.Part(lo, hi), op)
	}
}

func (p *Planner) doubleSegment(total, partial layout.Buffer, op *Reduction) {
	rounds := p.exchangesFor(op)
	for i := range rounds {
		for _, to := range rounds[i].to {
			if layout.Same(partial, total) { // which the receive overwrites
				p.s.SendCopy(to, partial)
			} else {
				p.s.Send(to, partial)
			}
		}
		p.recvReduceAndWait(rounds[i].from, total, partial, op, rounds[i].fromLower)
		partial = total
	}
}
