//go:build linux

package main

import (
	"context"

	"github.com/tutti-mpi/tutti/mpi"
)

// actAfterMain plays steps that need no job, once Main has returned.
func actAfterMain(_ context.Context, steps []string) error {
	var a actor
	mpi.Main(func(world *mpi.Comm) error {
		a.Comm = world
		return nil
	})
	return a.play(steps)
}
