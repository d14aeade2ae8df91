package main

import (
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"
	"testing"

	"github.com/tutti-mpi/tutti/mpi"
)

func output(t *testing.T, ranks, n, steps int) string {
	t.Helper()
	var out strings.Builder
	if err := mpi.Run(t.Context(), ranks, func(world *mpi.Comm) error { return run(world, &out, n, steps) }, mpi.Strict()); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestEachRowIsDrawnOnce(t *testing.T) {
	const steps = 50
	for _, n := range []int{1, 3, 40} {
		inside := 0
		for row := range n {
			inside += insideInRow(row, n, steps)
		}
		want := fmt.Sprintf("%d of %d points are inside", inside, n*n)
		for ranks := 1; ranks <= 9; ranks++ {
			result, rows, _ := strings.Cut(output(t, ranks, n, steps), "\nrows drawn by each rank: ")
			counts, total := strings.Fields(strings.Trim(rows, "[]\n")), 0
			for _, count := range counts {
				drawn, err := strconv.Atoi(count)
				if err != nil {
					t.Fatal(err)
				}
				total += drawn
			}
			if !strings.HasPrefix(result, want) || len(counts) != ranks || total != n {
				t.Errorf("%d rows on %d ranks: got %q from the rows %v, want %q", n, ranks, result, counts, want)
			}
		}
	}
}

func TestArea(t *testing.T) {
	const known = 1.5066
	_, text, _ := strings.Cut(output(t, 3, 200, 500), "an area of ")
	var area float64
	if _, err := fmt.Sscan(text, &area); err != nil || math.Abs(area-known) > 0.02 {
		t.Errorf("got the area %v and error %v, want about %v", area, err, known)
	}
}

func TestBadFlags(t *testing.T) {
	for _, test := range []struct {
		n, steps int
		want     string
	}{
		{0, 1, "-n is 0"},
		{maxPoints + 1, 1, fmt.Sprint("-n is ", maxPoints+1)},
		{1, 0, "-steps is 0"},
	} {
		err := mpi.Run(t.Context(), 2, func(world *mpi.Comm) error { return run(world, io.Discard, test.n, test.steps) })
		if err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("got error %v, want %q", err, test.want)
		}
	}
}
