package engine

import (
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
	"github.com/tutti-mpi/tutti/internal/diag/trace"
)

// A Request is the program's handle on a nonblocking operation. Nothing points back
// at it, so it can live on the caller's stack, and may be moved. Any number of
// goroutines may use it, since it changes only under the engine's lock. The zero
// Request is done.
type Request struct {
	context    *Context // nil if the call failed before it began
	op         *operation
	generation uint32

	// Once the program has seen the operation succeed, the outcome is here and op is not used.
	succeeded, cancelled bool
	status               Status
}

// Fail makes r a request that failed before it began.
func (r *Request) Fail(err error) { *r = Request{op: &operation{err: err}} }

// attach makes r the handle on an operation that has just been started.
func (r *Request) attach(op *operation) {
	r.context, r.op, r.generation = op.context, op, op.generation
	if op.isOpenRequest = true; op.pending > 0 && !op.running {
		e := op.context.engine
		op.inBackground = true
		e.unfinished++
		e.background.requests++
	}
}

// Trace records the calls on r's communicator. It is nil while tracing is off, and
// if r never began.
func (r *Request) Trace() *trace.Channel {
	if r.context == nil {
		return nil
	}
	return r.context.Trace
}

// failureBeforeStart is the outcome of a Request without a context.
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

// Wait waits until r is done.
func (r *Request) Wait(rec *call.Record) (Status, error) {
	if r.context == nil {
		return Status{}, r.failureBeforeStart()
	}
	e := r.context.engine
	e.lock()
	defer e.unlock()
	err := r.wait(rec, e.roleOfNewCall())
	return r.status, err
}

func (r *Request) wait(rec *call.Record, role haltRole) error {
	if r.context.Trace != nil {
		return r.waitTraced(rec, role)
	}
	if !r.ready() {
		r.context.engine.await(r.op, rec)
	}
	return r.collect(rec, role)
}

func (r *Request) waitTraced(rec *call.Record, role haltRole) error {
	defer r.traceWait(rec).End()
	if !r.ready() {
		r.context.engine.await(r.op, rec)
	}
	return r.collect(rec, role)
}

// Test is Wait if that would return at once, and reports whether it did.
func (r *Request) Test(rec *call.Record) (Status, bool, error) {
	if r.context == nil {
		return Status{}, true, r.failureBeforeStart()
	}
	e := r.context.engine
	e.lock()
	defer e.unlock()
	if r.context.Trace != nil {
		defer r.traceWait(rec).End()
	}
	role := e.roleOfNewCall()
	if !r.ready() {
		if e.pollOnce(); !r.ready() && !e.halted {
			return Status{}, false, nil
		}
	}
	err := r.collect(rec, role)
	return r.status, true, err
}

// collect lets the program see the end of r, which is done or never will be.
func (r *Request) collect(rec *call.Record, role haltRole) error {
	switch op := r.op; {
	case r.succeeded:
	case op.generation != r.generation:
		return r.context.refuse(rec, diagnose.RequestCopied())
	case !op.isOpenRequest:
		return op.err
	case op.needsChecks() && op.settle(rec, role) != nil:
		if op.isOpenRequest { // another goroutine may have come first
			op.close()
		}
		r.status = op.status
		return op.err
	default:
		r.succeeded, r.cancelled = true, op.cancelled
		r.status = op.status
		op.release(rec)
	}
	return nil
}

func (r *Request) traceWait(rec *call.Record) trace.Span {
	if !r.live() {
		return r.context.Trace.Begin(rec)
	}
	return r.context.Trace.Await(rec, &r.op.record)
}

// Ready reports whether Wait would return at once. It makes no progress.
func (r *Request) Ready() bool {
	if r.context == nil {
		return true
	}
	e := r.context.engine
	e.lock()
	defer e.unlock()
	return r.ready() || e.halted
}

var closedChannel = func() chan struct{} {
	c := make(chan struct{})
	close(c)
	return c
}()

// Done is closed when Wait would not block.
func (r *Request) Done() <-chan struct{} {
	if r.context == nil {
		return closedChannel
	}
	e := r.context.engine
	e.lock()
	defer e.unlock()
	if !r.ready() {
		e.progressNow() // the caller is about to block where it makes none
	}
	if r.ready() || e.ended && !r.op.running {
		return closedChannel
	}
	if r.op.done == nil {
		r.op.done = make(chan struct{})
	}
	return r.op.done
}

// CancelReceive withdraws r if it is a receive that no message has matched, and
// reports whether it did. Then the program has seen r done.
func (r *Request) CancelReceive(rec *call.Record) bool {
	if r.context == nil {
		return false
	}
	c, e := r.context, r.context.engine
	e.lock()
	defer e.unlock()
	if !r.live() || !r.op.isOpenRequest || r.op.receive == nil || r.op.receive.inPosted.item == nil {
		return false
	}
	c.user.posted.delete(r.op.receive)
	r.op.status, r.op.cancelled = noMessage, true
	e.finishReceive(r.op.receive)
	c.forgetIfUnused()
	return r.collect(rec, inProgressAtHalt) == nil
}

// CancelSend asks the receiver to drop r's message, if r is a send that waits for its
// receive. Once r is done, Cancelled says whether that was in time.
func (r *Request) CancelSend() {
	if r.context == nil {
		return
	}
	e := r.context.engine
	e.lock()
	defer e.unlock()
	if r.live() && r.op.send != nil && !e.halted {
		e.cancelSend(r.op.send)
	}
}

// Cancelled reports whether r, which the caller has seen done, moved no message because
// it was cancelled.
func (r *Request) Cancelled() bool { return r.cancelled }

// Abandon lets a rank return although it has not seen r done. r still advances.
func (r *Request) Abandon() {
	if r.context == nil {
		return
	}
	e := r.context.engine
	e.lock()
	defer e.unlock()
	if r.live() && r.op.isOpenRequest {
		r.op.close()
	}
}
