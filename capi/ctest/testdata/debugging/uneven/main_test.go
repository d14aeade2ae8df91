package main

import (
	"testing"

	"github.com/tutti-mpi/tutti/mpi"
)

func TestStep(t *testing.T) {
	if err := mpi.Run(t.Context(), 4, step); err != nil {
		t.Fatal(err)
	}
}
