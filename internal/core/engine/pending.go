package engine

// This file holds the checks on the buffers of pending messages that cost so little that
// they are always on. They report only what damages data, where those of Strict
// (strict.go) report whatever could.

import (
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
)

// messageChecks are what these checks keep of one operation.
type messageChecks struct {
	sample layout.Sample // of the src of a nonblocking send, as it began
	late   *lateCheck
	// unseen is the contiguous dst of a nonblocking receive, until the program can tell that
	// it is done. It also keeps the collector from giving those addresses to another buffer.
	unseen layout.Buffer
	pairs  []*receivePair // that a receive has been put in while it was posted
}

// endWatchIfDone is called when the program can tell whether op is done.
func (op *operation) endWatchIfDone() {
	if op.pending > 0 {
		return
	}
	if m := op.own; m != nil {
		if m.checks.late != nil {
			op.checkLate()
		}
		m.checks = messageChecks{}
	}
	if op.watch != nil {
		op.endWatch()
	}
}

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

// A lateCheck compares the src of a long send from C once more, when the program waits for it.
//
// A program that changes src right after the call races with its message, which now and then
// wins. That is a mistake either way, unless the program knows that the message has arrived.
// A process that has had no frames but the send's own cannot know that from MPI. Ranks in
// Go may tell each other over channels, so they get no such check.
type lateCheck struct {
	src      layout.Buffer
	received uint64 // the rank's frames when the send began, and the send's own since
}

func (op *operation) countOwnFrame() {
	if m := op.own; m != nil && m.checks.late != nil {
		m.checks.late.received++
	}
}

func (op *operation) checkLate() {
	late := op.own.checks.late
	if op.engine.counts.Received == late.received && !op.cancelled && !op.detached && changedSince(op.own.checks.sample, late.src) {
		op.fail(diagnose.SendBufferChanged())
	}
}

// A receivePair is two nonblocking receives that were pending together, and whose buffers
// overlap. That does no harm unless their messages reach the same bytes. The pair holds the
// message that came first, since its receive may be long done when the other comes.
type receivePair struct {
	written layout.Extent
	name    string
	site    call.Site
}

// recentReceives are the latest nonblocking receives into contiguous buffers. Some may be
// done by now, and their operations may serve other calls.
type recentReceives struct {
	extents [mostRecentReceives]layout.Extent
	ops     [mostRecentReceives]*operation
	count   uint
}

// mostRecentReceives is small, as every Irecv looks at them all.
const mostRecentReceives = 4

// add pairs a receive that has just started with each whose buffer overlaps dst. It passes over
// those with the same start, as benchmarks post many into one buffer that they never read.
func (rs *recentReceives) add(op *operation, dst layout.Buffer) {
	if !dst.Contiguous() {
		return
	}
	op.needOwn().checks.unseen = dst
	extent, slot := dst.Extent(), rs.count%mostRecentReceives
	for i := range rs.extents {
		if extent.MeetsOffStart(rs.extents[i]) {
			rs.pairWith(op)
			break
		}
	}
	rs.extents[slot], rs.ops[slot] = extent, op
	rs.count++
}

func (rs *recentReceives) pairWith(op *operation) {
	for _, other := range rs.ops {
		if other != nil && !other.detached && op.own.checks.unseen.Extent().MeetsOffStart(other.own.checks.unseen.Extent()) {
			p := new(receivePair)
			p.join(other)
			p.join(op)
		}
	}
}

func (p *receivePair) join(op *operation) {
	if op.isPosted() {
		op.own.checks.pairs = append(op.own.checks.pairs, p)
	} else {
		p.noteMessage(op, op.own.checks.unseen)
	}
}

// checkPairs is for a message that has matched r, and reports whether the job goes on.
func (r *receive) checkPairs() bool {
	for _, p := range r.op.own.checks.pairs {
		p.noteMessage(r.op, r.dst)
	}
	return !r.op.engine.halted
}

// noteMessage fails op if its message, which goes to the start of dst, meets that of the other receive.
func (p *receivePair) noteMessage(op *operation, dst layout.Buffer) {
	if op.err != nil || op.atFault {
		return
	}
	written := dst.Part(0, op.own.bytes).Extent()
	if shared := written.Shared(p.written); shared > 0 {
		op.fail(diagnose.MessagesOverlap(shared, p.name, p.site))
	}
	*p = receivePair{written, op.record.Name, op.record.Site}
}
