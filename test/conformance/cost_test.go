package conformance

import (
	"runtime"
	"runtime/debug"
	"testing"

	"github.com/tutti-mpi/tutti/internal/runtime/job"
	"github.com/tutti-mpi/tutti/mpi"
)

func skipUnderRace(t *testing.T) {
	t.Helper()
	if raceEnabled {
		t.Skip("the race detector changes what memory is used")
	}
}

func memory() runtime.MemStats {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return stats
}

// allocated is what the whole job allocates while its ranks run work. Only rank 0 learns it.
func allocated(c *mpi.Comm, work func()) (objects, bytes uint64) {
	var before, after runtime.MemStats
	between := func(stats *runtime.MemStats) {
		must(c.Barrier())
		if c.Rank() == 0 {
			runtime.ReadMemStats(stats)
		}
		must(c.Barrier())
	}
	between(&before)
	work()
	between(&after)
	return after.Mallocs - before.Mallocs, after.TotalAlloc - before.TotalAlloc
}

type namedCall struct {
	name string
	run  func() error
}

// blockingCalls each make one call with n elements a rank, on buffers made beforehand.
func blockingCalls(c *mpi.Comm, n int) []namedCall {
	one, other := make([]float64, n), make([]float64, n)
	all, others := make([]float64, n*c.Size()), make([]float64, n*c.Size())
	blocks, own := mpi.Divide(len(all), c.Size()), mpi.NewOp(func(a, b float64) float64 { return a + b })
	previous, next := neighbours(c)
	relay := func(send, receive func() error) error {
		if c.Rank() == 0 {
			must(send())
			return receive()
		}
		must(receive())
		return send()
	}
	return []namedCall{
		{"Send and Recv", func() error {
			return relay(func() error { return mpi.Send(c, one, next, 0) }, func() error { return second(mpi.Recv(c, one, previous, 0)) })
		}},
		{"SendValue, Probe and RecvValue", func() error {
			return relay(func() error { return mpi.SendValue(c, 1.5, next, 0) }, func() error {
				must1(c.Probe(previous, 0))
				return third(mpi.RecvValue[float64](c, mpi.AnySource, 0))
			})
		}},
		{"Sendrecv", func() error { return second(mpi.Sendrecv(c, other, previous, 0, one, next, 0)) }},
		{"Sendrecv in place", func() error { return second(mpi.Sendrecv(c, one, previous, 0, one, next, 0)) }},
		{"Barrier", c.Barrier},
		{"Bcast", func() error { return mpi.Bcast(c, one, 1) }},
		{"Scatter", func() error { return mpi.Scatter(c, one, all, 1) }},
		{"Gather", func() error { return mpi.Gather(c, all, one, 1) }},
		{"Allgather", func() error { return mpi.Allgather(c, all, one) }},
		{"Alltoall", func() error { return mpi.Alltoall(c, all, others) }},
		{"Alltoall in place", func() error { return mpi.Alltoall(c, all, all) }},
		{"Scatterv", func() error { return mpi.Scatterv(c, one, all, blocks, 1) }},
		{"Gatherv", func() error { return mpi.Gatherv(c, all, one, blocks, 1) }},
		{"Allgatherv", func() error { return mpi.Allgatherv(c, all, one, blocks) }},
		{"Alltoallv", func() error { return mpi.Alltoallv(c, all, others, blocks, blocks) }},
		{"Reduce", func() error { return mpi.Reduce(c, other, one, mpi.Sum, 1) }},
		{"Allreduce", func() error { return mpi.Allreduce(c, other, one, mpi.Max) }},
		{"Allreduce in place with NewOp", func() error { return mpi.Allreduce(c, one, one, own) }},
		{"ReduceScatter", func() error { return mpi.ReduceScatter(c, one, all, mpi.Sum, blocks) }},
		{"Scan", func() error { return mpi.Scan(c, other, one, mpi.Sum) }},
		{"Exscan", func() error { return mpi.Exscan(c, one, one, mpi.Sum) }},
		{"ExactSum", func() error { return second(mpi.ExactSum(c, one)) }},
		{"BcastValue", func() error { return second(mpi.BcastValue(c, 1.5, 1)) }},
		{"ReduceValue", func() error { return second(mpi.ReduceValue(c, 1.5, mpi.Sum, 1)) }},
		{"AllreduceValue", func() error { return second(mpi.AllreduceValue(c, mpi.Loc[int]{}, mpi.MinLoc)) }},
		{"ExscanValue", func() error { return second(mpi.ExscanValue(c, 1.5, mpi.Sum)) }},
	}
}

func TestBlockingCallsAllocateNothingOnceWarm(t *testing.T) {
	skipUnderRace(t)
	defer debug.SetGCPercent(debug.SetGCPercent(-1)) // a collection empties pools
	const calls = 50
	for _, ranks := range []int{2, 5} {
		for _, n := range []int{1, 500, 20_000} {
			setting{name: "default"}.passes(t, ranks, func(c *mpi.Comm) {
				for _, call := range blockingCalls(c, n) {
					repeatedly := func() {
						for range calls {
							must(call.run())
						}
					}
					// A queue may still grow, when ranks drift farther apart than before, and
					// so may the runtime's caches for each thread, by hundreds of objects.
					// One round with nothing shows that a warm call needs nothing.
					var objects uint64
					for range 300 {
						objects, _ = allocated(c, repeatedly)
						if must1(mpi.BcastValue(c, objects, 0)) == 0 {
							break
						}
					}
					if objects > 0 {
						t.Errorf("%s of %d elements on %d ranks: %d allocations in %d calls", call.name, n, ranks, objects, calls)
					}
				}
			})
		}
	}
}

func TestViewsAreNeverCopiedWhole(t *testing.T) {
	skipUnderRace(t)
	const n, bytesInView = 4 << 20, 32 << 20
	for _, s := range []setting{{name: "default"}, {name: "piped", tuning: job.Tuning{Piped: true}}, {name: "hosts", host: func(rank int) int { return rank }}} {
		s.passes(t, 2, func(c *mpi.Comm) {
			view := mpi.Strided(make([]float64, n/8*9), n/8, 8, 9)
			_, bytes := allocated(c, func() {
				must(view.Allreduce(c, mpi.Sum))
				must(view.Reduce(c, mpi.Sum, 1))
				must(view.Bcast(c, 0))
				if c.Rank() == 0 {
					must(view.Send(c, 1, 0))
				} else {
					must1(view.Recv(c, 0, 0))
				}
			})
			if bytes > bytesInView/4 {
				failf("calls on a view of %d bytes allocated %d", bytesInView, bytes)
			}
		})
	}
}

func TestFreeReleasesMemory(t *testing.T) {
	skipUnderRace(t)
	const comms, slack = 20_000, 1 << 20
	setting{name: "default"}.passes(t, 2, func(c *mpi.Comm) {
		liveAfter := func(rounds int) uint64 {
			for range rounds {
				dup := must1(c.Dup())
				must1(dup.Start((*mpi.Comm).Barrier).Wait())
				dup.Free()
			}
			must(c.Barrier())
			runtime.GC()
			return memory().HeapAlloc
		}
		if before, after := liveAfter(100), liveAfter(comms/2); after > before+slack {
			failf("%d freed communicators still hold %d bytes", comms, after-before)
		}
	})
}

func TestTenThousandRanks(t *testing.T) {
	skipUnderRace(t)
	const ranks, limit = 10_000, 1 << 30
	// No collection runs, so this counts all that the job ever held.
	defer debug.SetGCPercent(debug.SetGCPercent(-1))
	before := memory()
	setting{name: "default"}.passes(t, ranks, func(c *mpi.Comm) {
		equal(must1(mpi.AllreduceValue(c, c.Rank(), mpi.Sum)), ranks*(ranks-1)/2)
		equalSlices(allreduced(c, repeat(1.0, 100), mpi.Sum), repeat(float64(ranks), 100))
		if c.Rank() == 0 {
			now := memory()
			used := now.TotalAlloc - before.TotalAlloc + now.StackInuse
			t.Logf("%d ranks use %d MiB", ranks, used>>20)
			equal(used < limit, true)
		}
		must(c.Barrier())
	})
}
