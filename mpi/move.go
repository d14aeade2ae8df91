package mpi

import (
	"github.com/tutti-mpi/tutti/internal/core/comm"
	"github.com/tutti-mpi/tutti/internal/data/layout"
)

// Bcast copies the root's buf into every other rank's, which is as long.
func Bcast[T any](c *Comm, buf []T, root int) error {
	return c.core().Bcast(blocking, new(record).of("Bcast", layout.Of[T]()), layout.Slice(buf), root)
}

// Scatter gives rank r block r of the root's src, which is exactly c.Size()
// times as long as dst.
func Scatter[T any](c *Comm, dst, src []T, root int) error {
	return c.core().Scatter(blocking, new(record).of("Scatter", layout.Of[T]()), layout.Slice(dst), layout.Slice(src), root)
}

// Gather puts rank r's src in block r of the root's dst, which is exactly
// c.Size() times as long.
func Gather[T any](c *Comm, dst, src []T, root int) error {
	return c.core().Gather(blocking, new(record).of("Gather", layout.Of[T]()), layout.Slice(dst), layout.Slice(src), root)
}

// Allgather is Gather into every rank's dst.
func Allgather[T any](c *Comm, dst, src []T) error {
	return c.core().Allgather(blocking, new(record).of("Allgather", layout.Of[T]()), layout.Slice(dst), layout.Slice(src))
}

// Alltoall puts block j of rank i's src in block i of rank j's dst. Both are
// c.Size() equal blocks long.
func Alltoall[T any](c *Comm, dst, src []T) error {
	return c.core().Alltoall(blocking, new(record).of("Alltoall", layout.Of[T]()), layout.Slice(dst), layout.Slice(src))
}

// Scatterv gives each rank its block of the root's src; dst is exactly as long as
// that block. Only the root reads blocks.
func Scatterv[T any](c *Comm, dst, src []T, blocks Blocks, root int) error {
	rec := new(record).of("Scatterv", layout.Of[T]())
	return c.core().Scatterv(blocking, rec, layout.Slice(dst), layout.Slice(src), comm.Blocks(blocks), root)
}

// Gatherv puts each rank's src in its block of the root's dst; src is exactly as
// long as that block. Only the root reads blocks.
func Gatherv[T any](c *Comm, dst, src []T, blocks Blocks, root int) error {
	rec := new(record).of("Gatherv", layout.Of[T]())
	return c.core().Gatherv(blocking, rec, layout.Slice(dst), layout.Slice(src), comm.Blocks(blocks), root)
}

// Allgatherv is Gatherv into every rank's dst. All ranks give the same Counts.
func Allgatherv[T any](c *Comm, dst, src []T, blocks Blocks) error {
	rec := new(record).of("Allgatherv", layout.Of[T]())
	return c.core().Allgatherv(blocking, rec, layout.Slice(dst), layout.Slice(src), comm.Blocks(blocks))
}

// Alltoallv is Alltoall of blocks of any lengths. In place, dstBlocks and
// srcBlocks must be equal, or share no element.
func Alltoallv[T any](c *Comm, dst, src []T, dstBlocks, srcBlocks Blocks) error {
	rec := new(record).of("Alltoallv", layout.Of[T]())
	return c.core().Alltoallv(blocking, rec, layout.Slice(dst), layout.Slice(src), comm.Blocks(dstBlocks), comm.Blocks(srcBlocks))
}
