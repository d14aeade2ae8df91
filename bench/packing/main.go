// Packing times Halos and Redistribute beside the same transfers packed by hand, under any launcher.
// It prints how many times as fast each is as the best way by hand.
package main

import (
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/tutti-mpi/tutti/mpi"
)

const (
	rounds    = 51
	batchTime = 2 * time.Millisecond
	line      = 8 // elements in a cache line
)

// A contest is several ways to make one transfer.
type contest struct {
	name     string
	dst, src []float64
	// written and read have an index in each cache line that the transfer reads, and in each that it writes.
	// Every call writes and reads those too, as a program does, so that no way gains from stale caches.
	written, read []int
	call          func() error
	byHand        []func() error
}

func main() { mpi.Main(compare) }

func compare(c *mpi.Comm) error {
	var makers []func() contest
	for _, n := range []int{16, 64, 160} {
		for axis := range 3 {
			makers = append(makers, func() contest { return faces(c, n, axis) })
		}
	}
	for _, ghosts := range []int{100, 4_000, 100_000} {
		makers = append(makers, func() contest { return scatteredGhosts(c, ghosts) })
	}
	for _, n := range []int{512, 1024, 4096} {
		makers = append(makers, func() contest { return slabs(c, n) })
	}
	if c.Rank() == 0 {
		fmt.Printf("%-36s %10s %6s\n", "", "µs a call", "ratio")
	}
	for _, makeContest := range makers {
		k := makeContest()
		if err := k.verify(c); err != nil {
			return err
		}
		if seconds, ratio := k.measure(c); c.Rank() == 0 {
			fmt.Printf("%-36s %10.2f %6.2f\n", k.name, seconds*1e6, ratio)
		}
	}
	return nil
}

// verify checks that all ways give the same result.
func (k *contest) verify(c *mpi.Comm) error {
	var want []float64
	for i, way := range append([]func() error{k.call}, k.byHand...) {
		clear(k.dst)
		for j := range k.src {
			k.src[j] = float64(j*c.Size() + c.Rank())
		}
		if must(0, way()); i == 0 {
			want = slices.Clone(k.dst)
		} else if !slices.Equal(k.dst, want) {
			return fmt.Errorf("%s: way %d by hand gives another result", k.name, i)
		}
	}
	return nil
}

// measure has the ways take turns. It gives the median seconds of the call, and the median over the rounds
// of how many times as fast it is, against the way by hand for which that is least.
func (k *contest) measure(c *mpi.Comm) (seconds, ratio float64) {
	calls := 1
	for k.batchSeconds(c, k.call, calls) < batchTime.Seconds() {
		calls *= 2
	}
	var times []float64
	ratios := make([][]float64, len(k.byHand))
	for range rounds {
		own := k.batchSeconds(c, k.call, calls)
		times = append(times, own/float64(calls))
		for i, way := range k.byHand {
			ratios[i] = append(ratios[i], k.batchSeconds(c, way, calls)/own)
		}
	}
	ratio = math.Inf(1)
	for _, of := range ratios {
		ratio = min(ratio, median(of))
	}
	return median(times), ratio
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

// batchSeconds is how long the slowest rank takes for some calls.
func (k *contest) batchSeconds(c *mpi.Comm, way func() error, calls int) float64 {
	must(0, c.Barrier())
	start := time.Now()
	var bits uint64
	for range calls {
		for _, i := range k.written {
			k.src[i] = float64(bits & 1)
		}
		must(0, way())
		for _, i := range k.read {
			bits ^= math.Float64bits(k.dst[i])
		}
	}
	return must(mpi.AllreduceValue(c, time.Since(start).Seconds(), mpi.Max))
}

// linesOf keeps one of the indexes for each cache line.
func linesOf(indexes []int) []int {
	slices.Sort(indexes)
	return slices.CompactFunc(indexes, func(a, b int) bool { return a/line == b/line })
}

// linesBetween is linesOf for all indexes from lo up to hi.
func linesBetween(lo, hi int) (indexes []int) {
	for i := lo; i < hi; i += line {
		indexes = append(indexes, i)
	}
	return indexes
}

// must panics, which ends the job with the error.
func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}
