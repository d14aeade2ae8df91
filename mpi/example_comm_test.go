package mpi_test

import (
	"fmt"

	"github.com/tutti-mpi/tutti/mpi"
)

func ExampleComm_Split() {
	run(6, func(world *mpi.Comm) error {
		half, err := world.Split(world.Rank()%2, world.Rank())
		if err != nil {
			return err
		}
		defer half.Free()
		members, err := mpi.AllgatherValue(half, world.Rank())
		if world.Rank() == 3 {
			fmt.Println("rank 3 is number", half.Rank(), "of", members)
		}
		return err
	})
	// Output: rank 3 is number 1 of [1 3 5]
}

// Start makes any collective nonblocking.
func ExampleComm_Start() {
	run(4, func(world *mpi.Comm) error {
		sum := []int{world.Rank()}
		summing := world.Start(func(c *mpi.Comm) error { return mpi.Allreduce(c, sum, sum, mpi.Sum) })

		highest, err := mpi.AllreduceValue(world, world.Rank(), mpi.Max) // meanwhile
		if err != nil {
			return err
		}
		_, err = summing.Wait()
		if world.Rank() == 0 {
			fmt.Println(sum[0], highest)
		}
		return err
	})
	// Output: 6 3
}

func ExampleComm_Cart() {
	run(6, func(world *mpi.Comm) error {
		grid, err := world.Cart([]int{0, 0}, []bool{false, true})
		if err != nil {
			return err
		}
		defer grid.Free()
		if grid.Rank() == 0 {
			above, below := grid.Shift(0, 1)
			fmt.Println("grid:", grid.Dims())
			fmt.Println("on the edge:", above == mpi.NoRank)
			fmt.Println("below: rank", below, "at", grid.Coords(below))
			fmt.Println("to the left, by wrapping: rank", grid.RankAt(0, -1))
		}
		return nil
	})
	// Output:
	// grid: [3 2]
	// on the edge: true
	// below: rank 2 at [1 0]
	// to the left, by wrapping: rank 1
}

// Each row of a grid sums by itself.
func ExampleCart_Sub() {
	run(6, func(world *mpi.Comm) error {
		grid, err := world.Cart([]int{2, 3}, nil)
		if err != nil {
			return err
		}
		row, err := grid.Sub(1)
		if err != nil {
			return err
		}
		sum, err := mpi.AllreduceValue(row.Comm, world.Rank(), mpi.Sum)
		if world.Rank() == 5 {
			fmt.Println("3 + 4 + 5 =", sum)
		}
		return err
	})
	// Output: 3 + 4 + 5 = 12
}
