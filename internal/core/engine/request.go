package engine

import (
	"errors"

	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
	"github.com/tutti-mpi/tutti/internal/diag/trace"
)

// A Request is the program's handle on a nonblocking operation. Nothing points back
// at it, so it can live on the caller's stack, and may be moved. Any number of
// goroutines may use it, since it changes only under the engine's lock. The zero
// Request is done.
//
// It is four words, because a loop that keeps requests in a slice allocates each.
type Request struct {
	op         *operation
	generation uint32

	// Once the program has seen the operation succeed, the outcome is here, and op may serve another.
	succeeded, cancelled bool
	outcome              packedStatus
}

// A packedStatus is a Status in two words.
type packedStatus struct {
	source, tag int32
	count       int
}

func (s Status) pack() packedStatus   { return packedStatus{int32(s.Source), int32(s.Tag), s.Count} }
func (s packedStatus) unpack() Status { return Status{int(s.source), int(s.tag), s.count} }

// Fail makes r a request that failed before it began.
func (r *Request) Fail(err error) { *r = Request{op: &operation{err: err}} }

// attach makes r the handle on an operation that has just been started.
func (r *Request) attach(op *operation) {
	r.op, r.generation = op, op.generation
	if op.isOpenRequest = true; op.pending > 0 && !op.running {
		op.engine.needsProgress(op)
	}
}

// engine is nil if r never began. It needs no lock.
func (r *Request) engine() *Engine {
	if r.op == nil {
		return nil
	}
	return r.op.engine
}

// failureBeforeStart is the outcome of a Request that never began.
func (r *Request) failureBeforeStart() error {
	if r.op == nil {
		return nil
	}
	return r.op.err
}

// live reports whether r.op is still r's own operation.
func (r *Request) live() bool { return !r.succeeded && r.op.generation == r.generation }

// ready reports whether r has an outcome without the job's end.
func (r *Request) ready() bool { return !r.live() || r.op.pending == 0 }

// collectable reports whether r has an outcome, or will get the job's end as one.
func (r *Request) collectable() bool { return r.ready() || r.op.engine.halted && !r.op.running }

// context is the communicator that a call on r counts as being on.
func (r *Request) context() *Context {
	if r.live() {
		return r.op.context
	}
	return r.op.engine.world
}

func (r *Request) status() Status { return r.outcome.unpack() }

// Wait waits until r is done.
func (r *Request) Wait(rec *call.Record) (Status, error) {
	e := r.engine()
	if e == nil {
		return Status{}, r.failureBeforeStart()
	}
	e.lock()
	defer e.unlock()
	err := r.wait(rec, e.roleOfNewCall())
	return r.status(), err
}

func (r *Request) wait(rec *call.Record, role haltRole) error {
	if r.op.engine.traced() {
		defer r.traceWait(rec).End()
	}
	if !r.ready() {
		r.op.engine.await(r.op, rec)
	}
	return r.collect(rec, role)
}

// Test is Wait if that would return at once, and reports whether it did.
func (r *Request) Test(rec *call.Record) (Status, bool, error) {
	e := r.engine()
	if e == nil {
		return Status{}, true, r.failureBeforeStart()
	}
	e.lock()
	defer e.unlock()
	if e.traced() {
		defer r.traceWait(rec).End()
	}
	role := e.roleOfNewCall()
	if !r.ready() {
		if e.pollOnce(); !r.collectable() {
			r.op.context.notePoll(rec, r.op)
			return Status{}, false, nil
		}
	}
	err := r.collect(rec, role)
	return r.status(), true, err
}

// collect lets the program see the end of r, which is done or never will be.
func (r *Request) collect(rec *call.Record, role haltRole) error {
	switch op := r.op; {
	case r.succeeded:
	case op.generation != r.generation:
		return r.context().refuse(rec, diagnose.RequestCopied())
	case !op.isOpenRequest:
		r.outcome = op.status()
		return op.err
	case op.needsChecks() && op.settle(rec, role) != nil:
		if op.isOpenRequest { // another goroutine may have come first
			op.close()
		}
		r.outcome = op.status()
		return op.err
	default:
		r.succeeded, r.cancelled = true, op.cancelled
		op.engine.counts.Collected++
		r.outcome = op.status()
		op.release(rec)
	}
	return nil
}

func (r *Request) traceWait(rec *call.Record) trace.Span {
	if !r.live() {
		return r.context().Trace.Begin(rec)
	}
	return r.context().Trace.Await(rec, &r.op.record)
}

// Ready reports whether Wait would return at once. It makes no progress.
func (r *Request) Ready() bool {
	e := r.engine()
	if e == nil {
		return true
	}
	e.lock()
	defer e.unlock()
	return r.collectable()
}

var closedChannel = func() chan struct{} {
	c := make(chan struct{})
	close(c)
	return c
}()

// Done is closed when Wait would not block.
func (r *Request) Done(rec *call.Record) <-chan struct{} {
	e := r.engine()
	if e == nil {
		return closedChannel
	}
	e.lock()
	defer e.unlock()
	defer r.context().Trace.Begin(rec).End()
	if !r.ready() {
		e.progressNow() // the caller is about to block where it makes none
		e.demand()
	}
	if r.ready() || e.ended && !r.op.running {
		if r.live() {
			r.op.endWatchIfDone()
		}
		return closedChannel
	}
	w := r.op.needWaiters()
	if w.done == nil {
		w.done = make(chan struct{})
	}
	e.polls.holdDone(w)
	return w.done
}

// CancelReceive withdraws r if it is a receive that no message has matched, and
// reports whether it did. Then the program has seen r done.
func (r *Request) CancelReceive(rec *call.Record) bool {
	e := r.engine()
	if e == nil {
		return false
	}
	e.lock()
	defer e.unlock()
	c := r.context()
	defer c.Trace.Begin(rec).End()
	if !r.live() || !r.op.isOpenRequest || !r.op.isPosted() {
		return false
	}
	m := r.op.own
	c.user.posted.delete(&m.receive)
	m.status, r.op.cancelled = noMessage.pack(), true
	e.finishReceive(&m.receive)
	c.forgetIfUnused()
	return r.collect(rec, inProgressAtHalt) == nil
}

// CancelSend asks the receiver to drop r's message, if r is a send that waits for its
// receive. Once r is done, Cancelled says whether that was in time.
func (r *Request) CancelSend() {
	r.ifLive(func(op *operation) {
		if s := op.rendezvous(); s != nil && !op.engine.halted {
			op.engine.cancelSend(s)
		}
	})
}

// Cancelled reports whether r, which the caller has seen done, moved no message because
// it was cancelled.
func (r *Request) Cancelled() bool { return r.cancelled }

// Detach notes that the program will not look at r's outcome. So an error of r ends the job.
func (r *Request) Detach() {
	r.ifLive(func(op *operation) {
		if !op.isOpenRequest {
			return
		}
		op.detached = true
		if local, ok := errors.AsType[LocalError](op.err); ok {
			op.fail(local.Problem)
		}
		// The program may learn from another message that this one has arrived, and then change src.
		if op.watch != nil && op.record.Kind == call.Send {
			op.endWatch()
		}
	})
}

// Abandon lets a rank return although it has not seen r done. r still advances.
func (r *Request) Abandon() {
	r.ifLive(func(op *operation) {
		if op.isOpenRequest {
			op.close()
		}
	})
}

// ifLive takes the lock, and calls f if r still has its operation.
func (r *Request) ifLive(f func(*operation)) {
	e := r.engine()
	if e == nil {
		return
	}
	e.lock()
	defer e.unlock()
	if r.live() {
		f(r.op)
	}
}
