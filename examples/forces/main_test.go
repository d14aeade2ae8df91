package main

import (
	"fmt"
	"io"
	"math"
	"strings"
	"testing"

	"github.com/tutti-mpi/tutti/mpi"
)

type energies struct {
	step                      int
	potential, kinetic, total float64
}

// near is false for NaN and for infinities.
func near(got, want, tolerance float64) bool { return math.Abs(got-want) <= tolerance }

// reported runs the program and reads back what it prints.
func reported(t *testing.T, ranks, cells, steps int) []energies {
	t.Helper()
	var out strings.Builder
	err := mpi.Run(t.Context(), ranks, func(world *mpi.Comm) error { return run(world, &out, cells, steps) })
	if err != nil {
		t.Fatalf("%d ranks: %v", ranks, err)
	}
	var all []energies
	for line := range strings.Lines(out.String()) {
		var e energies
		if _, err := fmt.Sscanf(line, "step %d potential %f kinetic %f total %f", &e.step, &e.potential, &e.kinetic, &e.total); err != nil {
			t.Fatalf("%d ranks printed %q: %v", ranks, line, err)
		}
		all = append(all, e)
	}
	return all
}

func TestLatticeEnergy(t *testing.T) {
	const lammps = -6.7733681
	for ranks := 1; ranks <= 17; ranks++ {
		cells := minCells + ranks%3
		if got := reported(t, ranks, cells, 0); len(got) != 1 || got[0].potential != lammps {
			t.Errorf("%d cells on %d ranks: got %+v, want a potential of %v", cells, ranks, got, lammps)
		}
	}
}

func TestMeltingKeepsTheEnergy(t *testing.T) {
	serial := reported(t, 1, minCells, 50)
	first, last := serial[0], serial[len(serial)-1]
	if last.step != 50 || !(last.potential > first.potential+0.5) {
		t.Errorf("the crystal did not heat up: from %+v to %+v", first, last)
	}
	// Without a shift, the energy jumps a little whenever a pair crosses the cutoff.
	if !near(last.total, first.total, 0.02) {
		t.Errorf("the energy drifted: from %+v to %+v", first, last)
	}
	for _, ranks := range []int{2, 7, 17, 120} { // there are 108 atoms
		got := reported(t, ranks, minCells, 50)[len(serial)-1]
		if !near(got.potential, last.potential, 1e-6) || !near(got.kinetic, last.kinetic, 1e-6) {
			t.Errorf("%d ranks end at %+v, one rank at %+v", ranks, got, last)
		}
	}
}

// shaken is a crystal whose forces no longer cancel.
func shaken() *system {
	s := newCrystal(minCells)
	s.drift(0.05)
	return s
}

func TestForceIsTheSlopeOfThePotential(t *testing.T) {
	const atom, h = 40, 1e-6
	potential := func(axis int, by float64) float64 {
		s := shaken()
		s.particles[atom].Pos[axis] += by
		s.interact(0, 1)
		return s.potential
	}
	s := shaken()
	s.interact(0, 1)
	for axis, got := range s.particles[atom].Force {
		if want := (potential(axis, -h) - potential(axis, h)) / (2 * h); !near(got, want, 1e-4) {
			t.Errorf("force along axis %d is %v, want %v", axis, got, want)
		}
	}
}

func TestOnlyForceIsSummed(t *testing.T) {
	serial := shaken()
	serial.interact(0, 1)
	for ranks := 1; ranks <= 17; ranks++ {
		err := mpi.Run(t.Context(), ranks, func(world *mpi.Comm) error {
			s := shaken()
			if err := sumForces(world, s); err != nil {
				return err
			}
			for i, got := range s.particles {
				want := serial.particles[i]
				miss := 0.0
				for k := range 3 {
					miss += math.Abs(got.Force[k] - want.Force[k])
				}
				if !near(miss, 0, 1e-9) || got.Pos != want.Pos || got.Mass != want.Mass || got.Type != want.Type {
					return fmt.Errorf("particle %d is %+v, want %+v", i, got, want)
				}
			}
			return nil
		}, mpi.Strict())
		if err != nil {
			t.Errorf("%d ranks: %v", ranks, err)
		}
	}
}

func TestBadFlags(t *testing.T) {
	for _, test := range []struct {
		cells, steps int
		want         string
	}{{2, 0, "-cells is 2"}, {65, 0, "-cells is 65"}, {3, -1, "-steps is -1"}} {
		err := mpi.Run(t.Context(), 2, func(world *mpi.Comm) error { return run(world, io.Discard, test.cells, test.steps) })
		if err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("got error %v, want %q", err, test.want)
		}
	}
}
