package grid

import "github.com/tutti-mpi/tutti/internal/core/graph"

// Neighborhood is the ranks before and after a rank, on each axis in turn.
func (g *Grid) Neighborhood(rank int) *graph.Neighborhood {
	var ranks []int
	for axis := range g.Dims {
		before, after := g.Shift(rank, axis, 1)
		ranks = append(ranks, before, after)
	}
	n := graph.Undirected(ranks)
	n.Cartesian = true
	return n
}
