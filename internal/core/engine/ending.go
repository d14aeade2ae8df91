package engine

import (
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
	"github.com/tutti-mpi/tutti/internal/fault"
)

// A job ends in two steps: every engine halts, and only then does each get the
// Result and let its calls return. So no call returns while another rank may
// still touch its buffers.
type ending struct {
	returned bool
	halted   bool
	trouble  *Failure // that this rank found
	ended    bool
	verdict  Result
}

// Failure is what a rank reports: an error, or a Mismatch for the job to explain.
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

// halt stops e over its first trouble.
func (e *Engine) halt(t Failure) {
	if !e.halted {
		e.halted, e.trouble = true, &t
		e.Report(t)
	}
}

// Halt makes e stop touching buffers. Its calls wait for End.
func (e *Engine) Halt() {
	e.lock()
	defer e.unlock()
	e.halted = true
}

// End lets the calls of a halted engine return.
func (e *Engine) End(v Result) {
	e.lock()
	defer e.unlock()
	e.ended, e.verdict = true, v
	for _, s := range e.sleepers {
		e.wake(s)
	}
}

func never() bool { return false }

// A role is the part that a call had in its engine's halt.
type role uint8

const (
	latecomer role = iota // began afterwards
	witness               // was at work, and so may have found a clash or a stall
	culprit
)

// present is the role of a call that begins now, unless it is to blame.
func (e *Engine) present() role {
	if e.halted {
		return latecomer
	}
	return witness
}

// outcome waits for the job's end, and is the error of a call that e's halt cut short.
func (e *Engine) outcome(rec *call.Record, why errand, part role) error {
	e.await(never, rec, why)
	switch v := e.verdict; {
	case v.Cause == nil:
		return diagnose.CallAfterEnd(e.rank)
	case part == latecomer:
	case e.trouble != nil && e.trouble.Cause != nil:
		if part == culprit {
			return e.trouble.Cause
		}
	case v.Stalled, v.Diagnosed && e.trouble != nil:
		return v.Cause
	}
	return fault.Aborted(e.verdict.Cause)
}

// Refuse ends the job over a mistake in a call's arguments, and explains it.
func (c *Context) Refuse(rec *call.Record, p *fault.Problem) error {
	c.e.lock()
	defer c.e.unlock()
	return c.refuse(rec, p)
}

func (c *Context) refuse(rec *call.Record, p *fault.Problem) error {
	err := c.explain(rec, p)
	c.e.halt(Failure{Cause: err})
	c.e.await(never, rec, errand{context: c})
	return err
}

func (c *Context) explain(rec *call.Record, p *fault.Problem) error {
	return diagnose.Refusal(c.e.rank, c.describe(rec), p)
}

// Return notes that the rank's body has returned, with an error or nil.
func (e *Engine) Return(err error) {
	e.lock()
	defer e.unlock()
	e.returned = true
	switch {
	case err != nil:
		e.halt(Failure{Cause: err})
	case !e.open.empty():
		e.halt(Failure{Cause: diagnose.Unfinished(e.rank, e.openCalls(), e.counts.Open)})
	}
}

// AwaitEnd takes in the messages that reach a rank that has returned, so that
// they can be reported, until the job ends.
func (e *Engine) AwaitEnd() {
	e.lock()
	defer e.unlock()
	e.await(never, nil, errand{})
}
