// Rank 1 does all the work, and the others wait for it.
package main

import "github.com/tutti-mpi/tutti/mpi"

func main() { mpi.Main(step) }

func step(world *mpi.Comm) error {
	rank := world.Rank()
	if err := world.Barrier(); err != nil {
		return err
	}
	work(rank)
	return world.Barrier()
}

//go:noinline
func work(rank int) (sum int) {
	for i := 0; rank == 1 && i < 500_000_000; i++ {
		sum += i
	}
	return sum
}
