package comm

import (
	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
)

// This file holds the calls that only C has.

// WorldRank is the number in the world of one of c's ranks.
func (c *Comm) WorldRank(rank int) int { return c.group.World(rank) }

// Among is the communicator of some of c's ranks, this one among them, made
// without a message. They all give the same ranks, and a key that none of them
// has given with those before.
func (c *Comm) Among(rec *call.Record, ranks []int32, key uint64) *Comm {
	id := call.Mix(^c.context.ID(), key)
	for _, rank := range ranks {
		id = call.Mix(id, uint64(rank))
	}
	return c.subset(rec, id, ranks)
}

// Match is a Probe, but not from NoRank, that sets the message aside.
func (c *Comm) Match(rec *call.Record, from, tag int, wait bool) (*engine.Match, error) {
	if err := c.address(rec, call.Probe, layout.Buffer{}, from, tag); err != nil {
		return nil, err
	}
	defer c.Trace().Begin(rec).End()
	return c.context.Match(rec, wait)
}
