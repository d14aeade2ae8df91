//go:build linux

package main

import (
	"context"
	"slices"
	"strconv"

	"github.com/tutti-mpi/tutti/mpi"
	"github.com/tutti-mpi/tutti/test/planted"
)

// runPlanted takes the seed of a generated job, and perhaps the word "balanced".
func runPlanted(ctx context.Context, args []string) error {
	seed, err := strconv.ParseUint(args[0], 10, 64)
	if err != nil {
		return err
	}
	j := planted.Generate(seed)
	if slices.Contains(args, "balanced") {
		j = j.Balanced()
	}
	return mpi.Join(ctx, j.Body)
}
