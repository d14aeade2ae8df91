package comm

// This file makes communicators whose topology is a graph.

import (
	"slices"

	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/core/graph"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/fault"
)

// Graph is the communicator of the first ranks, one for each node of a graph that all ranks agree on.
// It is nil on the others.
func (c *Comm) Graph(rec *call.Record, g *graph.Graph) (*Comm, error) {
	rec.Kind, rec.Agreed = call.Graph, call.Digest(call.Digest(0, g.Index...), g.Edges...)
	id, err := c.agreeOnChild(nil, rec, 0, call.List{Name: "indx", Values: g.Index}, call.List{Name: "edges", Values: g.Edges})
	if err != nil || c.rank >= len(g.Index) {
		return nil, err
	}
	ranks := make([]int32, len(g.Index))
	for node := range ranks {
		ranks[node] = int32(node)
	}
	return c.subset(rec, id, ranks).with(g.Neighborhood(c.rank)), nil
}

// DistGraph is Dup, with the edges that all ranks give together. A rank's neighbors are in the order
// of the ranks that gave them, so both ends of several edges have them in one order.
func (c *Comm) DistGraph(rec *call.Record, edges []graph.Edge, weighted bool) (*Comm, error) {
	rec.Kind = call.DistGraph
	var id uint64
	err := c.collective(nil, rec, func(s *engine.Schedule) *fault.Problem {
		id, edges = s.ChildID(0), c.sendToEnds(s, edges)
		return nil
	})
	if err != nil {
		return nil, err
	}
	return c.open(rec, id, c.group, c.rank).with(graph.Around(c.rank, edges, weighted)), nil
}

// DistGraphAdjacent is Dup, for ranks that each give their own neighbors. If the two ends of an edge
// disagree, all ranks get the same Problem instead, and c is as it was.
func (c *Comm) DistGraphAdjacent(rec *call.Record, n *graph.Neighborhood) (*Comm, *fault.Problem, error) {
	rec.Kind, rec.Agreed = call.DistGraph, 1 // DistGraph agrees on 0, so the two calls do not match
	var id uint64
	var disputes []graph.Dispute
	err := c.collective(nil, rec, func(s *engine.Schedule) *fault.Problem {
		edges := c.sendToEnds(s, graph.EdgesFrom(c.rank, n.Destinations))
		id, disputes = s.ChildID(0), c.shareForemost(s, n.Disputes(c.rank, edges))
		return nil
	})
	switch {
	case err != nil:
		return nil, nil, err
	case len(disputes) > 0:
		return nil, disputes[0].Problem(), nil
	}
	return c.open(rec, id, c.group, c.rank).with(n), nil, nil
}

// sendToEnds takes each edge to its two ranks, and is those of this one.
func (c *Comm) sendToEnds(s *engine.Schedule, edges []graph.Edge) (own []graph.Edge) {
	var out []Block
	for i, e := range edges {
		for _, end := range slices.Compact([]int{e.From, e.To}) {
			if end != call.NoRank {
				out = append(out, Block{Peer: end, Buffer: layout.Slice(edges[i : i+1])})
			}
		}
	}
	for _, block := range c.planner.On(s).Exchange(out) {
		own = append(own, layout.SliceOf[graph.Edge](block.Buffer)...)
	}
	return own
}

// shareForemost gives every rank the foremost of all ranks' disputes, if they have any.
func (c *Comm) shareForemost(s *engine.Schedule, own []graph.Dispute) []graph.Dispute {
	merged, _ := c.planner.On(s).Allmerge(layout.Recast[byte](graph.Foremost(own)), func(a, b []byte) ([]byte, *fault.Problem) {
		both := layout.Recast[graph.Dispute](slices.Concat(a, b))
		return layout.Recast[byte](graph.Foremost(both)), nil
	})
	return layout.Recast[graph.Dispute](merged)
}
