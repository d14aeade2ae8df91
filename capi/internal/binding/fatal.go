package binding

// This file ends the process, over a fatal error, a crash or a call from a signal handler.

import (
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/tutti-mpi/tutti/capi/internal/shared"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/fault"
)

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
