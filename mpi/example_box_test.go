package mpi_test

import (
	"fmt"

	"github.com/tutti-mpi/tutti/mpi"
)

func ExampleCart_Divide() {
	run(4, func(world *mpi.Comm) error {
		grid, err := world.Cart([]int{2, 2}, nil)
		if err != nil {
			return err
		}
		if box := grid.Divide([]int{5, 8}, 1); grid.Rank() == 3 {
			fmt.Println(box.Size, "from", box.Start, "on")
			fmt.Println(box.Len(), "with ghosts; the first of its own is at", box.Index(0, 0))
		}
		return nil
	})
	// Output:
	// [2 4] from [3 4] on
	// 24 with ghosts; the first of its own is at 7
}

func ExampleCart_Owner() {
	run(4, func(world *mpi.Comm) error {
		grid, err := world.Cart([]int{2, 2}, []bool{true, false})
		if err != nil {
			return err
		}
		if shape := []int{5, 8}; grid.Rank() == 0 {
			fmt.Println(grid.Owner(shape, 2, 4), grid.Owner(shape, -1, 0), grid.Owner(shape, 0, -1) == mpi.NoRank)
		}
		return nil
	})
	// Output: 1 2 true
}

// Each rank starts with a row of a 2×4 matrix, and ends with two of its columns.
func ExampleRedistribute() {
	run(2, func(world *mpi.Comm) error {
		rank, shape := world.Rank(), []int{2, 4}
		from := mpi.Box{Shape: shape, Start: []int{rank, 0}, Size: []int{1, 4}}
		to := mpi.Box{Shape: shape, Start: []int{0, 2 * rank}, Size: []int{2, 2}}
		row := []byte([]string{"abcd", "ABCD"}[rank])
		columns := make([]byte, to.Len())
		err := mpi.Redistribute(world, columns, row, to, from)
		if rank == 1 {
			fmt.Printf("%s\n", columns)
		}
		return err
	})
	// Output: cdCD
}
