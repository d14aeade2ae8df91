package binding

// This file holds what the thread level promises, and what follows from it for a stall.

import (
	"fmt"
	"slices"
	"sync/atomic"

	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
	"github.com/tutti-mpi/tutti/internal/runtime/scan"
)

// mainThread is the one that has called MPI_Init.
var mainThread int32

// brokeLevel is set once a thread has communicated that the thread level does not allow to.
var brokeLevel atomic.Bool

func (f *frame) QueryThread(provided ref) { provided.set(int(facts.ThreadLevel)) }
func (f *frame) IsThreadMain(flag ref)    { flag.setFlag(f.crossing.Thread == mainThread) }

func onlyMainMayCall() bool { return facts.ThreadLevel < MPI_THREAD_SERIALIZED }

// checkThread ends a call from another thread than the main one. Tutti can serve it at any level, but other
// libraries cannot, unless it only asks for something.
func (f *frame) checkThread() {
	asks := f.comm == nil && f.rec.Kind != call.Wait || f.rec.Name == "MPI_Comm_rank" || f.rec.Name == "MPI_Comm_size"
	if !asks && onlyMainMayCall() && !brokeLevel.Swap(true) {
		place := placeOf(&f.rec)
		world.Engine().Warn(diagnose.Warning{Line: "a second thread" + place, Text: fmt.Sprintf("mpi: warning: a second thread of rank %d called %s%s, but the thread level allows only the one that started MPI\n"+
			"Start with MPI_Init_thread, and ask for MPI_THREAD_MULTIPLE, or for MPI_THREAD_SERIALIZED if the threads take turns.",
			world.Rank(), f.rec.Name, place)})
	}
}

// scanThreads says what the program's threads could do, beside the so many that are parked in calls.
func scanThreads(parked int) diagnose.Threads {
	threads, ok := scan.ProgramThreads(host.RoleOf)
	switch {
	case ok && len(threads.InCalls) != parked:
	case ok && threads.OthersAsleep:
		return diagnose.CannotCall
	case facts.ThreadLevel == MPI_THREAD_MULTIPLE, brokeLevel.Load(), parked > 1:
	case !ok, !onlyMainMayCall(), slices.Equal(threads.InCalls, []int{int(mainThread)}):
		return diagnose.MayNotCall
	}
	return diagnose.MayCall
}
