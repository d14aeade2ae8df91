package checkpoint_test

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log"
	"os"
	"path/filepath"

	"github.com/tutti-mpi/tutti/checkpoint"
	"github.com/tutti-mpi/tutti/mpi"
)

// inNewFolder gives an example a name for its file.
func inNewFolder(name string) (file string, remove func()) {
	folder, err := os.MkdirTemp("", "checkpoint")
	if err != nil {
		log.Fatal(err)
	}
	return filepath.Join(folder, name), func() { os.RemoveAll(folder) }
}

// A job of two ranks takes ten steps, and one of three goes on from there.
func Example() {
	file, remove := inNewFolder("heat.npz")
	defer remove()

	tenSteps := func(world *mpi.Comm) error {
		grid, err := world.Cart([]int{0, 0}, nil)
		if err != nil {
			return err
		}
		box := grid.Divide([]int{6, 8}, 1)
		step, u := 0, make([]float64, box.Len())

		state := []checkpoint.Array{checkpoint.Value("step", &step), checkpoint.Grid("u", &u, box)}
		if err := checkpoint.Load(world, file, state...); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		for range 10 {
			u[box.Index(0, 0)] += 0.5
			step++
		}
		if world.Rank() == 0 {
			fmt.Println("step", step, "on", world.Size(), "ranks:", u[box.Index(0, 0)])
		}
		return checkpoint.Save(world, file, state...)
	}
	for _, ranks := range []int{2, 3} {
		if err := mpi.Run(context.Background(), ranks, tenSteps); err != nil {
			fmt.Println(err)
		}
	}
	// Output:
	// step 10 on 2 ranks: 5
	// step 20 on 3 ranks: 10
}

// Rank 0 saves all particles, and each rank gets a share of them back.
func ExampleList() {
	file, remove := inNewFolder("particles.npy")
	defer remove()

	type particle struct {
		ID  int32
		Pos [2]float64
	}
	err := mpi.Run(context.Background(), 2, func(world *mpi.Comm) error {
		var particles []particle
		if world.Rank() == 0 {
			particles = []particle{{7, [2]float64{0, 1}}, {8, [2]float64{2, 3}}, {9, [2]float64{4, 5}}}
		}
		if err := checkpoint.Save(world, file, checkpoint.List("", &particles)); err != nil {
			return err
		}
		err := checkpoint.Load(world, file, checkpoint.List("", &particles))
		if world.Rank() == 1 {
			fmt.Println(particles)
		}
		return err
	})
	fmt.Println(err)
	// Output:
	// [{9 [4 5]}]
	// <nil>
}

func ExampleShapes() {
	file, remove := inNewFolder("flow.npz")
	defer remove()

	err := mpi.Run(context.Background(), 4, func(world *mpi.Comm) error {
		time, velocity := 0.25, make([][3]float32, 5)
		if err := checkpoint.Save(world, file, checkpoint.Value("time", &time), checkpoint.Vector("velocity", &velocity)); err != nil {
			return err
		}
		shapes, err := checkpoint.Shapes(world, file)
		if world.Rank() == 0 {
			fmt.Println(shapes)
		}
		return err
	})
	fmt.Println(err)
	// Output:
	// map[time:[] velocity:[20 3]]
	// <nil>
}
