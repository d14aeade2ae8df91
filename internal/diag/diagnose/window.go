package diagnose

// This file explains what is particular to windows: their waits, and their locks.

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/fault"
)

// MostLocks bounds the locks that a Rank lists.
const MostLocks = 256

// AllLocks is the Peer of a call that has locked every rank of a window.
const AllLocks = call.AnySource

func (c Comm) isWindow() bool { return c.MakerKind.MakesWindow() }

// oneSided is what follows the name of such a call, and its data.
func (c *Call) oneSided(peer string) string {
	switch {
	case c.Kind == call.Put:
		return " to " + peer
	case c.Kind == call.Get:
		return " from " + peer
	case c.Kind == call.AwaitPost:
		return ", for the MPI_Win_post of " + peer
	case c.Kind == call.AwaitComplete:
		return ", for the MPI_Win_complete of " + peer
	case c.Peer < 0:
		return ""
	}
	return " of " + peer
}

// windowHint is nil unless a rank waits for a lock, or for the other half of an epoch.
func (s Snapshot) windowHint() phrase {
	var first phrase
	for rank, c := range s.waits() {
		switch c.Kind {
		case call.Lock:
			// A holder that waits for no lock itself is where the queue starts.
			hint := s.lockHint(rankCall{rank, c})
			if hint != nil && !hint.holderLocks {
				return hint
			} else if hint != nil && first == nil {
				first = hint
			}
		case call.AwaitPost, call.AwaitComplete:
			if first == nil {
				first = epochUnmatched{rankCall{rank, c}, s[c.WorldPeer].isBlockedIn(c.Kind)}
			}
		}
	}
	return first
}

func (r *Rank) isBlockedIn(kind call.Kind) bool {
	return slices.ContainsFunc(r.Blocked, func(c Call) bool { return c.Kind == kind })
}

// lockHint is nil if no rank lists the lock that a call waits for.
func (s Snapshot) lockHint(waiter rankCall) (hint *lockHeld) {
	for i := range s {
		for j := range s[i].Locks {
			held := &s[i].Locks[j]
			if held.Comm.ID != waiter.Comm.ID || held.Peer != waiter.Peer && held.Peer != AllLocks || hint != nil && i != waiter.rank {
				continue
			}
			hint = &lockHeld{waiter: waiter, holder: rankCall{i, held}, holderLocks: s[i].isBlockedIn(call.Lock)}
			for _, blocked := range s[i].waits() {
				hint.holderMiss = cmp.Or(hint.holderMiss, s.nearMiss(i, blocked.subject()))
			}
		}
	}
	return hint
}

// lockHeld is a wait for a lock whose holder cannot go on.
type lockHeld struct {
	waiter, holder rankCall
	holderLocks    bool   // the holder waits for a lock too
	holderMiss     phrase // why it waits, if that is a mistake of its own
}

func (h *lockHeld) in(v *vocabulary) string {
	holder, advice := fmt.Sprintf("rank %d", h.holder.rank), "Unlock before any call that may wait for another rank."
	switch {
	case h.holderMiss != nil:
		advice = h.holderMiss.in(v)
	case h.holder.rank == h.waiter.rank:
		holder, advice = "it", "A shared lock cannot be made exclusive, nor taken again while a writer waits, and an exclusive one never twice. Unlock first."
	case h.holderLocks:
		advice = "Ranks that hold several locks at once must all take them in the same order."
	}
	return lines(fmt.Sprintf("Rank %d waits for the lock of rank %d, which %s has held since the %s%s.",
		h.waiter.rank, h.waiter.WorldPeer, holder, h.holder.Name, At(h.holder.Site)), advice)
}

// epochUnmatched is a call of C that waits for its counterpart on another rank.
type epochUnmatched struct {
	waiter   rankCall
	bothWait bool // in the same way
}

func (h epochUnmatched) in(*vocabulary) string {
	missing, rule := "MPI_Win_post", "Each rank in the group of an MPI_Win_start must call MPI_Win_post, with a group that holds the rank which starts."
	order := "A rank that does both must call MPI_Win_post before MPI_Win_start."
	if h.waiter.Kind == call.AwaitComplete {
		missing, order = "MPI_Win_complete", "A rank that does both must call MPI_Win_complete before MPI_Win_wait."
		rule = "Each rank in the group of an MPI_Win_post must call MPI_Win_start, with a group that holds the rank which posts, and then MPI_Win_complete."
	}
	if !h.bothWait {
		order = ""
	}
	return lines(fmt.Sprintf("Rank %d has made no %s for rank %d.", h.waiter.WorldPeer, missing, h.waiter.rank), rule, order)
}

// LocksHeld is the error of a rank that has returned with locks.
func LocksHeld(rank int, locks []Call) error {
	t := &table{manyComms: true}
	for i := range locks {
		t.addCall(rank, &locks[i])
	}
	return Finding{fault.ErrUsage, report{returnedWithLocks{rank, len(locks)}, t, literal("Release every lock, also where a loop or a function is left early.")}}.Err()
}

type returnedWithLocks struct{ rank, count int }

func (r returnedWithLocks) in(v *vocabulary) string {
	return fmt.Sprintf(": rank %d %s with %s that it never released", r.rank, v.returned, Plural(r.count, "lock"))
}

// ConcurrentFences is ConcurrentCollectives where the other call is not known.
func ConcurrentFences() *fault.Problem {
	return problem(fault.ErrUsage, func(v *vocabulary) (what, hint string) {
		return "another " + v.thread + " is still in Fence on this window", oneFence(v)
	})
}

func oneFence(v *vocabulary) string {
	return "A rank makes each fence once, on one " + v.thread + ", when its others have finished their accesses."
}

// BadFrame is the error of a frame that breaks a window's protocol.
func BadFrame(rank, from int, window Comm, cause error) error {
	return fault.New(fault.ErrRankLost, ": rank %d has refused a frame from rank %d, for the window from %s: %v\n"+
		"No call sends such a frame, so that rank's memory or its connection is corrupt.", rank, from, window.maker(), cause)
}
