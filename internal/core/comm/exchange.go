package comm

import (
	"fmt"
	"slices"

	"github.com/tutti-mpi/tutti/internal/core/collective"
	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/fault"
)

// A Block is memory that goes to a rank, or comes from one.
type Block = collective.Block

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
