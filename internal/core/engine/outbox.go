package engine

// This file keeps the frames that the transport has had no room for, and sends them
// when it has. Frames to one rank leave in order, except that data frames let all
// others pass: a long message must not hold up the CTS for the opposite direction.

import (
	"slices"

	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/transport"
)

type outboxes struct {
	stalled []int // the ranks that have an outbox
	byRank  map[int]*outbox
	spare   pool[outbox]
}

// An outbox is for one rank.
type outbox struct {
	frames fifo[outgoing]
	data   fifo[*send] // that are cleared to send
}

// An outgoing is a frame other than a data frame.
type outgoing struct {
	header  transport.Header
	payload layout.Buffer
	// When the frame has left, this send is done, or one part of this operation.
	eager    *send
	finishes *operation
}

func (o *outboxes) of(rank int) *outbox {
	box := o.byRank[rank]
	if box == nil {
		if o.byRank == nil {
			o.byRank = map[int]*outbox{}
		}
		box = o.spare.get()
		o.byRank[rank], o.stalled = box, append(o.stalled, rank)
	}
	return box
}

// emit is the one place where frames enter the transport.
func (e *Engine) emit(to int, h *transport.Header, payload layout.Buffer) bool {
	if !e.link.Send(to, h, payload) {
		return false
	}
	e.counts.Sent++
	return true
}

// sendFrameNow sends a frame unless it would overtake another, or there is no room.
func (e *Engine) sendFrameNow(to int, h *transport.Header, payload layout.Buffer) bool {
	if len(e.outboxes.stalled) > 0 {
		if box := e.outboxes.byRank[to]; box != nil && !box.frames.empty() {
			return false
		}
	}
	return e.emit(to, h, payload)
}

// sendFrame sends a frame now or later.
func (e *Engine) sendFrame(to int, f outgoing) {
	if e.header = f.header; e.sendFrameNow(to, &e.header, f.payload) {
		e.frameSent(&f)
	} else {
		e.outboxes.of(to).frames.push(f)
	}
}

// sendControl sends a frame without payload, and then finishes one part of an operation,
// if given. So no operation is done while the other rank still needs a frame from it.
func (e *Engine) sendControl(to int, frame uint8, subject, argument uint64, finishes *operation) {
	e.sendFrame(to, outgoing{header: transport.Header{Frame: frame, Subject: subject, RootCount: argument}, finishes: finishes})
}

func (e *Engine) frameSent(f *outgoing) {
	if f.eager != nil {
		e.finishSend(f.eager)
	} else if f.finishes != nil {
		e.finishPart(f.finishes)
	}
}

// flushOutboxes sends what there is room for now, and reports whether that was anything.
func (e *Engine) flushOutboxes() bool {
	o, before := &e.outboxes, e.counts.Sent
	o.stalled = slices.DeleteFunc(o.stalled, func(to int) bool {
		box := o.byRank[to]
		if !e.flush(to, box) {
			return false
		}
		delete(o.byRank, to)
		o.spare.put(box)
		return true
	})
	return e.counts.Sent != before
}

// flush reports whether it has emptied the box.
func (e *Engine) flush(to int, box *outbox) bool {
	for ; !box.frames.empty(); box.frames.pop() {
		f := box.frames.front()
		if f.eager != nil && e.flow.isPausedBy(to) { // since it was queued
			e.makeRTS(f)
		}
		if !e.emit(to, &f.header, f.payload) {
			return false
		}
		e.frameSent(f)
	}
	for ; !box.data.empty(); box.data.pop() {
		if !e.sendChunks(*box.data.front()) {
			return false
		}
	}
	return true
}
