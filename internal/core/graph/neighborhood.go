// Package graph holds graph topologies, and the neighbors that a rank has in any topology.
// Only C makes graphs, so their mistakes are in its words.
package graph

import (
	"iter"

	"github.com/tutti-mpi/tutti/internal/fault"
)

// A Neighbor is the far end of an edge. Its Rank may be call.NoRank.
type Neighbor struct{ Rank, Weight int }

// A Neighborhood is the ranks that one rank receives from and sends to, in the order of their
// blocks in a collective. It never changes, and may hold a rank twice, or the rank itself.
type Neighborhood struct {
	Sources, Destinations []Neighbor
	Weighted              bool
	// Cartesian is set if they come in pairs: the one before and the one after, on each axis.
	Cartesian bool
	// Asymmetry is why the topology has no collectives, or nil if it has them.
	Asymmetry *fault.Problem
}

// Slot is the index of the source whose receive is the k-th to start. That order decides if both
// neighbors on an axis are one rank: what it sends backwards arrives from the front.
func (n *Neighborhood) Slot(k int) int {
	if n.Cartesian {
		return k ^ 1
	}
	return k
}

// Loops yields the two ends of each edge from a rank to itself: an index of Sources, and one of Destinations.
func (n *Neighborhood) Loops(rank int) iter.Seq2[int, int] {
	return func(yield func(source, destination int) bool) {
		k := 0
		for destination, to := range n.Destinations {
			if to.Rank != rank {
				continue
			}
			for n.Sources[n.Slot(k)].Rank != rank {
				k++
			}
			if !yield(n.Slot(k), destination) {
				return
			}
			k++
		}
	}
}

// Undirected is the Neighborhood of a rank that both sends to and receives from the given ones.
func Undirected(ranks []int) *Neighborhood {
	neighbors := make([]Neighbor, len(ranks))
	for i, rank := range ranks {
		neighbors[i].Rank = rank
	}
	return &Neighborhood{Sources: neighbors, Destinations: neighbors}
}
