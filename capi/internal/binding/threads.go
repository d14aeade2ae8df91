package binding

// This file holds what the thread level promises, and what follows from it for a stall.

import (
	"fmt"
	"slices"
	"sync/atomic"

	"github.com/tutti-mpi/tutti/capi/internal/shared"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
	"github.com/tutti-mpi/tutti/internal/runtime/scan"
)

// mainThread is the one that has called MPI_Init.
var mainThread atomic.Int32

func threadLevel() int { return int(facts.ThreadLevel.Load()) }

var threadLevelNames = map[int]string{
	MPI_THREAD_SINGLE: "MPI_THREAD_SINGLE", MPI_THREAD_FUNNELED: "MPI_THREAD_FUNNELED",
	MPI_THREAD_SERIALIZED: "MPI_THREAD_SERIALIZED", MPI_THREAD_MULTIPLE: "MPI_THREAD_MULTIPLE",
}

// raiseThreadLevel does that only if no other thread may be in a call, which would hold none of the locks that the new level needs.
func (f *frame) raiseThreadLevel(level int) {
	if level > threadLevel() && (!onlyMainMayCall() || f.crossing.Thread == mainThread.Load()) {
		facts.ThreadLevel.Store(int32(level))
	}
}

// brokeLevel is set once a thread has communicated that the thread level does not allow to.
var brokeLevel atomic.Bool

func (f *frame) QueryThread(provided ref) { provided.set(int(facts.WorldThreadLevel)) }
func (f *frame) IsThreadMain(flag ref)    { flag.setFlag(f.crossing.Thread == mainThread.Load()) }

func onlyMainMayCall() bool { return threadLevel() < MPI_THREAD_SERIALIZED }

// checkThread ends a call from another thread than the main one. Tutti can serve it at any level, but other
// libraries cannot, unless it only asks for something.
func (f *frame) checkThread() {
	asks := f.comm == nil && f.rec.Kind != call.Wait || slices.Contains([]string{"MPI_Comm_rank", "MPI_Comm_size", "MPI_Session_init"}, f.rec.Name)
	if !asks && phase() == shared.Running && onlyMainMayCall() && !brokeLevel.Swap(true) {
		place := placeOf(&f.rec)
		world.Engine().Warn(diagnose.Warning{Line: "a second thread" + place, Text: fmt.Sprintf("mpi: warning: a second thread of rank %d called %s%s, but the thread level allows only the one that started MPI\n"+
			"Start with MPI_Init_thread, and ask for MPI_THREAD_MULTIPLE, or for MPI_THREAD_SERIALIZED if the threads take turns. A session asks with its hint thread_level.",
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
	case threadLevel() == MPI_THREAD_MULTIPLE, brokeLevel.Load(), parked > 1:
	case !ok, !onlyMainMayCall(), slices.Equal(threads.InCalls, []int{int(mainThread.Load())}):
		return diagnose.MayNotCall
	}
	return diagnose.MayCall
}
