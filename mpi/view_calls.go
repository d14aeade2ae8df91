package mpi

import (
	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/data/layout"
)

// Send is [Send] from v.
func (v View[T]) Send(c *Comm, to, tag int) error {
	return c.core().Send(new(record).of("Send", layout.Of[T]()), v.buffer, to, tag)
}

// Recv is [Recv] into v.
func (v View[T]) Recv(c *Comm, from, tag int) (Status, error) {
	return outcome(c.core().Recv(new(record).of("Recv", layout.Of[T]()), v.buffer, from, tag))
}

// Isend is [Isend] from v.
func (v View[T]) Isend(c *Comm, to, tag int) *Request { return v.isend(new(Request), c, to, tag) }

func (v View[T]) isend(r *Request, c *Comm, to, tag int) *Request {
	c.core().Isend(&r.core, new(record).of("Isend", layout.Of[T]()), v.buffer, to, tag, engine.Standard)
	return r
}

// Irecv is [Irecv] into v.
func (v View[T]) Irecv(c *Comm, from, tag int) *Request { return v.irecv(new(Request), c, from, tag) }

func (v View[T]) irecv(r *Request, c *Comm, from, tag int) *Request {
	c.core().Irecv(&r.core, new(record).of("Irecv", layout.Of[T]()), v.buffer, nil, from, tag)
	return r
}

// Bcast is [Bcast] of v.
func (v View[T]) Bcast(c *Comm, root int) error {
	return c.core().Bcast(blocking, new(record).of("Bcast", layout.Of[T]()), v.buffer, root)
}

// Reduce is [Reduce] in place. It changes v on the root only.
func (v View[T]) Reduce(c *Comm, op Op[T], root int) error {
	return c.core().Reduce(blocking, new(record).of("Reduce", layout.Of[T]()), v.buffer, v.buffer, op.kernel(), root)
}

// Allreduce is [Allreduce] in place.
func (v View[T]) Allreduce(c *Comm, op Op[T]) error {
	return c.core().Allreduce(blocking, new(record).of("Allreduce", layout.Of[T]()), v.buffer, v.buffer, op.kernel())
}

// ReduceTo leaves v alone and puts the result in the root's dst.
func (v View[T]) ReduceTo(c *Comm, dst []T, op Op[T], root int) error {
	return c.core().Reduce(blocking, new(record).of("ReduceTo", layout.Of[T]()), layout.Slice(dst), v.buffer, op.kernel(), root)
}
