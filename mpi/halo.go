package mpi

import (
	"github.com/tutti-mpi/tutti/internal/core/comm"
	"github.com/tutti-mpi/tutti/internal/data/layout"
)

// A Halo is a plan for keeping ghosts: copies of elements that have an owner, on this rank
// or another. Making one is a collective, and checks once that the ranks agree. It has its
// own message space, and serves any slice of its length; another length is ErrCount.
//
// All ranks make a Halo's calls in the same order, though each may choose the blocking or the
// nonblocking form. Several may be pending, on different slices. A rank waits only for those that
// it shares elements with, under Strict too.
type Halo[T any] struct {
	_    [0]func(T)
	halo *comm.Halo
}

func wrapHalo[T any](h *comm.Halo, err error) (*Halo[T], error) {
	if err != nil {
		return nil, err
	}
	return &Halo[T]{halo: h}, nil
}

// core passes a nil Halo on, for the call to explain.
func (h *Halo[T]) core() *comm.Halo {
	if h == nil {
		return nil
	}
	return h.halo
}

// NewHalo plans for a vector whose elements are numbered from 0 through all ranks, in rank order.
// This rank owns so many of them, and stores those, then one ghost for each number in
// ghosts. The numbers may come in any order, and repeat.
func NewHalo[T any](c *Comm, owned int, ghosts []int) (*Halo[T], error) {
	return wrapHalo[T](c.core().NewHalo(new(record).of("NewHalo", layout.Of[T]()), owned, ghosts))
}

// GridHalo plans for boxes that tile their array as the ranks lie in g: those at one coordinate of an
// axis span the same elements along it. All ranks give the same Shape, Ghosts and corners, or else the zero Box.
//
// It covers the ghosts across each face and, with corners, those across edges and corners too. It wraps on a
// periodic axis, and leaves the ghosts beyond any other border alone. A box may be thinner
// than its neighbour's ghosts, or empty.
func GridHalo[T any](g *Cart, box Box, corners bool) (*Halo[T], error) {
	if g == nil {
		g = new(Cart) // for the call to explain
	}
	return wrapHalo[T](g.core().GridHalo(new(record).of("GridHalo", layout.Of[T]()), g.grid, box.core(), corners))
}

// Len is the length of the slices that h serves: this rank's own elements and its ghosts.
func (h *Halo[T]) Len() int {
	if h.core() == nil {
		panic("mpi: the Halo is nil; make one with NewHalo or GridHalo")
	}
	return h.halo.Len()
}

// Update copies owners' elements into their ghosts. It allocates nothing.
func (h *Halo[T]) Update(x []T) error {
	return h.core().Update(blocking, new(record).of("Update", layout.Of[T]()), layout.Slice(x))
}

// Iupdate starts an Update, and returns at once. Until the Request is done, leave the ghosts
// alone, and only read the elements that have ghosts.
func (h *Halo[T]) Iupdate(x []T) *Request { return h.iupdate(new(Request), x) }

func (h *Halo[T]) iupdate(r *Request, x []T) *Request {
	_ = h.core().Update(&r.core, new(record).of("Iupdate", layout.Of[T]()), layout.Slice(x))
	return r
}

// Accumulate is the reverse of Update: it combines each owner's element with its ghosts, which keep
// their values. The owner comes first, then the ghosts by rank and by place.
func (h *Halo[T]) Accumulate(x []T, op Op[T]) error {
	return h.core().Accumulate(blocking, new(record).of("Accumulate", layout.Of[T]()), layout.Slice(x), op.kernel())
}

// Iaccumulate starts an Accumulate, and returns at once. Until the Request is done, only read
// the ghosts, and leave the elements that have ghosts alone.
func (h *Halo[T]) Iaccumulate(x []T, op Op[T]) *Request { return h.iaccumulate(new(Request), x, op) }

func (h *Halo[T]) iaccumulate(r *Request, x []T, op Op[T]) *Request {
	_ = h.core().Accumulate(&r.core, new(record).of("Iaccumulate", layout.Of[T]()), layout.Slice(x), op.kernel())
	return r
}

// Free releases h before the job's end would. It waits for no other rank, and pending
// requests still finish. On nil, or a second time, it does nothing.
func (h *Halo[T]) Free() { h.core().Free(new(record).of("Free", layout.None)) }
