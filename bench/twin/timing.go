package main

import (
	"slices"
	"time"

	"github.com/tutti-mpi/tutti/mpi"
)

const batches = 7

// batchSeconds is how long the slowest rank takes for a number of calls.
func (b *bench) batchSeconds(run call, n, calls int) float64 {
	must(0, b.c.Barrier())
	start := time.Now()
	for i := range calls {
		must(0, run(b, n, i))
	}
	return must(mpi.AllreduceValue(b.c, time.Since(start).Seconds(), mpi.Max))
}

// medianNanoseconds is the time of one call, from batches of 2 to 4 ms.
func (b *bench) medianNanoseconds(run call, n int) float64 {
	calls := b.size
	b.batchSeconds(run, n, calls)
	for b.batchSeconds(run, n, calls) < 0.002 {
		calls *= 2
	}
	var ns [batches]float64
	for k := range ns {
		ns[k] = b.batchSeconds(run, n, calls) * 1e9 / float64(calls)
	}
	slices.Sort(ns[:])
	return ns[batches/2]
}
