package main

import (
	"fmt"
	"io"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/tutti-mpi/tutti/mpi"
)

func TestRun(t *testing.T) {
	for _, n := range []int{1, 3, 16, 1001} {
		numbers := randomNumbers(n)
		lowest := slices.Min(numbers)
		want := fmt.Sprintf("Send and Recv:       %[1]d\nScatter and Reduce:  %[1]d\nScatterv and MinLoc: %[1]d at index %d\n",
			lowest, slices.Index(numbers, lowest))
		for ranks := 1; ranks <= 17; ranks++ {
			var out strings.Builder
			err := mpi.Run(t.Context(), ranks, func(world *mpi.Comm) error { return run(world, &out, n) }, mpi.Strict())
			if err != nil || out.String() != want {
				t.Errorf("%d numbers on %d ranks: error %v, output\n%swant\n%s", n, ranks, err, &out, want)
			}
		}
	}
}

func TestMinLocFindsTheFirst(t *testing.T) {
	for _, test := range []struct {
		numbers []int
		want    mpi.Loc[int]
	}{
		{[]int{5, 4, 3, 2, -1}, mpi.Loc[int]{Value: -1, Index: 4}},
		{[]int{7, 2, 9, 2, 2}, mpi.Loc[int]{Value: 2, Index: 1}},
		{[]int{math.MaxInt}, mpi.Loc[int]{Value: math.MaxInt, Index: 0}},
	} {
		for ranks := 1; ranks <= 7; ranks++ {
			err := mpi.Run(t.Context(), ranks, func(world *mpi.Comm) error {
				got, err := byMinLoc(world, test.numbers, len(test.numbers))
				if world.Rank() == root && got != test.want {
					t.Errorf("%v on %d ranks: got %v, want %v", test.numbers, ranks, got, test.want)
				}
				return err
			})
			if err != nil {
				t.Fatal(err)
			}
		}
	}
}

func TestBadCount(t *testing.T) {
	for _, n := range []int{-1, 0, maxNumbers + 1} {
		err := mpi.Run(t.Context(), 2, func(world *mpi.Comm) error { return run(world, io.Discard, n) })
		if want := fmt.Sprintf("-n is %d", n); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got error %v, want %q", err, want)
		}
	}
}
