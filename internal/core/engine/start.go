package engine

import (
	"errors"

	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/fault"
)

// Start runs body on a goroutine of its own, as request r, with a duplicate of c that it
// frees afterwards. It is a collective without messages.
func (c *Context) Start(r *Request, rec *call.Record, body func(duplicate *Context) error) {
	e := c.engine
	e.lock()
	defer e.unlock()
	var id uint64
	var err error
	if !c.usable() || c.inCollective {
		err = c.refuseCollective(rec)
	} else {
		err = c.runBlocking(rec, func(s *Schedule) *fault.Problem {
			id = s.ChildID(0)
			return nil
		})
	}
	if err != nil {
		r.Fail(err)
		return
	}

	// Over all ranks, these terms cancel out only if each made this call.
	if e.counts.Balance += id; c.rank == 0 {
		e.counts.Balance -= id * uint64(c.group.Size())
	}
	duplicate, op := e.openContext(id, c.group, c.rank, rec), c.newOperation(rec)
	op.number, op.pending, op.running = c.history.count, 1, true
	r.attach(op)
	e.counts.Bodies++
	e.goroutines.Add(1)
	go fault.Guard(e.rank, func() error { return body(duplicate) }, func(err error) { e.finishBody(op, duplicate, err) })
}

func (e *Engine) finishBody(op *operation, duplicate *Context, err error) {
	defer e.goroutines.Done()
	e.lock()
	defer e.unlock()
	duplicate.free(call.Site{})
	e.counts.Bodies--
	if op.running = false; err == nil {
		e.finishPart(op)
		return
	}
	if op.atFault = true; !errors.Is(err, fault.ErrAborted) {
		op.err = err
	}
	if e.halt(Failure{Cause: err}); e.ended {
		e.announce(op)
	}
}
