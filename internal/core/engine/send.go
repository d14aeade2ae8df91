package engine

// This file is the sender's side of the protocol that progress.go describes.

import (
	"encoding/binary"

	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/data/scratch"
	"github.com/tutti-mpi/tutti/internal/transport"
)

// A SendMode says when a send is done.
type SendMode uint8

const (
	// Standard is done when src may be reused.
	Standard SendMode = iota
	// Synchronous is not done until a receive has matched it.
	Synchronous
	// Copied is Standard, but src may be overwritten as soon as the send has started.
	Copied
)

// A send is a message that goes by rendezvous.
type send struct {
	op     *operation
	to     int // in the world
	src    layout.Buffer
	copy   *scratch.Block // that src lies in, if it is a copy
	sample layout.Sample  // of src, if the program could change that

	handle      uint64
	awaitsMatch bool // no CTS has come
	peerHandle  uint64
	sent        int // bytes

	rts      [rtsSize]byte
	shared   *sharedCopy
	inOutbox node[send]
}

// An rts is the payload of a request to send.
type rts struct {
	size   int
	handle uint64
	shared layout.Address[sharedCopy] // on a shared heap
}

const rtsSize = 24

func (r rts) encode(b *[rtsSize]byte) {
	binary.NativeEndian.PutUint64(b[0:], uint64(r.size))
	binary.NativeEndian.PutUint64(b[8:], r.handle)
	binary.NativeEndian.PutUint64(b[16:], uint64(r.shared))
}

func rtsLength(b []byte) int { return int(binary.NativeEndian.Uint64(b)) }

func decodeRTS(b []byte) rts {
	return rts{rtsLength(b), binary.NativeEndian.Uint64(b[8:]), layout.Address[sharedCopy](binary.NativeEndian.Uint64(b[16:]))}
}

// trySendEagerly sends a short message if nothing is in its way, and reports whether it did.
func (e *Engine) trySendEagerly(to int, h *transport.Header, src layout.Buffer) bool {
	// This is mayBeEager and emit, without the two calls.
	if src.Len() > e.link.Route(to).Eager || e.flow.isPausedBy(to) || e.outboxes.holdFramesFor(to) || !e.link.Send(to, h, src) {
		return false
	}
	e.counts.Sent++
	return true
}

func (e *Engine) mayBeEager(to int, src layout.Buffer) bool {
	return src.Len() <= e.link.Route(to).Eager && !e.flow.isPausedBy(to)
}

// sendOrQueue sends a message that could not leave at once, as a part of op. It goes by
// rendezvous or, if it may be eager, when there is room. h is the header of an eager frame.
func (e *Engine) sendOrQueue(op *operation, to int, h *transport.Header, src layout.Buffer, mode SendMode) {
	f := outgoing{header: *h, payload: src, finishes: op}
	if op.pending++; mode == Copied {
		f.copy = scratch.Get(src.Len())
		f.payload = layout.Slice(f.copy.Bytes)
		layout.Copy(f.payload, src)
	}
	// Strict buffers none of the program's own messages.
	if mode == Synchronous || !e.mayBeEager(to, src) || e.Strict() && !h.Call.Collective() {
		e.makeRTS(to, &f)
	}
	e.sendFrame(to, f)
}

// makeRTS turns an eager frame that has yet to leave into a request to send.
func (e *Engine) makeRTS(to int, f *outgoing) {
	s := e.sends.get()
	s.op, s.to, s.src, s.copy = f.finishes, to, f.payload, f.copy
	s.handle, s.awaitsMatch, s.sent, s.sample = e.sendHandles.add(s), true, 0, 0
	if !f.header.Call.Collective() {
		if s.op.send = s; s.op.checks != nil {
			s.sample = s.op.checks.sample
		}
	}
	request := rts{size: s.src.Len(), handle: s.handle}
	if e.link.Route(to).Direct {
		request.shared = s.share()
	}
	request.encode(&s.rts)
	f.header.Frame, f.payload, f.copy, f.finishes = rtsFrame, layout.Slice(s.rts[:]), nil, nil
}

// sendData answers a CTS.
func (e *Engine) sendData(s *send, peerHandle uint64) {
	s.awaitsMatch, s.peerHandle = false, peerHandle
	if e.sendChunks(s) {
		e.finishSend(s)
	} else {
		e.outboxes.of(s.to).data.push(&s.inOutbox, s)
	}
}

// sendChunks sends data frames while there is room, and reports whether those were the last.
func (e *Engine) sendChunks(s *send) bool {
	for chunk := e.link.Route(s.to).Chunk; s.sent < s.src.Len(); {
		end := min(s.sent+chunk, s.src.Len())
		if end == s.src.Len() && changedSince(s.sample, s.src) && !s.failAsChanged() {
			return false
		}
		e.header = transport.Header{Frame: dataFrame, Subject: s.peerHandle, RootCount: uint64(s.sent)}
		if !e.emit(s.to, &e.header, s.src.Part(s.sent, end)) {
			return false
		}
		s.sent = end
	}
	return true
}

// cancelSend leaves it to the receiver whether s is cancelled. Frames keep their order,
// so the receiver sees this one before any later RTS that has the same handle.
func (e *Engine) cancelSend(s *send) {
	if s.awaitsMatch {
		e.sendControl(s.to, cancelFrame, s.op.context.id, s.handle, nil)
	}
}

func (e *Engine) finishSend(s *send) { e.finishPart(e.releaseSend(s)) }

// releaseSend gives s back to the pool, and returns its operation, in which it is still pending.
func (e *Engine) releaseSend(s *send) *operation {
	op := s.op
	s.copy.Release()
	s.shared.forget()
	op.send, s.op, s.src, s.copy = nil, nil, layout.Buffer{}, nil
	e.sends.put(s)
	return op
}
