// Heat lets a cube cool, whose faces are held at 0 degrees. It solves the heat equation
// by explicit steps of a seven-point stencil. Each rank advances one box of the cube,
// and a Halo keeps the ghosts around it. The result is the same, bit for bit, on any
// number of ranks.
//
//	TUTTI_RANKS=4 go run ./examples/heat [-cells N] [-steps N]
//
// It prints the heat that is left, beside what the equation's analytic solution has.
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
	reportEvery = 100
	maxCells    = 1024 // which take 24 GiB, over all ranks
)

type options struct {
	cells, steps int
	rest         []string
}

func main() {
	var opts options
	flag.IntVar(&opts.cells, "cells", 64, fmt.Sprintf("put `N` cells along each edge of the cube, from 1 to %d", maxCells))
	flag.IntVar(&opts.steps, "steps", 500, "take `N` time steps")
	flag.Parse()
	opts.rest = flag.Args()
	mpi.Main(func(world *mpi.Comm) error { return run(world, os.Stdout, opts) })
}

func (o options) check() error {
	switch {
	case o.cells < 1 || o.cells > maxCells:
		return fmt.Errorf("-cells is %d, want 1 to %d", o.cells, maxCells)
	case o.steps < 0:
		return fmt.Errorf("-steps is %d, want 0 or more", o.steps)
	case len(o.rest) > 0:
		return fmt.Errorf("got %q, want only the flags -cells and -steps", o.rest)
	}
	return nil
}

func run(world *mpi.Comm, out io.Writer, opts options) error {
	if err := opts.check(); err != nil {
		return err
	}
	grid, err := world.Cart([]int{0, 0, 0}, nil)
	if err != nil {
		return err
	}
	defer grid.Free()
	f := newField(grid.Divide([]int{opts.cells, opts.cells, opts.cells}, 1))
	return simulate(grid, f, opts.steps, func() error { return report(world, out, f) })
}

// simulate advances f up to the last step. It calls observe now and then, and at the end.
func simulate(grid *mpi.Cart, f *field, last int, observe func() error) error {
	halo, err := mpi.GridHalo[float64](grid, f.box, false) // the stencil has no corners
	if err != nil {
		return err
	}
	defer halo.Free()

	spare := make([]float64, f.box.Len())
	for f.step < last {
		if f.step%reportEvery == 0 {
			if err := observe(); err != nil {
				return err
			}
		}
		if err := halo.Update(f.u); err != nil {
			return err
		}
		spare = f.advance(spare)
	}
	return observe()
}

// report uses ExactSum, since a plain sum rounds differently on each number of ranks.
func report(world *mpi.Comm, out io.Writer, f *field) error {
	sum, err := mpi.ExactSum(world, f.owned())
	if err != nil || world.Rank() != root {
		return err
	}
	h := f.spacing()
	_, err = fmt.Fprintf(out, "step %5d  time %.6f  heat %.6e  analytic %.6e\n", f.step, f.time(), sum*h*h*h, analyticHeat(f.time()))
	return err
}
