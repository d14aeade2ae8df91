package collective

import "github.com/tutti-mpi/tutti/internal/data/layout"

// Scan leaves in dst the reduction of src over the lower ranks, and over this one if
// inclusive. The reduction of no rank is zero.
//
// It is recursive doubling, in which a rank keeps the total of its subtree, and adds to its
// prefix whatever comes from lower ranks. Nobody needs the total of all, so in the last
// round only the lower half sends.
//
// Cost: that of doubling, with each round's bytes combined twice.
func (p *Planner) Scan(dst, src layout.Buffer, op *Reduction, inclusive bool) {
	op.AnyOrder = false
	p.agreeOnUnit(op, src.Len())
	rounds := p.exchangesFor(op)
	var room layout.Buffer
	if len(rounds) > 1 {
		room = p.scratch(2 * p.segmentSize(src.Len(), op.unit()))
	}
	if p.isOneSegment(src) {
		p.scanSegment(dst, src, room, op, rounds, inclusive)
	} else {
		for lo, hi := range p.segments(src.Len(), op.unit()) {
			p.scanSegment(dst.Part(lo, hi), src.Part(lo, hi), room, op, rounds, inclusive)
		}
	}
	if !inclusive && p.rank == 0 {
		p.zero(dst)
	}
}

func (p *Planner) scanSegment(prefix, total, room layout.Buffer, op *Reduction, rounds []exchange, hasPrefix bool) {
	if hasPrefix {
		p.reduceAlone(prefix, total, op)
	}
	if len(rounds) == 0 {
		return
	}
	for _, round := range rounds[:len(rounds)-1] {
		n := prefix.Len()
		nextTotal, incoming := room.Part(0, n), room.Part(n, 2*n)
		p.sendToEach(round.to, total)
		p.s.Recv(round.from, incoming)
		p.s.Wait()
		p.reduceInOrder(op, nextTotal, incoming, total, round.fromLower) // before prefix changes, which may be src
		switch total = nextTotal; {
		case round.fromLower && hasPrefix:
			p.s.Reduce(op.Kernel, prefix, incoming, prefix)
		case round.fromLower:
			p.reduceAlone(prefix, incoming, op)
			hasPrefix = true
		}
	}
	switch last := &rounds[len(rounds)-1]; {
	case !last.fromLower:
		p.sendToEach(last.to, total)
		p.s.Wait()
	case hasPrefix:
		p.recvReduceAndWait(last.from, prefix, prefix, op, true)
	default:
		p.s.Recv(last.from, prefix)
		p.s.Wait()
		p.reduceAlone(prefix, prefix, op)
	}
}

func (p *Planner) sendToEach(ranks []int, src layout.Buffer) {
	for _, to := range ranks {
		p.s.Send(to, src)
	}
}

var zeros [4 << 10]byte

func (p *Planner) zero(dst layout.Buffer) {
	for lo := 0; lo < dst.Len(); lo += len(zeros) {
		hi := min(lo+len(zeros), dst.Len())
		p.s.Copy(dst.Part(lo, hi), layout.Slice(zeros[:hi-lo]))
	}
}
