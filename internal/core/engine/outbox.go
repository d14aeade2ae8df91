package engine

import (
	"slices"

	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/transport"
)

// outboxes hold what the transport has had no room for.
type outboxes struct {
	stalled  []int // the ranks that have an outbox
	outboxOf map[int]*outbox
	spare    pool[outbox]
}

// An outbox is for one rank. Frames go first, so that a long message does not
// hold up the word that lets the other direction start.
type outbox struct {
	frames fifo[outgoing]
	pipes  fifo[*Request]
}

type outgoing struct {
	header   transport.Header
	payload  layout.Buffer
	finishes *Request
}

func (e *Engine) outboxFor(to int) *outbox {
	box := e.outboxOf[to]
	if box == nil {
		if e.outboxOf == nil {
			e.outboxOf = map[int]*outbox{}
		}
		box = e.spare.get()
		e.outboxOf[to], e.stalled = box, append(e.stalled, to)
	}
	return box
}

// transmit sends a frame unless it would overtake another, or there is no room.
func (e *Engine) transmit(to int, h *transport.Header, payload layout.Buffer) bool {
	if len(e.stalled) > 0 {
		if box := e.outboxOf[to]; box != nil && !box.frames.empty() {
			return false
		}
	}
	return e.emit(to, h, payload)
}

func (e *Engine) emit(to int, h *transport.Header, payload layout.Buffer) bool {
	if !e.link.Send(to, h, payload) {
		return false
	}
	e.counts.Sent++
	return true
}

// enqueue sends a frame now or later, and then finishes a request, if given.
func (e *Engine) enqueue(to int, h *transport.Header, payload layout.Buffer, finishes *Request) {
	if !e.transmit(to, h, payload) {
		e.outboxFor(to).frames.push(outgoing{*h, payload, finishes})
	} else if finishes != nil {
		e.finish(finishes)
	}
}

// pipe sends the bytes of a long message, now or later.
func (e *Engine) pipe(r *Request) {
	if !e.pump(r) {
		e.outboxFor(r.peer).pipes.push(r)
	}
}

// pump sends chunks while there is room, and reports whether that was all.
func (e *Engine) pump(r *Request) bool {
	for chunk := e.link.Route(r.peer).Chunk; r.moved < r.size; {
		end := min(r.moved+chunk, r.size)
		e.control = transport.Header{Frame: dataFrame, Subject: r.peerHandle, RootCount: uint64(r.moved)}
		if !e.emit(r.peer, &e.control, r.src.Part(r.moved, end)) {
			return false
		}
		r.moved = end
	}
	e.finish(r)
	return true
}

// flush sends what there is room for now.
func (e *Engine) flush() (moved bool) {
	before := e.counts.Sent
	e.stalled = slices.DeleteFunc(e.stalled, func(to int) bool {
		box := e.outboxOf[to]
		if !e.empty(to, box) {
			return false
		}
		delete(e.outboxOf, to)
		e.spare.put(box)
		return true
	})
	return e.counts.Sent != before
}

func (e *Engine) empty(to int, box *outbox) bool {
	for ; !box.frames.empty(); box.frames.pop() {
		next := box.frames.front()
		if r := next.finishes; next.header.Frame == eagerFrame && e.pausedBy[to] { // paused since it was queued
			payload := e.offer(r, to)
			*next = outgoing{header: r.header, payload: payload}
		}
		if !e.emit(to, &next.header, next.payload) {
			return false
		}
		if next.finishes != nil {
			e.finish(next.finishes)
		}
	}
	for ; !box.pipes.empty(); box.pipes.pop() {
		if !e.pump(*box.pipes.front()) {
			return false
		}
	}
	return true
}
