package comm

// This file holds the collectives that move data between the two groups of an intercommunicator. Only C makes
// them, so counts are in bytes, and the binding has checked each buffer.
//
// A root is a rank of the remote group, or IsRoot, or NoRank on the other ranks of the root's group.

import (
	"github.com/tutti-mpi/tutti/internal/core/collective"
	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/data/kernel"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/fault"
)

// IsRoot is the root that the root itself gives.
const IsRoot = -1

// inBothGroups is a root as a call.Record has it.
func (c *Comm) inBothGroups(root int) int {
	switch root {
	case IsRoot:
		return c.rank
	case call.NoRank:
		return root
	}
	return c.remote.first + root
}

// sendsToRemote tells the trace that each rank of the remote group gets so many bytes from this one.
func (c *Comm) sendsToRemote(bytes int) {
	for i := 0; c.Trace() != nil && i < c.remote.size; i++ {
		c.links = append(c.links, link{peer: c.remote.first + i, bytes: bytes})
	}
}

// InterBcast copies the root's buf to that of each rank of the other group.
func (c *Comm) InterBcast(r *engine.Request, rec *call.Record, buf layout.Buffer, root int) error {
	setCollective(rec, call.Bcast, buf, c.inBothGroups(root))
	return c.collective(r, rec, func(s *engine.Schedule) *fault.Problem {
		if root == IsRoot {
			c.watch(s, layout.Buffer{}, buf)
			c.sendsToRemote(buf.Len())
		} else {
			c.watch(s, buf, buf)
		}
		if root != call.NoRank {
			c.inter.On(s).Bcast(buf, rec.Peer)
		}
		return nil
	})
}

// InterReduce leaves the reduction of the other group's src in the root's dst. A rank gives only the one that it needs.
func (c *Comm) InterReduce(r *engine.Request, rec *call.Record, dst, src layout.Buffer, k *kernel.Kernel, root int) error {
	if setCollective(rec, call.Reduce, src, c.inBothGroups(root)); root == IsRoot {
		setCollective(rec, call.Reduce, dst, c.rank)
	}
	op := reduction(rec, k)
	return c.collective(r, rec, func(s *engine.Schedule) *fault.Problem {
		if c.watch(s, dst, src); root >= 0 {
			c.exchanges(nil, []Block{{Peer: rec.Peer, Buffer: src}})
		}
		if root != call.NoRank {
			c.inter.On(s).Reduce(dst, src, &op, rec.Peer)
		}
		return nil
	})
}

// InterAllreduce leaves the reduction of each group's src in every dst of the other.
func (c *Comm) InterAllreduce(r *engine.Request, rec *call.Record, dst, src layout.Buffer, k *kernel.Kernel) error {
	setCollective(rec, call.Allreduce, src, 0)
	op := reduction(rec, k)
	return c.collective(r, rec, func(s *engine.Schedule) *fault.Problem {
		c.watch(s, dst, src)
		c.sendsToRemote(src.Len())
		c.inter.On(s).Allreduce(dst, src, &op)
		return nil
	})
}

// InterReduceScatter is an InterAllreduce of which each rank gets a block. counts are those of this group.
func (c *Comm) InterReduceScatter(r *engine.Request, rec *call.Record, dst, src layout.Buffer, k *kernel.Kernel, counts []int) error {
	setCollective(rec, call.ReduceScatter, src, 0)
	op := reduction(rec, k)
	return c.collective(r, rec, func(s *engine.Schedule) *fault.Problem {
		s.Show("counts", counts)
		c.watch(s, dst, src)
		c.sendsToRemote(src.Len() / c.remote.size) // this rank does not know the other group's counts
		c.inter.On(s).ReduceScatter(dst, src, &op, counts, rec.Type)
		return nil
	})
}

// InterMove is every call whose kind MovesBlocks. slot is where the data of a rank of the remote group go, and block is the data
// for one. Each is asked only about the ranks that the call has one for. The record has the type of the slots, and sent is that of the blocks.
func (c *Comm) InterMove(r *engine.Request, rec *call.Record, kind call.Kind, sent *layout.Type, slot, block func(peer int) layout.Buffer, root int) error {
	sources, destinations := c.remote, c.remote
	if rec.Kind, rec.Count = kind, call.Unknown; kind.Rooted() {
		rec.Peer = c.inBothGroups(root)
		sources, destinations = c.rootedPeers(kind, root)
	}
	return c.collective(r, rec, func(s *engine.Schedule) *fault.Problem {
		slots, blocks := c.sideOf(sources, slot), c.sideOf(destinations, block)
		if c.strict || c.Trace() != nil {
			receives, sends := listBlocks(sources, slots), listBlocks(destinations, blocks)
			if c.exchanges(nil, sends); c.strict {
				c.synchronize(s)
				watchEach(s, receives, sends)
			}
		}
		s.SetSentType(sent)
		c.planner.On(s).MovePairwise(slots, blocks)
		return nil
	})
}

// rootedPeers are the ranks that this one receives from and sends to, in a gather or a scatter.
func (c *Comm) rootedPeers(kind call.Kind, root int) (sources, destinations rankRange) {
	switch root {
	case call.NoRank:
	case IsRoot:
		sources = c.remote
	default:
		destinations = rankRange{c.remote.first + root, 1}
	}
	if kind == call.Scatter || kind == call.Scatterv {
		return destinations, sources
	}
	return sources, destinations
}

func (c *Comm) sideOf(peers rankRange, buffer func(peer int) layout.Buffer) collective.Side {
	return func(other int) (layout.Buffer, bool) {
		if !peers.has(other) {
			return layout.Buffer{}, false
		}
		return buffer(other - c.remote.first), true
	}
}

func listBlocks(peers rankRange, side collective.Side) []Block {
	blocks := make([]Block, peers.size)
	for i := range blocks {
		blocks[i].Peer = peers.first + i
		blocks[i].Buffer, _ = side(peers.first + i)
	}
	return blocks
}
