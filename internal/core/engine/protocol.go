package engine

import (
	"encoding/binary"

	"github.com/tutti-mpi/tutti/internal/data/kernel"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/data/scratch"
	"github.com/tutti-mpi/tutti/internal/transport"
)

// The kinds of frame. A short message is one eager frame. A long one is an
// offer, and its bytes move once a receive has matched it: piped in data frames
// after an accept or, on a shared heap, copied straight across.
const (
	eagerFrame uint8 = iota
	offerFrame       // the payload is a size, the send's handle and its address

	// The Subject of these is a handle of the rank that gets them.
	acceptFrame // the RootCount is the receive's handle
	dataFrame   // the RootCount is the payload's offset
	helpFrame   // the RootCount is the receive's handle
	doneFrame

	pauseFrame
	resumeFrame
)

const offerSize = 24

// An arrival is a message as its first frame shows it.
type arrival struct {
	envelope
	header  transport.Header
	size    int
	payload []byte
}

// A message is an arrival that had to be kept.
type message struct {
	arrival
	inline  [offerSize]byte
	block   *scratch.Block
	inIndex [4]node[*message]
}

// sendAtOnce sends a short message if nothing is in its way.
func (e *Engine) sendAtOnce(to int, h *transport.Header, src layout.Buffer) bool {
	return e.mayBuffer(to, src) && e.transmit(to, h, src)
}

func (e *Engine) mayBuffer(to int, src layout.Buffer) bool {
	return src.Len() <= e.link.Route(to).Eager && (len(e.pausedBy) == 0 || !e.pausedBy[to])
}

// send starts r, which has its header and src.
func (e *Engine) send(r *Request, to int, buffered bool) {
	if buffered && e.mayBuffer(to, r.src) {
		e.enqueue(to, &r.header, r.src, r)
		return
	}
	e.enqueue(to, &r.header, e.offer(r, to), nil)
}

// offer makes r an offer, and returns that frame's payload.
func (e *Engine) offer(r *Request, to int) layout.Buffer {
	r.peer, r.size, r.moved, r.header.Frame = to, r.src.Len(), 0, offerFrame
	binary.NativeEndian.PutUint64(r.offer[0:], uint64(r.size))
	binary.NativeEndian.PutUint64(r.offer[8:], e.handles.add(r))
	if e.link.Route(to).Direct {
		binary.NativeEndian.PutUint64(r.offer[16:], uint64(r.expose()))
	}
	return layout.Slice(r.offer[:])
}

// signal sends a frame without payload, and then finishes a request, if given.
// So no request is done while the other end still needs a word from this one.
func (e *Engine) signal(to int, frame uint8, subject, shape uint64, finishes *Request) {
	e.control = transport.Header{Frame: frame, Subject: subject, RootCount: shape}
	e.enqueue(to, &e.control, layout.Buffer{}, finishes)
}

func (e *Engine) handle(f *transport.Frame) {
	switch h := f.Header; h.Frame {
	case eagerFrame, offerFrame:
		e.arrive(f)
	case acceptFrame:
		r := e.handles.remove(h.Subject)
		r.peerHandle = h.RootCount
		e.pipe(r)
	case dataFrame:
		r := e.handles.requests[h.Subject]
		r.put(r.moved, layout.Slice(f.Payload))
		if r.moved += len(f.Payload); r.moved == r.size {
			e.finish(e.handles.remove(h.Subject))
		}
	case helpFrame:
		e.help(h.Subject, h.RootCount)
	case doneFrame:
		e.finish(e.handles.remove(h.Subject))
	case pauseFrame, resumeFrame:
		e.obey(f.From, h.Frame == pauseFrame)
	}
}

// placeOf lets a transport read a data frame straight into dst.
func (e *Engine) placeOf(h *transport.Header, size int) []byte {
	if h.Frame != dataFrame {
		return nil
	}
	r := e.handles.requests[h.Subject]
	if r.kernel != nil {
		return nil
	}
	place, _ := r.dst.Part(int(h.RootCount), int(h.RootCount)+size).Bytes()
	return place
}

func (e *Engine) arrive(f *transport.Frame) {
	var a arrival
	a.source, a.header, a.size, a.payload = int32(f.From), *f.Header, len(f.Payload), f.Payload
	if a.header.Frame == offerFrame {
		a.size = int(binary.NativeEndian.Uint64(a.payload))
	}
	c := e.context(a.header.Subject)
	box := &c.collective
	if !a.header.Call.Collective() {
		box, a.tag = &c.user, int32(a.header.Tag)
	}
	if r := box.posted.take(a.envelope); r != nil {
		e.receive(r, &a)
		if c.freed {
			c.forgetIfDone()
		}
		return
	}
	box.unexpected.push(e.keep(&a))
	if box == &c.collective {
		c.round.checkEarly(&a)
	}
	e.stir()
}

// keep copies an arrival out of the transport.
func (e *Engine) keep(a *arrival) *message {
	m := e.messages.get()
	m.envelope, m.header, m.size = a.envelope, a.header, a.size
	room := m.inline[:]
	if len(a.payload) > len(room) {
		m.block = scratch.Get(len(a.payload))
		room = m.block.Bytes
	}
	m.payload = room[:len(a.payload)]
	kernel.Copy(m.payload, a.payload)
	e.charge(m)
	return m
}

// post gives a receive the first message that it admits, now or later.
func (e *Engine) post(box *mailbox, r *Request) {
	m := box.unexpected.find(r.wants)
	if m == nil {
		box.posted.push(r)
		return
	}
	box.unexpected.remove(m)
	e.receive(r, &m.arrival)
	e.refund(m)
	e.discard(m)
}

func (e *Engine) discard(m *message) {
	m.block.Release()
	m.block, m.payload = nil, nil
	e.messages.put(m)
}

// receive checks a message against the receive that it matched, and takes it.
func (e *Engine) receive(r *Request, a *arrival) {
	if r.latch != &r.own {
		if !r.expects(a) {
			r.context.round.clash(a, &r.header)
			return
		}
	} else if !r.admit(a) {
		r.reject(a)
		return
	}
	if a.header.Frame == eagerFrame {
		r.put(0, layout.Slice(a.payload))
		e.finish(r)
		return
	}
	r.peer, r.size, r.moved = int(a.source), a.size, 0
	r.peerHandle = binary.NativeEndian.Uint64(a.payload[8:])
	switch {
	case r.size == 0:
		e.signal(r.peer, doneFrame, r.peerHandle, 0, r)
	case e.link.Route(r.peer).Direct:
		e.fetch(r, layout.Address[sharedCopy](binary.NativeEndian.Uint64(a.payload[16:])).Pointer())
	default:
		e.signal(r.peer, acceptFrame, r.peerHandle, e.handles.add(r), nil)
	}
}
