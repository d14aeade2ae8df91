package mpi

import (
	"github.com/tutti-mpi/tutti/internal/core/comm"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
)

// Reduce sets element i of the root's dst to element i of every rank's src,
// combined in rank order.
func Reduce[T any](c *Comm, dst, src []T, op Op[T], root int) error {
	return c.core().Reduce(blocking, new(record).of("Reduce", layout.Of[T]()), layout.Slice(dst), layout.Slice(src), op.kernel(), root)
}

// Allreduce is Reduce into every rank's dst.
func Allreduce[T any](c *Comm, dst, src []T, op Op[T]) error {
	return c.core().Allreduce(blocking, new(record).of("Allreduce", layout.Of[T]()), layout.Slice(dst), layout.Slice(src), op.kernel())
}

// ReduceScatter reduces src and leaves each rank its block of the result. All
// ranks give the same blocks.
func ReduceScatter[T any](c *Comm, dst, src []T, op Op[T], blocks Blocks) error {
	rec := new(record).of("ReduceScatter", layout.Of[T]())
	return c.core().ReduceScatter(blocking, rec, layout.Slice(dst), layout.Slice(src), op.kernel(), comm.Blocks(blocks))
}

// Scan reduces over the ranks from 0 to this one.
func Scan[T any](c *Comm, dst, src []T, op Op[T]) error {
	return c.core().Scan(blocking, new(record).of("Scan", layout.Of[T]()), call.Scan, layout.Slice(dst), layout.Slice(src), op.kernel())
}

// Exscan reduces over the ranks below this one, and zeroes dst on rank 0.
func Exscan[T any](c *Comm, dst, src []T, op Op[T]) error {
	return c.core().Scan(blocking, new(record).of("Exscan", layout.Of[T]()), call.Exscan, layout.Slice(dst), layout.Slice(src), op.kernel())
}

// ExactSum is the sum of every element on every rank, rounded once: the same bits
// however the elements are ordered or shared out, on any number of ranks.
func ExactSum(c *Comm, src []float64) (float64, error) {
	return c.core().ExactSum(new(record).of("ExactSum", layout.Of[float64]()), src)
}
