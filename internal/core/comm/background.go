package comm

// This file runs work in the background, each piece on a duplicate of its communicator.

import (
	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/fault"
)

// Start runs body in the background, as request r, on a duplicate of c.
func (c *Comm) Start(r *engine.Request, rec *call.Record, body func(*Comm) error) {
	rec.Kind = call.Start
	if c == nil || body == nil {
		r.Fail(c.Refuse(rec, fault.Found(fault.ErrArgument, "the body is nil").Advise("Give Start the function to run.")))
		return
	}
	defer c.Trace().Begin(rec).End()
	c.context.Start(c.job.Context, r, rec, func(duplicate *engine.Context) error { return body(c.inBackground(duplicate)) })
}

// Enqueue is Start for the library's own work. The tasks of c run one at a time, in order. A task writes dst, and reads src.
func (c *Comm) Enqueue(r *engine.Request, rec *call.Record, dst, src layout.Buffer, task func(*Comm)) {
	rec.Kind = call.Start
	defer c.Trace().Begin(rec).End()
	c.context.Enqueue(r, rec, dst, src, func(duplicate *engine.Context) { task(c.inBackground(duplicate)) })
}

// AwaitTasks returns when those that c has now are done, or the job has ended.
func (c *Comm) AwaitTasks(rec *call.Record) { c.context.AwaitTasks(rec) }

func (c *Comm) inBackground(duplicate *engine.Context) *Comm {
	duplicate.Trace = c.Trace().Derive(duplicate.ID(), c.group, true)
	return newComm(c.job, duplicate, c.group, c.rank)
}
