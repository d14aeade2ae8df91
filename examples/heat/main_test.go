package main

import (
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/tutti-mpi/tutti/mpi"
)

// serial takes the steps with no Box and no ghosts.
func serial(u []float64, shape []int, steps int) []float64 {
	nx, ny, nz := shape[0], shape[1], shape[2]
	at := func(i, j, k int) float64 {
		if i < 0 || i == nx || j < 0 || j == ny || k < 0 || k == nz {
			return 0
		}
		return u[(i*ny+j)*nz+k]
	}
	for range steps {
		next := make([]float64, len(u))
		for c := range next {
			i, j, k := c/nz/ny, c/nz%ny, c%nz
			around := at(i-1, j, k) + at(i+1, j, k) + at(i, j-1, k) + at(i, j+1, k) + at(i, j, k-1) + at(i, j, k+1)
			next[c] = float64(u[c]/4) + float64(around/8)
		}
		u = next
	}
	return u
}

// parallel scatters u, takes the steps, and gathers it.
func parallel(t *testing.T, ranks int, u []float64, shape []int, steps int) []float64 {
	t.Helper()
	u = slices.Clone(u)
	err := mpi.Run(t.Context(), ranks, func(world *mpi.Comm) error {
		grid, err := world.Cart([]int{0, 0, 0}, nil)
		if err != nil {
			return err
		}
		var whole mpi.Box
		var all []float64
		if world.Rank() == root {
			whole, all = mpi.Box{Shape: shape, Start: []int{0, 0, 0}, Size: shape}, u
		}
		f := newField(grid.Divide(shape, 1))
		if err := mpi.Redistribute(world, f.u, all, f.box, whole); err != nil {
			return err
		}
		if err := simulate(grid, f, steps, func() error { return nil }); err != nil {
			return err
		}
		return mpi.Redistribute(world, all, f.u, whole, f.box)
	}, mpi.Strict())
	if err != nil {
		t.Fatalf("%v on %d ranks: %v", shape, ranks, err)
	}
	return u
}

// The field is random and not always a cube, so that no symmetry hides a wrong neighbour.
func TestSameBitsAsASerialLoop(t *testing.T) {
	const steps = 7
	random := rand.New(rand.NewPCG(1, 2))
	for _, shape := range [][]int{{1, 1, 1}, {2, 2, 2}, {5, 7, 6}} {
		u := make([]float64, shape[0]*shape[1]*shape[2])
		for c := range u {
			u[c] = random.Float64()
		}
		want := serial(u, shape, steps)
		for _, ranks := range []int{1, 2, 3, 4, 7, 8, 12, 27} {
			if got := parallel(t, ranks, u, shape, steps); !slices.Equal(got, want) {
				t.Errorf("%v on %d ranks: got\n%v, want\n%v", shape, ranks, got, want)
			}
		}
	}
}

func heat(t *testing.T, ranks int, opts options) string {
	t.Helper()
	var out strings.Builder
	if err := mpi.Run(t.Context(), ranks, func(world *mpi.Comm) error { return run(t.Context(), world, &out, io.Discard, opts) }); err != nil {
		t.Fatalf("%+v on %d ranks: %v", opts, ranks, err)
	}
	return out.String()
}

func TestOutput(t *testing.T) {
	// A single cell starts at 1, fills an eighth of the cube, and keeps a quarter in each step.
	const want = "step     0  time 0.000000  heat 1.250000e-01  analytic 2.580123e-01\n" +
		"step     2  time 0.062500  heat 7.812500e-03  analytic 4.054678e-02\n"
	for _, ranks := range []int{1, 5} {
		if got := heat(t, ranks, options{cells: 1, steps: 2}); got != want {
			t.Errorf("%d ranks print\n%swant\n%s", ranks, got, want)
		}
	}
}

func TestSameOutputOnAnyNumberOfRanks(t *testing.T) {
	opts := options{cells: 9, steps: 2*reportEvery + 1}
	want := heat(t, 1, opts)
	if lines := strings.Count(want, "\n"); lines != 4 {
		t.Errorf("got %d reports, want 4:\n%s", lines, want)
	}
	for _, ranks := range []int{2, 8, 11} {
		if got := heat(t, ranks, opts); got != want {
			t.Errorf("%d ranks print\n%sbut one prints\n%s", ranks, got, want)
		}
	}
}

func TestConvergesToTheAnalyticDecay(t *testing.T) {
	// miss is the relative error at time 1/32.
	miss := func(cells int) float64 {
		out := heat(t, 4, options{cells: cells, steps: (cells + 1) * (cells + 1) / 4})
		var step int
		var time, got float64
		_, err := fmt.Sscanf(out[strings.LastIndex(out, "step"):], "step %d time %f heat %f", &step, &time, &got)
		if err != nil || time != 1.0/32 {
			t.Fatalf("%d cells: error %v in\n%s", cells, err, out)
		}
		const want = 0.1022818 // (2/π)³ exp(-3π²/32)
		return math.Abs(got/want - 1)
	}
	coarse, fine := miss(15), miss(31)
	if order := math.Log2(coarse / fine); !(fine < 0.005 && math.Abs(order-2) < 0.05) {
		t.Errorf("half the spacing takes the error from %g to %g, want a small one of second order", coarse, fine)
	}
}

func TestBadFlags(t *testing.T) {
	for want, opts := range map[string]options{
		"-cells is 0":     {cells: 0},
		"-cells is 1025":  {cells: 1025},
		"-steps is -1":    {cells: 1, steps: -1},
		"-interval is -1": {cells: 1, interval: -1},
		`got ["32"]`:      {cells: 1, rest: []string{"32"}},
	} {
		err := mpi.Run(t.Context(), 2, func(world *mpi.Comm) error { return run(t.Context(), world, io.Discard, io.Discard, opts) })
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got error %v, want %q", err, want)
		}
	}
}
