package mpi_test

import (
	"fmt"

	"github.com/tutti-mpi/tutti/mpi"
)

// Each rank writes one element of rank 0, which makes no call to receive it.
func ExampleNewWindow() {
	run(4, func(world *mpi.Comm) error {
		rank, n := world.Rank(), 0
		if rank == 0 {
			n = world.Size()
		}
		squares, err := mpi.NewWindow[int](world, n)
		if err != nil {
			return err
		}
		defer squares.Free()

		if err := squares.Put([]int{rank * rank}, 0, rank); err != nil {
			return err
		}
		// After the Fence, the Puts of all ranks have taken effect.
		if err := squares.Fence(); err != nil {
			return err
		}
		if rank == 0 {
			fmt.Println(squares.Local())
		}
		return nil
	})
	// Output: [0 1 4 9]
}

// The ranks draw tasks from a counter on rank 0. Which rank gets a task depends on timing, but only one does.
func ExampleWindow_FetchAndOp() {
	run(4, func(world *mpi.Comm) error {
		const tasks = 100
		counter, err := mpi.NewWindow[int](world, 1)
		if err != nil {
			return err
		}
		defer counter.Free()

		sum := 0
		for {
			task, err := counter.FetchAndOp(1, mpi.Sum, 0, 0)
			if err != nil {
				return err
			}
			if task >= tasks {
				break
			}
			sum += task
		}
		sum, err = mpi.ReduceValue(world, sum, mpi.Sum, 0)
		if world.Rank() == 0 {
			fmt.Println(sum)
		}
		return err
	})
	// Output: 4950
}

// Each rank advances a pair of Fibonacci numbers on rank 0. No atomic call could do that, since it takes two elements.
func ExampleWindow_Lock() {
	run(10, func(world *mpi.Comm) error {
		w, err := mpi.NewWindow[int](world, 2)
		if err != nil {
			return err
		}
		defer w.Free()
		if world.Rank() == 0 {
			copy(w.Local(), []int{0, 1})
		}
		if err := w.Fence(); err != nil {
			return err
		}

		if err := w.Lock(0); err != nil {
			return err
		}
		pair := make([]int, 2)
		if err := w.Get(pair, 0, 0); err != nil {
			return err
		}
		if err := w.Put([]int{pair[1], pair[0] + pair[1]}, 0, 0); err != nil {
			return err
		}
		// Unlock flushes the Put, so the next holder sees it.
		if err := w.Unlock(0); err != nil {
			return err
		}

		if err := w.Fence(); err != nil {
			return err
		}
		if world.Rank() == 0 {
			fmt.Println(w.Local())
		}
		return nil
	})
	// Output: [55 89]
}

// The ranks of a host keep one copy of a table between them, and read it in place.
func ExampleWindow_Shared() {
	run(4, func(world *mpi.Comm) error {
		primes := []int{2, 3, 5, 7}
		host, err := world.SplitByHost()
		if err != nil {
			return err
		}
		n := 0
		if host.Rank() == 0 {
			n = len(primes)
		}
		w, err := mpi.NewWindow[int](host, n)
		if err != nil {
			return err
		}
		defer w.Free()
		copy(w.Local(), primes)
		if err := w.Fence(); err != nil {
			return err
		}

		table, ok := w.Shared(0)
		if !ok { // as under a transport that shares no memory
			table = make([]int, len(primes))
			if err := w.Get(table, 0, 0); err != nil {
				return err
			}
		}
		if world.Rank() == 3 {
			fmt.Println(table, ok)
		}
		return nil
	})
	// Output: [2 3 5 7] true
}
