package engine

import (
	"errors"

	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/fault"
)

// A body is a user's function that runs in the background.
type body struct {
	returned chan struct{}
	err      error
}

// Start runs f on a goroutine of its own, as request q, and then frees the
// Context that it gave f. It is a collective without messages.
func (r *Round) Start(q *Request, rec *call.Record, f func(*Context) error) {
	if err := r.Begin(rec); err != nil {
		q.Refused(err)
		return
	}
	e, id := r.e, r.Offspring(0)
	// Over all ranks, these terms cancel out only if each made this call.
	if r.rank == 0 {
		e.counts.Balance -= id * uint64(r.group.Size())
	}
	e.counts.Balance += id
	if err := r.End(); err != nil {
		q.Refused(err)
		return
	}

	private := e.Open(id, r.group, r.rank, rec)
	e.lock()
	defer e.unlock()
	if e.ended {
		q.Refused(e.outcome(rec, errand{}, latecomer))
		return
	}
	q.begin(r.Context, rec)
	q.body = &body{returned: make(chan struct{})}
	e.open.push(&q.inOpen, q)
	e.counts.Bodies++
	e.background.Add(1)
	go fault.Guard(e.rank, func() error { return f(private) }, func(err error) {
		private.Free(call.Site{})
		e.finishBody(q, err)
	})
}

func (e *Engine) finishBody(q *Request, err error) {
	defer e.background.Done()
	e.lock()
	defer e.unlock()
	e.counts.Bodies--
	q.body.err = err
	close(q.body.returned)
	if err == nil {
		e.finish(q)
		return
	}
	q.blamed = true
	e.halt(Failure{Cause: err})
}

// outcome is the error of a body's request once the job has ended with err. It
// waits for the body, which may still be writing to the program's buffers.
func (b *body) outcome(e *Engine, err error) error {
	e.yield(func() { <-b.returned })
	if b.err != nil && !errors.Is(b.err, fault.ErrAborted) {
		return b.err
	}
	return err
}

// AwaitBodies returns when every body has, once the job has ended.
func (e *Engine) AwaitBodies() { e.background.Wait() }
