package job

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/fault"
	"github.com/tutti-mpi/tutti/internal/runtime/control"
)

// Rank 0's supervisor decides when a job of processes ends, and the control tree takes
// the result to the other ranks. A rank that loses its parent in the tree ends with
// that loss as its result.
//
// The order of shutdown matters. A failure is printed before the result is passed on,
// because a launcher may kill all ranks as soon as one exits. The engine halts before
// its transport closes. The rank's calls return last, after the launcher has been told,
// because the process may exit at once.

// awaitEnding returns when the job must end. On rank 0 it runs the supervisor.
func (w *wireUp) awaitEnding(ctx context.Context, sup *supervisor) control.Ending {
	defer context.AfterFunc(ctx, func() {
		cause := interruption(ctx, fmt.Sprintf("rank %d", w.Rank))
		w.node.Report(engine.Failure{Cause: &fault.Error{Text: fault.TextOf(cause), Causes: []error{cause, control.ErrInterrupted}}})
	})()
	if w.Rank > 0 {
		return <-w.node.Endings()
	}
	result := sup.watch(context.WithoutCancel(ctx))
	if errors.Is(result.Cause, control.ErrInterrupted) {
		result.Cause = w.node.Snapshot().Interrupted(result.Cause)
	}
	return control.Ending{Result: result, Unreported: true}
}

// shutDown ends this rank's part in the job. It does not print the death of a process
// under tutti run, which reports that itself.
func (w *wireUp) shutDown(ending control.Ending, local *localRanks, link *processLink) {
	prints := ending.Unreported && ending.Cause != nil && local.Print != nil && (!w.UnderTuttiRun || !errors.Is(ending.Cause, control.ErrDied))
	if prints {
		local.Print(ending.Cause)
		w.SetExplained(fault.Status(ending.Cause))
	}
	local.halt()
	local.finishTrace(ending.Cause)
	w.node.End(ending.Result)
	if !local.isAbandoned() { // or else the engine may not have halted
		local.unlessAbandoned(link.close)
	}
	// Other launchers would wait for the ranks that the result cannot reach.
	if prints && (w.UnderTuttiRun || control.CutOff(ending.Cause)) {
		w.Abort(fault.Status(ending.Cause))
	} else {
		w.finalizeLaunch(ending.Cause)
	}
	local.end(ending.Result)
}

// finalizeLaunch tells the launcher that this rank is done. It ignores errors, since a
// launcher that is gone need not be told. The library behind a native transport would
// wait for ever for a lost rank, so it is not called after a death, and otherwise gets
// a timeout in case a rank is lost at this moment.
func (w *wireUp) finalizeLaunch(cause error) {
	timeout := time.Minute
	switch {
	case w.NativeTransport == nil && cause != nil:
		_ = w.FinalizeFailed()
		return
	case w.NativeTransport == nil:
		_ = w.Finalize()
		return
	case errors.Is(cause, control.ErrDied):
		return
	case cause != nil:
		timeout = 5 * time.Second
	}
	done := make(chan struct{})
	go func() {
		_ = w.Finalize()
		close(done)
	}()
	select {
	case <-done:
	case <-time.After(timeout):
	}
}
