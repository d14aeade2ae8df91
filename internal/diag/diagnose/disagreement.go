package diagnose

import (
	"maps"
	"slices"

	"github.com/tutti-mpi/tutti/internal/diag/call"
)

// This file finds the first collective about which ranks disagree.

// sameCallsOn is the rule for the collectives of a communicator.
func sameCallsOn(c Comm) literal {
	switch {
	case c.MakerKind == call.FileOpen, c.Hidden && c.MakerKind == call.Start:
		return "Every rank that has opened a file must make the same collective calls on it, in the same order. A rank with no data gives a count of 0."
	case c.Hidden:
		return "Every rank must start a persistent collective as often as the others."
	case c.isWindow():
		return "Every rank of a window must make each fence, also one that has no access of its own to finish."
	case c.isHalo():
		return "Every rank must make a Halo's calls in the same order."
	}
	return sameCalls
}

const sameCalls literal = "Every rank must make the same collective calls in the same order."

// anyDisagreement looks for one on every communicator.
func (s Snapshot) anyDisagreement() (Finding, bool) {
	known, members := s.knownCollectives(), s.members()
	for _, id := range members.ids() {
		if f, found := s.disagreement(members[id], known[id], false); found {
			return f, true
		}
	}
	return Finding{}, false
}

// knownCollectives lists, for each communicator, the collectives that may have
// dropped out of the histories: those whose messages wait, and those still pending.
func (s Snapshot) knownCollectives() map[uint64][]rankCall {
	known := map[uint64][]rankCall{}
	for rank := range s {
		for _, m := range s[rank].Waiting {
			if m.Kind.Collective() {
				known[m.Comm] = append(known[m.Comm], rankCall{m.From, s.sender(m, rank)})
			}
		}
		for _, c := range s[rank].pendingCollectives() {
			known[c.Comm.ID] = append(known[c.Comm.ID], rankCall{rank, c})
		}
	}
	return known
}

// callsByRank are the calls that ranks made for one collective.
type callsByRank map[int]*Call

func (made callsByRank) sorted() (calls []rankCall) {
	for _, rank := range slices.Sorted(maps.Keys(made)) {
		calls = append(calls, rankCall{rank, made[rank]})
	}
	return calls
}

// collectives sorts the calls on one communicator by their numbers. They are the
// known calls and those in the members' histories.
func collectives(members []member, known []rankCall) map[uint32]callsByRank {
	calls := map[uint32]callsByRank{}
	add := func(rank int, c *Call) {
		if calls[c.Number] == nil {
			calls[c.Number] = callsByRank{}
		}
		calls[c.Number][rank] = c
	}
	for _, c := range known {
		add(c.rank, c.Call)
	}
	for _, m := range members {
		for j := range m.History {
			add(m.rank, &m.History[j])
		}
	}
	return calls
}

// disagreement finds the first collective on a communicator whose calls are known to differ.
// overflows is for the difference.
func (s Snapshot) disagreement(members []member, known []rankCall, overflows bool) (Finding, bool) {
	calls := collectives(members, known)
	for _, number := range slices.Sorted(maps.Keys(calls)) {
		made := calls[number].sorted()
		d := compare(made)
		if d.overflows = overflows; d.aspect == nothing {
			continue
		}
		var hint phrase = d
		if d.aspect == types && s.movesObjects(made[0]) {
			other := made[slices.IndexFunc(made, func(c rankCall) bool { return !c.Signature.Same(made[0].Signature) })]
			hint = s.objectTypes(made[0], other)
		}
		return Finding{d.kind(), report{made[0].position(), s.tabulate(members, number, calls[number]), hint}}, true
	}
	return Finding{}, false
}

// tabulate shows what each member did for a collective, or does instead.
func (s Snapshot) tabulate(members []member, number uint32, made callsByRank) *table {
	var t table
	for rank, c := range made {
		t.addCall(rank, c)
	}
	for _, m := range members {
		switch how := s.departure(m.rank, m.Membership); {
		case made[m.rank] != nil:
		case m.Collectives >= number:
			t.add(m.rank, literal("already past it"), "")
		case how != present:
			t.add(m.rank, leftWithout(how), "")
		default:
			t.add(m.rank, literal("not there yet"), "")
		}
	}
	return &t
}

// leftWithout is the row of a rank that left before it came to a collective.
type leftWithout departure

func (l leftWithout) in(v *vocabulary) string { return departure(l).in(v) + " without it" }
