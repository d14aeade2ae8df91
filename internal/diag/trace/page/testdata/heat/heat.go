// Heat stands for a halo exchange in which rank 2 takes twice as long over each step.
// It is the job in docs/tracing.md, whose picture ../picture.sh makes.
package main

import (
	"errors"
	"time"

	"github.com/tutti-mpi/tutti/mpi"
)

func main() {
	mpi.Main(func(world *mpi.Comm) error {
		for range 6 {
			compute(world)
			if err := exchange(world); err != nil {
				return err
			}
		}
		_, err := mpi.AllreduceValue(world, 1.0, mpi.Max)
		return err
	})
}

func compute(world *mpi.Comm) {
	defer world.Region("stencil")()
	work := 20 * time.Millisecond
	if world.Rank() == 2 {
		work *= 2
	}
	time.Sleep(work)
}

func exchange(world *mpi.Comm) (err error) {
	defer world.Region("halo")()
	var receives []*mpi.Request
	for _, peer := range []int{world.Rank() - 1, world.Rank() + 1} {
		if 0 <= peer && peer < world.Size() {
			receives = append(receives, mpi.Irecv(world, make([]float64, 512), peer, 0))
			err = errors.Join(err, mpi.Send(world, make([]float64, 512), peer, 0))
		}
	}
	return errors.Join(err, mpi.WaitAll(receives...))
}
