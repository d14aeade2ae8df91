package engine

import (
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
)

// Probe describes the message that a Recv would get, and waits for one if asked.
func (c *Context) Probe(rec *call.Record, wait bool) (Status, bool, error) {
	c.engine.lock()
	defer c.engine.unlock()
	switch {
	case !c.usable():
		return Status{}, false, c.whyUnusable(rec)
	case rec.Peer == call.NoRank:
		return noMessage, true, nil
	}
	m, err := c.probe(rec, wait)
	if m == nil {
		return Status{}, false, err
	}
	return c.statusOf(&m.Frame, rec), true, nil
}

func (c *Context) probe(rec *call.Record, wait bool) (*message, error) {
	e, want := c.engine, c.envelopeOf(rec)
	switch {
	case c.user.unexpected.find(want) != nil:
		e.helpRequests()
	case !wait:
		e.pollOnce()
	default:
		if f := e.nextFrame(); f != nil { // which is mostly the one, and spares an operation
			e.dispatch(f)
		}
	}
	m := c.user.unexpected.find(want)
	// Another goroutine may take the message before this one has woken.
	for ; m == nil && wait; m = c.user.unexpected.find(want) {
		op := c.newOperation(rec)
		r := c.newUserReceive(op, layout.Buffer{}, nil)
		r.want = want
		c.probes.add(r)
		if _, err := op.wait(rec); err != nil {
			return nil, err
		}
	}
	if e.halted {
		return nil, c.errorAtEnd(rec, inProgressAtHalt)
	}
	if m == nil {
		c.notePoll(rec, nil)
	} else if c.Trace != nil {
		found := c.statusOf(&m.Frame, rec)
		c.Trace.Probed(rec, found.Source, found.Tag, m.Header.Root())
	}
	return m, nil
}

// wakeProbes finishes the waits of all probes that a new unexpected message matches.
func (c *Context) wakeProbes(got envelope) {
	for r := c.probes.take(got); r != nil; r = c.probes.take(got) {
		c.engine.finishReceive(r)
	}
}

// A Match is a message that a matched probe has taken out of its queue, so that only
// the Match's own Irecv can receive it.
type Match struct {
	Status
	context *Context
	message *message
}

// Mprobe is a Probe, but not from NoRank, that gives a Match. That is nil if there is no message.
func (c *Context) Mprobe(rec *call.Record, wait bool) (*Match, error) {
	c.engine.lock()
	defer c.engine.unlock()
	if !c.usable() {
		return nil, c.whyUnusable(rec)
	}
	m, err := c.probe(rec, wait)
	if m == nil {
		return nil, err
	}
	c.engine.dequeue(&c.user, m)
	return &Match{c.statusOf(&m.Frame, rec), c, m}, nil
}

// Irecv starts to receive m, as request r.
func (m *Match) Irecv(r *Request, rec *call.Record, dst layout.Buffer, allocate Allocator) {
	c, e := m.context, m.context.engine
	e.lock()
	defer e.unlock()
	if e.halted {
		r.Fail(c.errorAtEnd(rec, startedAfterHalt))
		return
	}
	op := c.newOperation(rec)
	if receive := c.newUserReceive(op, dst, allocate); receive != nil {
		e.deliver(receive, &m.message.Frame)
	} else {
		e.discard(&m.message.Frame)
	}
	e.releaseMessage(m.message)
	e.recentReceives.add(op, dst)
	if r.attach(op); op.pending > 0 {
		e.progressLong()
	}
}
