package engine

// This file is the receiver's side of the protocol that progress.go describes.
//
// A message and its receive meet in one of two ways. In arrive, the message finds the
// receive posted. In post, the receive finds the message in the unexpected queue. Both
// go on to deliver, which checks the message and moves its bytes.

import (
	"github.com/tutti-mpi/tutti/internal/data/kernel"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/data/scratch"
	"github.com/tutti-mpi/tutti/internal/transport"
)

// A receive is posted, or is taking in a long message.
type receive struct {
	op   *operation
	want envelope
	target

	rootCount uint64 // that a collective expects in the header
	// partition is set for one of a partitioned message, which has been checked.
	partition partition

	missing int   // bytes of a long message
	pull    *pull // in place of that, if the sender has made an offer

	inPosted node[receive]
	inIndex  *indexEntry // nil until it is first in an index
}

// A target says what becomes of the bytes of a message.
type target struct {
	dst layout.Buffer
	// With a kernel, dst gets the bytes combined with those of operand.
	kernel        *kernel.Kernel
	operand       layout.Buffer
	incomingFirst bool
	// ofLargeBuffer is set if dst is a segment of a buffer that outgrows the caches.
	ofLargeBuffer bool
	// place, if set, is told where the bytes lie, in case they need not be copied to dst.
	place *layout.Buffer
	// source, if set, is where the bytes of a staged message lie from its address on (reservation.go).
	source *layout.Pattern
}

// put takes a message that is as long as dst.
func (t *target) put(message layout.Buffer) {
	switch {
	case t.kernel == nil:
		layout.Copy(t.dst, message)
	case t.incomingFirst:
		layout.Combine(t.kernel, t.dst, message, t.operand)
	default:
		layout.Combine(t.kernel, t.dst, t.operand, message)
	}
}

// putAt takes the piece of a message that starts at an offset. What lies beyond dst is dropped.
func (t *target) putAt(offset int, piece layout.Buffer) {
	end := min(offset+piece.Len(), t.dst.Len())
	if end <= offset {
		return
	}
	part := target{dst: t.dst.Part(offset, end), kernel: t.kernel, incomingFirst: t.incomingFirst}
	switch piece = piece.Part(0, end-offset); {
	case t.kernel != nil:
		part.operand = t.operand.Part(offset, end)
		part.put(piece)
	case t.ofLargeBuffer || layout.OutgrowsCache(t.dst.Len()):
		layout.Stream(part.dst, piece)
	default:
		part.put(piece)
	}
}

// isOwn reports whether r is a receive of the program, and not a step of a collective.
func (r *receive) isOwn() bool { return r.op.own != nil && r == &r.op.own.receive }

func (e *Engine) finishReceive(r *receive) { e.finishPart(e.releaseReceive(r)) }

// releaseReceive ends the use of r, and returns its operation, in which it is still pending.
func (e *Engine) releaseReceive(r *receive) *operation {
	op := r.op
	if !r.isOwn() {
		if r.partition.of != nil {
			r.partition.finish(r.dst.Len())
		}
		r.op, r.target = nil, target{}
		e.receives.put(r)
		return op
	}
	m := op.own
	if m.filled != nil {
		m.filled()
	}
	r.dst, m.allocate, m.filled = layout.Buffer{}, nil, nil
	return op
}

// A message is the first frame of one that no receive was posted for, copied out of the transport.
type message struct {
	transport.Frame
	envelope
	header transport.Header
	inline rtsBytes
	block  *scratch.Block // for a payload that is longer than that, or for fragments

	inUnexpected node[message]
	inIndex      *[4]node[message]
}

// arrive handles the first frame of a message.
func (e *Engine) arrive(f *transport.Frame) {
	h, c := f.Header, e.lastContext
	if c == nil || c.id != h.Subject {
		c = e.context(h.Subject)
	}
	box, got := &c.user, envelope{int32(f.From), int32(h.Tag)}
	if h.Call.Collective() {
		box, got.tag = &c.collective, collectiveTag(h)
	}

	switch r := box.posted.take(got); {
	case r != nil:
		if e.deliver(r, f); c.freed {
			c.forgetIfUnused()
		}
	case c.partitions.collector != nil:
		c.partitions.collector.collect(f)
	case box == &c.user:
		e.enqueue(box, got, f)
		c.wakeProbes(got)
	case c.revoked != nil:
		e.discard(f)
	case c.collectsParcels(got.tag):
		c.collectParcel(f)
	default:
		e.enqueue(box, got, f)
		c.checkUnexpected(f)
	}
}

// post gives a receive the first message that matches it, now or later.
func (e *Engine) post(box *mailbox, r *receive) {
	if !box.unexpected.empty() {
		if m := box.unexpected.find(r.want); m != nil {
			e.dequeue(box, m)
			e.deliver(r, &m.Frame)
			e.releaseMessage(m)
			return
		}
	}
	box.posted.add(r)
}

// enqueue puts a copy of a frame in the unexpected queue.
func (e *Engine) enqueue(box *mailbox, got envelope, f *transport.Frame) {
	m := e.messages.get()
	m.header = *f.Header
	room := m.inline[:]
	if len(f.Payload) > len(room) {
		m.block = scratch.Get(len(f.Payload))
		room = m.block.Bytes
	} else if f.Header.Frame == leadFrame {
		m.block = scratch.Get(sizeOf(f))
		e.reassemble(f.From, reassembly{message: m})
	}
	m.envelope, m.From, m.Header, m.Payload = got, f.From, &m.header, room[:len(f.Payload)]
	kernel.Copy(m.Payload, f.Payload)
	box.unexpected.add(m)
	e.noteQueued(m)
}

func (e *Engine) dequeue(box *mailbox, m *message) {
	box.unexpected.delete(m)
	e.noteDequeued(m)
}

func (e *Engine) releaseMessage(m *message) {
	m.block.Release()
	m.block, m.Payload = nil, nil
	e.messages.put(m)
}

// deliver checks a message against the receive that it matched, and takes its bytes.
func (e *Engine) deliver(r *receive, f *transport.Frame) {
	if sizeOf(f) >= leastBulk {
		e.waits.inBulk = true
	}
	e.traffic.Received[trafficClass(f.Header)].Add(sizeOf(f))
	fits := true
	if r.isOwn() {
		fits = r.checkUserMessage(f)
	} else if r.partition.of == nil {
		fits = r.checkCollectiveMessage(f)
	}
	switch payload := layout.Slice(f.Payload); {
	case !fits && e.halted:
		return
	case !fits: // the operation has failed, and the job goes on
		e.discard(f)
	case f.Header.Frame != eagerFrame:
		e.fetch(r, f)
		return
	case payload.Len() != r.dst.Len():
		r.putAt(0, payload)
	case r.kernel == nil:
		layout.Copy(r.dst, payload)
	default:
		r.put(payload)
	}
	e.finishReceive(r)
}

// fetch starts to take in a message whose bytes are not in its first frame.
func (e *Engine) fetch(r *receive, f *transport.Frame) {
	switch from, request := f.From, decodeRTS(f.Payload); {
	case f.Header.Frame == leadFrame:
		e.matchFragments(r, from)
	case f.Header.Frame == stagedFrame:
		e.receiveStaged(r, from, request)
	case request.size == 0:
		e.sendControl(from, sendDoneFrame, request.handle, 0, e.releaseReceive(r))
	case request.address == 0:
		r.missing = request.size
		e.sendControl(from, ctsFrame, request.handle, e.receiveHandles.add(r), nil)
	case e.link.Route(from).Direct:
		e.copyDirectly(r, from, request)
	default:
		e.acceptOffer(r, from, request)
	}
}

func (e *Engine) receiveData(f *transport.Frame) {
	handle, offset, chunk := f.Header.Subject, int(f.Header.RootCount), f.Payload
	switch r := e.receiveHandles.get(handle); {
	case r == nil:
		e.receiveLatePush(f.From)
	case r.pull != nil:
		e.receivePushed(r.pull, chunk)
	default:
		r.putAt(offset, layout.Slice(chunk))
		if r.missing -= len(chunk); r.missing == 0 {
			e.finishReceive(e.receiveHandles.remove(handle))
		}
	}
}

// answerSender ends a receive that has taken the bytes by itself. If they show that src has
// changed, it waits for the sender instead, whose error that is.
func (e *Engine) answerSender(r *receive, from int, handle uint64, changed bool) {
	if changed {
		e.sendControl(from, changedFrame, handle, e.receiveHandles.add(r), nil)
	} else {
		e.sendControl(from, sendDoneFrame, handle, 0, e.releaseReceive(r))
	}
}

// placeOf lets a transport read a data frame straight into dst.
func (e *Engine) placeOf(h *transport.Header, size int) []byte {
	if h.Frame != dataFrame {
		return nil
	}
	r, offset := e.receiveHandles.get(h.Subject), int(h.RootCount)
	if r.kernel != nil || offset+size > r.dst.Len() {
		return nil
	}
	place, _ := r.dst.Part(offset, offset+size).Bytes()
	return place
}

// discard lets the sender of a message go on, although no receive takes its bytes.
func (e *Engine) discard(f *transport.Frame) {
	switch f.Header.Frame {
	case leadFrame:
		delete(e.reassemblies, f.From)
	case rtsFrame, parcelFrame:
		e.sendControl(f.From, sendDoneFrame, decodeRTS(f.Payload).handle, 0, nil)
	case stagedFrame:
		e.sendControl(f.From, releaseFrame, decodeRTS(f.Payload).handle, 0, nil)
	}
}

// cancelArrival drops the RTS of a send that its rank wants cancelled. If that is no
// longer in the queue, a receive has matched it, and the send goes on.
func (e *Engine) cancelArrival(from int, id, handle uint64) {
	c := e.contexts[id]
	if c == nil {
		return
	}
	for m := range c.user.unexpected.all() {
		if m.From == from && m.header.Frame == rtsFrame && decodeRTS(m.Payload).handle == handle {
			e.dequeue(&c.user, m)
			e.releaseMessage(m)
			e.sendControl(from, cancelledFrame, handle, 0, nil)
			c.forgetIfUnused()
			return
		}
	}
}
