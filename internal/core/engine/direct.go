package engine

// This file moves a long message between ranks on one heap, with one copy that both
// ranks can work on.
//
// The RTS carries the address of a sharedCopy. The receiver fills in its side, asks the
// sender for help, and copies pieces from the front. If the sender handles that frame in
// time, it copies pieces from the back. Each takes a piece by counting unclaimed down, so
// the two never take the same. Whoever counts unfinished down to zero tells the other,
// and after that neither touches the sharedCopy or the buffers. It first compares src with
// its sample. If src has changed, the receive waits for the sender, whose error that is.

import (
	"sync/atomic"

	"github.com/tutti-mpi/tutti/internal/data/layout"
)

type sharedCopy struct {
	src    layout.Buffer
	sample layout.Sample

	// The receiver sets these before it asks for help.
	to        target
	pieceSize int
	unclaimed atomic.Int64
	// unfinished counts the pieces, and one more until the receiver has stopped working.
	// Without that one, the sender could finish all pieces and reuse the sharedCopy
	// before the receiver has looked at it.
	unfinished atomic.Int64
}

// largestPiece keeps the two ranks from finishing far apart.
const largestPiece = 256 << 10

// share makes the src of a send visible to its receiver.
func (s *send) share() layout.Address[sharedCopy] {
	if s.shared == nil {
		s.shared = new(sharedCopy)
	}
	s.shared.src, s.shared.sample = s.src, s.sample
	return layout.AddressOf(s.shared)
}

func sharedCopyOf(request rts) *sharedCopy {
	return layout.Address[sharedCopy](request.address).Pointer()
}

func (c *sharedCopy) pieces() int { return (c.src.Len() + c.pieceSize - 1) / c.pieceSize }

// work copies pieces, from the given one on, until none is left, and counts them.
func (c *sharedCopy) work(piece, step int) (done int64) {
	for ; c.unclaimed.Add(-1) >= 0; piece += step {
		lo := piece * c.pieceSize
		c.to.putAt(lo, c.src.Part(lo, min(lo+c.pieceSize, c.src.Len())))
		done++
	}
	return done
}

// copyDirectly is the receiver's part.
func (e *Engine) copyDirectly(r *receive, from int, request rts) {
	c, smallestPiece := sharedCopyOf(request), e.link.Route(from).Chunk
	if request.size < 2*smallestPiece {
		r.putAt(0, c.src)
		e.finishDirectReceive(r, from, request)
		return
	}
	c.to, c.pieceSize = r.target, max(smallestPiece, min(request.size/16, largestPiece)&^63)
	c.unclaimed.Store(int64(c.pieces()))
	c.unfinished.Store(int64(c.pieces()) + 1)
	handle := e.receiveHandles.add(r)
	if from != e.rank {
		e.sendControl(from, helpFrame, request.handle, handle, nil)
	}
	if c.unfinished.Add(-c.work(0, 1)-1) == 0 {
		e.finishDirectReceive(e.receiveHandles.remove(handle), from, request)
	}
}

// finishDirectReceive is for a receiver that has copied the last piece.
func (e *Engine) finishDirectReceive(r *receive, from int, request rts) {
	c := sharedCopyOf(request)
	e.answerSender(r, from, request.handle, changedSince(c.sample, c.src))
}

// helpCopy is the sender's part.
func (e *Engine) helpCopy(s *send, peerHandle uint64) {
	c := s.shared
	if done := c.work(c.pieces()-1, -1); done > 0 && c.unfinished.Add(-done) == 0 {
		e.finishDirectSend(s, peerHandle, changedSince(c.sample, c.src))
	}
}

// finishDirectSend is for a sender that has the last word on a copy.
func (e *Engine) finishDirectSend(s *send, peerHandle uint64, changed bool) {
	if !changed || s.failAsChanged() {
		to := s.to
		e.sendControl(to, receiveDoneFrame, peerHandle, 0, e.releaseSend(s))
	}
}

// forget keeps a spare send from holding on to the program's memory.
func (c *sharedCopy) forget() {
	if c != nil {
		c.src, c.to = layout.Buffer{}, target{}
	}
}
