package engine

// This file is the sender's side of the protocol that progress.go describes.

import (
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/data/scratch"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/transport"
)

// A SendMode says when a send is done.
type SendMode uint8

const (
	// Standard is done when src may be reused.
	Standard SendMode = iota
	// OneWay is Standard, in a call whose receiver is likely to be waiting for it.
	OneWay
	// Rewritten is Standard, for a src that the program will soon write again, as in each step of a simulation.
	Rewritten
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
	synchronous bool
	peerHandle  uint64
	sent        int // bytes

	offered, pullIsCheaper bool // see pull.go

	rts      rtsBytes
	shared   *sharedCopy
	inOutbox node[send] // or among the pushes, if it is offered
}

// trySendEagerly sends a short message if nothing is in its way, and reports whether it did.
func (e *Engine) trySendEagerly(to int, h *transport.Header, src layout.Buffer, mode SendMode) bool {
	// This is mayBeEager and emit, without the two calls.
	route := e.link.Route(to)
	if src.Len() > route.Eager || mode == Synchronous || fragments(route, src.Len(), mode) ||
		e.flow.isPausedBy(to) || e.outboxes.holdFramesFor(to) || !e.link.Send(to, h, src) {
		return false
	}
	e.counts.Sent++
	e.traffic.Sent[trafficClass(h)].Add(src.Len())
	return true
}

func (e *Engine) mayBeEager(to int, src layout.Buffer) bool {
	return src.Len() <= e.link.Route(to).Eager && !e.flow.isPausedBy(to)
}

// sendOrQueue sends a message that could not leave at once in one frame, as a part of op. It goes
// by rendezvous or, if it may be eager, as there is room. h is the header of an eager frame.
func (e *Engine) sendOrQueue(op *operation, to int, h *transport.Header, src layout.Buffer, mode SendMode) {
	f := outgoing{header: *h, payload: src, volatile: mode == Copied, finishes: op}
	e.traffic.Sent[trafficClass(h)].Add(src.Len())
	if op.pending++; src.Len() >= leastBulk {
		e.waits.inBulk = true
	}
	// Strict buffers none of the program's own messages.
	if mode == Synchronous || !e.mayBeEager(to, src) || e.Strict() && !h.Call.Collective() {
		e.makeRTS(to, &f, mode)
	} else if fragments(e.link.Route(to), src.Len(), mode) {
		f.header.Frame = leadFrame
	}
	e.sendFrame(to, f)
}

// makeRTS turns an eager frame that has yet to leave into a request to send.
func (e *Engine) makeRTS(to int, f *outgoing, mode SendMode) {
	f.keepPayload()
	s := e.sends.get()
	s.op, s.to, s.src, s.copy = f.finishes, to, f.payload, f.copy
	s.handle, s.awaitsMatch, s.sent, s.sample = e.sendHandles.add(s), true, 0, 0
	s.synchronous = mode == Synchronous
	if !f.header.Call.Collective() {
		m := s.op.needOwn()
		m.send, s.sample = s, m.checks.sample
	}
	request := rts{size: s.src.Len(), handle: s.handle}
	if !e.link.Route(to).Direct {
		e.offer(s, &f.header, mode, &request)
	} else if !e.prefersFrames(s, &f.header, mode) {
		request.address = uint64(s.share())
	}
	f.header.Frame, f.payload, f.copy, f.finishes = rtsFrame, request.encode(&s.rts), nil, nil
}

// prefersFrames reports whether a message that could be copied directly goes in data frames. Its RTS then has no address.
func (e *Engine) prefersFrames(s *send, h *transport.Header, mode SendMode) bool {
	senderWaits := isBlockingSend(h, mode) || s.isOfBlockingCollective(h)
	if senderWaits && s.src.Len() <= e.link.Route(s.to).Framed {
		return true
	}
	return mode == Rewritten && e.hasOwnCore() && e.sharer != nil && e.sharer.Distant(s.to)
}

// isBlockingSend tells the program's Send from a collective with a root, which is OneWay even if it is nonblocking.
func isBlockingSend(h *transport.Header, mode SendMode) bool {
	return mode == OneWay && h.Call == call.Send
}

func (s *send) isOfBlockingCollective(h *transport.Header) bool {
	return h.Call.Collective() && !s.op.record.Nonblocking
}

// answeredSend is the send that a frame from its receiver is for.
func (e *Engine) answeredSend(handle uint64) *send {
	s := e.sendHandles.get(handle)
	s.awaitsMatch = false
	s.op.countOwnFrame()
	return s
}

// sendData answers a CTS.
func (e *Engine) sendData(s *send, peerHandle uint64) {
	if s.peerHandle = peerHandle; s.offered {
		e.offers.pushes.push(&s.inOutbox, s)
	} else if e.sendChunks(s) {
		e.finishSend(s)
	} else {
		e.outboxes.of(s.to).data.push(&s.inOutbox, s)
	}
}

// sendChunks sends data frames while there is room, and reports whether those were the last.
func (e *Engine) sendChunks(s *send) bool {
	for s.sent < s.src.Len() {
		if !e.sendChunk(s) {
			return false
		}
	}
	return true
}

// sendChunk sends the next data frame, and reports whether it could. The receiver of an offer may
// be done before the last, and so compares the sample itself.
func (e *Engine) sendChunk(s *send) bool {
	end := min(s.sent+chunkFor(e.link.Route(s.to), s.src.Len()), s.src.Len())
	if end == s.src.Len() && !s.offered && changedSince(s.sample, s.src) && !s.failAsChanged() {
		return false
	}
	e.header = transport.Header{Frame: dataFrame, Subject: s.peerHandle, RootCount: uint64(s.sent)}
	if !e.emit(s.to, &e.header, s.src.Part(s.sent, end)) {
		return false
	}
	s.sent = end
	return true
}

// chunkFor weighs the cost of each frame against the first and the last, during which only
// one of the two ranks copies.
func chunkFor(route *transport.Route, size int) int {
	if route.Fragment == 0 {
		return route.Chunk
	}
	return min(max(size/8&^63, route.Fragment), route.Chunk)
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
	e.sendHandles.remove(s.handle)
	e.withdrawOffer(s)
	s.copy.Release()
	s.shared.forget()
	if op.own != nil {
		op.own.send = nil
	}
	s.op, s.src, s.copy = nil, layout.Buffer{}, nil
	e.sends.put(s)
	return op
}
