package comm

// This file holds what all collectives do around their own checks and algorithm.

import (
	"github.com/tutti-mpi/tutti/internal/core/collective"
	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/fault"
)

// A planFunc checks the arguments of one kind of collective. If they are right, it calls
// watch, and has the Planner add this rank's steps to s.
type planFunc func(s *engine.Schedule) *fault.Problem

// collective makes a collective call, which is nonblocking unless r is nil.
func (c *Comm) collective(r *engine.Request, rec *call.Record, plan planFunc) error {
	if c == nil {
		if r != nil {
			r.Fail(onNil(rec))
		}
		return onNil(rec)
	}
	if c.Trace() != nil {
		return c.tracedCollective(r, rec, plan)
	}
	return c.context.Collective(r, rec, func(s *engine.Schedule) *fault.Problem { return c.build(s, rec, plan) })
}

func (c *Comm) build(s *engine.Schedule, rec *call.Record, plan planFunc) *fault.Problem {
	if rec.Type.Problem != nil {
		return rec.Type.Problem
	}
	if rec.Kind.Rooted() && !c.has(rec.Peer) {
		return c.badRoot(rec.Peer)
	}
	c.planner.Begin(s)
	p := plan(s)
	if p == nil && c.strict { // no rank is done before all have called, nor gives up its dst before all are done
		s.Wait()
		s.SetCount(rec.Agreed)
		c.planner.Barrier()
	}
	c.planner.End()
	return p
}

// watch says which buffers a collective writes and reads, for the checks of Strict.
func (c *Comm) watch(s *engine.Schedule, dst, src layout.Buffer) {
	if c.strict {
		c.watchStrictly(s, collective.Even(dst, dst.Len()), 1, dst, src)
	}
}

// watchBlocks is watch for a dst of which only the blocks are written.
func (c *Comm) watchBlocks(s *engine.Schedule, rec *call.Record, dst *blockArgument, src layout.Buffer) {
	if c.strict {
		c.watchStrictly(s, dst.parts(rec), c.Size(), dst.buffer, src)
	}
}

// watchStrictly waits for all ranks before it claims the first n parts of dst. So a blocking
// call's claims are all held at once, and two goroutine ranks cannot share a dst unseen.
func (c *Comm) watchStrictly(s *engine.Schedule, written *collective.Parts, n int, dst, src layout.Buffer) {
	c.planner.Barrier()
	for i := range n {
		s.Claim(written.Of(i))
	}
	if !s.Blocking() && !layout.Same(dst, src) && !layout.Overlap(dst, src) {
		s.Watch(src)
	}
}

// agree completes the record of a collective whose ranks share the length of b.
func agree(rec *call.Record, kind call.Kind, b layout.Buffer, root int) {
	n := count(rec, b)
	rec.Kind, rec.Count, rec.Agreed, rec.Peer = kind, n, n, root
}

// Barrier is done once every rank has called it.
func (c *Comm) Barrier(r *engine.Request, rec *call.Record) error {
	rec.Kind = call.Barrier
	return c.collective(r, rec, func(*engine.Schedule) *fault.Problem {
		c.planner.Barrier()
		return nil
	})
}
