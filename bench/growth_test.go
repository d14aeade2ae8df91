// Package bench shows how Tutti's costs grow. Its folders compare Tutti with C.
package bench

import (
	"fmt"
	"testing"

	"github.com/tutti-mpi/tutti/mpi"
)

// timeCalls has every rank make b.N calls of what prepare returns, and reports the
// time of one call divided by the given number of units.
func timeCalls(b *testing.B, ranks, units int, unit string, prepare func(*mpi.Comm) func() error) {
	err := mpi.Run(b.Context(), ranks, func(c *mpi.Comm) error {
		call := prepare(c)
		// An error ends the job, so Run reports the ones dropped here.
		_, _ = call(), c.Barrier()
		if c.Rank() == 0 {
			b.ResetTimer()
		}
		for range b.N {
			_ = call()
		}
		_ = c.Barrier()
		if c.Rank() == 0 {
			b.StopTimer()
		}
		return nil
	})
	if err != nil {
		b.Fatal(err)
	}
	b.ReportMetric(float64(b.Elapsed())/float64(b.N)/float64(units), "ns/"+unit)
}

func BenchmarkRanks(b *testing.B) {
	for ranks := 8; ranks <= 1024; ranks *= 2 {
		b.Run(fmt.Sprint("Barrier/", ranks), func(b *testing.B) {
			timeCalls(b, ranks, ranks, "rank", func(c *mpi.Comm) func() error { return c.Barrier })
		})
		b.Run(fmt.Sprint("Allreduce/", ranks), func(b *testing.B) {
			timeCalls(b, ranks, ranks, "rank", func(c *mpi.Comm) func() error {
				x := make([]float64, 1)
				return func() error { return mpi.Allreduce(c, x, x, mpi.Max) }
			})
		})
	}
}

func BenchmarkQueues(b *testing.B) {
	for waiting := 1000; waiting <= 100_000; waiting *= 10 {
		// Each message is matched from the far end of its queue.
		b.Run(fmt.Sprint("Messages/", waiting), func(b *testing.B) {
			timeCalls(b, 1, waiting, "message", func(c *mpi.Comm) func() error {
				return func() (err error) {
					for tag := range waiting {
						_ = mpi.SendValue(c, tag, 0, tag)
					}
					for tag := range waiting {
						_, _, err = mpi.RecvValue[int](c, 0, waiting-1-tag)
					}
					return err
				}
			})
		})
		b.Run(fmt.Sprint("Receives/", waiting), func(b *testing.B) {
			timeCalls(b, 1, waiting, "message", func(c *mpi.Comm) func() error {
				dst, requests := make([]int, waiting), make([]*mpi.Request, waiting)
				return func() error {
					for tag := range waiting {
						requests[tag] = mpi.Irecv(c, dst[tag:tag+1], 0, tag)
					}
					for tag := range waiting {
						_ = mpi.SendValue(c, tag, 0, waiting-1-tag)
					}
					return mpi.WaitAll(requests...)
				}
			})
		})
	}
}
