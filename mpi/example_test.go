package mpi_test

import (
	"context"
	"errors"
	"fmt"

	"github.com/tutti-mpi/tutti/mpi"
)

// run is how these examples start their ranks. A program would call mpi.Main.
func run(ranks int, body func(world *mpi.Comm) error) {
	if err := mpi.Run(context.Background(), ranks, body); err != nil {
		fmt.Println(err)
	}
}

// Four ranks work out pi together.
func Example() {
	err := mpi.Run(context.Background(), 4, func(world *mpi.Comm) error {
		const strips = 100_000
		area := 0.0
		for i := world.Rank(); i < strips; i += world.Size() {
			x := (float64(i) + 0.5) / strips
			area += 4 / (1 + x*x) / strips
		}
		pi, err := mpi.AllreduceValue(world, area, mpi.Sum)
		if world.Rank() == 0 {
			fmt.Printf("%.8f\n", pi)
		}
		return err
	})
	if err != nil {
		fmt.Println(err)
	}
	// Output: 3.14159265
}

// The same main function runs under a launcher, or on $TUTTI_RANKS goroutines.
func ExampleMain() {
	mpi.Main(func(world *mpi.Comm) error {
		if world.Rank() == 0 {
			fmt.Println("hello from rank 0")
		}
		return world.Barrier()
	})
	// Output: hello from rank 0
}

// One rank's error ends the job, and wakes the ranks that wait for it.
func ExampleRun() {
	errNoInput := errors.New("no input")
	err := mpi.Run(context.Background(), 3, func(world *mpi.Comm) error {
		if world.Rank() == 2 {
			return errNoInput
		}
		return world.Barrier()
	})
	fmt.Println(err)
	fmt.Println(errors.Is(err, errNoInput))
	// Output:
	// rank 2: no input
	// true
}

// Both ranks send before they receive, which works only while the messages are
// small enough to be buffered. Strict finds that at any size.
func ExampleStrict() {
	swap := func(world *mpi.Comm) error {
		peer := 1 - world.Rank()
		if err := mpi.SendValue(world, 1.5, peer, 0); err != nil {
			return err
		}
		_, _, err := mpi.RecvValue[float64](world, peer, 0)
		return err
	}
	fmt.Println(mpi.Run(context.Background(), 2, swap))
	fmt.Println(errors.Is(mpi.Run(context.Background(), 2, swap, mpi.Strict()), mpi.ErrDeadlock))
	// Output:
	// <nil>
	// true
}

// Each mistake is one of the package's errors, and its text says what to mend.
func Example_errors() {
	err := mpi.Run(context.Background(), 4, func(world *mpi.Comm) error {
		all, mine := make([]int, 10), make([]int, 2)
		return mpi.Scatter(world, mine, all, 0) // 10 do not divide among 4
	})
	fmt.Println(errors.Is(err, mpi.ErrCount))
	// Output: true
}
