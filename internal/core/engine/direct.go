package engine

import (
	"sync/atomic"

	"github.com/tutti-mpi/tutti/internal/data/layout"
)

// A sharedCopy is a long message between ranks on one heap. The receiver copies
// pieces from the front, and the sender, if it is at hand, from the back.
// Whoever finishes last tells the other.
type sharedCopy struct {
	src layout.Buffer

	// The receiver sets these before it asks for help.
	to        delivery
	pieceSize int
	unclaimed atomic.Int64
	// unfinished counts one more than the pieces: the receiver's leave, after
	// which the sender may reuse this memory.
	unfinished atomic.Int64
}

// largestPiece keeps the two ends from finishing far apart.
const largestPiece = 256 << 10

// expose makes the src of a send visible to its receiver.
func (r *Request) expose() layout.Address[sharedCopy] {
	if r.shared == nil {
		r.shared = new(sharedCopy)
	}
	r.shared.src = r.src
	return layout.AddressOf(r.shared)
}

func (s *sharedCopy) pieces() int { return (s.src.Len() + s.pieceSize - 1) / s.pieceSize }

// work copies pieces, from the given one on, until none is left, and counts them.
func (s *sharedCopy) work(piece, step int) (done int64) {
	for ; s.unclaimed.Add(-1) >= 0; piece += step {
		lo := piece * s.pieceSize
		s.to.put(lo, s.src.Part(lo, min(lo+s.pieceSize, s.src.Len())))
		done++
	}
	return done
}

// fetch is the receiver's part.
func (e *Engine) fetch(r *Request, s *sharedCopy) {
	least := e.link.Route(r.peer).Chunk
	if r.size < 2*least {
		r.put(0, s.src)
		e.signal(r.peer, doneFrame, r.peerHandle, 0, r)
		return
	}
	s.to, s.pieceSize = r.delivery, max(least, min(r.size/16, largestPiece)&^63)
	s.unclaimed.Store(int64(s.pieces()))
	s.unfinished.Store(int64(s.pieces()) + 1)
	handle := e.handles.add(r)
	if r.peer != e.rank {
		e.signal(r.peer, helpFrame, r.peerHandle, handle, nil)
	}
	if s.unfinished.Add(-s.work(0, 1)-1) == 0 {
		e.signal(r.peer, doneFrame, r.peerHandle, 0, e.handles.remove(handle))
	}
}

// help is the sender's part.
func (e *Engine) help(handle, peerHandle uint64) {
	r := e.handles.requests[handle]
	s := r.shared
	if done := s.work(s.pieces()-1, -1); done > 0 && s.unfinished.Add(-done) == 0 {
		e.signal(r.peer, doneFrame, peerHandle, 0, e.handles.remove(handle))
	}
}

// forget keeps a spare request from holding on to the program's memory.
func (s *sharedCopy) forget() {
	if s != nil {
		s.src, s.to = layout.Buffer{}, delivery{}
	}
}
