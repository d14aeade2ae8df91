package binding

import (
	"errors"
	"fmt"
	"os"
	"time"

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
		m.What, m.Hint = withFortransSubscripts(m.What), withFortransSubscripts(m.Hint)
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

// crash ends the process after a segmentation fault inside a call. The engine may
// have been cut off in the middle of a step, so the launcher must end the other ranks.
func (f *frame) crash(at Address) {
	m := wrong(MPI_ERR_BUFFER, "address %#x is not mapped, or is read-only", at).
		advise("A pointer among the arguments is wrong, or a buffer was freed or went out of scope while its request was pending.")
	if r := requestUsing(at); r != nil { // f's call has only made progress for it
		f.rec, m = r.origin.record(), r.freedTooSoon("its buffer was freed while it was pending: address %#x is not mapped", at)
	}
	reportCrash(f.explain(m))
	host.Flush()
	host.Exit(1)
}

// Crashed explains a fault in C: in a call that was being replayed, or if that is nil, in the program's own code.
func Crashed(replayed *shared.Crossing, instruction uintptr, at Address) {
	if replayed != nil {
		(&frame{rec: origin{int(replayed.Number), uintptr(replayed.Call.Caller.PC)}.record()}).crash(at)
	}
	cause := "Check the indexes and pointers there. An earlier MPI call may have overwritten them, " +
		"if its count was more than its buffer holds, or if that was freed or went out of scope while the request was pending."
	if at < firstPage {
		cause = "It went through a null pointer. Check that it is set on every rank that uses it, not only on the root."
	} else if onStack(int(at)) {
		cause = "The stack is full. Get large arrays from malloc."
	}
	where := placeOf(&call.Record{Site: call.SiteInC(instruction + 1)})
	reportCrash(fmt.Errorf("mpi: rank %d crashed%s, on memory that it may not touch\n%s", world.Rank(), where, cause))
}

// reportCrash also tells the trace, since the other ranks will see only that the process has gone.
func reportCrash(err error) {
	if report(err); phase() == shared.Running {
		rank.TraceCrash(err)
	}
}

// closeTimeout bounds die's wait for the job to end. The job cannot end if die was
// called from inside a user's Op.
const closeTimeout = 3 * time.Second

// die ends the job with err, unless the job has ended already, and exits.
func die(err error) {
	if w, found := takeUnheeded(); found {
		report(errors.New(w.Text))
	}
	dieBy(rank.Close, err)
}

const locateTimeout = 500 * time.Millisecond

// interrupt ends the job from a signal handler, whose thread has stopped in the middle of another call.
func (f *frame) interrupt() {
	// That call may have been reading the program's debug information, under a lock.
	located := make(chan string, 1)
	go func(site call.Site) { located <- site.String() }(f.rec.Site)
	select {
	case <-located:
	case <-time.After(locateTimeout):
		f.rec.Site = call.Site{}
	}
	if f.rec.Name == "MPI_Abort" {
		dieBy(rank.Abandon, f.aborted(f.crossing.Call.Arguments[1]))
	}
	dieBy(rank.Abandon, f.explain(wrong(MPI_ERR_OTHER, "a signal handler called it in the middle of another MPI call, or had jumped out of one").
		advise("Only MPI_Abort may be called so. Have the handler set a flag, and test that between calls.")))
}

func dieBy(endJob func(error) error, err error) {
	host.Flush()
	if phase() != shared.Running {
		report(err)
		exit(err)
	}
	closed := make(chan error)
	go func() { closed <- endJob(err) }()
	select {
	case err = <-closed:
		exit(err)
	case <-time.After(closeTimeout):
		reportEnd(err)
		host.GiveUp(fault.Status(err))
	}
}

// flushTimeout bounds the wait for a lock of Fortran's or Python's, which the program may hold.
const flushTimeout = time.Second

// exit first does what those languages would do at their own end.
func exit(cause error) {
	time.AfterFunc(flushTimeout, func() { host.Exit(fault.Status(cause)) })
	var heading string
	if errors.Is(cause, fault.ErrDeadlock) {
		heading = fmt.Sprintf("The Python stack of rank %d:", world.Rank())
	}
	host.LeavePython(heading)
	host.FlushFortran()
	host.Exit(fault.Status(cause))
}

// reportEnd is report for why the job ends, which a process says only once.
func reportEnd(cause error) { host.Explain(fault.TextOf(cause)[fault.C] + "\n") }

// report prints err in C's words. It does not flush stdio, whose lock the program may
// hold while it waits for input.
func report(err error) { fmt.Fprintln(os.Stderr, fault.TextOf(err)[fault.C]) }
