package engine

import (
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
)

// This file holds the ways to send and receive that only C has.

// Synchronous makes the Isend that r will be finish only once a receive has matched it.
func (r *Request) Synchronous() { r.synchronous = true }

// Into makes the Irecv that r will be ask for its dst when a message has matched it.
func (r *Request) Into(grow func(size int) layout.Buffer) { r.grow = grow }

// Source is the sender of the message that has matched r. It is for the function of Into.
func (r *Request) Source() int { return r.status.Source }

// Then has f called when the message is in dst, before r is done. It is for the function of Into.
func (r *Request) Then(f func()) { r.then = f }

// Done reports whether Wait would return at once. It makes no progress.
func (r *Request) Done() bool {
	e := r.Engine()
	if e == nil {
		return true
	}
	e.lock()
	defer e.unlock()
	return r.done() || e.halted
}

// Abandon lets a rank return although it has not seen r done. r still advances.
func (r *Request) Abandon() {
	if e := r.Engine(); e != nil {
		e.lock()
		defer e.unlock()
		if !r.seen {
			r.markSeen()
		}
	}
}

// A Match is a message that only Take can receive.
type Match struct {
	Status
	context *Context
	message *message
}

// Match is a Probe, from a rank or from any, that sets the message aside. It is
// nil if there is none.
func (c *Context) Match(rec *call.Record, wait bool) (*Match, error) {
	if err := c.enter(rec); err != nil {
		return nil, err
	}
	defer c.e.unlock()
	m, err := c.probe(rec, wait)
	if m == nil {
		return nil, err
	}
	c.user.unexpected.remove(m)
	c.e.refund(m)
	return &Match{c.statusOf(&m.arrival), c, m}, nil
}

// Take starts to receive m in r.
func (m *Match) Take(r *Request, rec *call.Record, dst layout.Buffer) {
	e := m.context.e
	e.lock()
	defer e.unlock()
	r.begin(m.context, rec)
	if r.dst = dst; e.Strict() {
		r.holdBuffer()
	}
	if !e.halted {
		e.receive(r, &m.message.arrival)
		e.discard(m.message)
	}
	e.open.push(&r.inOpen, r)
}
