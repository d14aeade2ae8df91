package rma

// This file holds the epochs of C: the times in which a rank may access a window. Tutti needs none
// of them, but a program that ignores them computes wrong results with other libraries.
//
// The calls that C replays use the state only through read and write (record.go).

import (
	"cmp"

	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/fault"
)

type epochs struct {
	locks     int // that the rank holds or waits for, in Go too
	nullLocks int // on NoRank, which let a rank at the end of a line flush like the others
	// fenced is set from a fence on, until another kind of epoch begins. It has opened an epoch only if that is accessed.
	fenced, accessed           bool
	started, posted, lockedAll bool
	allMode                    Mode
	lockedUpTo                 int    // the rank that a LockAll has come to
	notices                    uint64 // that this rank has sent (pscw.go)
	// targets are those of MPI_Win_start, and origins those of MPI_Win_post.
	targets, origins []int

	// For reports: the calls that have set accessed, started or lockedAll, and posted; and the last that has ended an epoch.
	access, opened, post, closed mark
}

func outOfEpoch(format string, args ...any) *fault.Problem {
	return fault.Found(fault.ErrUsage, format, args...)
}

// checkEpoch is for an access to a rank.
func (w *Window) checkEpoch(c Call, p *peer) *fault.Problem {
	e := &w.epochs
	switch {
	case read(c, &e.fenced), read(c, &e.lockedAll), read(c, &p.hold.count) > 0, read(c, &p.isTarget):
		return nil
	case e.started:
		return outOfEpoch("rank %d is not in the group of the %v", p.rank, e.opened).Advise("That group must hold every rank that the epoch accesses.")
	case len(w.Locks()) > 0:
		return w.notLocked(p.rank)
	case e.closed != mark{}:
		return outOfEpoch("no epoch is open: the last one ended with the %v", e.closed).Advise("%s", openAnEpoch)
	}
	return outOfEpoch("no epoch has been opened on the window from %v", w.made).Advise("%s", openAnEpoch)
}

const openAnEpoch = "An access must lie between two calls of MPI_Win_fence, between MPI_Win_lock and MPI_Win_unlock, or between MPI_Win_start and MPI_Win_complete."

// enterEpoch is for an access that has passed its checks.
func (w *Window) enterEpoch(c Call, p *peer) error {
	if w.epochs.fenced { // which checkEpoch has read
		write(c, &w.epochs.accessed, true)
		write(c, &w.epochs.access, c.mark())
	}
	if !p.isTarget {
		return nil
	}
	err := w.awaitPost(c, p)
	read(c, &p.needsPost) // so C replays the access only once Go has taken the post
	return err
}

// checkNoAccessEpoch is for a call that may open one. Locks of several ranks are one epoch.
func (w *Window) checkNoAccessEpoch(c Call, addsLock bool) *fault.Problem {
	e := &w.epochs
	open := func(by mark, end string) *fault.Problem {
		return outOfEpoch("the epoch of the %v is still open", by).Advise("End it with %s first. A rank has one access epoch at a time on a window.", end)
	}
	switch {
	case read(c, &e.started):
		return open(e.opened, "MPI_Win_complete")
	case read(c, &e.lockedAll):
		return open(e.opened, "MPI_Win_unlock_all")
	case !addsLock && read(c, &e.locks) > 0:
		return w.stillLocked().Advise("Call MPI_Win_unlock first. Locks do not mix with fences, nor with MPI_Win_start.")
	}
	return nil
}

// checkNoEpoch is checkNoAccessEpoch for any call but a fence.
func (w *Window) checkNoEpoch(c Call, addsLock bool) *fault.Problem {
	if read(c, &w.epochs.accessed) {
		return outOfEpoch("no fence has completed the %v", w.epochs.access).Advise("Every rank must call MPI_Win_fence once more, to end that epoch.")
	}
	return w.checkNoAccessEpoch(c, addsLock)
}

func (w *Window) checkNotPosted(c Call) *fault.Problem {
	if read(c, &w.epochs.posted) {
		return outOfEpoch("the epoch of the %v is still open", w.epochs.post).Advise("End it with MPI_Win_wait first, or with an MPI_Win_test that succeeds.")
	}
	return nil
}

func (w *Window) checkIdle() *fault.Problem {
	if len(w.Locks()) > 0 && !w.epochs.lockedAll {
		return w.stillLocked()
	}
	return cmp.Or(w.checkNoEpoch(Call{}, false), w.checkNotPosted(Call{}))
}

// Unended says which epoch is still open, if any is, for a rank that will make no more calls.
func (w *Window) Unended() *fault.Problem {
	w.service.Lock()
	defer w.service.Unlock()
	return w.checkIdle()
}

// Disown lets a rank finalize with its locks, which are then never released.
func (w *Window) Disown() {
	w.service.Lock()
	defer w.service.Unlock()
	w.epochs = epochs{}
}

func (w *Window) checkLock(c Call, p *peer) *fault.Problem {
	if read(c, &p.hold.count) > 0 {
		return outOfEpoch("this rank holds the lock of rank %d already, since the %v", p.rank, p.hold.by).Advise("Call MPI_Win_unlock first.")
	}
	return w.checkNoEpoch(c, true)
}

func (w *Window) checkFlush(c Call, rank int) *fault.Problem {
	switch e := &w.epochs; {
	case read(c, &e.lockedAll), rank == Everyone && read(c, &e.nullLocks) > 0:
	case read(c, &e.locks) == 0:
		return outOfEpoch("this rank holds no lock of the window").
			Advise("A flush is for an epoch of MPI_Win_lock or MPI_Win_lock_all. MPI_Win_fence and MPI_Win_complete complete their own accesses.")
	case rank != Everyone && read(c, &w.peer(rank).hold.count) == 0:
		return w.notLocked(rank)
	}
	return nil
}

func (w *Window) checkFence(c Call, asserts Asserts) *fault.Problem {
	if asserts&NoPrecede != 0 && read(c, &w.epochs.accessed) {
		return outOfEpoch("it asserts MPI_MODE_NOPRECEDE, but has the %v to complete", w.epochs.access).
			Advise("Give that only to a fence which starts an epoch and ends none. 0 is always right.")
	}
	return cmp.Or(w.checkNoAccessEpoch(c, false), w.checkNotPosted(c))
}

func (w *Window) noteFence(c Call, asserts Asserts) {
	write(c, &w.epochs.accessed, false)
	if write(c, &w.epochs.fenced, asserts&NoSucceed == 0); !w.epochs.fenced {
		write(c, &w.epochs.closed, mark{"MPI_Win_fence with MPI_MODE_NOSUCCEED", c.Site})
	}
}

// enter begins a call that only C has, and that C does not replay. Unless it fails, the caller must call leave.
func (w *Window) enter(c Call, kind call.Kind, check func() *fault.Problem) (leave func(), err error) {
	c.Kind, c.Peer = kind, call.NoRank
	span := w.comm.Trace().Begin(c.Record)
	w.service.Lock()
	leave = func() {
		w.service.Unlock()
		span.End()
	}
	if err = w.check(c, c.Peer); err == nil {
		if p := check(); p != nil {
			err = w.refuse(c, OutOfEpoch, p)
		}
	}
	if err != nil {
		leave()
	}
	return leave, err
}

// enterToEnd is enter for a call that ends the epoch of an opener, which must be open.
func (w *Window) enterToEnd(c Call, kind call.Kind, isOpen *bool, opener, hint string) (leave func(), err error) {
	return w.enter(c, kind, func() *fault.Problem {
		if *isOpen {
			return nil
		}
		return outOfEpoch("no epoch of %s is open", opener).Advise("%s", hint)
	})
}

// LockAll takes the locks in the order of the ranks. If it asked for all at once, two such calls could
// each hold a lock, and queue for the other's behind a writer that waits for that one.
func (w *Window) LockAll(c Call, m Mode) error {
	leave, err := w.enter(c, call.Lock, func() *fault.Problem { return w.checkNoEpoch(c, false) })
	if err != nil {
		return err
	}
	defer leave()
	e := &w.epochs
	e.fenced, e.lockedAll, e.allMode, e.opened = false, true, m, c.mark()
	for e.lockedUpTo = 0; e.lockedUpTo < len(w.parts) && err == nil; e.lockedUpTo++ {
		c.Peer = e.lockedUpTo
		err = w.acquire(c, c.Peer, m)
	}
	return err
}

// UnlockAll ends the epoch of a LockAll.
func (w *Window) UnlockAll(c Call) error {
	e := &w.epochs
	defer w.pause()
	leave, err := w.enterToEnd(c, call.Flush, &e.lockedAll, "MPI_Win_lock_all", "Call it once for each MPI_Win_lock_all. A lock from MPI_Win_lock needs MPI_Win_unlock.")
	if err != nil {
		return err
	}
	defer leave()
	if e.lockedAll, e.closed = false, c.mark(); e.allMode == Unchecked {
		return w.complete(c, Everyone, false)
	}
	return w.unlock(c, 0, len(w.parts), e.allMode)
}
