package rma

// This file holds the calls that complete accesses.

import (
	"cmp"

	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/diag/call"
)

// Everyone stands for all ranks in a Flush.
const Everyone = call.AnySource

// Flush returns when this rank's accesses to a rank have taken effect. A local one waits only until their buffers are free.
func (w *Window) Flush(c Call, rank int, local bool) error {
	if w == nil {
		return onNil(c)
	}
	c.Kind, c.Peer = call.Flush, call.NoRank
	if rank != Everyone {
		c.Peer = rank
	}
	defer w.comm.Trace().Begin(c.Record).End()
	defer w.countRead()
	w.service.Lock()
	defer w.service.Unlock()
	if err := w.check(c, c.Peer); err != nil || rank == call.NoRank {
		return err
	}
	if w.inC {
		if p := w.checkFlush(c, rank); p != nil {
			return w.refuse(c, OutOfEpoch, p)
		}
	}
	w.recordBarrier(c)
	return w.complete(c, rank, local)
}

// complete is Flush for a caller with the lock.
func (w *Window) complete(c Call, rank int, local bool) error {
	var changed error
	if w.strict && rank == Everyone {
		changed = w.settleAll()
	} else if w.strict {
		changed = w.settle(w.peer(rank))
	}
	if len(w.links.busy) == 0 && w.links.refused == nil {
		return changed
	}
	pending, links := w.service.Begin(c.Record), w.links.busy
	if rank != Everyone {
		links = []*link{w.peer(rank).link}
	}
	for _, l := range links {
		if l != nil && (!local || l.fetching > 0 || len(l.queue) > 0) {
			l.flush(pending)
		} else if l != nil { // programs expect a later message not to overtake these
			l.sendBatch()
		}
	}
	if rank == Everyone {
		w.SendHeld() // which forgets the links that are idle
	}
	return cmp.Or(w.await(c, pending), changed)
}

// Sync orders the program's own loads and stores of the window with those of other ranks.
func (w *Window) Sync(c Call) {
	w.recordBarrier(c)
	w.countRead()
}

// Asserts are what C promises in a Fence, and all ranks must.
type Asserts int

// The Asserts that count: the Fence completes no access, or no access follows it.
const (
	NoPrecede Asserts = 1 << iota
	NoSucceed
)

// share counts a rank and each of its Asserts in a byte of their own.
func (a Asserts) share() uint64 { return uint64(1 | (a&NoPrecede)<<8 | (a&NoSucceed)<<16) }

// Fence is a collective: a Flush, and then a barrier. It takes its Call in parts, since the engine keeps the
// script, and the compiler would move the record to the heap with it.
func (w *Window) Fence(rec *call.Record, script *engine.Recording, asserts Asserts) error {
	c := Call{rec, script}
	if w == nil {
		return onNil(c)
	} else if w.plain && w.meeting != nil {
		return w.fencePlainly(rec)
	}
	if ch := w.comm.Trace(); ch != nil {
		c.Kind = call.Local // or else the trace would count two collectives
		defer ch.Begin(c.Record).End()
	}
	var mistake error
	if !w.plain || w.served {
		// The other ranks would wait for ever for one that returned over a mistake in an earlier access.
		goesOn, err := w.closeEpoch(c, asserts)
		if mistake = err; !goesOn {
			return err
		}
	}
	c.Peer, c.Agreed = 0, int(asserts)
	if w.strict {
		return cmp.Or(w.fenceStrictly(*c.Record), mistake)
	}
	if script != nil && !w.served {
		script.Meeting, script.Share = w.meeting, asserts.share()
		w.comm.RecordCollective(script)
	}
	if err := w.comm.Meet(c.Record, call.Fence, w.meeting, asserts.share()); err != nil {
		return err
	}
	return mistake
}

// closeEpoch is the part of a Fence before its barrier.
func (w *Window) closeEpoch(c Call, asserts Asserts) (goesOn bool, err error) {
	c.Kind, c.Peer = call.Flush, call.NoRank
	w.service.Lock()
	defer w.service.Unlock()
	if err := w.check(c, c.Peer); err != nil {
		return false, err
	}
	if w.inC {
		if p := w.checkFence(c, asserts); p != nil {
			return false, w.refuse(c, OutOfEpoch, p)
		}
		w.noteFence(c, asserts)
	}
	err = w.complete(c, Everyone, false)
	return !w.service.Halted(), err
}
