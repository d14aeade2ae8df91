package diagnose

import (
	"fmt"
	"maps"
	"slices"

	"github.com/tutti-mpi/tutti/internal/call"
	"github.com/tutti-mpi/tutti/internal/fault"
	"github.com/tutti-mpi/tutti/internal/layout"
)

const sameCalls = "Every rank must make the same collective calls in the same order."

// A witness is a call that a rank is known to have made.
type witness struct {
	rank int
	call Call
}

func where(c *Call) string { return fmt.Sprintf(", at collective %d on %v", c.Number, c.Comm) }

// collectives are the calls that ranks remember on a communicator: by their
// number, then by rank.
func collectives(members []member, known ...witness) map[uint32]map[int]*Call {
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
func (s Survey) disagreement(members []member, known ...witness) error {
	calls := collectives(members, known...)
	for _, number := range slices.Sorted(maps.Keys(calls)) {
		made := calls[number]
		if kind, mend := difference(made); kind != nil {
			first := made[slices.Min(slices.Collect(maps.Keys(made)))]
			return report(kind, where(first), s.tabulate(members, number, made).String(), mend)
		}
	}
	return nil
}

// tabulate shows what each member did for a collective, or does instead.
func (s Survey) tabulate(members []member, number uint32, made map[int]*Call) *table {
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

// difference is the weightiest way in which calls differ, and what to do.
func difference(made map[int]*Call) (kind error, mend string) {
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
		return fault.ErrMismatch, sameCalls
	case differ(func(a, b *Call) bool { return a.Peer == b.Peer }):
		return fault.ErrMismatch, "Every rank must name the same root."
	case differ(func(a, b *Call) bool { return a.Op == b.Op }):
		return fault.ErrMismatch, "Every rank must give the same Op."
	case typesDiffer(made):
		return fault.ErrType, paragraphs("Every rank must use the same element type.", flatHint(slices.Collect(maps.Values(made))...))
	case some.Kind.Pairwise() || !differ(func(a, b *Call) bool { return a.Agreed == b.Agreed }):
		return nil, ""
	}
	switch some.Kind {
	case call.Cart:
		return fault.ErrMismatch, "Every rank must give the same dims and periodic."
	case call.Sub:
		return fault.ErrMismatch, "Every rank must give the same axes."
	case call.Allgatherv, call.ReduceScatter:
		return fault.ErrCount, paragraphs(hiddenDifference(made), "Every rank must give the same blocks.")
	case call.Bcast:
		return fault.ErrCount, "Every rank must give a buffer of the same length. BcastSlice sends the length with the data."
	case call.Scatter, call.Gather, call.Allgather, call.Alltoall:
		return fault.ErrCount, fmt.Sprintf("Every rank's block must have the same length. For blocks that differ, use %[1]vv or %[1]vSlices.", some.Kind)
	default:
		return fault.ErrCount, "Every rank must give the same number of elements."
	}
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
		case first == nil || first.Word.Same(layout.Wild):
			first = c
		case !c.Word.Matches(first.Word):
			return true
		}
	}
	return false
}

// anyDisagreement looks on every communicator, and at the messages that wait.
func (s Survey) anyDisagreement() error {
	known, members := s.witnesses(), s.roll()
	for _, id := range members.ids() {
		if err := s.disagreement(members[id], known[id]...); err != nil {
			return err
		}
	}
	return nil
}

// witnesses are the collectives that waiting messages tell of, by communicator.
func (s Survey) witnesses() map[uint64][]witness {
	known := map[uint64][]witness{}
	for i := range s {
		for _, m := range s[i].Waiting {
			if m.Header.Call.Collective() {
				known[m.Header.Subject] = append(known[m.Header.Subject], witness{m.From, s.sender(m, i)})
			}
		}
	}
	return known
}
