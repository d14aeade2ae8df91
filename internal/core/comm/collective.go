package comm

// This file holds what all collectives do around their own checks and algorithm.

import (
	"github.com/tutti-mpi/tutti/internal/core/collective"
	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/core/replay"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/fault"
)

// A planFunc checks the arguments of one kind of collective. If they are right, it calls
// watch, and has the Planner add this rank's steps to s.
type planFunc func(s *engine.Schedule) *fault.Problem

// collective makes a collective call, which is nonblocking unless r is nil.
func (c *Comm) collective(r *engine.Request, rec *call.Record, plan planFunc) error {
	if c == nil || c.Trace() != nil || c.strict || rec.Type.Problem != nil || !c.has(rec.Peer) {
		return c.unusualCollective(r, rec, plan)
	}
	return c.context.Collective(r, rec, plan)
}

func (c *Comm) unusualCollective(r *engine.Request, rec *call.Record, plan planFunc) error {
	switch {
	case c == nil:
		return fail(r, onNil(rec))
	case c.Trace() != nil:
		return c.tracedCollective(r, rec, plan)
	}
	return c.context.Collective(r, rec, func(s *engine.Schedule) *fault.Problem { return c.checkAndPlan(s, rec, plan) })
}

// fail is the outcome of a collective that cannot begin.
func fail(r *engine.Request, err error) error {
	if r != nil {
		r.Fail(err)
	}
	return err
}

// checkAndPlan is plan, with the checks that all collectives share.
func (c *Comm) checkAndPlan(s *engine.Schedule, rec *call.Record, plan planFunc) *fault.Problem {
	if rec.Type.Problem != nil {
		return rec.Type.Problem
	}
	if !c.has(rec.Peer) && c.inter == nil { // which is 0 in a call without a root
		return c.badRoot(rec.Peer)
	}
	p := plan(s)
	if p == nil && c.strict && !rec.Kind.OfHalo() { // no rank is done before all have called, nor gives up its dst before all are done
		s.Wait()
		s.SetCount(rec.Agreed)
		c.synchronize(s)
	}
	return p
}

// synchronize is a barrier of Strict. On an intercommunicator, not all ranks know a call's arguments.
func (c *Comm) synchronize(s *engine.Schedule) {
	if c.inter != nil {
		s.Anonymously(c.planner.On(s).Barrier)
	} else {
		c.planner.On(s).Barrier()
	}
}

// watch says which buffers a collective writes and reads, for the checks of Strict.
func (c *Comm) watch(s *engine.Schedule, dst, src layout.Buffer) {
	if c.strict {
		c.watchStrictly(s, nil, dst, src)
	}
}

// watchBlocks is watch for a dst of which only the blocks are written.
func (c *Comm) watchBlocks(s *engine.Schedule, rec *call.Record, dst *blockArgument, src layout.Buffer) {
	if c.strict {
		c.watchStrictly(s, dst.parts(rec), dst.buffer, src)
	}
}

// watchStrictly waits for all ranks before it claims dst, or its blocks if given. So a blocking
// call's claims are all held at once, and two goroutine ranks cannot share a dst unseen.
func (c *Comm) watchStrictly(s *engine.Schedule, blocks *collective.Parts, dst, src layout.Buffer) {
	c.synchronize(s)
	if blocks == nil {
		s.Claim(dst)
	}
	for rank := 0; blocks != nil && rank < c.Size(); rank++ {
		s.Claim(blocks.Of(rank))
	}
	if !s.Blocking() && !layout.Same(dst, src) && !layout.Overlap(dst, src) {
		s.Watch(src)
	}
}

// watchEach is the checks of Strict on blocks, of which those that are written may overlap.
func watchEach(s *engine.Schedule, written, read []Block) {
	var claimed []layout.Buffer
	for _, b := range written {
		if b.Peer != call.NoRank {
			claimed = append(claimed, b.Buffer)
		}
	}
	s.Claim(claimed...)
	for _, b := range read {
		if b.Peer != call.NoRank && !s.Blocking() {
			s.Watch(b.Buffer)
		}
	}
}

// setCollective completes the record of a collective whose ranks share the length of b.
func setCollective(rec *call.Record, kind call.Kind, b layout.Buffer, root int) {
	n := count(rec, b)
	rec.Kind, rec.Count, rec.Agreed, rec.Peer = kind, n, n, root
}

// Meet is a blocking Barrier, as a collective of another kind. All ranks must have the same rec.Agreed. With a
// Meeting they send no messages, and their shares stand for that.
func (c *Comm) Meet(rec *call.Record, kind call.Kind, m *replay.Meeting, share uint64) error {
	rec.Kind = kind
	return c.collective(nil, rec, func(s *engine.Schedule) *fault.Problem {
		if m != nil {
			s.Meet(m, share)
		} else {
			c.planner.On(s).Barrier()
		}
		return nil
	})
}

// Barrier is done once every rank has called it.
func (c *Comm) Barrier(r *engine.Request, rec *call.Record) error {
	rec.Kind = call.Barrier
	return c.collective(r, rec, func(s *engine.Schedule) *fault.Problem {
		c.planner.On(s).Barrier()
		return nil
	})
}
