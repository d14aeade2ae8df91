package engine

// This file is what the algorithms of collectives are written against: a Schedule, to
// which they add steps.
//
// Steps start in the order in which they were added. A send or a receive finishes some
// time later, and Wait holds the following steps back until all earlier ones have.
//
// A step runs as soon as it is added, if it can. So in a blocking collective nothing is
// stored, and Wait waits. In a nonblocking one, the steps behind the first Wait that would
// block are stored, and run later in progress (advance.go). An algorithm is the same code
// for both, as long as it looks at no data that a step produces.

import (
	"github.com/tutti-mpi/tutti/internal/data/kernel"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/data/scratch"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/diag/trace"
	"github.com/tutti-mpi/tutti/internal/transport"
)

// A Schedule is one rank's steps in one collective. Ranks go by their numbers in the
// communicator. Once the collective has failed, steps do nothing.
type Schedule struct {
	context *Context
	op      *operation
	record  *call.Record
	header  transport.Header // of its messages
	// countScale turns the caller's counts into those of the header and of reports.
	// It is 1 unless the ranks have both languages, which count bytes.
	countScale    int
	first         int      // see SetFirstRank
	mode          SendMode // of its sends
	ofLargeBuffer bool     // see SetWhole
	nonblocking   bool

	unposted   unpostedReceive
	scratch    []*scratch.Block
	smallBlock *scratch.Block // is kept for the next collective, as the pool takes a tenth of a short one
	temporary  []byte
	lists      []call.List
	loans      []loan

	// The rest is for a nonblocking collective.
	storing   bool // steps are stored as they are added
	waitFirst bool // the next that is stored comes after a Wait
	long      bool // some of its messages are
	suspended bool // until the sends and receives that have started finish
	steps     []step
	next      int
	span      trace.Span

	inRunnable node[Schedule]
}

// Send starts to send src to a rank.
func (s *Schedule) Send(to int, src layout.Buffer) { s.send(s.first+to, src, s.mode) }

// SendCopy is a Send after which the next steps may overwrite src, without a Wait.
func (s *Schedule) SendCopy(to int, src layout.Buffer) { s.send(s.first+to, src, Copied) }

// leastDirect is the length beyond which goroutine ranks that share cores copy a collective's message
// once, although its sender must then wait. An Alltoall of 64 KiB gains a third, on an AMD EPYC.
const leastDirect = 16 << 10

func (s *Schedule) send(to int, src layout.Buffer, mode SendMode) {
	if s.storing {
		s.store(step{kind: sendStep, peer: to, a: src, mode: mode})
		return
	}
	e, to := s.context.engine, s.context.group.World(to)
	if src.Len() > leastDirect && mode != Copied && !e.hasOwnCore() && e.link.Route(to).Direct {
		mode = Synchronous
	}
	if !s.Failed() && !e.trySendEagerly(to, &s.header, src, mode) {
		s.long = s.long || src.Len() > longMessage
		e.sendOrQueue(s.op, to, &s.header, src, mode)
	}
}

// Recv starts to receive exactly dst from a rank.
func (s *Schedule) Recv(from int, dst layout.Buffer) {
	s.receive(s.first+from, dst, nil, layout.Buffer{}, false, nil)
}

// RecvReduce is a Recv that combines the message with operand as it comes in. k must be
// of a built-in Op, and have elements that no chunk of a long message splits.
func (s *Schedule) RecvReduce(from int, dst layout.Buffer, k *kernel.Kernel, operand layout.Buffer, incomingFirst bool) {
	s.receive(s.first+from, dst, k, operand, incomingFirst, nil)
}

func (s *Schedule) receive(from int, dst layout.Buffer, k *kernel.Kernel, operand layout.Buffer, incomingFirst bool, place *layout.Buffer) {
	if s.storing {
		s.store(step{kind: recvStep, peer: from, dst: dst, kernel: k, a: operand, incomingFirst: incomingFirst, place: place})
		return
	}
	if place != nil {
		*place = dst
	}
	// A blocking call holds its last receive back, so that Wait can take the message
	// straight from the next frame (fastpath.go).
	r := &s.unposted
	if r.set {
		s.post()
	}
	r.set, r.from, r.rootCount = true, s.context.group.World(from), s.header.RootCount
	r.dst, r.kernel, r.operand, r.incomingFirst, r.place = dst, k, operand, incomingFirst, place
	if s.nonblocking {
		s.long = s.long || dst.Len() > longMessage
		s.post()
	}
}

// Copy copies src to dst, unless they are the same.
func (s *Schedule) Copy(dst, src layout.Buffer) {
	switch {
	case layout.Same(dst, src):
	case s.storing:
		s.store(step{kind: copyStep, dst: dst, a: src})
	case s.Failed():
	case layout.OutgrowsCache(dst.Len()):
		layout.Stream(dst, src)
	default:
		layout.Copy(dst, src)
	}
}

// Reduce sets dst to a op b.
func (s *Schedule) Reduce(k *kernel.Kernel, dst, a, b layout.Buffer) {
	switch {
	case dst.Len() == 0:
	case s.storing || k.Op == kernel.User && s.nonblocking: // which must not release the lock before it is built
		s.store(step{kind: reduceStep, kernel: k, dst: dst, a: a, b: b})
	default:
		s.reduce(k, dst, a, b)
	}
}

// Run calls f, under the engine's lock. f must call no code of the program.
func (s *Schedule) Run(f func()) {
	if s.storing {
		s.store(step{kind: runStep, run: f})
	} else if !s.Failed() {
		f()
	}
}

// Wait lets no later step start until all earlier ones have finished. If a blocking
// collective fails, no rank touches its buffers once Wait has returned.
func (s *Schedule) Wait() {
	if s.unposted.set || s.op.pending > 0 {
		s.wait()
	}
}

func (s *Schedule) wait() {
	if s.nonblocking {
		s.waitFirst = s.storing || !s.idle()
		s.storing = s.waitFirst
		return
	}
	if s.unposted.set {
		s.receiveNext()
	}
	// A message of the nonblocking form matches no receive of this call, which would wait for ever.
	if s.op.pending > 0 && !s.context.collective.unexpected.empty() {
		s.context.checkOldestUnexpected()
	}
	if s.op.pending > 0 {
		s.context.engine.await(s.op, s.record)
	}
}

// Scratch is memory of unspecified content, which lasts until the collective has finished.
func (s *Schedule) Scratch(size int) []byte {
	block := s.smallBlock
	if block != nil && size <= cap(block.Bytes) {
		s.smallBlock = nil
	} else {
		block = scratch.Get(size)
	}
	s.scratch = append(s.scratch, block)
	return block.Bytes[:size]
}

// Temporary is scratch memory that every call of Temporary shares. So a step that uses it must
// come after a Wait for the last one that did.
func (s *Schedule) Temporary(size int) layout.Buffer {
	if len(s.temporary) < size {
		s.temporary = s.Scratch(size)
	}
	return layout.Slice(s.temporary[:size])
}

func (s *Schedule) releaseMemory() {
	s.unposted.dst, s.unposted.operand = layout.Buffer{}, layout.Buffer{}
	if len(s.scratch)+len(s.lists) > 0 {
		s.releaseScratch()
	}
}

func (s *Schedule) releaseScratch() {
	const mostKept = 2 << 10
	for i, block := range s.scratch {
		if s.scratch[i] = nil; cap(block.Bytes) <= mostKept {
			block, s.smallBlock = s.smallBlock, block
		}
		block.Release()
	}
	for i := range s.lists {
		s.lists[i] = call.List{}
	}
	s.scratch, s.temporary, s.lists = s.scratch[:0], nil, s.lists[:0]
}

// SetCount makes the following messages of a pairwise collective carry their own length.
func (s *Schedule) SetCount(count int) {
	if !agreesOnDigest(s.header.Call) {
		count *= s.countScale
	}
	s.header.SetRootCount(s.header.Root(), count)
}

// SetSentType gives the type of all messages that have yet to leave. That of the record is then only the one received.
func (s *Schedule) SetSentType(t *layout.Type) { s.header.Type = t.Signature }

// SetFirstRank makes the following sends and receives count ranks from the given one on, so that an algorithm
// can run in one group of an intercommunicator. It does not apply to staged messages, and must be set back to 0.
func (s *Schedule) SetFirstRank(rank int) { s.first = rank }

// Anonymously adds steps whose messages are empty, and match those of ranks that do not know the root or the Op.
func (s *Schedule) Anonymously(add func()) {
	rootCount := s.header.RootCount
	s.header.SetRootCount(anyRoot, 0)
	add()
	s.header.RootCount = rootCount
}

// SetMode says when the following sends are done.
func (s *Schedule) SetMode(mode SendMode) { s.mode = mode }

// SetWhole says that the collective's messages are pieces of a buffer so long. That decides
// whether they are worth keeping in the caches, and worth waking the progress goroutine.
func (s *Schedule) SetWhole(length int) {
	s.ofLargeBuffer, s.long = layout.OutgrowsCache(length), s.long || length > longMessage
}

// Blocking reports whether every step has finished when a Wait returns. Only then may an
// algorithm look at data that it has received, and only if the Schedule has not Failed.
func (s *Schedule) Blocking() bool { return !s.nonblocking }

// Failed reports whether the collective, or the whole job, has failed.
func (s *Schedule) Failed() bool { return s.context.engine.halted || s.context.revoked != nil }

// Mixed reports whether the communicator has both Go and C ranks.
func (s *Schedule) Mixed() bool { return s.context.mixed }

// ChildID is the id of a communicator that this collective makes, the same on all ranks
// that give the same color.
func (s *Schedule) ChildID(color int) uint64 {
	return call.Mix(call.Mix(s.context.id, s.context.collectives), uint64(color))
}

// Show lets a report give an argument that went into the call's Digest.
func (s *Schedule) Show(name string, values []int) {
	s.lists = append(s.lists, call.List{Name: name, Values: values})
}

// EndWith has a nonblocking collective end a span of the trace when it finishes.
func (s *Schedule) EndWith(span trace.Span) { s.span = span }

// post posts the unposted receive.
func (s *Schedule) post() {
	c, unposted := s.context, &s.unposted
	if unposted.set = false; s.Failed() {
		return
	}
	r := c.engine.receives.get()
	r.op, r.rootCount, r.want = s.op, unposted.rootCount, envelope{int32(unposted.from), collectiveTag(&s.header)}
	r.target = unposted.target
	r.ofLargeBuffer = s.ofLargeBuffer
	s.op.pending++
	c.engine.post(&c.collective, r)
}

func (s *Schedule) reduce(k *kernel.Kernel, dst, a, b layout.Buffer) {
	switch {
	case s.Failed():
	case k.Op == kernel.User:
		s.RunUnlocked(func() { layout.Combine(k, dst, a, b) })
	default:
		layout.Combine(k, dst, a, b)
	}
}
