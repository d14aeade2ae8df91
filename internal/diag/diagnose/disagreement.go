package diagnose

import (
	"fmt"
	"maps"
	"slices"

	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/fault"
)

const sameCalls = "Every rank must make the same collective calls in the same order."

// A rankCall is a call that a rank is known to have made.
type rankCall struct {
	rank int
	call Call
}

func where(c *Call) string { return fmt.Sprintf(", at collective %d on %v", c.Number, c.Comm) }

// collectives are the calls that ranks remember on a communicator: by their
// number, then by rank.
func collectives(members []member, known ...rankCall) map[uint32]map[int]*Call {
	calls := map[uint32]map[int]*Call{}
	add := func(rank int, c *Call) {
		if calls[c.Number] == nil {
			calls[c.Number] = map[int]*Call{}
		}
		calls[c.Number][rank] = c
	}
	for i := range known {
		add(known[i].rank, &known[i].call)
	}
	for _, m := range members {
		for j := range m.History {
			add(m.rank, &m.History[j])
		}
	}
	return calls
}

// disagreement explains the first collective on a communicator that ranks are
// known to differ about, or is nil.
func (s Snapshot) disagreement(members []member, known ...rankCall) error {
	calls := collectives(members, known...)
	for _, number := range slices.Sorted(maps.Keys(calls)) {
		made := calls[number]
		if hint, kind := s.difference(made); kind != nil {
			first := made[slices.Min(slices.Collect(maps.Keys(made)))]
			return report(kind, where(first), s.tabulate(members, number, made).String(), hint)
		}
	}
	return nil
}

// tabulate shows what each member did for a collective, or does instead.
func (s Snapshot) tabulate(members []member, number uint32, made map[int]*Call) *table {
	var t table
	for rank, c := range made {
		t.addCall(rank, c)
	}
	for _, m := range members {
		switch how := s.departure(m.rank, m.Membership); {
		case made[m.rank] != nil:
		case m.Collectives >= number:
			t.add(m.rank, "already past it", "")
		case how != "":
			t.add(m.rank, how+" without it", "")
		default:
			t.add(m.rank, "not there yet", "")
		}
	}
	return &t
}

// difference is the hint and the kind of the weightiest way in which calls differ.
func (s Snapshot) difference(made map[int]*Call) (hint string, kind error) {
	var some *Call
	for _, some = range made {
		break
	}
	differ := func(same func(a, b *Call) bool) bool {
		for _, c := range made {
			if !same(some, c) {
				return true
			}
		}
		return false
	}
	switch {
	case differ(func(a, b *Call) bool { return a.Kind == b.Kind }):
		return sameCalls, fault.ErrMismatch
	case differ(func(a, b *Call) bool { return a.Peer == b.Peer }):
		return "Every rank must name the same root.", fault.ErrMismatch
	case differ(func(a, b *Call) bool { return a.Op == b.Op }):
		return "Every rank must give the same Op.", fault.ErrMismatch
	case typesDiffer(made):
		return s.typeHint(made), fault.ErrType
	case some.Kind.Pairwise() || !differ(func(a, b *Call) bool { return a.Agreed == b.Agreed }):
		return "", nil
	}
	switch some.Kind {
	case call.Cart:
		return "Every rank must give the same dims and periodic.", fault.ErrMismatch
	case call.Sub:
		return "Every rank must give the same axes.", fault.ErrMismatch
	case call.Allgatherv, call.ReduceScatter:
		return paragraphs(hiddenDifference(made), "Every rank must give the same blocks."), fault.ErrCount
	case call.Bcast:
		return "Every rank must give a buffer of the same length. BcastSlice sends the length with the data.", fault.ErrCount
	case call.Scatter, call.Gather, call.Allgather, call.Alltoall:
		return fmt.Sprintf("Every rank's block must have the same length. For blocks that differ, use %[1]vv or %[1]vSlices.", some.Kind), fault.ErrCount
	default:
		return "Every rank must give the same number of elements.", fault.ErrCount
	}
}

// typeHint is for calls of one kind, so that all or none of them move objects.
func (s Snapshot) typeHint(made map[int]*Call) string {
	ranks := slices.Sorted(maps.Keys(made))
	first := rankCall{ranks[0], *made[ranks[0]]}
	if s.structure(first) == "" {
		return paragraphs("Every rank must use the same element type.", flatHint(slices.Collect(maps.Values(made))...))
	}
	other := ranks[slices.IndexFunc(ranks, func(rank int) bool { return !made[rank].Signature.Same(first.call.Signature) })]
	return paragraphs(s.objectDifference(first, rankCall{other, *made[other]}), "Every rank must use the same type of object.")
}

// hiddenDifference points to where lists differ that are too long to show whole.
func hiddenDifference(made map[int]*Call) string {
	ranks := slices.Sorted(maps.Keys(made))
	for i, first := range made[ranks[0]].Lists {
		for _, rank := range ranks {
			if i >= len(made[rank].Lists) || len(first.Values) <= mostValues {
				continue
			}
			for j, v := range made[rank].Lists[i].Values {
				if j < len(first.Values) && v != first.Values[j] {
					return fmt.Sprintf("Rank %d has %s[%d] = %d, but rank %d has %d.", ranks[0], first.Name, j, first.Values[j], rank, v)
				}
			}
		}
	}
	return ""
}

// typesDiffer passes over calls without elements, which match any type.
func typesDiffer(made map[int]*Call) bool {
	var first *Call
	for _, c := range made {
		switch {
		case c.Count == 0 && !c.Kind.Pairwise() && c.Agreed == 0:
		case first == nil || first.Signature.Same(layout.Wildcard):
			first = c
		case !c.Signature.Matches(first.Signature):
			return true
		}
	}
	return false
}

// anyDisagreement looks on every communicator, and at the messages that wait.
func (s Snapshot) anyDisagreement() error {
	known, members := s.knownCalls(), s.members()
	for _, id := range members.ids() {
		if err := s.disagreement(members[id], known[id]...); err != nil {
			return err
		}
	}
	return nil
}

// knownCalls are the collectives that waiting messages tell of, by communicator.
func (s Snapshot) knownCalls() map[uint64][]rankCall {
	known := map[uint64][]rankCall{}
	for i := range s {
		for _, m := range s[i].Waiting {
			if m.Kind.Collective() {
				known[m.Comm] = append(known[m.Comm], rankCall{m.From, s.sender(m, i)})
			}
		}
	}
	return known
}
