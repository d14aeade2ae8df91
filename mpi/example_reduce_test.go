package mpi_test

import (
	"fmt"

	"github.com/tutti-mpi/tutti/mpi"
)

// Passing the same slice twice reduces in place.
func ExampleAllreduce() {
	run(4, func(world *mpi.Comm) error {
		x := []int{1, 2, world.Rank()}
		err := mpi.Allreduce(world, x, x, mpi.Sum)
		if world.Rank() == 0 {
			fmt.Println(x)
		}
		return err
	})
	// Output: [4 8 6]
}

func ExampleMinLoc() {
	run(4, func(world *mpi.Comm) error {
		energies := []float64{-1.5, -4, -4, 2}
		mine := mpi.Loc[float64]{Value: energies[world.Rank()], Index: world.Rank()}
		lowest, err := mpi.ReduceValue(world, mine, mpi.MinLoc, 0)
		if world.Rank() == 0 {
			fmt.Printf("%+v\n", lowest)
		}
		return err
	})
	// Output: {Value:-4 Index:1}
}

func ExampleNewOp() {
	type interval struct{ lo, hi float64 }
	hull := mpi.NewOp(func(a, b interval) interval { return interval{min(a.lo, b.lo), max(a.hi, b.hi)} })
	run(3, func(world *mpi.Comm) error {
		x := float64(world.Rank())
		all, err := mpi.AllreduceValue(world, interval{x - 0.5, x + 0.5}, hull)
		if world.Rank() == 0 {
			fmt.Println(all)
		}
		return err
	})
	// Output: {-0.5 2.5}
}

// Each rank finds where its records start in a shared file.
func ExampleExscanValue() {
	run(3, func(world *mpi.Comm) error {
		records := []int{5, 2, 4}[world.Rank()]
		offset, err := mpi.ExscanValue(world, records, mpi.Sum)
		fmt.Println("rank", world.Rank(), "starts at", offset)
		return err
	})
	// Unordered output:
	// rank 0 starts at 0
	// rank 1 starts at 5
	// rank 2 starts at 7
}

// A plain sum of these terms loses the ones, in most orders.
func ExampleExactSum() {
	terms := []float64{1e16, 1, -1e16, 1}
	for ranks := 1; ranks <= 3; ranks++ {
		run(ranks, func(world *mpi.Comm) error {
			lo, hi := mpi.Divide(len(terms), world.Size()).Range(world.Rank())
			sum, err := mpi.ExactSum(world, terms[lo:hi])
			if world.Rank() == 0 {
				fmt.Println(sum, "on", ranks)
			}
			return err
		})
	}
	// Output:
	// 2 on 1
	// 2 on 2
	// 2 on 3
}
