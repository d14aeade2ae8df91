package mpi

import (
	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
)

// The special ranks and tag lie far from zero and from each other, so that an
// off-by-one is an error and not a wildcard. A user's tag is from 0 to math.MaxInt32.
const (
	AnySource = call.AnySource
	AnyTag    = call.AnyTag

	// A call to or from NoRank is done at once. A receive leaves dst alone and
	// gives Status{Source: NoRank, Tag: AnyTag}.
	NoRank = call.NoRank
)

// A Status describes a message. Count is in the sender's elements; an object is one.
// A receive of a C rank's MPI_BYTE counts its own elements.
type Status struct {
	_                  struct{}
	Source, Tag, Count int
}

func outcome(s engine.Status, err error) (Status, error) {
	return Status{Source: s.Source, Tag: s.Tag, Count: s.Count}, err
}

func outcomeSoFar(s engine.Status, done bool, err error) (Status, bool, error) {
	status, err := outcome(s, err)
	return status, done, err
}

// Send returns when src may be reused, which can be before it is received.
func Send[T any](c *Comm, src []T, to, tag int) error {
	return c.core().Send(new(record).of("Send", layout.Of[T]()), layout.Slice(src), to, tag)
}

// Recv takes a message of at most len(dst) elements; a longer one is ErrCount. A shorter one is
// legal, and leaves the rest of dst as it was: check the Status, or keep ghosts with a [Halo].
func Recv[T any](c *Comm, dst []T, from, tag int) (Status, error) {
	return outcome(c.core().Recv(new(record).of("Recv", layout.Of[T]()), layout.Slice(dst), from, tag))
}

// Sendrecv sends and receives at once, so ranks that exchange data with it cannot
// deadlock. dst may be src.
func Sendrecv[T any](c *Comm, dst []T, from, recvTag int, src []T, to, sendTag int) (Status, error) {
	rec := new(record).of("Sendrecv", layout.Of[T]())
	return outcome(c.core().Sendrecv(rec, layout.Slice(dst), from, recvTag, layout.Slice(src), to, sendTag))
}

// Isend starts a Send. Leave src alone until the Request is done.
func Isend[T any](c *Comm, src []T, to, tag int) *Request {
	return isend(new(Request), c, src, to, tag)
}

func isend[T any](r *Request, c *Comm, src []T, to, tag int) *Request {
	c.core().Isend(&r.core, new(record).of("Isend", layout.Of[T]()), layout.Slice(src), to, tag, engine.Standard)
	return r
}

// Issend is an Isend that is not done until a receive has matched it.
func Issend[T any](c *Comm, src []T, to, tag int) *Request {
	return issend(new(Request), c, src, to, tag)
}

func issend[T any](r *Request, c *Comm, src []T, to, tag int) *Request {
	c.core().Isend(&r.core, new(record).of("Issend", layout.Of[T]()), layout.Slice(src), to, tag, engine.Synchronous)
	return r
}

// Irecv starts a Recv. Leave dst alone until the Request is done.
func Irecv[T any](c *Comm, dst []T, from, tag int) *Request {
	return irecv(new(Request), c, dst, from, tag)
}

func irecv[T any](r *Request, c *Comm, dst []T, from, tag int) *Request {
	c.core().Irecv(&r.core, new(record).of("Irecv", layout.Of[T]()), layout.Slice(dst), nil, from, tag)
	return r
}

// Probe waits for a message and leaves it to be received.
func (c *Comm) Probe(from, tag int) (Status, error) {
	status, _, err := c.core().Probe(new(record).of("Probe", layout.None), from, tag, true)
	return outcome(status, err)
}

// Iprobe is Probe without the wait, and reports whether there is a message.
func (c *Comm) Iprobe(from, tag int) (Status, bool, error) {
	return outcomeSoFar(c.core().Probe(new(record).of("Iprobe", layout.None), from, tag, false))
}
