package mpi_test

import (
	"fmt"

	"github.com/tutti-mpi/tutti/mpi"
)

// Each rank owns two elements of a vector of six, and needs the last and the first.
func ExampleNewHalo() {
	run(3, func(world *mpi.Comm) error {
		halo, err := mpi.NewHalo[int](world, 2, []int{5, 0})
		if err != nil {
			return err
		}
		defer halo.Free()

		x := make([]int, halo.Len())
		x[0], x[1] = 10*world.Rank()+1, 10*world.Rank()+2
		err = halo.Update(x)
		if world.Rank() == 1 {
			fmt.Println("owned", x[:2], "ghosts", x[2:])
		}
		return err
	})
	// Output: owned [11 12] ghosts [22 1]
}

// Each rank has two rows of an array whose rows wrap around, and whose columns do not.
func ExampleGridHalo() {
	run(2, func(world *mpi.Comm) error {
		grid, err := world.Cart([]int{2, 1}, []bool{true, false})
		if err != nil {
			return err
		}
		box := grid.Divide([]int{4, 2}, 1)
		halo, err := mpi.GridHalo[int](grid, box, false)
		if err != nil {
			return err
		}
		defer halo.Free()

		u := make([]int, box.Len())
		for i := range box.Size[0] {
			for j := range box.Size[1] {
				u[box.Index(i, j)] = box.Start[0] + i + 1
			}
		}
		err = halo.Update(u)
		if grid.Rank() == 0 {
			for i := -1; i <= box.Size[0]; i++ {
				fmt.Println(u[box.Index(i, -1):][:box.Stride(0)])
			}
		}
		return err
	})
	// Output:
	// [0 4 4 0]
	// [0 1 1 0]
	// [0 2 2 0]
	// [0 3 3 0]
}

// A rank sums its own elements while its right neighbour's first one travels.
func ExampleHalo_Iupdate() {
	run(2, func(world *mpi.Comm) error {
		halo, err := mpi.NewHalo[int](world, 3, []int{3 * (world.Rank() + 1) % 6})
		if err != nil {
			return err
		}
		defer halo.Free()

		x := []int{100 * world.Rank(), 1, 2, 0}
		updating := halo.Iupdate(x)
		sum := x[0] + x[1] + x[2]
		_, err = updating.Wait()
		if world.Rank() == 0 {
			fmt.Println(sum + x[3])
		}
		return err
	})
	// Output: 103
}

// Three ranks add to a node of a mesh that rank 0 owns.
func ExampleHalo_Accumulate() {
	run(3, func(world *mpi.Comm) error {
		owned, ghosts := 0, []int{0}
		if world.Rank() == 0 {
			owned, ghosts = 1, nil
		}
		halo, err := mpi.NewHalo[float64](world, owned, ghosts)
		if err != nil {
			return err
		}
		defer halo.Free()

		load := []float64{0.5}
		err = halo.Accumulate(load, mpi.Sum)
		if world.Rank() == 0 {
			fmt.Println(load)
		}
		return err
	})
	// Output: [1.5]
}
