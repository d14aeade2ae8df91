package engine

// This file holds the requests that move nothing themselves: they wait for the program, or for other requests.

import (
	"slices"

	"github.com/tutti-mpi/tutti/internal/diag/call"
)

// StartGeneralized makes r a request that is pending until the program calls Complete.
func (c *Context) StartGeneralized(r *Request, rec *call.Record) {
	c.engine.lock()
	defer c.engine.unlock()
	rec.Kind, rec.Peer = call.Generalized, call.NoRank
	op := c.newOperation(rec)
	r.attach(op)
	op.pending = 1 // only now, since no progress would help it
}

// Complete finishes a generalized request, once.
func (r *Request) Complete() { r.ifLive(func(op *operation) { op.engine.finishPart(op) }) }

// Follow makes r a request that is done when all the others are, which belong to the same rank.
func (c *Context) Follow(r *Request, rec *call.Record, others []*Request) {
	c.engine.lock()
	defer c.engine.unlock()
	op := c.newOperation(rec)
	op.record.Kind, op.record.Peer = call.Local, call.NoRank
	for _, other := range others {
		if other.engine() != nil && !other.ready() {
			w := other.op.needWaiters()
			w.followers = append(w.followers, op)
			op.pending++
		}
	}
	r.attach(op)
}

func (e *Engine) finishFollowers(w *waiters) {
	for _, follower := range w.followers {
		e.finishPart(follower)
	}
	w.followers = nil
}

// firstFollowed is an operation that op still waits for, or nil. Reports show it in op's place.
func (op *operation) firstFollowed() *operation {
	if op.record.Kind != call.Local {
		return nil
	}
	for other := range op.engine.operations.requests() {
		if other.waiters != nil && slices.Contains(other.waiters.followers, op) {
			return other
		}
	}
	return nil
}
