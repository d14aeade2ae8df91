package main

import (
	"fmt"
	"strings"
	"testing"

	"github.com/tutti-mpi/tutti/mpi"
)

// printed is what the last rank prints. The others must print nothing.
func printed(t *testing.T, ranks int, body func(*mpi.Comm, *strings.Builder) error) string {
	t.Helper()
	outs := make([]strings.Builder, ranks)
	err := mpi.Run(t.Context(), ranks, func(world *mpi.Comm) error {
		return body(world, &outs[world.Rank()])
	}, mpi.Strict())
	if err != nil {
		t.Fatalf("%d ranks: %v", ranks, err)
	}
	for rank := range ranks - 1 {
		if outs[rank].Len() > 0 {
			t.Errorf("rank %d of %d printed %q", rank, ranks, outs[rank].String())
		}
	}
	return outs[ranks-1].String()
}

func TestSumVectors(t *testing.T) {
	for ranks := 1; ranks <= 17; ranks++ {
		got := printed(t, ranks, func(world *mpi.Comm, out *strings.Builder) error {
			return sumVectors(world, out)
		})
		want := fmt.Sprintf("sum of the vectors: [0 %d %d %d]\n", ranks, 2*ranks, ranks*(ranks-1)/2)
		if got != want {
			t.Errorf("%d ranks printed %q, want %q", ranks, got, want)
		}
	}
}

func TestSumMatrices(t *testing.T) {
	for ranks := 1; ranks <= 17; ranks++ {
		got := printed(t, ranks, func(world *mpi.Comm, out *strings.Builder) error {
			return sumMatrices(world, out, 2, 3)
		})
		at := func(k int) int { return k*ranks + ranks*(ranks-1)/2 }
		want := fmt.Sprintf("sum of the matrices:\n%4d\n%4d\n", []int{at(0), at(1), at(2)}, []int{at(3), at(4), at(5)})
		if got != want {
			t.Errorf("%d ranks printed\n%swant\n%s", ranks, got, want)
		}
	}
}
