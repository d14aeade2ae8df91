package rma

// This file holds the lock that each part has for the program.
//
// It is a word in the part's control, which a rank takes and releases with one atomic operation. One that cannot
// draws a ticket and queues, so no rank starves, and a writer that waits keeps new readers out. It then waits
// in the engine, where a deadlock is seen. Whoever makes way for the next ticket wakes its rank with a frame.
// An owner queues in the same way for the ranks that have not mapped its part.
//
// A rank publishes its tickets before it looks at the lock again, and a release changes the lock before it
// reads what is published. So one of the two sees the other.

import (
	"cmp"
	"math"
	"slices"
	"sync/atomic"

	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
	"github.com/tutti-mpi/tutti/internal/fault"
)

// A Mode is a way to hold a lock, and what that adds to its word.
type Mode uint64

// The word counts its readers, its writer and the tickets that are out. Unchecked holds nothing: C
// has asserted that no other rank wants the lock.
const (
	Unchecked Mode = 0
	Shared    Mode = 1
	Exclusive Mode = 1 << modeShift
	modeShift      = 31
	oneQueued      = 1 << 32
	anyQueued      = math.MaxUint64 &^ (oneQueued - 1)
)

// excludedBy is the bits of the word that keep a rank from holding a lock so.
func (m Mode) excludedBy() uint64 {
	if m == Shared {
		return uint64(Exclusive)
	}
	return oneQueued - 1
}

type ticketLock struct {
	word          atomic.Uint64
	next, serving atomic.Uint32
}

// addUnless adds to the word, unless that has one of some bits.
func (l *ticketLock) addUnless(bits, delta uint64) bool {
	for {
		if old := l.word.Load(); old&bits != 0 {
			return false
		} else if l.word.CompareAndSwap(old, old+delta) {
			return true
		}
	}
}

func (l *ticketLock) tryLock(m Mode) bool { return l.addUnless(anyQueued|m.excludedBy(), uint64(m)) }

// A lockWait is a ticket that is out.
type lockWait struct {
	owner  int
	ticket uint32
	mode   Mode
	// A call of this rank is pending, unless this one is the owner and waits for another.
	pending engine.Pending
	waiter  int
}

// A rank's word in sleepers is zero, or its one ticket, or else says that any release may concern it.
const severalTickets = math.MaxUint64

func ticketWord(owner int, ticket uint32) uint64 { return uint64(owner+1)<<32 | uint64(ticket) }

func (w *Window) publishTickets() {
	word := uint64(min(len(w.queued), 1)) * severalTickets
	if len(w.queued) == 1 {
		word = ticketWord(w.queued[0].owner, w.queued[0].ticket)
	}
	own, _ := slices.BinarySearch(w.sharers, int32(w.rank))
	w.sleepers[own].Store(word)
}

func (w *Window) enqueue(wait *lockWait) {
	l := &w.parts[wait.owner].control.lock
	l.word.Add(oneQueued)
	wait.ticket, w.queued = l.next.Add(1)-1, append(w.queued, wait)
	w.publishTickets()
	w.grantQueued()
}

// grantQueued takes the locks whose turn has come for this rank.
func (w *Window) grantQueued() {
	for i := 0; i < len(w.queued); i++ {
		wait := w.queued[i]
		l := &w.parts[wait.owner].control.lock
		if l.serving.Load() != wait.ticket || !l.addUnless(wait.mode.excludedBy(), uint64(wait.mode)-oneQueued) {
			continue
		}
		w.queued, i = slices.Delete(w.queued, i, i+1), i-1 // the later tickets for that lock come later in the list
		w.publishTickets()
		l.serving.Add(1)
		if l.word.Load()&uint64(Exclusive) == 0 { // the next may read too, or have seen the lock free before its turn
			w.wakeNext(wait.owner)
		}
		if wait.waiter == w.rank {
			wait.pending.Finish()
		} else {
			w.notify(wait.waiter, grantedFrame, 0)
		}
	}
}

// wakeNext tells the other rank that has the next ticket for a lock, if any has.
func (w *Window) wakeNext(owner int) {
	l := &w.parts[owner].control.lock
	if l.word.Load()&anyQueued == 0 {
		return
	}
	next := ticketWord(owner, l.serving.Load())
	for i, rank := range w.sharers {
		if word := w.sleepers[i].Load(); (word == next || word == severalTickets) && int(rank) != w.rank {
			w.notify(int(rank), wakeFrame, 0)
		}
	}
}

func (w *Window) release(owner int, m Mode) {
	if w.parts[owner].control.lock.word.Add(-uint64(m))&anyQueued != 0 {
		w.wakeNext(owner)
		w.grantQueued()
	}
}

func (w *Window) notify(rank int, frame uint8, argument uint64) {
	w.service.Send(rank, frame, argument, layout.Buffer{})
}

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
