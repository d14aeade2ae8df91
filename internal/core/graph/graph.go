package graph

import (
	"fmt"
	"slices"

	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
	"github.com/tutti-mpi/tutti/internal/fault"
)

// A Graph is one that every rank knows whole. It never changes.
type Graph struct {
	// Index is where each node's neighbors end in Edges.
	Index, Edges []int
}

// CountEdges checks the Index of a Graph, and is the length of its Edges.
func CountEdges(index []int) (edges int, _ *fault.Problem) {
	for node, end := range index {
		if end < edges {
			return 0, fault.Found(fault.ErrArgument, "indx is %s, which falls to %d at indx[%d]", diagnose.List(index), end, node).
				Advise("indx[i] is the number of neighbors of nodes 0 to i together, not of node i alone.")
		}
		edges = end
	}
	return edges, nil
}

// New takes over an index that CountEdges has passed, and so many edges.
func New(index, edges []int) (*Graph, *fault.Problem) {
	if i := slices.IndexFunc(edges, func(node int) bool { return node < 0 || node >= len(index) }); i >= 0 {
		return nil, fault.Found(fault.ErrArgument, "edges[%d] is %d, but the graph has %s", i, edges[i], diagnose.Plural(len(index), "node")).
			Advise("edges lists the neighbors of node 0, then those of node 1, and so on. Nodes count from 0.")
	}
	return &Graph{index, edges}, nil
}

// Neighbors is a part of Edges.
func (g *Graph) Neighbors(node int) []int {
	if node == 0 {
		return g.Edges[:g.Index[0]]
	}
	return g.Edges[g.Index[node-1]:g.Index[node]]
}

// Neighborhood has an Asymmetry if any part of g has one, so that all ranks refuse a collective alike.
func (g *Graph) Neighborhood(node int) *Neighborhood {
	n := Undirected(g.Neighbors(node))
	n.Asymmetry = g.asymmetry()
	return n
}

func (g *Graph) asymmetry() *fault.Problem {
	sorted := Graph{g.Index, slices.Clone(g.Edges)}
	for node := range g.Index {
		slices.Sort(sorted.Neighbors(node))
	}
	for from := range g.Index {
		for _, to := range sorted.Neighbors(from) {
			if there, back := occurrences(sorted.Neighbors(from), to), occurrences(sorted.Neighbors(to), from); there > back {
				what := fmt.Sprintf("node %d lists node %d, which does not list it", from, to)
				if back > 0 {
					what = fmt.Sprintf("node %d has %d edges to node %d, which has %d back", from, there, to, back)
				}
				return fault.Found(fault.ErrArgument, "the graph of comm is not symmetric: %s", what).
					Advise("For a neighborhood collective, give MPI_Graph_create each edge in both directions. For edges that go one way, use MPI_Dist_graph_create_adjacent.\n" +
						"Check indx too: indx[i] is the number of neighbors of nodes 0 to i together, so it does not start with 0.")
			}
		}
	}
	return nil
}

func occurrences(sorted []int, rank int) int {
	start, _ := slices.BinarySearch(sorted, rank)
	end, _ := slices.BinarySearch(sorted, rank+1)
	return end - start
}
