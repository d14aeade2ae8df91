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

	rootCount uint64    // that a collective expects in the header
	allocate  Allocator // of a user's receive that has no buffer yet
	filled    func()

	missing int // bytes of a long message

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
	if t.kernel != nil {
		part.operand = t.operand.Part(offset, end)
	}
	part.put(piece.Part(0, end-offset))
}

func (e *Engine) newReceive(op *operation, dst layout.Buffer) *receive {
	r := e.receives.get()
	r.op, r.dst = op, dst
	op.pending++
	return r
}

func (e *Engine) finishReceive(r *receive) { e.finishPart(e.releaseReceive(r)) }

// releaseReceive gives r back to the pool, and returns its operation, in which it is still pending.
func (e *Engine) releaseReceive(r *receive) *operation {
	op := r.op
	if r.filled != nil {
		r.filled()
		r.filled = nil
	}
	if r.kernel != nil {
		r.kernel, r.operand = nil, layout.Buffer{}
	}
	op.receive, r.op, r.dst, r.allocate = nil, nil, layout.Buffer{}, nil
	e.receives.put(r)
	return op
}

// An arrival is a message as its first frame shows it.
type arrival struct {
	envelope
	header  transport.Header
	size    int
	payload []byte // the data, or an rts
}

// A message is an arrival that no receive was posted for, with a copy of its payload.
type message struct {
	arrival
	inline [rtsSize]byte
	block  *scratch.Block // if the payload is longer than that

	inUnexpected node[message]
	inIndex      *[4]node[message]
}

// arrive handles the first frame of a message.
func (e *Engine) arrive(f *transport.Frame) {
	var a arrival
	a.source, a.header, a.size, a.payload = int32(f.From), *f.Header, len(f.Payload), f.Payload
	if a.header.Frame == rtsFrame {
		a.size = decodeRTS(a.payload).size
	}
	c := e.context(a.header.Subject)
	box := &c.user
	if a.tag = int32(a.header.Tag); a.header.Call.Collective() {
		box, a.tag = &c.collective, collectiveTag(&a.header)
	}

	switch r := box.posted.find(a.envelope); {
	case r != nil:
		box.posted.delete(r)
		if e.deliver(r, &a); c.freed {
			c.forgetIfUnused()
		}
	case box == &c.user:
		e.enqueue(box, &a)
		c.wakeProbes(a.envelope)
	case c.revoked != nil:
		e.discard(&a)
	default:
		e.enqueue(box, &a)
		c.checkUnexpected(&a)
	}
}

// post gives a receive the first message that matches it, now or later.
func (e *Engine) post(box *mailbox, r *receive) {
	var m *message
	if !box.unexpected.empty() {
		m = box.unexpected.find(r.want)
	}
	if m == nil {
		box.posted.add(r)
		return
	}
	e.dequeue(box, m)
	e.deliver(r, &m.arrival)
	e.releaseMessage(m)
}

// enqueue copies an arrival out of the transport, into the unexpected queue.
func (e *Engine) enqueue(box *mailbox, a *arrival) {
	m := e.messages.get()
	m.envelope, m.header, m.size = a.envelope, a.header, a.size
	room := m.inline[:]
	if len(a.payload) > len(room) {
		m.block = scratch.Get(len(a.payload))
		room = m.block.Bytes
	}
	m.payload = room[:len(a.payload)]
	kernel.Copy(m.payload, a.payload)
	box.unexpected.add(m)
	e.noteQueued(m)
}

func (e *Engine) dequeue(box *mailbox, m *message) {
	box.unexpected.delete(m)
	e.noteDequeued(m)
}

func (e *Engine) releaseMessage(m *message) {
	m.block.Release()
	m.block, m.payload = nil, nil
	e.messages.put(m)
}

// deliver checks a message against the receive that it matched, and takes its bytes.
func (e *Engine) deliver(r *receive, a *arrival) {
	switch {
	case !r.check(a):
		if !e.halted { // the operation has failed, and the job goes on
			e.discard(a)
			e.finishReceive(r)
		}
	case a.header.Frame == rtsFrame:
		e.startRendezvous(r, int(a.source), decodeRTS(a.payload))
	case a.size == r.dst.Len():
		r.put(layout.Slice(a.payload))
		e.finishReceive(r)
	default:
		r.putAt(0, layout.Slice(a.payload))
		e.finishReceive(r)
	}
}

func (e *Engine) startRendezvous(r *receive, from int, request rts) {
	switch r.missing = request.size; {
	case request.size == 0:
		e.sendControl(from, sendDoneFrame, request.handle, 0, e.releaseReceive(r))
	case e.link.Route(from).Direct:
		e.copyDirectly(r, from, request)
	default:
		e.sendControl(from, ctsFrame, request.handle, e.receiveHandles.add(r), nil)
	}
}

func (e *Engine) receiveData(handle uint64, offset int, chunk []byte) {
	r := e.receiveHandles.values[handle]
	r.putAt(offset, layout.Slice(chunk))
	if r.missing -= len(chunk); r.missing == 0 {
		e.finishReceive(e.receiveHandles.remove(handle))
	}
}

// placeOf lets a transport read a data frame straight into dst.
func (e *Engine) placeOf(h *transport.Header, size int) []byte {
	if h.Frame != dataFrame {
		return nil
	}
	r, offset := e.receiveHandles.values[h.Subject], int(h.RootCount)
	if r.kernel != nil || offset+size > r.dst.Len() {
		return nil
	}
	place, _ := r.dst.Part(offset, offset+size).Bytes()
	return place
}

// discard lets the sender of a message go on, although no receive takes its bytes.
func (e *Engine) discard(a *arrival) {
	if a.header.Frame == rtsFrame {
		e.sendControl(int(a.source), sendDoneFrame, decodeRTS(a.payload).handle, 0, nil)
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
		if int(m.source) == from && m.header.Frame == rtsFrame && decodeRTS(m.payload).handle == handle {
			e.dequeue(&c.user, m)
			e.releaseMessage(m)
			e.sendControl(from, cancelledFrame, handle, 0, nil)
			c.forgetIfUnused()
			return
		}
	}
}
