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
	"math"
	"slices"
	"sync/atomic"

	"github.com/tutti-mpi/tutti/internal/core/engine"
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
