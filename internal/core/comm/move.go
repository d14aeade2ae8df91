package comm

import (
	"slices"

	"github.com/tutti-mpi/tutti/internal/core/collective"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
	"github.com/tutti-mpi/tutti/internal/fault"
)

// agree completes the record of a collective whose ranks share the length of b.
func agree(rec *call.Record, kind call.Kind, b layout.Buffer, root int) {
	n := count(rec, b)
	rec.Kind, rec.Count, rec.Agreed, rec.Peer = kind, n, n, root
}

// Bcast copies the root's buf to every rank's.
func (c *Comm) Bcast(rec *call.Record, buf layout.Buffer, root int) error {
	agree(rec, call.Bcast, buf, root)
	return c.run(rec, func() *fault.Problem {
		if c.rank == root {
			c.ready()
		} else if p := checkWritable(buf); p != nil {
			return p
		} else {
			c.ready(buf)
		}
		c.team.Bcast(buf, root)
		return nil
	})
}

// Scatter gives each rank its block of the root's src.
func (c *Comm) Scatter(rec *call.Record, dst, src layout.Buffer, root int) error {
	agree(rec, call.Scatter, dst, root)
	return c.run(rec, func() *fault.Problem {
		if c.rank == root {
			if p := c.checkEven(rec, src, dst, scattering); p != nil {
				return p
			}
		}
		c.ready(dst)
		c.team.Scatter(dst, src, root)
		return nil
	})
}

// Gather puts each rank's src in its block of the root's dst.
func (c *Comm) Gather(rec *call.Record, dst, src layout.Buffer, root int) error {
	agree(rec, call.Gather, src, root)
	return c.run(rec, func() *fault.Problem {
		if c.rank != root {
			dst = layout.Buffer{}
		} else if p := c.checkEven(rec, dst, src, gathering); p != nil {
			return p
		}
		c.ready(dst)
		c.team.Gather(dst, src, root)
		return nil
	})
}

// Allgather puts each rank's src in its block of every dst.
func (c *Comm) Allgather(rec *call.Record, dst, src layout.Buffer) error {
	agree(rec, call.Allgather, src, 0)
	return c.run(rec, func() *fault.Problem {
		if p := c.checkEven(rec, dst, src, gathering); p != nil {
			return p
		}
		c.ready(dst)
		c.team.Allgather(collective.Even(dst, src.Len()), src)
		return nil
	})
}

// Alltoall puts block j of rank i's src in block i of rank j's dst.
func (c *Comm) Alltoall(rec *call.Record, dst, src layout.Buffer) error {
	if c == nil {
		return onNil(rec)
	}
	total := count(rec, src)
	rec.Kind, rec.Count, rec.Agreed = call.Alltoall, total/c.Size(), total/c.Size()
	return c.run(rec, func() *fault.Problem {
		if rec.Count*c.Size() != total {
			return c.uneven(rec, src, dst, scattering)
		}
		if p := checkAlike(rec, dst, src); p != nil {
			return p
		}
		c.ready(dst)
		c.team.Alltoall(dst, src)
		return nil
	})
}

// Scatterv gives each rank its block of the root's src.
func (c *Comm) Scatterv(rec *call.Record, dst, src layout.Buffer, blocks Blocks, root int) error {
	rec.Kind, rec.Count, rec.Peer = call.Scatterv, count(rec, dst), root
	return c.run(rec, func() (p *fault.Problem) {
		var parts []layout.Buffer
		if c.rank == root {
			if parts, p = c.cut(rec, &blocked{blocks, src, "src", "blocks"}, 0); p != nil {
				return p
			}
			if p = c.checkOwn(rec, src, parts, dst, scattering); p != nil {
				return p
			}
		}
		c.ready(dst)
		c.team.Scatterv(dst, collective.Listed(parts), root, rec.Type.Size)
		return nil
	})
}

// gatherParts checks the arguments of a rank that gathers blocks.
func (c *Comm) gatherParts(rec *call.Record, dst, src layout.Buffer, blocks Blocks) ([]layout.Buffer, *fault.Problem) {
	parts, p := c.cutWritten(rec, &blocked{blocks, dst, "dst", "blocks"}, 0)
	if p != nil {
		return nil, p
	}
	return parts, c.checkOwn(rec, dst, parts, src, gathering)
}

// Gatherv puts each rank's src in its block of the root's dst.
func (c *Comm) Gatherv(rec *call.Record, dst, src layout.Buffer, blocks Blocks, root int) error {
	rec.Kind, rec.Count, rec.Peer = call.Gatherv, count(rec, src), root
	return c.run(rec, func() (p *fault.Problem) {
		var parts []layout.Buffer
		if c.rank == root {
			if parts, p = c.gatherParts(rec, dst, src, blocks); p != nil {
				return p
			}
		}
		c.ready(parts...)
		c.team.Gatherv(collective.Listed(parts), src, root, rec.Type.Size)
		return nil
	})
}

// countsDigest is of bytes, which Go and C ranks count alike.
func countsDigest(counts []int, elementSize int) int {
	digest := call.Digest(0, len(counts))
	for _, n := range counts {
		digest = call.Digest(digest, n*elementSize)
	}
	return digest
}

// Allgatherv puts each rank's src in its block of every dst.
func (c *Comm) Allgatherv(rec *call.Record, dst, src layout.Buffer, blocks Blocks) error {
	rec.Kind, rec.Count, rec.Agreed = call.Allgatherv, call.Unknown, countsDigest(blocks.Counts, rec.Type.Size)
	return c.run(rec, func() *fault.Problem {
		c.team.Show("counts", blocks.Counts)
		parts, p := c.gatherParts(rec, dst, src, blocks)
		if p != nil {
			return p
		}
		c.ready(parts...)
		c.team.Allgather(collective.Listed(parts), src)
		return nil
	})
}

// Alltoallv puts block j of rank i's src in block i of rank j's dst.
func (c *Comm) Alltoallv(rec *call.Record, dst, src layout.Buffer, dstBlocks, srcBlocks Blocks) error {
	rec.Kind, rec.Count = call.Alltoallv, call.Unknown
	return c.run(rec, func() *fault.Problem {
		to, p := c.cutWritten(rec, &blocked{dstBlocks, dst, "dst", "dstBlocks"}, 0)
		if p != nil {
			return p
		}
		from, p := c.cut(rec, &blocked{srcBlocks, src, "src", "srcBlocks"}, 1)
		if p != nil {
			return p
		}
		if sent, wanted := srcBlocks.Counts[c.rank], dstBlocks.Counts[c.rank]; sent != wanted {
			return fault.Found(fault.ErrCount, "rank %d sends itself %s, but expects %d", c.rank, diagnose.Plural(sent, "element"), wanted).
				Advise("Rank i's srcBlocks.Counts[j] must equal rank j's dstBlocks.Counts[i], also where i is j.")
		}
		if layout.Overlap(dst, src) && !slices.EqualFunc(to, from, layout.Same) {
			if written, read, found := c.collision(to, from); found {
				return fault.Found(fault.ErrArgument, "the block of dst for rank %d overlaps the block of src for rank %d", written.rank, read.rank).
					Advise("In place, dstBlocks and srcBlocks must be equal, or share no element.")
			}
		}
		c.ready(to...)
		c.team.Alltoallv(collective.Listed(to), collective.Listed(from), rec.Type.Size)
		return nil
	})
}
