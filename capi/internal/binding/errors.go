package binding

import (
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
	"github.com/tutti-mpi/tutti/internal/fault"
)

// A mistake is one that a rank finds by itself, and that need not end the job.
type mistake struct {
	class int
	*fault.Problem
}

func wrong(class int, format string, args ...any) *mistake {
	kind := fault.ErrArgument
	switch class {
	case MPI_ERR_TRUNCATE:
		kind = fault.ErrCount
	case MPI_ERR_OTHER, MPI_ERR_UNSUPPORTED_OPERATION, MPI_ERR_NO_MEM:
		kind = fault.ErrUsage
	}
	return &mistake{class, fault.Found(kind, format, args...)}
}

func (m *mistake) advise(format string, args ...any) *mistake {
	m.Advise(format, args...)
	return m
}

func (m *mistake) of(kind error) *mistake {
	m.Kind = kind
	return m
}

// placeOf goes on from the name of a call.
func placeOf(rec *call.Record) string {
	if site := rec.Site.String(); site != "" {
		return " at " + site
	}
	return ""
}

func (f *frame) explain(m *mistake) error {
	where := placeOf(&f.rec)
	if world != nil {
		where += fmt.Sprintf(" on rank %d", world.Rank())
	}
	return fault.New(m.Kind, ", in %s%s\n  %s\n%s", f.rec.Name, where, m.What, m.Hint)
}

func (f *frame) raise(m *mistake) int {
	c := f.answerable()
	if c == nil {
		die(f.explain(m))
	}
	// The line would take too long to find, for a program that expects errors.
	if m.class <= MPI_ERR_LASTCODE { // or else the program has given the text
		describeCode(m.class, fmt.Sprintf("%s: %s. %s", f.rec.Name, m.What, m.Hint))
	}
	return c.handleError(m.class)
}

// fail handles an error that has ended the job, and been printed.
func (f *frame) fail(err error) int {
	c := f.answerable()
	if c == nil {
		die(err)
	}
	class := MPI_ERR_OTHER
	switch {
	case errors.Is(err, fault.ErrAborted), errors.Is(err, fault.ErrRankLost):
		class = MPI_ERR_PROC_ABORTED
	case errors.Is(err, fault.ErrCount):
		class = MPI_ERR_TRUNCATE
	case errors.Is(err, fault.ErrType):
		class = MPI_ERR_TYPE
	case errors.Is(err, fault.ErrMismatch):
		class = MPI_ERR_NOT_SAME
	}
	describeCode(class, diagnose.InC(err.Error()))
	return c.handleError(class)
}

// crash ends the process over a fault. The engine may have been cut off in the
// middle of a step, so the other ranks are left to the launcher.
func (f *frame) crash(at Address) {
	report(f.explain(wrong(MPI_ERR_BUFFER, "address %#x is not mapped, or is read-only", at).
		advise("A pointer among the arguments is wrong, or a buffer was freed or went out of scope while its request was pending.")))
	host.Flush()
	host.Exit(1)
}

// tellCrash explains a fault in the program's own code.
func tellCrash(instruction uintptr, at Address) {
	cause := "Check the indexes and pointers there. An earlier MPI call whose count was more than its buffer holds may have overwritten them."
	if at < firstPage {
		cause = "It went through a null pointer. Check that it is set on every rank that uses it, not only on the root."
	} else if onStack(int(at)) {
		cause = "The stack is full. Get large arrays from malloc."
	}
	where := placeOf(&call.Record{Site: call.SiteInC(instruction + 1)})
	fmt.Fprintf(standardError{}, "mpi: rank %d crashed%s, on memory that it may not touch\n%s\n", world.Rank(), where, cause)
}

// closePatience bounds the wait for the job's end, which a call from inside an Op holds up.
const closePatience = 3 * time.Second

// die ends the job over err, unless it has ended, and exits.
func die(err error) {
	host.Flush()
	if phase.Load() != running {
		report(err)
		host.Exit(fault.Status(err))
	}
	closed := make(chan error)
	go func() { closed <- rank.Close(err) }()
	select {
	case err = <-closed:
	case <-time.After(closePatience):
		report(err)
	}
	host.Exit(fault.Status(err))
}

// report does not flush stdio, whose lock the program may hold while it waits for input.
func report(err error) { fmt.Fprintln(standardError{}, err) }

// standardError takes whole reports, and prints them in C's words.
type standardError struct{}

func (standardError) Write(report []byte) (int, error) {
	_, err := os.Stderr.WriteString(diagnose.InC(string(report)))
	return len(report), err
}
