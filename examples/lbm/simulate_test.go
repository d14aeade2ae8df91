package main

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/tutti-mpi/tutti/mpi"
)

// advanced is a copy of g after all its steps.
func advanced(t testing.TB, ranks int, g *grid, opts ...mpi.Option) *grid {
	t.Helper()
	result := &grid{params: g.params, cells: slices.Clone(g.cells), blocked: g.blocked}
	err := mpi.Run(t.Context(), ranks, func(world *mpi.Comm) error {
		if world.Rank() != root {
			return simulate(t.Context(), world, &grid{}, &saver{}, func(int) {})
		}
		return simulate(t.Context(), world, result, &saver{}, func(int) {})
	}, opts...)
	if err != nil {
		t.Fatalf("%d ranks: %v", ranks, err)
	}
	return result
}

// rubble is a set of small grids with uneven fluid, obstacles here and there,
// and no walls, so that both axes wrap. The drive is too strong for some cells.
func rubble() []*grid {
	random := rand.New(rand.NewPCG(1, 2))
	var grids []*grid
	for _, size := range [][2]int{{1, 1}, {6, 1}, {1, 5}, {2, 2}, {7, 3}, {11, 19}} {
		for _, driveRow := range []bool{false, true} {
			g := newGrid(params{nx: size[0], ny: size[1], steps: 12, density: 0.1, accel: 0.3, omega: 1.2, driveRow: driveRow})
			for i := range g.cells {
				g.blocked[i] = random.IntN(6) == 0
				for d := range g.cells[i] {
					g.cells[i][d] *= 0.2 + random.Float32()
				}
			}
			grids = append(grids, g)
		}
	}
	return grids
}

// textbook takes the steps one stage at a time, in float64.
func textbook(g *grid) [][9]float64 {
	dx := [9]int{0, 1, 0, -1, 0, 1, -1, -1, 1}
	dy := [9]int{0, 0, 1, 0, -1, 1, 1, -1, -1}
	opposite := [9]int{0, 3, 4, 1, 2, 7, 8, 5, 6}
	weight := [9]float64{4. / 9, 1. / 9, 1. / 9, 1. / 9, 1. / 9, 1. / 36, 1. / 36, 1. / 36, 1. / 36}
	push := float64(g.density) * float64(g.accel)

	cells := make([][9]float64, len(g.cells))
	for i, c := range g.cells {
		for d, f := range c {
			cells[i][d] = float64(f)
		}
	}
	for range g.steps {
		streamed := make([][9]float64, len(cells))
		for i, c := range cells {
			x, y := i%g.nx, i/g.nx
			driven := !g.driveRow && x == 0 || g.driveRow && (y+2)%g.ny == 0
			if driven && !g.blocked[i] && c[3] > push/9 && c[6] > push/36 && c[7] > push/36 {
				for d := range c {
					c[d] += float64(dx[d]) * weight[d] * push
				}
			}
			for d, f := range c {
				streamed[(y+dy[d]+g.ny)%g.ny*g.nx+(x+dx[d]+g.nx)%g.nx][d] = f
			}
		}
		for i, c := range streamed {
			var density, px, py float64
			for d, f := range c {
				density, px, py = density+f, px+f*float64(dx[d]), py+f*float64(dy[d])
			}
			ux, uy := px/density, py/density
			for d, f := range c {
				u := ux*float64(dx[d]) + uy*float64(dy[d])
				equilibrium := weight[d] * density * (1 + 3*u + 4.5*u*u - 1.5*(ux*ux+uy*uy))
				cells[i][d] = f + float64(g.omega)*(equilibrium-f)
				if g.blocked[i] {
					cells[i][d] = c[opposite[d]]
				}
			}
		}
	}
	return cells
}

func TestAgreesWithTheTextbook(t *testing.T) {
	for _, g := range rubble() {
		want := textbook(g)
		for i, c := range advanced(t, 1, g).cells {
			for d, got := range c {
				if !(math.Abs(float64(got)-want[i][d]) < 1e-6) {
					t.Fatalf("%+v: cell %d is %v, want %v", g.params, i, c, want[i])
				}
			}
		}
	}
}

func TestSameGridOnAnyRanks(t *testing.T) {
	for _, g := range rubble() {
		want := advanced(t, 1, g)
		for ranks := 2; ranks <= 20; ranks++ {
			if got := advanced(t, ranks, g, mpi.Strict()); !slices.Equal(got.cells, want.cells) {
				t.Errorf("%+v: the grids on 1 and %d ranks differ", g.params, ranks)
			}
		}
	}
}

func TestAStepAllocatesNothing(t *testing.T) {
	err := mpi.Run(t.Context(), 1, func(world *mpi.Comm) (err error) {
		g := box()
		s := newStrip(g.params, 0, 4)
		copy(s.own(), g.cells)
		if n := testing.AllocsPerRun(100, func() { err = advance(world, s, 0, 0) }); n > 0 {
			t.Errorf("a step allocates %v times", n)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

// box is the 128×128 problem of the University of Bristol's HPC course.
func box() *grid {
	g := newGrid(params{nx: 128, ny: 128, steps: 1000, length: 10, density: 0.1, accel: 0.005, omega: 1.85, driveRow: true})
	for i := range g.blocked {
		x, y := i%g.nx, i/g.nx
		g.blocked[i] = x == 0 || x == g.nx-1 || y == 0 || y == g.ny-1
	}
	return g
}

func TestKnownMeanSpeeds(t *testing.T) {
	if testing.Short() {
		t.Skip("takes 1,000 steps on full grids")
	}
	for name, test := range map[string]struct {
		grid *grid
		want float64
	}{"box": {box(), 2.9144e-03}, "channel": {channel(), 5.399e-03}} {
		if got := advanced(t, 7, test.grid).meanSpeed(); !(math.Abs(got/test.want-1) < 0.001) {
			t.Errorf("%s: mean speed is %.5e, want %.5e within 0.1%%", name, got, test.want)
		}
	}
}
