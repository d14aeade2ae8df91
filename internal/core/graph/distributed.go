package graph

// This file holds graphs of which each rank knows only a part.

import (
	"cmp"
	"slices"

	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
	"github.com/tutti-mpi/tutti/internal/fault"
)

// An Edge leads from one rank to another. Either may be call.NoRank.
type Edge struct{ From, To, Weight int }

// Around is the Neighborhood that edges give a rank.
func Around(rank int, edges []Edge, weighted bool) *Neighborhood {
	n := &Neighborhood{Weighted: weighted}
	for _, e := range edges {
		if e.To == rank {
			n.Sources = append(n.Sources, Neighbor{e.From, e.Weight})
		}
		if e.From == rank {
			n.Destinations = append(n.Destinations, Neighbor{e.To, e.Weight})
		}
	}
	return n
}

// EdgesFrom leads from a rank to each of its destinations.
func EdgesFrom(rank int, destinations []Neighbor) []Edge {
	edges := make([]Edge, len(destinations))
	for i, to := range destinations {
		edges[i] = Edge{rank, to.Rank, to.Weight}
	}
	return edges
}

// A Dispute is two ranks that disagree on how many edges lead from the one to the other.
type Dispute struct {
	From, To int
	// Sent is how often From lists To as a destination, and Expected how often To lists From as a source.
	Sent, Expected int
}

// Disputes holds the sources that a rank lists against the edges that other ranks say end at it.
func (n *Neighborhood) Disputes(rank int, edges []Edge) []Dispute {
	expected, sent := ranksOf(n.Sources), ranksOf(Around(rank, edges, false).Sources)
	var disputes []Dispute
	for _, from := range slices.Concat(expected, sent) {
		if d := (Dispute{from, rank, occurrences(sent, from), occurrences(expected, from)}); from != call.NoRank && d.Sent != d.Expected {
			disputes = append(disputes, d)
		}
	}
	return disputes
}

// ranksOf is sorted.
func ranksOf(neighbors []Neighbor) []int {
	ranks := make([]int, len(neighbors))
	for i, neighbor := range neighbors {
		ranks[i] = neighbor.Rank
	}
	slices.Sort(ranks)
	return ranks
}

// Foremost is the one of the disputes to report, or none. A surplus of sends comes first, as it names a rank that was meant.
func Foremost(disputes []Dispute) []Dispute {
	sign := func(d Dispute) int { return cmp.Compare(d.Sent, d.Expected) }
	slices.SortFunc(disputes, func(a, b Dispute) int {
		return cmp.Or(sign(b)-sign(a), a.From-b.From, a.To-b.To)
	})
	return disputes[:min(1, len(disputes))]
}

// Problem explains d.
func (d Dispute) Problem() *fault.Problem {
	const rule = "Both ends of an edge list it, and as often: the sender in destinations, and the receiver in sources. " +
		"If only one end knows of it, use MPI_Dist_graph_create."
	switch {
	case d.Expected == 0:
		return fault.Found(fault.ErrArgument, "rank %d sends to rank %d, which does not list it in sources", d.From, d.To).Advise(rule)
	case d.Sent == 0:
		return fault.Found(fault.ErrArgument, "rank %d receives from rank %d, which does not list it in destinations", d.To, d.From).Advise(rule)
	}
	return fault.Found(fault.ErrArgument, "rank %d lists %s to rank %d in destinations, but that rank lists %d from it in sources",
		d.From, diagnose.Plural(d.Sent, "edge"), d.To, d.Expected).Advise(rule)
}
