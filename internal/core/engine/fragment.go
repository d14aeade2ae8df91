package engine

// This file sends an eager message in fragments, so that the receiver copies one out of the
// transport while the sender copies the next one in.
//
// A lead frame goes first. It has the message's header and size, and is matched and checked as an
// RTS is. The fragments follow without an answer. A rank starts no other message to that receiver
// in between, so the receiver has at most one unfinished from each sender.

import (
	"github.com/tutti-mpi/tutti/internal/data/kernel"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/transport"
)

// fragments reports whether an eager message goes so. Where both ranks send at once, neither
// has time to copy out, and fragments would cost a fifth more.
func fragments(route *transport.Route, size int, mode SendMode) bool {
	return size > route.Fragment && route.Fragment > 0 && mode == OneWay
}

// emitFragments sends what there is room for of a message, and reports whether that was all.
func (e *Engine) emitFragments(to int, f *outgoing) bool {
	size := f.payload.Len()
	if f.header.Frame == leadFrame {
		if e.header = f.header; !e.emit(to, &e.header, rts{size: size}.encode(&e.payload)) {
			return false
		}
		f.header = transport.Header{Frame: fragmentFrame, Subject: uint64(size)}
	}
	for step := e.link.Route(to).Fragment; int(f.header.RootCount) < size; {
		lo := int(f.header.RootCount)
		if e.header = f.header; !e.emit(to, &e.header, f.payload.Part(lo, min(lo+step, size))) {
			return false
		}
		f.header.RootCount += uint64(step)
	}
	return true
}

// A reassembly says where the fragments from one sender go: to the receive that has matched
// their lead frame, or else to the unexpected message that holds that frame. Those of a message
// that has been discarded have none.
type reassembly struct {
	receive *receive
	message *message
	arrived int // bytes, in message
}

func (e *Engine) reassemble(from int, a reassembly) {
	if e.reassemblies == nil {
		e.reassemblies = map[int]reassembly{}
	}
	e.reassemblies[from] = a
}

// matchFragments gives r those that have arrived from a rank, and those that are yet to.
func (e *Engine) matchFragments(r *receive, from int) {
	if a := e.reassemblies[from]; a.message != nil {
		r.putAt(0, layout.Slice(a.message.block.Bytes[:a.arrived]))
	}
	e.reassemble(from, reassembly{receive: r})
}

func (e *Engine) receiveFragment(f *transport.Frame) {
	a, offset := e.reassemblies[f.From], int(f.Header.RootCount)
	end := offset + len(f.Payload)
	last := end == int(f.Header.Subject)
	if last {
		delete(e.reassemblies, f.From)
	}
	switch r, m := a.receive, a.message; {
	case r != nil:
		if r.putAt(offset, layout.Slice(f.Payload)); last {
			e.finishReceive(r)
		}
	case m != nil:
		if kernel.Copy(m.block.Bytes[offset:end], f.Payload); last {
			m.header.Frame, m.Payload = eagerFrame, m.block.Bytes
		} else {
			e.reassemblies[f.From] = reassembly{message: m, arrived: end}
		}
	}
}
