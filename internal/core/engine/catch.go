package engine

import (
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/transport"
)

// Most short messages are the very next frame to reach a rank that waits for just
// them. Such a receive catches its message: it skips the request and the queues,
// which would take a third of a small call. Any other frame goes the usual way.

// peek spins for the next frame, unless the engine has other things to do.
func (e *Engine) peek() *transport.Frame {
	if len(e.stalled) > 0 {
		return nil
	}
	for spins := e.Spins / 2; ; spins-- {
		if f := e.link.Receive(); f != nil || spins <= 0 || e.contenders.Load() > 0 {
			return f
		}
	}
}

// done gives a frame back to the transport.
func (e *Engine) done() {
	e.counts.Received++
	e.heardAt = e.counts.Sent
	e.link.Release()
}

// drop handles a frame that peek found and that was not caught, if any.
func (e *Engine) drop(f *transport.Frame) {
	if f != nil {
		if !e.halted {
			e.handle(f)
		}
		e.done()
	}
}

// catch delivers a user's message, or returns the frame that it found instead.
func (c *Context) catch(rec *call.Record, dst layout.Buffer) (_ Status, caught bool, other *transport.Frame) {
	f := c.e.peek()
	if f == nil {
		return Status{}, false, nil
	}
	h, size := f.Header, len(f.Payload)
	got := envelope{int32(f.From), int32(h.Tag)}
	if h.Frame != eagerFrame || h.Subject != c.id || h.Call != call.Send || size > dst.Len() || !h.Type.Same(rec.Type.Signature) ||
		!c.wanted(rec).admits(got) {
		return Status{}, false, f
	}
	layout.Copy(dst.Part(0, size), layout.Slice(f.Payload))
	status := Status{Source: c.group.Rank(f.From), Tag: int(h.Tag), Count: h.Count(), Bytes: size}
	if c.Trace != nil {
		c.Trace.Received(rec, status.Source, status.Tag, h.Root(), size)
	}
	c.e.done()
	return status, true, nil
}

// A heldReceive is the latest receive of a Round, which is not posted until it is
// clear that Wait cannot catch its message.
type heldReceive struct {
	delivery
	held  bool
	from  int // in the world
	shape uint64
}

func (r *Round) postHeld() {
	q := r.request()
	q.delivery, q.header.RootCount, q.wants = r.last.delivery, r.last.shape, envelope{source: int32(r.last.from)}
	r.last.held = false
	r.e.post(&r.collective, q)
}

// catch delivers the held receive's message, or else posts that receive.
func (r *Round) catch() {
	e, last, want := r.e, &r.last, &r.signature
	var f *transport.Frame
	if r.collective.empty() {
		f = e.peek()
	}
	if f != nil {
		if h := f.Header; f.From == last.from && len(f.Payload) == last.dst.Len() && h.Subject == r.id && h.RootCount == last.shape &&
			h.Tag == want.Tag && h.Call == want.Call && h.Op == want.Op && h.Frame == eagerFrame && h.Type.Matches(want.Type) {
			last.held = false
			last.putAll(layout.Slice(f.Payload))
			e.done()
			return
		}
	}
	r.postHeld()
	e.drop(f)
}
