package mpi_test

import (
	"fmt"
	"slices"

	"github.com/tutti-mpi/tutti/mpi"
)

func ExampleBcast() {
	run(3, func(world *mpi.Comm) error {
		weights := make([]float64, 3)
		if world.Rank() == 0 {
			copy(weights, []float64{0.25, 0.5, 0.25})
		}
		err := mpi.Bcast(world, weights, 0)
		if world.Rank() == 2 {
			fmt.Println(weights)
		}
		return err
	})
	// Output: [0.25 0.5 0.25]
}

// The root deals numbers out, each rank squares its share, and the root collects them.
func ExampleScatter() {
	run(3, func(world *mpi.Comm) error {
		const root = 0
		var all []int // only the root needs it
		if world.Rank() == root {
			all = []int{1, 2, 3, 4, 5, 6}
		}
		mine := make([]int, 2)
		if err := mpi.Scatter(world, mine, all, root); err != nil {
			return err
		}
		for i := range mine {
			mine[i] *= mine[i]
		}
		err := mpi.Gather(world, all, mine, root)
		if world.Rank() == root {
			fmt.Println(all)
		}
		return err
	})
	// Output: [1 4 9 16 25 36]
}

// With a row on each rank, Alltoall transposes a matrix.
func ExampleAlltoall() {
	run(3, func(world *mpi.Comm) error {
		first := 3 * world.Rank()
		row := []int{first, first + 1, first + 2}
		err := mpi.Alltoall(world, row, row)
		if world.Rank() == 1 {
			fmt.Println(row)
		}
		return err
	})
	// Output: [1 4 7]
}

func ExampleDivide() {
	rows := mpi.Divide(10, 4)
	fmt.Println(rows.Counts)
	fmt.Println(rows.Range(2))
	fmt.Println(rows.Scale(100).Range(2)) // with 100 elements to a row
	// Output:
	// [3 3 2 2]
	// 6 8
	// 600 800
}

// Each rank fills its own block of a slice, and gets the other blocks in place.
func ExampleAllgatherv() {
	run(3, func(world *mpi.Comm) error {
		owners := make([]int, 8)
		blocks := mpi.Divide(len(owners), world.Size())
		lo, hi := blocks.Range(world.Rank())
		for i := lo; i < hi; i++ {
			owners[i] = world.Rank()
		}
		err := mpi.Allgatherv(world, owners, owners[lo:hi], blocks)
		if world.Rank() == 0 {
			fmt.Println(owners)
		}
		return err
	})
	// Output: [0 0 0 1 1 1 2 2]
}

// The root need not know how much each rank has.
func ExampleGatherSlices() {
	run(4, func(world *mpi.Comm) error {
		found := slices.Repeat([]int{world.Rank()}, world.Rank())
		all, err := mpi.GatherSlices(world, found, 0)
		if world.Rank() == 0 {
			fmt.Println(all)
		}
		return err
	})
	// Output: [[] [1] [2 2] [3 3 3]]
}
