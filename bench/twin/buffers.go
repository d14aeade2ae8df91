package main

import (
	"math"

	"github.com/tutti-mpi/tutti/mpi"
)

// A bench holds one rank's communicator, neighbours and buffers.
type bench struct {
	c           *mpi.Comm
	rank, size  int
	left, right int
	src, dst    []float64
	particles   []particle
	reversed    mpi.Blocks           // a block for each rank, in reverse order
	window      *mpi.Window[float64] // of the row that is being timed, if it has one
	sink        uint64
}

// newBench makes room for span blocks of the given size, each rounded up to the largest unit.
func newBench(c *mpi.Comm, bytes, span int) *bench {
	rank, size, n := c.Rank(), c.Size(), (bytes/8+stride)*span
	b := &bench{
		c: c, rank: rank, size: size,
		left: (rank + size - 1) % size, right: (rank + 1) % size,
		src: produce(make([]float64, n), 0), dst: produce(make([]float64, n), 0),
		particles: make([]particle, bytes/forceBytes+1),
		reversed:  mpi.Blocks{Counts: make([]int, size), Displs: make([]int, size)},
	}
	for p := range b.particles {
		b.particles[p].Mass = 1
	}
	return b
}

// produce writes one element in each cache line, as a program writes what it sends.
func produce(buf []float64, i int) []float64 {
	for k := 0; k < len(buf); k += 8 {
		buf[k] = float64(i)
	}
	return buf
}

// consume reads one element in each cache line, and passes on the error of the call that filled buf.
func (b *bench) consume(buf []float64, err error) error {
	var bits uint64
	for k := 0; k < len(buf); k += 8 {
		bits ^= math.Float64bits(buf[k])
	}
	b.sink = bits
	return err
}

func (b *bench) atRoot(i, n int) int {
	if b.rank == i%b.size {
		return n
	}
	return 0
}
