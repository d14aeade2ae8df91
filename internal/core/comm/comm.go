// Package comm is communicators without element types. It checks a call's arguments, and
// hands the call to the engine or, for a collective, has package collective plan its steps.
//
// Each method takes a call.Record that has its Name, Type and Site, and fills in the rest.
// A collective that takes a Request is nonblocking unless that is nil. An error has ended
// the job by the time it is returned, unless it is an engine.LocalError.
package comm

import (
	"context"

	"github.com/tutti-mpi/tutti/internal/core/collective"
	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/data/group"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/diag/trace"
	"github.com/tutti-mpi/tutti/internal/fault"
)

// A Job is what all communicators of a rank share.
type Job struct {
	Context context.Context
	Tuning  collective.Tuning
	Groups  *group.Shared
	// FreeMemory is the bytes that the process could still fill on its host.
	FreeMemory func() int

	buffered bufferedSends
}

// A Comm is one rank's handle on a communicator. A call on nil is an error.
type Comm struct {
	job     *Job
	context *engine.Context
	// An intercommunicator's group, and so its rank and size here, are those of both its groups together.
	group      *group.Group
	rank, size int
	// local are the ranks that the program knows as the communicator's own, and remote those that its messages name.
	local, remote rankRange
	inter         *collective.InterPlanner // nil unless those differ
	strict        bool
	topology      *topology // nil unless it has one
	unagreed      unagreedChildren

	// These belong to the collective in progress, which the engine lets only one goroutine make.
	planner collective.Planner
	given   []int  // for the trace: the bytes of this rank's block, or of its block for each rank
	links   []link // or what it exchanges with a few ranks

	_ [64]byte // keeps the next rank's Comm off these cache lines
}

// A rankRange is so many ranks of a group, from the first on.
type rankRange struct{ first, size int }

func (r rankRange) has(rank int) bool { return uint(rank-r.first) < uint(r.size) }

// World is the communicator of all ranks. Without a recorder, it is not traced.
func World(job *Job, e *engine.Engine, g *group.Group, rank int, recorder *trace.Recorder) *Comm {
	context := e.World(g)
	context.Trace = recorder.Channel(context.ID(), g, false)
	return newComm(job, context, g, rank)
}

func newComm(job *Job, context *engine.Context, g *group.Group, rank int) *Comm {
	return &Comm{
		job: job, context: context, group: g, rank: rank, size: g.Size(), strict: context.Engine().Strict(),
		local: rankRange{0, g.Size()}, remote: rankRange{0, g.Size()}, planner: collective.NewPlanner(g, rank, &job.Tuning),
	}
}

// Rank is this rank's number in c.
func (c *Comm) Rank() int { return c.rank - c.local.first }

// Size is the number of ranks in c.
func (c *Comm) Size() int { return c.local.size }

// WorldRank is the number in the world of one of c's ranks.
func (c *Comm) WorldRank(rank int) int { return c.group.World(c.local.first + rank) }

// Members are the numbers in the world of all of c's ranks.
func (c *Comm) Members() []int { return c.group.Members()[c.local.first:][:c.local.size] }

// OnThisHost are the Members that share this rank's machine.
func (c *Comm) OnThisHost() (members []int) {
	for _, rank := range c.group.OnHostOf(c.rank) {
		members = append(members, c.group.World(int(rank)))
	}
	return members
}

// SharesHost reports whether one of c's ranks is on this rank's machine.
func (c *Comm) SharesHost(rank int) bool { return c.group.Host(rank) == c.group.Host(c.rank) }

// Mixed reports whether c has both Go and C ranks.
func (c *Comm) Mixed() bool { return c.context.Mixed() }

// Crosses reports whether one of c's Peers is written in another language than this rank. It is false for a wildcard.
func (c *Comm) Crosses(rank int) bool { return c.context.Crosses(rank) }

// SetErrorPolicy says whether the errors of c's messages and collectives end the job.
func (c *Comm) SetErrorPolicy(policy engine.ErrorPolicy) { c.context.SetErrorPolicy(policy) }

// Engine is the engine of c's rank.
func (c *Comm) Engine() *engine.Engine { return c.context.Engine() }

// Serve has the engine hand the frames of a window, whose communicator is c, to its server.
func (c *Comm) Serve(server engine.Server, listens bool) *engine.Service {
	return c.context.Serve(server, listens)
}

// ID is the same on all ranks of c, and differs from that of any other communicator.
func (c *Comm) ID() uint64 { return c.context.ID() }

// FreeMemory is the bytes that the process could still fill on its host.
func (c *Comm) FreeMemory() int { return c.job.FreeMemory() }

// Context is done when the job ends.
func (c *Comm) Context() context.Context { return c.job.Context }

// Free makes later calls on c errors.
func (c *Comm) Free(rec *call.Record) {
	if c != nil {
		defer c.Trace().Begin(rec).End()
		c.context.Free(rec.Site)
		c.unagreed.free(rec)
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
