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
func (p *Planner) Scan(dst, src layout.Buffer, op Reduction, inclusive bool) {
	op.AnyOrder = false
	p.agreeOnUnit(&op, src.Len())
	rounds, longest := p.exchangesFor(op), p.segmentSize(src.Len(), op.unit())
	room := p.scratch(2 * longest)
	for lo, hi := range p.segments(src.Len(), op.unit()) {
		prefix, total, incoming := dst.Part(lo, hi), src.Part(lo, hi), room.Part(longest, longest+hi-lo)
		if layout.Same(prefix, total) {
			total = room.Part(0, hi-lo)
			p.s.Copy(total, prefix)
		}
		hasPrefix := inclusive
		if hasPrefix {
			p.reduceAlone(prefix, src.Part(lo, hi), op)
		}
		for i := range rounds {
			round, last := &rounds[i], i == len(rounds)-1
			if !last || !round.fromLower {
				for _, to := range round.to {
					p.s.Send(to, total)
				}
			}
			if !last || round.fromLower {
				p.s.Recv(round.from, incoming)
			}
			p.s.Wait()
			if !last {
				p.reduceInOrder(op, room.Part(0, hi-lo), incoming, total, round.fromLower)
				total = room.Part(0, hi-lo)
			}
			switch {
			case round.fromLower && hasPrefix:
				p.s.Reduce(op.Kernel, prefix, incoming, prefix)
			case round.fromLower:
				p.reduceAlone(prefix, incoming, op)
				hasPrefix = true
			}
		}
	}
	if !inclusive && p.rank == 0 {
		p.zero(dst)
	}
}

var zeros [4 << 10]byte

func (p *Planner) zero(dst layout.Buffer) {
	for lo := 0; lo < dst.Len(); lo += len(zeros) {
		hi := min(lo+len(zeros), dst.Len())
		p.s.Copy(dst.Part(lo, hi), layout.Slice(zeros[:hi-lo]))
	}
}
