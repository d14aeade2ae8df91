// Package comm is communicators without element types: it checks a call's
// arguments, and hands it to the engine or to a collective algorithm.
//
// Each method takes a call.Record that has its Name, Type and Site, and fills in
// the rest. An error has ended the job by the time it is returned.
package comm

import (
	"context"

	"github.com/tutti-mpi/tutti/internal/core/collective"
	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/data/group"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/diag/trace"
	"github.com/tutti-mpi/tutti/internal/fault"
)

// A Job is what all communicators of a job in one process share.
type Job struct {
	Context context.Context
	Tuning  collective.Tuning
	Groups  *group.Shared
}

// A Comm is one rank's handle on a communicator. A call on nil is an error.
type Comm struct {
	job     *Job
	context *engine.Context
	group   *group.Group
	rank    int
	strict  bool

	// The rest belongs to the collective in progress.
	team    collective.Team
	parts   [2][]layout.Buffer
	extents []ownedExtent
	claimed []layout.Buffer

	_ [64]byte // keeps the next rank's Comm off these cache lines
}

// World is the communicator of all ranks. Without a recorder, it is not traced.
func World(job *Job, e *engine.Engine, g *group.Group, rank int, recorder *trace.Recorder) *Comm {
	context := e.World(g)
	context.Trace = recorder.Channel(context.ID(), g, false)
	return newComm(job, context, g, rank)
}

func newComm(job *Job, context *engine.Context, g *group.Group, rank int) *Comm {
	return &Comm{
		job: job, context: context, group: g, rank: rank, strict: context.Engine().Strict(),
		team: collective.NewTeam(context.Round(), g, rank, &job.Tuning),
	}
}

// Rank is this rank's number in c.
func (c *Comm) Rank() int { return c.rank }

// Size is the number of ranks in c.
func (c *Comm) Size() int { return c.group.Size() }

// Context is done when the job ends.
func (c *Comm) Context() context.Context { return c.job.Context }

// Free makes later calls on c errors.
func (c *Comm) Free(rec *call.Record) {
	if c != nil {
		defer c.Trace().Begin(rec).End()
		c.context.Free(rec.Site)
	}
}

// Refuse ends the job over a mistake in a call.
func (c *Comm) Refuse(rec *call.Record, p *fault.Problem) error {
	if c == nil {
		return onNil(rec)
	}
	defer c.Trace().Begin(rec).End()
	return c.context.Refuse(rec, p)
}

// onNil is the one error that cannot end the job, having no way to reach it.
func onNil(rec *call.Record) error {
	return fault.New(fault.ErrUsage, ", in %s at %v\n  the communicator is nil\n"+
		"Split gives nil to a rank whose color is negative, which must skip the calls on it.", rec.Name, rec.Site)
}

// run makes a collective call. Its work checks the arguments, calls ready, and
// then communicates.
func (c *Comm) run(rec *call.Record, work func() *fault.Problem) (err error) {
	if c == nil {
		return onNil(rec)
	}
	if c.Trace() != nil && !rec.Wrapped {
		return c.runTraced(rec, work)
	}
	t := &c.team
	if err := t.Begin(rec); err != nil {
		return err
	}
	finished := false
	defer func() {
		if !finished && rec.Site.InC() {
			return // a buffer of C has faulted, which the C library explains
		} else if !finished { // a user's Op panicked
			t.Abort(fault.Unwound(c.group.World(c.rank), recover()))
		}
		if len(c.parts[0]) > 0 {
			c.dropParts()
		}
		err = t.End()
	}()

	p := rec.Type.Problem
	if p == nil && rec.Kind.Rooted() {
		p = c.checkRoot(rec.Peer)
	}
	if p == nil {
		p = work()
	}
	if p != nil {
		t.Fail(p)
	} else if c.strict {
		c.unclaim(rec)
	}
	finished = true
	return nil
}

func (c *Comm) dropParts() {
	for i := range c.parts {
		clear(c.parts[i])
		c.parts[i] = c.parts[i][:0]
	}
}

// ready says which buffers a collective will write. Under Strict it waits for all
// ranks, and then holds these until all are done, so that no two can share one.
func (c *Comm) ready(written ...layout.Buffer) {
	if c.strict {
		c.claim(written)
	}
}

func (c *Comm) claim(written []layout.Buffer) {
	c.team.Barrier()
	for _, b := range written {
		c.team.Claim(b)
		c.claimed = append(c.claimed, b)
	}
}

func (c *Comm) unclaim(rec *call.Record) {
	c.team.SetCount(rec.Agreed)
	c.team.Barrier()
	for _, b := range c.claimed {
		c.team.Unclaim(b)
	}
	clear(c.claimed)
	c.claimed = c.claimed[:0]
}

// Barrier returns once every rank has called it.
func (c *Comm) Barrier(rec *call.Record) error {
	rec.Kind = call.Barrier
	return c.meet(rec, func() {})
}

// meet is a collective that only checks that all ranks make it.
func (c *Comm) meet(rec *call.Record, then func()) error {
	return c.run(rec, func() *fault.Problem {
		then()
		c.team.Barrier()
		return nil
	})
}
