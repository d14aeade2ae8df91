package engine

// This file says where an error goes. It belongs to the operation that met it or, if
// ranks disagree in a collective, to the communicator. The communicator's ErrorPolicy
// decides whether it also ends the job. So that none is lost, an error that no call can
// return ends the job under either policy.

import (
	"strings"

	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
	"github.com/tutti-mpi/tutti/internal/fault"
	"github.com/tutti-mpi/tutti/internal/transport"
)

// An ErrorPolicy says what an error on a communicator does to the job.
type ErrorPolicy uint8

const (
	// EndJob ends the job at once, even if the program never looks at the operation.
	// The job then explains the error from the state of all ranks. Go has no other policy.
	EndJob ErrorPolicy = iota
	// ReturnErrors gives the operation a LocalError, and the job goes on.
	ReturnErrors
)

// SetErrorPolicy applies to the errors that are found from now on.
func (c *Context) SetErrorPolicy(policy ErrorPolicy) {
	c.engine.lock()
	defer c.engine.unlock()
	c.errorPolicy = policy
}

// A LocalError is the error of an operation after which the job goes on.
type LocalError struct{ Problem *fault.Problem }

func (e LocalError) Error() string { return e.Problem.What }
func (e LocalError) Unwrap() error { return e.Problem.Kind }

// fail gives op an error that this rank can explain by itself.
func (op *operation) fail(p *fault.Problem) {
	switch c := op.context; {
	case c.errorPolicy == EndJob || op.detached:
		op.atFault = true
		c.engine.halt(Failure{Cause: c.explain(op.callRecord(), p)})
	case op.err == nil:
		op.err = LocalError{p}
	}
}

// callRecord is op.record, which the blocking collectives leave out to save a copy.
func (op *operation) callRecord() *call.Record {
	if op.schedule != nil {
		return op.schedule.record
	}
	return &op.record
}

// Refuse ends the job over a mistake in a call's arguments, whatever the policy, and explains it.
func (c *Context) Refuse(rec *call.Record, p *fault.Problem) error {
	c.engine.lock()
	defer c.engine.unlock()
	return c.refuse(rec, p)
}

func (c *Context) refuse(rec *call.Record, p *fault.Problem) error {
	err := c.explain(rec, p)
	c.engine.halt(Failure{Cause: err})
	c.engine.awaitEnd(c, rec)
	return err
}

func (c *Context) explain(rec *call.Record, p *fault.Problem) error {
	return diagnose.Refusal(c.engine.rank, c.describe(rec), p)
}

// mismatchOf describes a message that does not fit a call.
func (c *Context) mismatchOf(f *transport.Frame, rec *call.Record) *diagnose.Mismatch {
	m := &diagnose.Mismatch{Rank: c.engine.rank, Message: describeMessage(f), SentType: c.engine.predefinedName(f)}
	if c.errorPolicy == EndJob {
		m.Call = c.describe(rec)
	} else { // source lines would take too long to find, for a program that expects errors
		m.Call = c.describeArguments(rec)
	}
	return m
}

// failCollective fails c over a message that does not fit the collective of that number.
func (c *Context) failCollective(f *transport.Frame, number uint32, rec *call.Record, wantedCount int) {
	if c.engine.halted || c.revoked != nil {
		return
	}
	m, op := c.mismatchOf(f, rec), c.collectiveNumbered(number)
	m.Call.Number, m.Call.Lists, m.WantedCount = number, op.describeLists(), wantedCount
	if c.errorPolicy == EndJob {
		if op != nil {
			op.atFault = true
		}
		c.engine.halt(Failure{Mismatch: m})
		return
	}
	p := m.Local()
	if op != nil {
		op.fail(p)
		c.revoke(p.Kind)
		return
	}
	// This rank has finished that collective, so the next one gets its error.
	c.unreported = c.explain(rec, p)
	c.announceRevoked(p.Kind)
	if c.withdrawCollectives(p); c.engine.returned {
		c.haltIfUnreported()
	}
}

// haltIfUnreported is for a rank that will make no more calls.
func (c *Context) haltIfUnreported() {
	if c.unreported != nil {
		c.engine.halt(Failure{Cause: c.unreported})
	}
}

// predefinedName is the name of the type of a message from a C rank to a C rank, if that is made of
// one predefined datatype. Every C process registers those names first, and so gives them the same indexes.
func (e *Engine) predefinedName(f *transport.Frame) string {
	if name := f.Header.Type.Name(layout.Names()); e.leniencyWith(f.From) != call.NeverLenient && strings.HasPrefix(name, "MPI_") {
		return name
	}
	return ""
}
