package diagnose

// This file finds the calls that can never return, in a stall that some ranks could still end.
//
// No message is on its way, so a call returns only once some rank makes a new one. A rank is live
// if it might: it has a thread that is not blocked, or is blocked in a call that a live rank could
// end. A call that only other ranks could end is stuck for good. Wherever the snapshot leaves it
// open which ranks could end a call, all count.

import (
	"errors"
	"fmt"
	"slices"

	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/fault"
)

// Stuck finds a mistake that is certain although the stall is not: ranks that differ in a
// collective or, unless the job is patient, calls that can never return.
func (s Snapshot) Stuck(stall Stall) (Finding, bool) {
	if f, found := s.anyDisagreement(); found && errors.Is(f.Kind, fault.ErrMismatch) {
		return f, true
	}
	if stall.Patient || !slices.ContainsFunc(s, func(r Rank) bool { return r.Threads == CannotCall }) {
		return Finding{}, false
	}
	stuck := newWaitGraph(s).stuck()
	if len(stuck) == 0 {
		return Finding{}, false
	}
	// The hint must be about the stuck calls, and not about a thread that rightly waits beside them.
	only := slices.Clone(s)
	for i := range only {
		only[i].Blocked = stuck[i]
	}
	waits := s.withPolls().waitReport(stall.Strict)
	waits.headline, waits.hint = literal(fmt.Sprintf(": %s can never go on", RankList(only.blockedRanks()))), only.deadlockHint(stall.Strict)
	return Finding{fault.ErrDeadlock, waits}, true
}

type waitGraph struct {
	Snapshot
	members membersByComm
	live    []bool
}

func newWaitGraph(s Snapshot) *waitGraph {
	g := &waitGraph{s, s.members(), make([]bool, len(s))}
	for i := range s {
		g.live[i] = s[i].Threads != CannotCall || len(s[i].Blocked) == MostCalls || len(s[i].Open) == MostCalls
	}
	// Chains of waits mostly run up or down the ranks, so a pass goes both ways.
	for changed := true; changed; {
		changed = false
		for i := range 2 * len(s) {
			if rank := min(i, 2*len(s)-1-i); !g.live[rank] && slices.ContainsFunc(s[rank].waits(), g.mayEnd) {
				g.live[rank], changed = true, true
			}
		}
	}
	return g
}

// mayEnd reports whether a live rank could end a wait.
func (g *waitGraph) mayEnd(blocked Call) bool {
	c := blocked.subject()
	if !c.Kind.Collective() && c.Peer >= 0 && c.Kind != call.Lock { // which any rank may hold
		return g.live[c.WorldPeer]
	}
	if c.Neighbors != nil {
		return slices.ContainsFunc(c.Neighbors, func(rank int) bool { return g.live[rank] })
	}
	members := g.members[c.Comm.ID]
	if c.Kind == call.Start || len(members) < c.Comm.Size {
		return true
	}
	// A member that is blocked in the same collective has done all that it can.
	isSame := func(other Call) bool {
		o := other.subject()
		return c.Kind.Collective() && o.Kind.Collective() && o.Comm.ID == c.Comm.ID && o.Number == c.Number
	}
	return slices.ContainsFunc(members, func(m member) bool {
		return g.live[m.rank] && !slices.ContainsFunc(g.Snapshot[m.rank].Blocked, isSame)
	})
}

// isSkipped reports whether c is a collective that a rank which it needs will never call.
func (g *waitGraph) isSkipped(c *Call) bool {
	return c.Kind.Collective() && slices.ContainsFunc(g.members[c.Comm.ID], func(m member) bool {
		return !g.live[m.rank] && m.Collectives < c.Number && (c.Neighbors == nil || slices.Contains(c.Neighbors, m.rank))
	})
}

// stuck has the calls that can never return, by rank. On a live rank, a wait for a send or a receive
// is none of them: another thread may cancel that.
func (g *waitGraph) stuck() map[int][]Call {
	stuck := map[int][]Call{}
	for rank := range g.Snapshot {
		for _, c := range g.Snapshot[rank].Blocked {
			if !g.live[rank] || c.Awaited == nil && !g.mayEnd(c) || g.isSkipped(c.subject()) {
				stuck[rank] = append(stuck[rank], c)
			}
		}
	}
	return stuck
}

func (s Snapshot) blockedRanks() (ranks []int) {
	for i := range s {
		if len(s[i].Blocked) > 0 {
			ranks = append(ranks, i)
		}
	}
	return ranks
}
