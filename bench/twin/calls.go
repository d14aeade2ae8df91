package main

import "github.com/tutti-mpi/tutti/mpi"

// These rows are a round trip and the blocking collectives, as in ../c/calls.h.

const forceBytes = 24

type particle struct {
	Pos, Force [3]float64
	Mass       float64
	Type       int32
}

func (b *bench) pingpong(n, i int) error {
	if b.rank > 1 {
		return nil
	}
	if b.rank == 0 {
		if err := mpi.Send(b.c, produce(b.src[:n], i), 1, 0); err != nil {
			return err
		}
	}
	_, err := mpi.Recv(b.c, b.dst[:n], 1-b.rank, 0)
	if b.consume(b.dst[:n], err) != nil || b.rank == 0 {
		return err
	}
	return mpi.Send(b.c, produce(b.src[:n], i), 0, 0)
}

func (b *bench) barrier(_, _ int) error { return b.c.Barrier() }

func (b *bench) bcast(n, i int) error {
	produce(b.src[:b.atRoot(i, n)], i)
	return b.consume(b.src[:n], mpi.Bcast(b.c, b.src[:n], i%b.size))
}

func (b *bench) reduce(n, i int) error {
	dst := b.dst[:b.atRoot(i, n)]
	return b.consume(dst, mpi.Reduce(b.c, dst, produce(b.src[:n], i), mpi.Sum, i%b.size))
}

func (b *bench) allreduce(n, i int) error {
	return b.consume(b.dst[:n], mpi.Allreduce(b.c, b.dst[:n], produce(b.src[:n], i), mpi.Sum))
}

func (b *bench) scatter(n, i int) error {
	src := produce(b.src[:b.atRoot(i, n*b.size)], i)
	return b.consume(b.dst[:n], mpi.Scatter(b.c, b.dst[:n], src, i%b.size))
}

func (b *bench) scatterv(n, i int) error {
	src := produce(b.src[:b.atRoot(i, n*b.size)], i)
	return b.consume(b.dst[:n], mpi.Scatterv(b.c, b.dst[:n], src, b.reversed, i%b.size))
}

func (b *bench) gather(n, i int) error {
	dst := b.dst[:b.atRoot(i, n*b.size)]
	return b.consume(dst, mpi.Gather(b.c, dst, produce(b.src[:n], i), i%b.size))
}

func (b *bench) allgather(n, i int) error {
	dst := b.dst[:n*b.size]
	return b.consume(dst, mpi.Allgather(b.c, dst, produce(b.src[:n], i)))
}

func (b *bench) alltoall(n, i int) error {
	dst := b.dst[:n*b.size]
	return b.consume(dst, mpi.Alltoall(b.c, dst, produce(b.src[:n*b.size], i)))
}

// forces sums one field of a slice of structs in place.
func (b *bench) forces(n, i int) error {
	particles := b.particles[:n]
	for p := range particles {
		particles[p].Force[0] = float64(i)
	}
	forces := mpi.Field[float64](particles, func(p *particle) *[3]float64 { return &p.Force })
	return forces.Allreduce(b.c, mpi.Sum)
}
