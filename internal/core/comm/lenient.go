package comm

import (
	"github.com/tutti-mpi/tutti/internal/core/collective"
	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/fault"
)

// Leniency is that of c's collectives.
func (c *Comm) Leniency() call.Leniency { return c.context.Leniency() }

// MoveLeniently takes the place of every call whose kind MovesBlocks among all ranks, if c is lenient. Only C makes it,
// so counts are in bytes, and the binding has checked each buffer and this rank's own block. A buffer that
// has a block for each rank, but no Counts, has blocks of one length.
func (c *Comm) MoveLeniently(r *engine.Request, rec *call.Record, kind call.Kind, dst, src layout.Buffer, dstBlocks, srcBlocks Blocks, root int) error {
	to, from := &blockArgument{Blocks: dstBlocks, buffer: dst}, &blockArgument{Blocks: srcBlocks, buffer: src}
	slots, blocks := c.forEach(rec, to), c.forEach(rec, from)
	rec.Kind, rec.Count, rec.Peer = kind, src.Len(), root
	switch kind {
	case call.Scatter, call.Scatterv:
		slots, blocks, rec.Count = only(root, dst), c.onRoot(root, blocks), dst.Len()
	case call.Gather, call.Gatherv:
		slots, blocks = c.onRoot(root, slots), only(root, src)
	case call.Allgather, call.Allgatherv:
		blocks = func(int) (layout.Buffer, bool) { return src, true }
	case call.Alltoall:
		rec.Count /= c.Size()
	default:
		rec.Count = call.Unknown
	}
	return c.collective(r, rec, func(s *engine.Schedule) *fault.Problem {
		if kind == call.Alltoallv {
			if p := c.checkExchangeApart(rec, to, from); p != nil {
				return p
			}
		}
		read := src
		if c.givesBlocks(rec, srcBlocks); srcBlocks.Counts != nil {
			read = layout.Buffer{} // its gaps may change
		}
		if dstBlocks.Counts != nil {
			c.watchBlocks(s, rec, to, read)
		} else {
			c.watch(s, dst, read)
		}
		c.planner.On(s).MovePairwise(slots, blocks)
		return nil
	})
}

// forEach is the Side that has a block of b for each rank.
func (c *Comm) forEach(rec *call.Record, b *blockArgument) collective.Side {
	parts := collective.Even(b.buffer, b.buffer.Len()/c.Size())
	if b.Counts != nil {
		parts = b.parts(rec)
	}
	return func(other int) (layout.Buffer, bool) { return parts.Of(other), true }
}

// only is the Side that has b for one rank.
func only(rank int, b layout.Buffer) collective.Side {
	return func(other int) (layout.Buffer, bool) { return b, other == rank }
}

// onRoot is side on the root. The other ranks have nothing there.
func (c *Comm) onRoot(root int, side collective.Side) collective.Side {
	if c.rank != root {
		return only(call.NoRank, layout.Buffer{})
	}
	return side
}
