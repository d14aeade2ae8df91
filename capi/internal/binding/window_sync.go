package binding

// This file holds the calls that open and close a window's epochs.

import (
	"github.com/tutti-mpi/tutti/internal/core/rma"
	"github.com/tutti-mpi/tutti/internal/diag/call"
)

func checkAsserts(asserts int) {
	if asserts&^(MPI_MODE_NOCHECK|MPI_MODE_NOPRECEDE|MPI_MODE_NOPUT|MPI_MODE_NOSTORE|MPI_MODE_NOSUCCEED) != 0 {
		panic(wrong(MPI_ERR_ASSERT, "assert is %d", asserts).advise("Give 0, or some of MPI_MODE_NOCHECK, _NOPRECEDE, _NOPUT, _NOSTORE and _NOSUCCEED joined by |."))
	}
}

// targetOf leaves it to the core to check the rank.
func targetOf(rank int) int {
	if rank == MPI_PROC_NULL {
		return call.NoRank
	}
	return rank
}

func (f *frame) WinFence(asserts int, w *window) {
	checkAsserts(asserts)
	f.warnIfFreed(w)
	promised := number(asserts&MPI_MODE_NOPRECEDE != 0)*int(rma.NoPrecede) | number(asserts&MPI_MODE_NOSUCCEED != 0)*int(rma.NoSucceed)
	checkWindow(w.Fence(&f.rec, f.recording(), rma.Asserts(promised)))
}

func lockMode(m rma.Mode, asserts int) rma.Mode {
	if checkAsserts(asserts); asserts&MPI_MODE_NOCHECK != 0 {
		return rma.Unchecked
	}
	return m
}

func (f *frame) WinLock(lockType, rank, asserts int, w *window) {
	m := rma.Shared
	if lockType == MPI_LOCK_EXCLUSIVE {
		m = rma.Exclusive
	} else if lockType != MPI_LOCK_SHARED {
		panic(wrong(MPI_ERR_LOCKTYPE, "lock_type is %d", lockType).advise("Give MPI_LOCK_EXCLUSIVE or MPI_LOCK_SHARED. The rank comes second."))
	}
	checkWindow(w.Lock(f.onWindow(), targetOf(rank), lockMode(m, asserts)))
}

func (f *frame) WinLockAll(asserts int, w *window) {
	checkWindow(w.LockAll(f.onWindow(), lockMode(rma.Shared, asserts)))
}

func (f *frame) WinUnlock(rank int, w *window) { checkWindow(w.Unlock(f.onWindow(), targetOf(rank))) }
func (f *frame) WinUnlockAll(w *window)        { checkWindow(w.UnlockAll(f.onWindow())) }

func (f *frame) WinFlush(rank int, w *window) {
	checkWindow(w.Flush(f.onWindow(), targetOf(rank), false))
}

func (f *frame) WinFlushLocal(rank int, w *window) {
	checkWindow(w.Flush(f.onWindow(), targetOf(rank), true))
}
func (f *frame) WinFlushAll(w *window)      { f.WinFlush(rma.Everyone, w) }
func (f *frame) WinFlushLocalAll(w *window) { f.WinFlushLocal(rma.Everyone, w) }
func (f *frame) WinSync(w *window)          { w.Sync(f.onWindow()) }

// ranksOf is where the members of a group are in w.
func (w *window) ranksOf(h handle, asserts int) []int {
	checkAsserts(asserts)
	members := groupOf(h, "group").members
	ranks := make([]int, len(members))
	for i, member := range members {
		if ranks[i] = w.group().rankOf(member); ranks[i] == MPI_UNDEFINED {
			panic(wrong(MPI_ERR_GROUP, "the group holds rank %d of MPI_COMM_WORLD, which is not in the window", member).advise("Make the group of ranks from MPI_Win_get_group."))
		}
	}
	return ranks
}

func (f *frame) WinPost(h handle, asserts int, w *window) {
	f.warnIfFreed(w)
	checkWindow(w.Post(f.onWindow(), w.ranksOf(h, asserts)))
}

func (f *frame) WinStart(h handle, asserts int, w *window) {
	checkWindow(w.Start(f.onWindow(), w.ranksOf(h, asserts)))
}

func (f *frame) WinComplete(w *window) { checkWindow(w.Complete(f.onWindow())) }

func (f *frame) WinWait(w *window) {
	_, err := w.Wait(f.onWindow(), true)
	checkWindow(err)
}

func (f *frame) WinTest(w *window, flag ref) {
	flag.setFlag(false)
	done, err := w.Wait(f.onWindow(), false)
	checkWindow(err)
	flag.setFlag(done)
}
