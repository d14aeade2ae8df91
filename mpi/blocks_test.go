package mpi_test

import (
	"math"
	"testing"

	"github.com/tutti-mpi/tutti/mpi"
)

func TestScalePanicsIfAResultOverflows(t *testing.T) {
	for _, rows := range []int{math.MaxInt, math.MaxInt/2 + 1, math.MinInt/2 - 1, math.MinInt} {
		func() {
			defer func() {
				if recover() == nil {
					t.Errorf("Scale(2) of %d rows did not panic", rows)
				}
			}()
			mpi.Blocks{Counts: []int{rows}}.Scale(2)
		}()
	}
}
