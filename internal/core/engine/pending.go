package engine

// This file holds the checks on the buffers of pending messages that cost so little that
// they are always on. They report only what damages data, where those of Strict
// (strict.go) report whatever could.

import (
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
)

// changedSince reports whether src differs from the sample, if any, that its send began with.
//
// It must be asked before the receive can be done. From then on the program may learn, by
// any path, that its message has arrived, and a change of src does no harm.
func changedSince(sample layout.Sample, src layout.Buffer) bool {
	return sample != 0 && src.Sample() != sample
}

// failAsChanged fails s over its src, and reports whether the job goes on.
func (s *send) failAsChanged() bool {
	s.op.fail(diagnose.SendBufferChanged())
	return !s.op.engine.halted
}

// A receivePair is two nonblocking receives that were pending together, and whose buffers
// overlap. That does no harm unless their messages reach the same bytes. The pair holds the
// message that came first, since its receive may be long done when the other comes.
type receivePair struct {
	written layout.Extent
	name    string
	site    call.Site
}

// pairWithRecent pairs a nonblocking receive that has just started with each of the latest
// whose buffer overlaps dst. It passes over those with the same start, as benchmarks post
// many into one buffer whose content they never read.
func (e *Engine) pairWithRecent(op *operation, dst layout.Buffer) {
	if op.unseen, _ = dst.Bytes(); e.operations.used > 1 {
		mine := layout.Slice(op.unseen).Extent()
		for _, other := range &e.recentReceives.slots {
			if other != nil && mine.MeetsOffStart(layout.Slice(other.unseen).Extent()) {
				pair(other, op)
			}
		}
	}
	*e.recentReceives.next() = op
}

func pair(earlier, later *operation) {
	if !earlier.isOpenRequest || earlier.detached {
		return
	}
	p := new(receivePair)
	for _, op := range []*operation{earlier, later} {
		if r := op.receive; r != nil && r.inPosted.item != nil {
			r.pairs = append(r.pairs, p)
		} else {
			p.noteMessage(op, op.unseen)
		}
	}
}

// checkPairs is for a message that has matched r, and reports whether the job goes on.
func (r *receive) checkPairs() bool {
	dst, _ := r.dst.Bytes()
	for _, p := range r.pairs {
		p.noteMessage(r.op, dst)
	}
	return !r.op.engine.halted
}

// noteMessage fails op if its message, which goes to the start of dst, meets that of the other receive.
func (p *receivePair) noteMessage(op *operation, dst []byte) {
	if op.err != nil || op.atFault {
		return
	}
	written := layout.Slice(dst[:op.bytes]).Extent()
	if shared := written.Shared(p.written); shared > 0 {
		op.fail(diagnose.MessagesOverlap(shared, p.name, p.site))
	}
	*p = receivePair{written, op.record.Name, op.record.Site}
}
