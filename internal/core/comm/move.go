package comm

// This file holds the collectives that move data of known lengths.

import (
	"cmp"

	"github.com/tutti-mpi/tutti/internal/core/collective"
	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/fault"
)

// Bcast copies the root's buf to every rank's.
func (c *Comm) Bcast(r *engine.Request, rec *call.Record, buf layout.Buffer, root int) error {
	setCollective(rec, call.Bcast, buf, root)
	return c.collective(r, rec, func(s *engine.Schedule) *fault.Problem {
		if c.rank == root {
			c.watch(s, layout.Buffer{}, buf)
		} else if p := checkWritable(buf); p != nil {
			return p
		} else {
			c.watch(s, buf, buf)
		}
		c.planner.On(s).Bcast(buf, root)
		return nil
	})
}

// Scatter gives each rank its block of the root's src.
func (c *Comm) Scatter(r *engine.Request, rec *call.Record, dst, src layout.Buffer, root int) error {
	setCollective(rec, call.Scatter, dst, root)
	return c.collective(r, rec, func(s *engine.Schedule) *fault.Problem {
		if c.rank != root {
			src = layout.Buffer{}
		} else if p := c.checkEven(rec, src, dst, scattering); p != nil {
			return p
		}
		c.watch(s, dst, src)
		c.planner.On(s).Scatter(dst, src, root)
		return nil
	})
}

// Gather puts each rank's src in its block of the root's dst.
func (c *Comm) Gather(r *engine.Request, rec *call.Record, dst, src layout.Buffer, root int) error {
	setCollective(rec, call.Gather, src, root)
	return c.collective(r, rec, func(s *engine.Schedule) *fault.Problem {
		if c.rank != root {
			dst = layout.Buffer{}
		} else if p := c.checkEven(rec, dst, src, gathering); p != nil {
			return p
		}
		c.watch(s, dst, src)
		c.planner.On(s).Gather(dst, src, root)
		return nil
	})
}

// Allgather puts each rank's src in its block of every dst.
func (c *Comm) Allgather(r *engine.Request, rec *call.Record, dst, src layout.Buffer) error {
	setCollective(rec, call.Allgather, src, 0)
	return c.collective(r, rec, func(s *engine.Schedule) *fault.Problem {
		if p := c.checkEven(rec, dst, src, gathering); p != nil {
			return p
		}
		c.watch(s, dst, src)
		c.planner.On(s).Allgather(collective.Even(dst, src.Len()), src)
		return nil
	})
}

// Alltoall puts block j of rank i's src in block i of rank j's dst.
func (c *Comm) Alltoall(r *engine.Request, rec *call.Record, dst, src layout.Buffer) error {
	total := count(rec, src)
	if rec.Kind = call.Alltoall; c != nil {
		rec.Count, rec.Agreed = total/c.Size(), total/c.Size()
	}
	return c.collective(r, rec, func(s *engine.Schedule) *fault.Problem {
		if rec.Count*c.Size() != total {
			return c.uneven(rec, src, dst, scattering)
		}
		if p := checkAlike(rec, dst, src); p != nil {
			return p
		}
		c.watch(s, dst, src)
		c.planner.On(s).Alltoall(dst, src)
		return nil
	})
}

// Scatterv gives each rank its block of the root's src.
func (c *Comm) Scatterv(r *engine.Request, rec *call.Record, dst, src layout.Buffer, blocks Blocks, root int) error {
	rec.Kind, rec.Count, rec.Peer = call.Scatterv, count(rec, dst), root
	return c.collective(r, rec, func(s *engine.Schedule) *fault.Problem {
		whole := &blockArgument{blocks, src, "src", "blocks"}
		if c.rank == root {
			if p := c.checkRead(rec, whole); p != nil {
				return p
			}
			if p := c.checkOwn(rec, whole, dst, scattering); p != nil {
				return p
			}
			c.givesBlocks(rec, blocks)
		}
		c.watch(s, dst, layout.Buffer{}) // the gaps of src may change
		c.planner.On(s).Scatterv(dst, whole.parts(rec), root, rec.Type)
		return nil
	})
}

// checkGathering checks the arguments of a rank that gathers blocks.
func (c *Comm) checkGathering(rec *call.Record, dst *blockArgument, src layout.Buffer) *fault.Problem {
	if p := c.checkWritten(rec, dst); p != nil {
		return p
	}
	return c.checkOwn(rec, dst, src, gathering)
}

// Gatherv puts each rank's src in its block of the root's dst.
func (c *Comm) Gatherv(r *engine.Request, rec *call.Record, dst, src layout.Buffer, blocks Blocks, root int) error {
	rec.Kind, rec.Count, rec.Peer = call.Gatherv, count(rec, src), root
	return c.collective(r, rec, func(s *engine.Schedule) *fault.Problem {
		whole := &blockArgument{blocks, dst, "dst", "blocks"}
		if c.rank != root {
			c.watch(s, layout.Buffer{}, src)
		} else if p := c.checkGathering(rec, whole, src); p != nil {
			return p
		} else {
			c.watchBlocks(s, rec, whole, src)
		}
		c.planner.On(s).Gatherv(whole.parts(rec), src, root, rec.Type)
		return nil
	})
}

// countsDigest is of bytes, which Go and C ranks count alike.
func countsDigest(counts []int, elementSize int) int {
	mixed := uint64(len(counts))
	for _, n := range counts {
		mixed = call.Mix(mixed, uint64(n*elementSize))
	}
	return call.DigestOf(mixed)
}

// Allgatherv puts each rank's src in its block of every dst.
func (c *Comm) Allgatherv(r *engine.Request, rec *call.Record, dst, src layout.Buffer, blocks Blocks) error {
	rec.Kind, rec.Count, rec.Agreed = call.Allgatherv, call.Unknown, countsDigest(blocks.Counts, rec.Type.Size)
	return c.collective(r, rec, func(s *engine.Schedule) *fault.Problem {
		s.Show("counts", blocks.Counts)
		whole := &blockArgument{blocks, dst, "dst", "blocks"}
		if p := c.checkGathering(rec, whole, src); p != nil {
			return p
		}
		c.gives(src)
		c.watchBlocks(s, rec, whole, src)
		c.planner.On(s).Allgather(whole.parts(rec), src)
		return nil
	})
}

// Alltoallv puts block j of rank i's src in block i of rank j's dst.
func (c *Comm) Alltoallv(r *engine.Request, rec *call.Record, dst, src layout.Buffer, dstBlocks, srcBlocks Blocks) error {
	rec.Kind, rec.Count = call.Alltoallv, call.Unknown
	return c.collective(r, rec, func(s *engine.Schedule) *fault.Problem {
		to, from := &blockArgument{dstBlocks, dst, "dst", "dstBlocks"}, &blockArgument{srcBlocks, src, "src", "srcBlocks"}
		if p := cmp.Or(c.checkWritten(rec, to), c.checkRead(rec, from)); p != nil {
			return p
		}
		if p := c.checkExchange(rec, to, from); p != nil {
			return p
		}
		c.givesBlocks(rec, srcBlocks)
		c.watchBlocks(s, rec, to, layout.Buffer{}) // the gaps of src may change
		c.planner.On(s).Alltoallv(to.parts(rec), from.parts(rec), rec.Type)
		return nil
	})
}
