package comm

// This file holds the collectives among the neighbors that a communicator's topology gives each rank.

import (
	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/core/graph"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/fault"
)

// A topology is a rank's neighbors, and room for the blocks of the collective in progress.
type topology struct {
	neighborhood    *graph.Neighborhood
	receives, sends []Block
}

// with gives a new communicator a topology, unless n is nil.
func (c *Comm) with(n *graph.Neighborhood) *Comm {
	if n != nil {
		c.topology = &topology{neighborhood: n}
	}
	return c
}

// Neighborhood is this rank's, or nil if c has no topology.
func (c *Comm) Neighborhood() *graph.Neighborhood {
	if c.topology == nil {
		return nil
	}
	return c.topology.neighborhood
}

// AmongNeighbors is a neighborhood collective of some kind, on a topology without Asymmetry. slot is where the data of
// the source with an index go, and block is the data for the destination with one. The record has the type of the slots,
// and sent is that of the blocks. The caller has checked that no slot overlaps another, or a block.
func (c *Comm) AmongNeighbors(r *engine.Request, rec *call.Record, kind call.Kind, sent *layout.Type, slot, block func(index int) layout.Buffer) error {
	rec.Kind, rec.Count = kind, call.Unknown
	return c.collective(r, rec, func(s *engine.Schedule) *fault.Problem {
		t, n := c.topology, c.topology.neighborhood
		t.receives, t.sends = t.receives[:0], t.sends[:0]
		for k := range n.Sources {
			t.receives = append(t.receives, Block{Peer: n.Sources[n.Slot(k)].Rank, Buffer: slot(n.Slot(k))})
		}
		for i, to := range n.Destinations {
			t.sends = append(t.sends, Block{Peer: to.Rank, Buffer: block(i)})
		}
		if c.exchanges(t.receives, t.sends); c.strict {
			c.planner.On(s).Barrier()
			watchEach(s, t.receives, t.sends)
		}
		s.SetSentType(sent)
		c.planner.On(s).AmongNeighbors(t.receives, t.sends, rec.Type)
		return nil
	})
}
