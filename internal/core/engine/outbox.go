package engine

// This file keeps the frames that the transport has had no room for, and sends them
// when it has. Frames to one rank leave in order, except that data frames let all
// others pass: a long message must not hold up the CTS for the opposite direction.

import (
	"slices"

	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/data/scratch"
	"github.com/tutti-mpi/tutti/internal/transport"
)

type outboxes struct {
	stalled     []int // the ranks that have an outbox
	byRank      map[int]*outbox
	spare       pool[outbox]
	spareFrames pool[queuedFrame]
}

// An outbox is for one rank.
type outbox struct {
	frames list[queuedFrame]
	data   list[send] // that are cleared to send
}

type queuedFrame struct {
	outgoing
	inOutbox node[queuedFrame]
}

// An outgoing is a frame other than a data frame, or the fragments of one message.
type outgoing struct {
	header   transport.Header
	payload  layout.Buffer
	volatile bool           // payload may change once sendFrame has returned
	copy     *scratch.Block // that payload lies in, if it is a copy
	finishes *operation     // that has the frame's departure pending, if any
	// inBackground is set if it counts in Engine.unfinished until it has left.
	inBackground bool
}

// keepPayload makes f independent of a payload that is volatile.
func (f *outgoing) keepPayload() {
	if f.volatile {
		f.copy = scratch.Get(f.payload.Len())
		layout.Copy(layout.Slice(f.copy.Bytes), f.payload)
		f.payload, f.volatile = layout.Slice(f.copy.Bytes), false
	}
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

// holdFramesFor reports whether a new frame to that rank would overtake another.
func (o *outboxes) holdFramesFor(rank int) bool {
	if len(o.stalled) == 0 {
		return false
	}
	box := o.byRank[rank]
	return box != nil && !box.frames.empty()
}

// emit gives a frame to the transport, if that has room.
func (e *Engine) emit(to int, h *transport.Header, payload layout.Buffer) bool {
	if !e.link.Send(to, h, payload) {
		return false
	}
	e.counts.Sent++
	return true
}

// emitOutgoing reports whether all of f has left.
func (e *Engine) emitOutgoing(to int, f *outgoing) bool {
	if kind := f.header.Frame; kind == leadFrame || kind == fragmentFrame {
		return e.emitFragments(to, f)
	}
	e.header = f.header
	return e.emit(to, &e.header, f.payload)
}

// sendFrame sends a frame now or later.
func (e *Engine) sendFrame(to int, f outgoing) {
	if !e.outboxes.holdFramesFor(to) && e.emitOutgoing(to, &f) {
		e.frameSent(&f)
		return
	}
	f.keepPayload()
	queued := e.outboxes.spareFrames.get()
	queued.outgoing = f
	e.outboxes.of(to).frames.push(&queued.inOutbox, queued)
}

// sendControl sends a frame without payload, and then finishes one part of an operation,
// if given. So no operation is done while the other rank still needs a frame from it.
func (e *Engine) sendControl(to int, frame uint8, subject, argument uint64, finishes *operation) {
	e.sendFrame(to, outgoing{header: transport.Header{Frame: frame, Subject: subject, RootCount: argument}, finishes: finishes})
}

func (e *Engine) frameSent(f *outgoing) {
	if f.copy.Release(); f.finishes != nil {
		e.finishPart(f.finishes)
	} else if f.inBackground {
		e.finishInBackground()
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
	for !box.frames.empty() {
		f := box.frames.first.item
		if f.header.Frame <= leadFrame && e.flow.isPausedBy(to) { // since it was queued
			e.makeRTS(to, &f.outgoing, Standard)
		}
		if !e.emitOutgoing(to, &f.outgoing) {
			return false
		}
		e.frameSent(&box.frames.pop().outgoing)
		f.outgoing = outgoing{}
		e.outboxes.spareFrames.put(f)
	}
	for !box.data.empty() {
		if !e.sendChunks(box.data.first.item) {
			return false
		}
		e.finishSend(box.data.pop())
	}
	return true
}
