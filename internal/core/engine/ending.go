package engine

// This file is an engine's part in the end of a job, which takes two steps. First every
// engine halts: it stops touching buffers, and its calls block. Only then does each get the
// Result, and let its calls return. So no call returns while another rank may still touch
// its buffers.

import (
	"cmp"
	"sync/atomic"

	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
	"github.com/tutti-mpi/tutti/internal/fault"
)

type ending struct {
	returned bool
	halted   bool
	// stopping is set with halted, or just before. A goroutine that spins can read it without the lock.
	stopping  atomic.Bool
	postponed error    // see RefuseLater
	failure   *Failure // that this rank found
	ended     bool
	result    Result
}

// A Failure is what a rank reports: an error, or a Mismatch for the job to explain.
type Failure struct {
	Cause    error
	Mismatch *diagnose.Mismatch
}

// A Result says how a job ended.
type Result struct {
	Cause error // nil if it succeeded
	// Diagnosed is set if Cause explains a Mismatch, and Stalled if it explains
	// why every rank waits.
	Diagnosed, Stalled bool
}

// halt stops e over its first failure, and reports that to the job.
func (e *Engine) halt(f Failure) {
	if !e.halted {
		e.halted, e.failure = true, &f
		e.stopping.Store(true)
		e.Report(f)
	}
}

// Halt makes e stop touching buffers. Its calls wait for End.
func (e *Engine) Halt() {
	e.stopping.Store(true)
	e.lock()
	defer e.unlock()
	e.halted = true
}

// End lets the calls of a halted engine return.
func (e *Engine) End(result Result) {
	e.lock()
	defer e.unlock()
	e.ended, e.result = true, result
	e.launchDeferred()
	for _, queue := range []*list[waiter]{&e.waits.parked, &e.waits.joining} {
		for w := range queue.all() {
			e.wake(w)
		}
	}
	for op := range e.operations.requests() {
		if !op.running {
			e.announce(op)
		}
	}
	if e.background.timer != nil {
		e.background.wake.Ring()
	}
}

// A haltRole is the part that a call had in its engine's halt. It decides whether the
// call returns the cause of the job's end, or ErrAborted.
type haltRole uint8

const (
	startedAfterHalt haltRole = iota
	inProgressAtHalt          // so it may be the one that met a mismatch, or stalled
	causedHalt
)

func (e *Engine) roleOfNewCall() haltRole {
	if e.halted {
		return startedAfterHalt
	}
	return inProgressAtHalt
}

// errorAtEnd waits for the job's end, and is the error of a call that the halt cut short.
func (c *Context) errorAtEnd(rec *call.Record, role haltRole) error {
	e := c.engine
	e.awaitEnd(c, rec)
	switch result := e.result; {
	case result.Cause == nil:
		return diagnose.CallAfterEnd(e.rank)
	case role == startedAfterHalt:
	case e.failure != nil && e.failure.Cause != nil:
		if role == causedHalt {
			return e.failure.Cause
		}
	case result.Stalled, result.Diagnosed && e.failure != nil:
		return result.Cause
	}
	return fault.Aborted(e.result.Cause)
}

// Return notes that the rank's body has returned, with an error or nil.
func (e *Engine) Return(err error) {
	e.lock()
	defer e.unlock()
	e.returned = true
	switch open, locks := e.describeOpen(), e.describeLocks(); {
	case err != nil || e.postponed != nil:
		e.halt(Failure{Cause: cmp.Or(err, e.postponed)})
	case len(open) > 0:
		e.halt(Failure{Cause: diagnose.Unfinished(e.rank, open, e.operations.countRequests())})
	case len(locks) > 0:
		e.halt(Failure{Cause: diagnose.LocksHeld(e.rank, locks)})
	}
	for _, c := range e.contexts {
		c.haltIfUnreported()
	}
}

// AwaitEnd takes in the messages that reach a rank that has returned, so that
// they can be reported, until the job ends.
func (e *Engine) AwaitEnd() {
	e.lock()
	defer e.unlock()
	e.awaitEnd(nil, nil)
}

// AwaitGoroutines returns when the engine's own goroutines have, once the job has ended.
func (e *Engine) AwaitGoroutines() { e.goroutines.Wait() }
