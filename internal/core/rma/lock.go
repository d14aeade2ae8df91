package rma

// This file holds the calls that take and release the lock of ticket.go, and what a rank knows of those that it holds.

import (
	"cmp"
	"slices"

	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
	"github.com/tutti-mpi/tutti/internal/fault"
)

// A hold is how a rank holds one lock. In Go its goroutines may hold a shared one several times.
type hold struct {
	count int
	mode  Mode
	by    mark // the latest
}

// Lock takes the lock of a rank's part.
func (w *Window) Lock(c Call, rank int, m Mode) error {
	if w == nil {
		return onNil(c)
	}
	c.Kind, c.Peer = call.Lock, rank
	defer w.comm.Trace().Begin(c.Record).End()
	w.service.Lock()
	defer w.service.Unlock()
	if err := w.check(c, rank); err != nil {
		return err
	} else if rank == call.NoRank {
		w.epochs.nullLocks++
		return nil
	}
	p := w.peer(rank)
	if w.inC {
		if problem := w.checkLock(c, p); problem != nil {
			return w.refuse(c, OutOfEpoch, problem)
		}
		write(c, &w.epochs.fenced, false)
	}
	write(c, &w.epochs.locks, read(c, &w.epochs.locks)+1)
	if err := w.acquire(c, rank, m); err != nil {
		return err
	}
	write(c, &p.hold, hold{p.hold.count + 1, m, c.mark()})
	w.recordLock(c, rank, anyQueued|m.excludedBy(), uint64(m))
	return nil
}

func (w *Window) acquire(c Call, rank int, m Mode) error {
	w.service.NoteContact()
	target := &w.parts[rank]
	if m == Unchecked || target.isMapped() && target.control.lock.tryLock(m) {
		return nil
	}
	pending := w.service.Begin(c.Record)
	if target.isMapped() {
		w.enqueue(&lockWait{owner: rank, mode: m, pending: pending.Add(), waiter: w.rank})
	} else {
		w.linkTo(rank).lock(m, pending)
	}
	return pending.Wait(c.Record)
}

// Unlock completes the accesses to a rank, and releases its lock. In Go, where a lock may guard any rank's elements, it completes all.
func (w *Window) Unlock(c Call, rank int) error {
	if w == nil {
		return onNil(c)
	}
	c.Kind, c.Peer = call.Flush, rank
	defer w.comm.Trace().Begin(c.Record).End()
	defer w.pause()
	w.service.Lock()
	defer w.service.Unlock()
	if err := w.check(c, rank); err != nil {
		return err
	} else if rank == call.NoRank {
		w.epochs.nullLocks = max(w.epochs.nullLocks-1, 0)
		return nil
	}
	// The accesses to the rank itself share a packet with its release.
	if !w.inC && (w.strict || slices.ContainsFunc(w.links.busy, func(l *link) bool { return l.rank != rank })) {
		if err := w.complete(c, Everyone, false); err != nil {
			return err
		}
	}
	p := w.peer(rank)
	if h := w.taggedHold(rank); h.count > 0 {
		return w.unlock(c, rank, rank+1, h.mode)
	} else if read(c, &p.hold.count) == 0 {
		return w.refuse(c, OutOfEpoch, w.notLocked(rank))
	}
	m := read(c, &p.hold.mode)
	write(c, &p.hold.count, p.hold.count-1)
	write(c, &w.epochs.locks, read(c, &w.epochs.locks)-1)
	if w.inC {
		write(c, &w.epochs.closed, c.mark())
	}
	w.recordLock(c, rank, anyQueued, -uint64(m))
	return w.unlock(c, rank, rank+1, m)
}

// unlock completes the accesses to the ranks from lo up to hi, and releases their locks.
func (w *Window) unlock(c Call, lo, hi int, m Mode) error {
	var changed error
	var pending engine.Pending
	for rank := lo; rank < hi; rank++ {
		if w.strict {
			changed = cmp.Or(changed, w.settle(w.peer(rank)))
		}
		switch {
		case !w.parts[rank].isMapped():
			if pending == (engine.Pending{}) {
				pending = w.service.Begin(c.Record)
			}
			w.linkTo(rank).unlock(m, pending)
		case m != Unchecked:
			w.release(rank, m)
		}
	}
	w.service.NoteContact()
	if pending == (engine.Pending{}) {
		return changed
	}
	return cmp.Or(w.await(c, pending), changed)
}

func (w *Window) notLocked(rank int) *fault.Problem {
	p := fault.Found(fault.ErrUsage, "this rank does not hold the lock of rank %d", rank)
	switch locks := w.Locks(); {
	case w.epochs.lockedAll:
		return p.Advise("The epoch is from the %v, which MPI_Win_unlock_all ends.", w.epochs.opened)
	case len(locks) > 0:
		return p.Advise("It holds that of rank %d, since the %v. Give both calls the same rank.", locks[0].Peer, mark{locks[0].Name, locks[0].Site})
	}
	return p.Advise("Unlock once for each lock that is taken, on the rank that took it.")
}

// Locks implements engine.Server.
func (w *Window) Locks() (calls []call.Record) {
	add := func(rank int, by mark) {
		calls = append(calls, call.Record{Name: by.name, Site: by.site, Type: layout.None, Kind: call.Lock, Peer: rank})
	}
	if e := &w.epochs; e.lockedAll && e.lockedUpTo == len(w.parts) {
		add(diagnose.AllLocks, e.opened)
	} else if e.lockedAll {
		for rank := range e.lockedUpTo {
			add(rank, e.opened)
		}
	}
	if w.epochs.locks == 0 && w.lockCalls[0].Load() == nil {
		return calls
	}
	for rank := range w.parts {
		if h := w.taggedHold(rank); h.count > 0 {
			add(rank, h.by)
		} else if p := w.peers[rank]; p != nil && p.hold.count > 0 {
			add(rank, p.hold.by)
		}
	}
	return calls
}
