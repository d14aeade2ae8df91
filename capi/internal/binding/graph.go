package binding

// This file makes the graphs that every rank knows whole, and answers the queries about them.

import (
	"github.com/tutti-mpi/tutti/internal/core/graph"
	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
)

func (f *frame) newGraph(c *communicator, nodes int, index, edges ref) *graph.Graph {
	if notNegative(MPI_ERR_ARG, "nnodes", nodes) > c.Size() {
		panic(wrong(MPI_ERR_ARG, "nnodes is %d, but the communicator has %s", nodes, diagnose.Plural(c.Size(), "rank")).
			advise("Each node of the graph is a rank. Start the job with at least that many."))
	}
	ends := f.entries(index, nodes, "node")
	n, problem := graph.CountEdges(ends)
	checkProblem(MPI_ERR_ARG, problem)
	g, problem := graph.New(ends, f.entries(edges, n, "edge that indx counts"))
	checkProblem(MPI_ERR_ARG, problem)
	return g
}

func (f *frame) GraphCreate(c *communicator, nodes int, index, edges ref, _ int, out ref) {
	g := f.newGraph(c, nodes, index, edges)
	core, err := c.Graph(&f.rec, g)
	if check(err); core == nil {
		f.leaveOut("the graph has fewer nodes than there are ranks")
		return
	}
	c.publish(core, out).graph = g
}

func (f *frame) GraphMap(c *communicator, nodes int, index, edges, out ref) {
	rank := c.Rank()
	if rank >= len(f.newGraph(c, nodes, index, edges).Index) {
		rank = MPI_UNDEFINED
	}
	out.set(rank)
}

func (f *frame) GraphdimsGet(c *communicator, nodes, edges ref) {
	c.needTopology(MPI_GRAPH)
	nodes.set(len(c.graph.Index))
	edges.set(len(c.graph.Edges))
}

func (f *frame) GraphGet(c *communicator, maxIndex, maxEdges int, index, edges ref) {
	c.needTopology(MPI_GRAPH)
	f.fill(index, notNegative(MPI_ERR_ARG, "maxindex", maxIndex), c.graph.Index, "node")
	f.fill(edges, notNegative(MPI_ERR_ARG, "maxedges", maxEdges), c.graph.Edges, "edge")
}

func (c *communicator) neighborsOf(rank int) []int {
	c.needTopology(MPI_GRAPH)
	c.checkRank(MPI_ERR_RANK, "rank", rank, "Give one of them.")
	return c.graph.Neighbors(rank)
}

func (f *frame) GraphNeighborsCount(c *communicator, rank int, out ref) {
	out.set(len(c.neighborsOf(rank)))
}

func (f *frame) GraphNeighbors(c *communicator, rank, room int, out ref) {
	f.fill(out, notNegative(MPI_ERR_ARG, "maxneighbors", room), c.neighborsOf(rank), "neighbor")
}
