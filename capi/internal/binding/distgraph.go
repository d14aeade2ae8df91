package binding

// This file makes distributed graphs, and answers the queries about them.

import (
	"fmt"

	"github.com/tutti-mpi/tutti/internal/core/graph"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
)

// ranksIn reads n ranks of c, any of which may be MPI_PROC_NULL.
func (f *frame) ranksIn(c *communicator, array ref, n int, each string) []int {
	ranks := f.entries(array, n, each)
	for i, rank := range ranks {
		if rank == MPI_PROC_NULL {
			ranks[i] = call.NoRank
		} else if uint(rank) >= uint(c.Size()) {
			panic(c.noSuchRank(MPI_ERR_RANK, fmt.Sprintf("%s[%d]", array.name, i), rank).
				advise("In a ring, wrap with (rank + size) %% size. Leave out a neighbor that is missing, or give MPI_PROC_NULL."))
		}
	}
	return ranks
}

// neighborsIn reads the far ends of n edges. Without weights, each weighs 1.
func (f *frame) neighborsIn(c *communicator, ranks, weights ref, n int) []graph.Neighbor {
	var neighbors []graph.Neighbor
	for _, rank := range f.ranksIn(c, ranks, n, "edge") {
		neighbors = append(neighbors, graph.Neighbor{Rank: rank, Weight: 1})
	}
	if n == 0 || weights.Address == MPI_UNWEIGHTED {
		return neighbors
	}
	needWeights(weights, ranks, n)
	for i, weight := range f.naturals(weights, n, "edge") {
		neighbors[i].Weight = weight
	}
	return neighbors
}

// needWeights checks that there is an array for the weights of n ranks.
func needWeights(weights, ranks ref, n int) {
	if n > 0 && (weights.Address == 0 || weights.Address == MPI_WEIGHTS_EMPTY) {
		panic(wrong(MPI_ERR_ARG, "%s is NULL or MPI_WEIGHTS_EMPTY, but %s has %s", weights.name, ranks.name, diagnose.Plural(n, "rank")).
			advise("Give an array with a weight for each, or MPI_UNWEIGHTED."))
	}
}

func (f *frame) DistGraphCreate(c *communicator, n int, sources, degrees, destinations, weights ref, _ handle, _ int, out ref) {
	from := f.ranksIn(c, sources, notNegative(MPI_ERR_ARG, "n", n), "of the n sources")
	counts, total := f.naturals(degrees, n, "of the n sources"), 0
	for _, degree := range counts {
		total += degree
	}
	var edges []graph.Edge
	to := f.neighborsIn(c, destinations, weights, total)
	for i, degree := range counts {
		edges, to = append(edges, graph.EdgesFrom(from[i], to[:degree])...), to[degree:]
	}
	core, err := c.DistGraph(&f.rec, edges, weights.Address != MPI_UNWEIGHTED)
	check(err)
	c.publish(core, out)
}

func (f *frame) DistGraphCreateAdjacent(c *communicator, in int, sources, inWeights ref, out int, destinations, outWeights ref, _ handle, _ int, made ref) {
	weighsIn, weighsOut := inWeights.Address != MPI_UNWEIGHTED, outWeights.Address != MPI_UNWEIGHTED
	if in > 0 && out > 0 && weighsIn != weighsOut {
		panic(wrong(MPI_ERR_TOPOLOGY, "only one of sourceweights and destweights is MPI_UNWEIGHTED").advise("Give it for both, or weights for both."))
	}
	core, problem, err := c.DistGraphAdjacent(&f.rec, &graph.Neighborhood{
		Sources:      f.neighborsIn(c, sources, inWeights, notNegative(MPI_ERR_ARG, "indegree", in)),
		Destinations: f.neighborsIn(c, destinations, outWeights, notNegative(MPI_ERR_ARG, "outdegree", out)),
		Weighted:     out == 0 && weighsIn || out > 0 && weighsOut,
	})
	check(err)
	checkProblem(MPI_ERR_TOPOLOGY, problem)
	c.publish(core, made)
}

func (f *frame) DistGraphNeighborsCount(c *communicator, in, out, weighted ref) {
	c.needTopology(MPI_DIST_GRAPH)
	in.set(len(c.Neighborhood().Sources))
	out.set(len(c.Neighborhood().Destinations))
	weighted.setFlag(c.Neighborhood().Weighted)
}

func (f *frame) DistGraphNeighbors(c *communicator, maxIn int, sources, inWeights ref, maxOut int, destinations, outWeights ref) {
	c.needTopology(MPI_DIST_GRAPH)
	n := c.Neighborhood()
	give := func(neighbors []graph.Neighbor, room int, ranksOut, weightsOut ref) {
		var ranks, weights []int
		for _, neighbor := range neighbors {
			ranks, weights = append(ranks, rankInC(neighbor.Rank)), append(weights, neighbor.Weight)
		}
		if f.fill(ranksOut, room, ranks, "edge"); n.Weighted && weightsOut.Address != MPI_UNWEIGHTED {
			needWeights(weightsOut, ranksOut, min(room, len(ranks)))
			f.fill(weightsOut, room, weights, "edge")
		}
	}
	give(n.Sources, notNegative(MPI_ERR_ARG, "maxindegree", maxIn), sources, inWeights)
	give(n.Destinations, notNegative(MPI_ERR_ARG, "maxoutdegree", maxOut), destinations, outWeights)
}
