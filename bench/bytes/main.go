// Bytes runs each collective on two sizes, one ten times the other, under any launcher.
// It prints the ratio of the times, and the memory that was used beyond the buffers.
package main

import (
	"fmt"
	"math"
	"runtime"
	"time"

	"github.com/tutti-mpi/tutti/mpi"
)

// Even the shorter buffers of a few ranks overflow the cache.
const (
	shortBytes = 16 << 20
	tries      = 5
)

// A collective moves about the whole of dst or src, or one block of them for each rank.
type collective struct {
	name string
	call func(dst, src []float64) error
}

func collectives(c *mpi.Comm) []collective {
	block := func(all []float64) []float64 { return all[:len(all)/c.Size()] }
	even := func(all []float64) mpi.Blocks { return mpi.Divide(len(all), c.Size()) }
	return []collective{
		{"Bcast", func(dst, _ []float64) error { return mpi.Bcast(c, dst, 0) }},
		{"Reduce", func(dst, src []float64) error { return mpi.Reduce(c, dst, src, mpi.Sum, 0) }},
		{"Allreduce", func(dst, src []float64) error { return mpi.Allreduce(c, dst, src, mpi.Sum) }},
		{"Allreduce in place", func(dst, _ []float64) error { return mpi.Allreduce(c, dst, dst, mpi.Max) }},
		{"ReduceScatter", func(dst, src []float64) error { return mpi.ReduceScatter(c, block(dst), src, mpi.Sum, even(src)) }},
		{"Scan", func(dst, src []float64) error { return mpi.Scan(c, dst, src, mpi.Sum) }},
		{"Exscan", func(dst, src []float64) error { return mpi.Exscan(c, dst, src, mpi.Sum) }},
		{"Scatter", func(dst, src []float64) error { return mpi.Scatter(c, block(dst), src, 0) }},
		{"Scatterv", func(dst, src []float64) error { return mpi.Scatterv(c, block(dst), src, even(src), 0) }},
		{"Gather", func(dst, src []float64) error { return mpi.Gather(c, dst, block(src), 0) }},
		{"Gatherv", func(dst, src []float64) error { return mpi.Gatherv(c, dst, block(src), even(dst), 0) }},
		{"Allgather", func(dst, src []float64) error { return mpi.Allgather(c, dst, block(src)) }},
		{"Allgatherv", func(dst, src []float64) error { return mpi.Allgatherv(c, dst, block(src), even(dst)) }},
		{"Alltoall", func(dst, src []float64) error { return mpi.Alltoall(c, dst, src) }},
		{"Alltoall in place", func(dst, _ []float64) error { return mpi.Alltoall(c, dst, dst) }},
		{"Alltoallv", func(dst, src []float64) error { return mpi.Alltoallv(c, dst, src, even(dst), even(src)) }},
	}
}

// measure gives the best time of a call, and the most that any process allocated in
// all tries together. An error ends the job, so Main reports the ones dropped here.
func measure(c *mpi.Comm, call func() error) (seconds float64, allocated uint64) {
	runtime.GC() // twice empties the pools of scratch memory
	runtime.GC()
	_ = c.Barrier()
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	seconds = math.Inf(1)
	for range tries {
		_ = c.Barrier()
		start := time.Now()
		_, _ = call(), c.Barrier()
		seconds = min(seconds, time.Since(start).Seconds())
	}
	runtime.ReadMemStats(&after)
	allocated, _ = mpi.AllreduceValue(c, after.TotalAlloc-before.TotalAlloc, mpi.Max)
	return seconds, allocated
}

func main() {
	mpi.Main(func(c *mpi.Comm) error {
		n := shortBytes / 8 / c.Size() * c.Size()
		dst, src := make([]float64, 10*n), make([]float64, 10*n)
		for i := range src {
			dst[i], src[i] = 1, 1
		}
		for _, row := range collectives(c) {
			short, _ := measure(c, func() error { return row.call(dst[:n], src[:n]) })
			long, allocated := measure(c, func() error { return row.call(dst, src) })
			if c.Rank() == 0 {
				fmt.Printf("%-20s %5.1f times the time %7.1f MiB\n", row.name, long/short, float64(allocated)/(1<<20))
			}
		}
		return nil
	})
}
