package random

import (
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/mpi"
)

// startable are the collectives that have a nonblocking form.
var startable = []call.Kind{call.Barrier, call.Bcast, call.Allreduce}

func (p *plan) startable(size int) *collective {
	c := p.collective(size)
	c.kind = pick(p, startable...)
	return c
}

// start makes c's call in its nonblocking form.
func (of[T]) start(m member, c *collective, later *pending) {
	p := part[T]{c, m, m.Rank(), m.Size()}
	add := func(r *mpi.Request, dst, want []T) {
		_ = later.add(r, func(_ mpi.Status, err error) error {
			return verify(m, "a nonblocking "+c.kind.String(), err, dst, want)
		})
	}
	switch c.kind {
	case call.Barrier:
		add(m.Ibarrier(), nil, nil)
	case call.Bcast:
		buf := p.vector(p.rank, p.n)
		add(mpi.Ibcast(m.Comm, buf, p.root), buf, p.vector(p.root, p.n))
	default:
		src, op, want := p.reduction(p.n, p.size)
		dst := p.dstFor(src)
		add(mpi.Iallreduce(m.Comm, dst, src, op), dst, want)
	}
}

// startAndWait is run in the nonblocking form.
func (c *collective) startAndWait(m member) error {
	var later pending
	c.element.start(m, c, &later)
	return later.check()
}

// overlap starts some collectives, and takes other steps on the same communicator
// while they are pending. Each rank finishes them in a way of its own.
func (p *plan) overlap(size, depth int) step {
	started := generate(1+p.IntN(4), func(int) *collective { return p.startable(size) })
	finish := generate(size, func(int) func(*pending, member) error { return p.finisher() })
	meanwhile := nothing
	if depth < deepest {
		meanwhile = p.inner(size, depth).run
	}
	return func(m member) error {
		var later pending
		for _, c := range started {
			c.element.start(m, c, &later)
		}
		if err := meanwhile(m); err != nil {
			return err
		}
		return finish[m.Rank()](&later, m)
	}
}
