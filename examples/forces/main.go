// Forces is Lennard-Jones molecular dynamics, in reduced units: an fcc crystal
// melts in a periodic box. Every rank holds all the particles and works out its
// share of the pairs; one Allreduce a step sums the Force field where it lies.
//
//	TUTTI_RANKS=4 go run ./examples/forces -steps 100
package main

import (
	"flag"
	"fmt"
	"io"
	"os"

	"github.com/tutti-mpi/tutti/mpi"
)

const (
	root        = 0
	density     = 0.8442
	temperature = 1.44
	timeStep    = 0.005
	reportEvery = 20

	// The box must be two cutoffs wide, or a particle would feel two images of another.
	minCells, maxCells = 3, 64
)

func main() {
	cells := flag.Int("cells", 5, fmt.Sprintf("unit cells along each edge of the box, from %d to %d", minCells, maxCells))
	steps := flag.Int("steps", 100, "time steps to take")
	flag.Parse()
	mpi.Main(func(world *mpi.Comm) error { return run(world, os.Stdout, *cells, *steps) })
}

func run(world *mpi.Comm, out io.Writer, cells, steps int) error {
	if cells < minCells || cells > maxCells {
		return fmt.Errorf("-cells is %d, want %d to %d", cells, minCells, maxCells)
	}
	if steps < 0 {
		return fmt.Errorf("-steps is %d, want 0 or more", steps)
	}
	s := newCrystal(cells)
	if err := sumForces(world, s); err != nil {
		return err
	}
	for step := range steps {
		if step%reportEvery == 0 {
			if err := report(world, out, s, step); err != nil {
				return err
			}
		}
		// Velocity Verlet. Allreduce gives every rank the same bits, so their
		// copies of the particles never part.
		s.kick(timeStep / 2)
		s.drift(timeStep)
		if err := sumForces(world, s); err != nil {
			return err
		}
		s.kick(timeStep / 2)
	}
	return report(world, out, s, steps)
}

// sumForces leaves every rank with the whole force on each particle.
func sumForces(world *mpi.Comm, s *system) error {
	s.interact(world.Rank(), world.Size())
	forces := mpi.Field[float64](s.particles, func(p *Particle) *[3]float64 { return &p.Force })
	return forces.Allreduce(world, mpi.Sum)
}

// report prints the energies per atom.
func report(world *mpi.Comm, out io.Writer, s *system, step int) error {
	potential, err := mpi.ReduceValue(world, s.potential, mpi.Sum, root)
	if err != nil || world.Rank() != root {
		return err
	}
	atoms, kinetic := float64(len(s.particles)), s.kinetic()
	_, err = fmt.Fprintf(out, "step %4d  potential %.7f  kinetic %.7f  total %.7f\n",
		step, potential/atoms, kinetic/atoms, (potential+kinetic)/atoms)
	return err
}
