package diagnose

// This file words the mistakes that a lenient job lets pass, and tells them from the others.

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/fault"
)

// LenientHint ends the report of an error that a lenient job would let pass.
const LenientHint = "The bytes fit, so under --lenient, or TUTTI_LENIENT=1, the call would go on and convert nothing."

// Tolerated is the Warning of a Problem that a call on a rank lets pass.
func Tolerated(rank int, rec *call.Record, p *fault.Problem) Warning {
	w := NewWarning(strings.TrimPrefix(cVocabulary.kind(p.Kind), "mpi: "), rank, rec, p)
	w.Text += "\nThe bytes fit, so the call goes on, and converts nothing."
	return w
}

// Tolerated is the Warning of a Mismatch that its call, rec, lets pass.
func (m *Mismatch) Tolerated(rec *call.Record) Warning {
	sent, met := m.calls()
	switch {
	case !sent.Kind.Collective():
		return Tolerated(m.Rank, rec, m.otherType())
	case sent.Kind.MovesBlocks() && m.Message.Count != m.WantedCount:
		return Tolerated(m.Rank, rec, m.otherBlock())
	}
	return Tolerated(m.Rank, rec, problem(fault.ErrType, func(v *vocabulary) (what, hint string) {
		return fmt.Sprintf("%s gives %s, but this rank gives %s", m.sender(v), cmp.Or(m.SentType, "another type"), met.Type), mustUse(v)
	}))
}

func (c *Call) isLenient() bool { return c.Comm.Leniency == call.Lenient }

// agreesByPairs reports whether only the two ends of a message need agree on its length.
func (c *Call) agreesByPairs() bool {
	return c.Kind.Pairwise() || c.isLenient() && c.Kind.MovesBlocks() || c.Comm.isInter() && (c.Kind.MovesBlocks() || c.Kind == call.ReduceScatter)
}

// offerLenient is LenientHint if c's job is not lenient but could be, and the bytes fit.
func (c *Call) offerLenient(fits bool) string {
	if fits && c.Comm.Leniency == call.NotLenient {
		return LenientHint
	}
	return ""
}

// overflows reports whether m is a block that would not pass for its slot, whatever its type.
func (m *Mismatch) overflows() bool {
	return (m.Message.Kind.Pairwise() || m.Call.Comm.isInter() && m.Call.agreesByPairs()) && !m.Message.Kind.Tolerates(m.Message.Count, m.WantedCount)
}

// isTolerable reports whether a lenient job would let the calls pass, as far as they show.
func (d difference) isTolerable() bool {
	if d.overflows || d.aspect != types && d.aspect != arguments || typesDiffer(d.calls, true) {
		return false
	}
	first := d.calls[0]
	if first.Kind.Pairwise() || !slices.ContainsFunc(d.calls, func(c rankCall) bool { return c.Agreed != first.Agreed }) {
		return true
	}
	switch first.Kind {
	case call.Gather, call.Scatter:
		return blocksFitRoot(d.calls)
	case call.Allgatherv:
		return blocksFitAll(d.calls)
	}
	return false
}

// blocksFitRoot is for a Gather or a Scatter. It is false if the root's call is not known.
func blocksFitRoot(calls []rankCall) bool {
	// A message has the root's number only in its communicator.
	remembered := slices.IndexFunc(calls, func(c rankCall) bool { return !c.fromMessage })
	root := slices.IndexFunc(calls, func(c rankCall) bool { return remembered >= 0 && c.rank == calls[remembered].WorldPeer })
	return root >= 0 && !slices.ContainsFunc(calls, func(c rankCall) bool {
		if c.Kind == call.Gather {
			return !c.Kind.Tolerates(c.Count, calls[root].Count)
		}
		return !c.Kind.Tolerates(calls[root].Count, c.Count)
	})
}

// blocksFitAll is for an Allgatherv. It goes by the ranks whose counts are known, of which it takes two.
func blocksFitAll(calls []rankCall) bool {
	calls = slices.DeleteFunc(slices.Clone(calls), func(c rankCall) bool { return len(c.Lists) == 0 })
	bytes := func(c rankCall, rank int) int { return c.Signature.Bytes(c.Lists[0].Values[rank]) }
	for _, sender := range calls {
		if own := sender.Comm.Rank; slices.ContainsFunc(calls, func(c rankCall) bool { return bytes(c, own) < bytes(sender, own) }) {
			return false
		}
	}
	return len(calls) > 1
}
