package binding

// This file makes the mistakes of calls, and takes them to their error handlers.

import (
	"errors"
	"fmt"

	"github.com/tutti-mpi/tutti/capi/internal/shared"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
	"github.com/tutti-mpi/tutti/internal/fault"
)

// A mistake is an error that the binding finds in a call, with its MPI error class.
// It need not end the job. Its Problem is in C's words.
type mistake struct {
	class int
	*fault.Problem
	// These are for the default handler of files, which ends the job over a final mistake, and does not warn of a quiet one.
	final, quiet bool
}

// wrong starts a mistake of the given class.
func wrong(class int, format string, args ...any) *mistake {
	kind := fault.ErrArgument
	switch class {
	case MPI_ERR_TRUNCATE:
		kind = fault.ErrCount
	case MPI_ERR_OTHER, MPI_ERR_UNSUPPORTED_OPERATION, MPI_ERR_NO_MEM:
		kind = fault.ErrUsage
	}
	return &mistake{class: class, Problem: fault.Found(kind, format, args...)}
}

func (m *mistake) advise(format string, args ...any) *mistake {
	m.Advise(format, args...)
	return m
}

// raise ends the call over m, unless that is nil.
func (m *mistake) raise() {
	if m != nil {
		panic(m)
	}
}

// catch returns the mistake with which check ends, if any.
func catch(check func()) (m *mistake) {
	defer func() {
		thrown := recover()
		if m, _ = thrown.(*mistake); m == nil && thrown != nil {
			panic(thrown)
		}
	}()
	check()
	return nil
}

// checkProblem ends the call over a Problem that the core has found, unless that is nil.
func checkProblem(class int, p *fault.Problem) {
	if p != nil {
		panic(&mistake{class: class, Problem: p})
	}
}

// in is m, said of the request of an earlier call.
func (m *mistake) in(r *request) *mistake {
	said := wrong(m.class, "%s, in the %v", m.What, r).of(m.Kind).advise("%s", m.Hint)
	said.final = m.final
	return said
}

// unexpected makes m end the job even under a file's default handler, as other libraries let it pass and so no program checks for it.
func (m *mistake) unexpected() *mistake {
	m.final = true
	return m
}

// of overrides the kind of error that wrong chose from the class.
func (m *mistake) of(kind error) *mistake {
	m.Kind = kind
	return m
}

// placeOf is " at file:line" for a call, or empty if that is not known.
func placeOf(rec *call.Record) string { return diagnose.At(rec.Site.String()) }

// explain is the report of a mistake in f's call.
func (f *frame) explain(m *mistake) error {
	rank := diagnose.NoWorld
	if world != nil {
		rank = world.Rank()
	}
	return diagnose.Refusal(rank, diagnose.Call{Name: f.rec.Name, Site: f.rec.Site.String()}, m.Problem)
}

// raise gives a mistake to the error handler, and returns the call's error code.
func (f *frame) raise(m *mistake) int {
	if f.ofTool {
		return toolCode(m)
	} else if f.origin.inFortran() {
		m.putInFortran()
	}
	c := f.handlerFor(m.final)
	if c == nil {
		die(f.explain(m))
	} else if c.errhandler.Load() == fileDefault && !m.quiet {
		unheeded.CompareAndSwap(nil, &returnedError{f.origin, m})
	}
	// The text has no source line, since finding one is slow and this program expects
	// errors. A class that the program has added keeps the text that it was given.
	if m.class <= MPI_ERR_LASTCODE {
		describeCode(m.class, fmt.Sprintf("%s: %s. %s", f.rec.Name, m.What, m.Hint))
	}
	return f.handleError(c, m.class)
}

// fail is raise for an error that has already ended the job and been printed.
func (f *frame) fail(err error) int {
	// A program that outlives its job may try files too.
	c := f.handlerFor(world == nil || world.errhandler.Load().ends())
	if c == nil && phase() == shared.Finalized { // where die would print it once more on every rank
		exit(err)
	} else if c == nil {
		die(err)
	}
	class := errorClass(err)
	describeCode(class, fault.TextOf(err)[fault.C])
	return f.handleError(c, class)
}

// errorClass is the MPI error class of an error of the core, or of one of its kinds.
func errorClass(err error) int {
	switch {
	case errors.Is(err, fault.ErrAborted), errors.Is(err, fault.ErrRankLost):
		return MPI_ERR_PROC_ABORTED
	case errors.Is(err, fault.ErrCount):
		return MPI_ERR_TRUNCATE
	case errors.Is(err, fault.ErrType):
		return MPI_ERR_TYPE
	case errors.Is(err, fault.ErrMismatch):
		return MPI_ERR_NOT_SAME
	}
	return MPI_ERR_OTHER
}
