// Heat lets a cube cool, whose faces are held at 0 degrees. It solves the heat equation
// by explicit steps of a seven-point stencil. Each rank advances one box of the cube,
// and a Halo keeps the ghosts around it. The result is the same, bit for bit, on any
// number of ranks.
//
//	TUTTI_RANKS=4 go run ./examples/heat [-cells N] [-steps N] [-checkpoint FILE [-interval TIME]]
//
// It prints the heat that is left, beside what the equation's analytic solution has.
//
// With -checkpoint, it resumes from FILE if that is there, on any number of ranks. It saves
// to FILE at an interval, at the end, and on SIGTERM, after which it exits with status 143.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/tutti-mpi/tutti/mpi"
)

const (
	root        = 0
	reportEvery = 100
	maxCells    = 1024 // which take 24 GiB, over all ranks
)

type options struct {
	cells, steps int
	checkpoint   string
	interval     time.Duration
	rest         []string
}

func main() {
	var opts options
	flag.IntVar(&opts.cells, "cells", 64, fmt.Sprintf("put `N` cells along each edge of the cube, from 1 to %d", maxCells))
	flag.IntVar(&opts.steps, "steps", 500, "take `N` time steps")
	flag.StringVar(&opts.checkpoint, "checkpoint", "", "resume from `FILE` if it is there, and save to it at an interval, on SIGTERM and at the end")
	flag.DurationVar(&opts.interval, "interval", time.Minute, "work for `TIME` between checkpoints")
	flag.Parse()
	opts.rest = flag.Args()

	ctx := context.Background()
	if opts.checkpoint != "" {
		ctx, _ = signal.NotifyContext(ctx, syscall.SIGTERM) // for as long as the process runs
	}
	var stopped atomic.Bool
	mpi.Main(func(world *mpi.Comm) error {
		if err := run(ctx, world, os.Stdout, os.Stderr, opts); !errors.Is(err, errStopped) {
			return err
		}
		stopped.Store(true)
		return nil
	})
	if stopped.Load() {
		os.Exit(128 + int(syscall.SIGTERM)) // so that no script takes the run for finished
	}
}

func (o options) check() error {
	switch {
	case o.cells < 1 || o.cells > maxCells:
		return fmt.Errorf("-cells is %d, want 1 to %d", o.cells, maxCells)
	case o.steps < 0:
		return fmt.Errorf("-steps is %d, want 0 or more", o.steps)
	case o.interval < 0:
		return fmt.Errorf("-interval is %v, want 0 or more", o.interval)
	case len(o.rest) > 0:
		return fmt.Errorf("got %q, want only flags", o.rest)
	}
	return nil
}

// run returns errStopped if it has saved a checkpoint because ctx ended on some rank.
func run(ctx context.Context, world *mpi.Comm, out, notes io.Writer, opts options) error {
	if err := opts.check(); err != nil {
		return err
	}
	grid, err := world.Cart([]int{0, 0, 0}, nil)
	if err != nil {
		return err
	}
	defer grid.Free()
	f := newField(grid.Divide([]int{opts.cells, opts.cells, opts.cells}, 1))
	saver := &saver{world: world, field: f, options: opts, notes: notes}
	if err := saver.resume(); err != nil {
		return err
	}
	return simulate(grid, f, opts.steps, func() error {
		if f.step%reportEvery == 0 || f.step == opts.steps {
			if err := report(world, out, f); err != nil {
				return err
			}
		}
		return saver.saveIfDue(ctx)
	})
}

// simulate advances f up to the last step. It calls observe before each step, and at the end.
func simulate(grid *mpi.Cart, f *field, last int, observe func() error) error {
	halo, err := mpi.GridHalo[float64](grid, f.box, false) // the stencil has no corners
	if err != nil {
		return err
	}
	defer halo.Free()

	spare := make([]float64, f.box.Len())
	for f.step < last {
		if err := observe(); err != nil {
			return err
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
