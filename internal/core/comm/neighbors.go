package comm

// This file holds the collectives in which a rank has blocks for only a few others.

import (
	"fmt"
	"slices"

	"github.com/tutti-mpi/tutti/internal/core/collective"
	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/fault"
)

// A Block is memory that goes to a rank, or comes from one.
type Block = collective.Block

// AmongNeighbors is a neighbourhood collective of some kind. The kth block that a rank sends to another
// meets the kth that this one receives from it. The caller has checked that no block that is written overlaps another.
func (c *Comm) AmongNeighbors(r *engine.Request, rec *call.Record, kind call.Kind, receives, sends []Block) error {
	rec.Kind, rec.Count = kind, call.Unknown
	return c.collective(r, rec, func(s *engine.Schedule) *fault.Problem {
		if c.exchanges(receives, sends); c.strict {
			c.planner.On(s).Barrier()
			watchEach(s, receives, sends)
		}
		c.planner.On(s).AmongNeighbors(receives, sends, rec.Type)
		return nil
	})
}

// watchEach is the checks of Strict on blocks, of which those that are written may overlap.
func watchEach(s *engine.Schedule, written, read []Block) {
	var claimed []layout.Buffer
	for _, b := range written {
		if b.Peer != call.NoRank {
			claimed = append(claimed, b.Buffer)
		}
	}
	s.Claim(claimed...)
	for _, b := range read {
		if b.Peer != call.NoRank && !s.Blocking() {
			s.Watch(b.Buffer)
		}
	}
}

// Exchange delivers every rank's blocks, and returns those for this rank. It may change out.
func (c *Comm) Exchange(rec *call.Record, out []Block) (in []Block, err error) {
	err = c.runUnsized(rec, call.Exchange, 0, func(s *engine.Schedule) *fault.Problem {
		for i, b := range out {
			if !c.has(b.Peer) && b.Peer != call.NoRank {
				return c.badParcel(i, b.Peer)
			}
		}
		c.exchanges(nil, out)
		in = c.planner.On(s).Exchange(slices.DeleteFunc(out, func(b Block) bool { return b.Peer == call.NoRank }))
		return nil
	})
	return in, err
}

func (c *Comm) badParcel(index, rank int) *fault.Problem {
	return c.outOfRange(fmt.Sprintf("out[%d].Rank", index), rank).
		Advise("A parcel goes to one rank, or is dropped if that is NoRank. Cart's Owner gives either.")
}
