//go:build linux

package main

import (
	"context"

	"github.com/tutti-mpi/tutti/mpi"
)

// stepsAfterMain runs steps that need no job, once Main has returned.
func stepsAfterMain(_ context.Context, steps []string) error {
	var in interpreter
	mpi.Main(func(world *mpi.Comm) error {
		in.Comm = world
		return nil
	})
	return in.run(steps)
}
