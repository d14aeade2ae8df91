package main

import (
	"time"

	"github.com/tutti-mpi/tutti/mpi"
)

// These rows are what applications do between their blocking collectives, as in ../c/patterns.h.

const (
	inFlight = 16 // the messages of a stream
	stride   = 16 // the elements in a row of the column's grid, and of the tile
)

// stream has many messages in flight one way, and then an answer.
func (b *bench) stream(n, i int) error {
	if b.rank > 1 {
		return nil
	}
	var requests [inFlight]*mpi.Request
	for m := range requests {
		if b.rank == 0 {
			requests[m] = mpi.Isend(b.c, produce(b.src[m*n:][:n], i), 1, m)
		} else {
			requests[m] = mpi.Irecv(b.c, b.dst[m*n:][:n], 0, m)
		}
	}
	must(0, mpi.WaitAll(requests[:]...))
	if b.rank == 0 {
		_, err := mpi.Recv(b.c, b.dst[:0], 1, 0)
		return err
	}
	must(0, b.consume(b.dst[:inFlight*n], nil))
	return mpi.Send(b.c, b.src[:0], 0, 0)
}

// halo exchanges a block with both of the rank's neighbours in a ring.
func (b *bench) halo(n, i int) error {
	return b.consume(b.dst[:2*n], mpi.WaitAll(
		mpi.Irecv(b.c, b.dst[:n], b.left, 0),
		mpi.Irecv(b.c, b.dst[n:2*n], b.right, 1),
		mpi.Isend(b.c, produce(b.src[:n], i), b.right, 0),
		mpi.Isend(b.c, produce(b.src[n:2*n], i), b.left, 1)))
}

func (b *bench) planColumn(n int) call { return b.planStrided(n, 1, stride) }
func (b *bench) planTile(n int) call   { return b.planStrided(n, stride, 2*stride) }

// planStrided passes n blocks round the ring.
func (b *bench) planStrided(n, length, apart int) call {
	src, dst := mpi.Strided(b.src, n, length, apart), mpi.Strided(b.dst, n, length, apart)
	return func(b *bench, n, i int) error {
		for k := range n {
			produce(b.src[k*apart:][:length], i)
		}
		return mpi.WaitAll(dst.Irecv(b.c, b.left, 0), src.Isend(b.c, b.right, 0))
	}
}

// probed has a receiver that learns the sender and the length first.
func (b *bench) probed(n, i int) error {
	if b.rank > 1 {
		return nil
	}
	if b.rank == i%2 {
		return mpi.Send(b.c, produce(b.src[:n], i), 1-b.rank, 0)
	}
	status := must(b.c.Probe(mpi.AnySource, 0))
	_, err := mpi.Recv(b.c, b.dst[:status.Count], status.Source, 0)
	return b.consume(b.dst[:n], err)
}

// overlap has a receiver that needs the message for its work, while the sender is at its own.
func (b *bench) overlap(n, i int) error {
	switch b.rank {
	case 0:
		request := mpi.Isend(b.c, produce(b.src[:n], i), 1, 0)
		compute(n)
		must(request.Wait())
	case 1:
		_, err := mpi.Recv(b.c, b.dst[:n], 0, 0)
		must(0, b.consume(b.dst[:n], err))
		compute(n)
	}
	return b.c.Barrier()
}

// compute works outside the library for 1 ns for each 2 bytes of a message.
func compute(n int) {
	start := time.Now()
	for spent := time.Duration(0); spent < time.Duration(4*n); {
		spent = time.Since(start)
	}
}

// iallreduce waits at once, so it shows what the nonblocking form costs over the blocking one.
func (b *bench) iallreduce(n, i int) error {
	_, err := mpi.Iallreduce(b.c, b.dst[:n], produce(b.src[:n], i), mpi.Sum).Wait()
	return b.consume(b.dst[:n], err)
}

func (b *bench) alltoallv(n, i int) error {
	dst := b.dst[:n*b.size]
	return b.consume(dst, mpi.Alltoallv(b.c, dst, produce(b.src[:n*b.size], i), b.reversed, b.reversed))
}

func (b *bench) reduceScatter(n, i int) error {
	blocks := mpi.Blocks{Counts: b.reversed.Counts}
	return b.consume(b.dst[:n], mpi.ReduceScatter(b.c, b.dst[:n], produce(b.src[:n*b.size], i), mpi.Sum, blocks))
}

// scan ends in a barrier, or rank 0 would run ahead.
func (b *bench) scan(n, i int) error {
	must(0, b.consume(b.dst[:n], mpi.Scan(b.c, b.dst[:n], produce(b.src[:n], i), mpi.Sum)))
	return b.c.Barrier()
}

func (b *bench) split(_, _ int) error {
	part := must(b.c.Split(0, -b.rank))
	defer part.Free()
	return part.Barrier()
}

// planNeighbors is a ring in which each rank owns 2n elements, and has n ghosts on either side.
func (b *bench) planNeighbors(n int) call {
	ring := must(b.c.Cart([]int{b.size}, []bool{true}))
	halo := must(mpi.GridHalo[float64](ring, ring.Divide([]int{2 * n * b.size}, n), false))
	x := produce(make([]float64, halo.Len()), 0)
	return func(b *bench, n, i int) error {
		produce(x[n:3*n], i)
		return b.consume(x[3*n:], b.consume(x[:n], halo.Update(x)))
	}
}
