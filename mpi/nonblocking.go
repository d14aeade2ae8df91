package mpi

// A nonblocking collective's error, which the core also returns, is in its Request.

import "github.com/tutti-mpi/tutti/internal/data/layout"

// Ibarrier starts a Barrier, and returns at once. The package's documentation has the
// rules of all nonblocking collectives, under Requests.
func (c *Comm) Ibarrier() *Request { return c.ibarrier(new(Request)) }

func (c *Comm) ibarrier(r *Request) *Request {
	_ = c.core().Barrier(&r.core, new(record).of("Ibarrier", layout.None))
	return r
}

// Ibcast starts a Bcast, and returns at once. Leave buf alone until the Request is done;
// the root may read it.
func Ibcast[T any](c *Comm, buf []T, root int) *Request { return ibcast(new(Request), c, buf, root) }

func ibcast[T any](r *Request, c *Comm, buf []T, root int) *Request {
	_ = c.core().Bcast(&r.core, new(record).of("Ibcast", layout.Of[T]()), layout.Slice(buf), root)
	return r
}

// Iallreduce starts an Allreduce, which gives the same bits, and returns at once. Until the
// Request is done, leave dst alone, and only read src.
func Iallreduce[T any](c *Comm, dst, src []T, op Op[T]) *Request {
	return iallreduce(new(Request), c, dst, src, op)
}

func iallreduce[T any](r *Request, c *Comm, dst, src []T, op Op[T]) *Request {
	_ = c.core().Allreduce(&r.core, new(record).of("Iallreduce", layout.Of[T]()), layout.Slice(dst), layout.Slice(src), op.kernel())
	return r
}
