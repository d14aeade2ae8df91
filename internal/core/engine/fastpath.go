package engine

// This file is a shortcut for the commonest receive of all: a blocking call waits for just
// one short message, no queue holds anything, and that message is the very next frame. The
// call then takes the bytes from the frame, with no operation and no queue, which saves
// a quarter of its time.
//
// The shortcut only ever accepts what the usual path would, by the same tests. It reports
// nothing: any other frame, and any mistake, goes through arrive after the receive is posted.

import (
	"github.com/tutti-mpi/tutti/internal/core/replay"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/transport"
)

// nextFrame spins briefly for a frame, if the engine has nothing else to do. The caller must
// dispatch or release the frame before it calls anything that makes progress.
func (e *Engine) nextFrame() *transport.Frame {
	if e.hasLocalWork() {
		return nil
	}
	for spins := e.Spins / 2; ; spins-- {
		if f := e.link.Receive(); f != nil || spins <= 0 || e.contenders.Load() > 0 {
			return f
		}
	}
}

// recvNext is a blocking Recv, with the lock held.
func (c *Context) recvNext(rec *call.Record, dst layout.Buffer) (Status, error) {
	e := c.engine
	var f *transport.Frame
	if c.user.empty() && rec.Peer != call.NoRank && !c.mixed && !e.Strict() {
		f = e.nextFrame()
	}
	if f == nil {
		return c.recv(rec, dst, nil, nil)
	}
	h := f.Header
	if h.Frame != eagerFrame || h.Subject != c.id || h.Call != call.Send || !c.envelopeOf(rec).matches(envelope{int32(f.From), int32(h.Tag)}) ||
		!h.Type.Same(rec.Type.Signature) || len(f.Payload) > dst.Len() {
		return c.recv(rec, dst, nil, f)
	}
	layout.Copy(dst.Part(0, len(f.Payload)), layout.Slice(f.Payload))
	e.traffic.Received[replay.PointToPoint].Add(len(f.Payload))
	status := c.statusOf(f, rec)
	if c.Trace != nil {
		c.Trace.Received(rec, status.Source, status.Tag, h.Root(), len(f.Payload))
	}
	e.releaseFrame()
	return status, nil
}

// An unpostedReceive is the latest receive of a blocking collective. It is posted only when
// another follows it, or when Wait cannot take the shortcut.
type unpostedReceive struct {
	set       bool
	from      int // in the world
	rootCount uint64
	target
}

// receiveNext finishes or posts the unposted receive.
func (s *Schedule) receiveNext() {
	c, e, r := s.context, s.context.engine, &s.unposted
	var f *transport.Frame
	if c.collective.empty() && !s.Failed() {
		f = e.nextFrame()
	}
	if f != nil && f.Header.Frame == eagerFrame && f.Header.Subject == c.id && f.From == r.from &&
		isExpected(f, s.record, s.op.number, r.rootCount, r.dst.Len()) {
		r.set = false
		r.put(layout.Slice(f.Payload))
		e.traffic.Received[replay.OfCollectives].Add(len(f.Payload))
		e.releaseFrame()
		return
	}
	if s.post(); f != nil {
		e.dispatch(f)
	}
}
