package conformance

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"testing"

	"github.com/tutti-mpi/tutti/internal/data/kernel"
	"github.com/tutti-mpi/tutti/internal/runtime/job"
	"github.com/tutti-mpi/tutti/mpi"
)

func skipUnderRace(t *testing.T) {
	t.Helper()
	if kernel.RaceEnabled {
		t.Skip("the race detector changes what memory is used")
	}
}

func memory() runtime.MemStats {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return stats
}

// allocated is what the whole job allocates while its ranks run work. The result is zero but on rank 0.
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

// nonblockingCalls each start requests with n elements, and wait for them.
func nonblockingCalls(c *mpi.Comm, n int) []namedCall {
	grid, sum := make([]float64, 4*n), make([]float64, n)
	rows := generate(4, func(i int) []float64 { return grid[i*n:][:n] })
	columns := generate(4, func(i int) mpi.View[float64] { return mpi.Strided(grid[i:], n, 1, 4) })
	listed := generate(4, func(i int) mpi.View[float64] {
		return mpi.Indexed(grid, generate(n, func(row int) int { return (n-1-row)*4 + i }))
	})
	own := mpi.NewOp(func(a, b float64) float64 { return a + b })
	previous, next := neighbours(c)
	haloOfViews := func(v []mpi.View[float64]) error {
		return mpi.WaitAll(v[0].Irecv(c, previous, 0), v[3].Irecv(c, next, 1), v[2].Isend(c, next, 0), v[1].Isend(c, previous, 1))
	}
	return []namedCall{
		{"a halo", func() error {
			return mpi.WaitAll(
				mpi.Irecv(c, rows[0], previous, 0), mpi.Irecv(c, rows[3], next, 1),
				mpi.Isend(c, rows[2], next, 0), mpi.Isend(c, rows[1], previous, 1))
		}},
		{"a halo of Strided views", func() error { return haloOfViews(columns) }},
		{"a halo of Indexed views", func() error { return haloOfViews(listed) }},
		{"Irecv and Issend", func() error { return mpi.WaitAll(mpi.Irecv(c, rows[0], previous, 0), mpi.Issend(c, rows[2], next, 0)) }},
		{"Ibarrier", func() error { return second(c.Ibarrier().Wait()) }},
		{"Ibcast", func() error { return second(mpi.Ibcast(c, sum, 1).Wait()) }},
		{"Iallreduce", func() error { return second(mpi.Iallreduce(c, sum, rows[0], mpi.Sum).Wait()) }},
		{"Iallreduce in place with NewOp", func() error { return second(mpi.Iallreduce(c, sum, sum, own).Wait()) }},
	}
}

func TestBlockingCallsAllocateNothingOnceWarm(t *testing.T) {
	allocateNothingOnceWarm(t, blockingCalls)
}

func TestRequestsAllocateNothingOnceWarm(t *testing.T) {
	allocateNothingOnceWarm(t, nonblockingCalls)
}

func allocateNothingOnceWarm(t *testing.T, callsWith func(c *mpi.Comm, n int) []namedCall) {
	skipUnderRace(t)
	defer debug.SetGCPercent(debug.SetGCPercent(-1)) // a collection empties pools
	const calls = 50
	for _, ranks := range []int{2, 5} {
		for _, size := range []struct {
			n      int
			mapped bool
		}{{1, false}, {500, false}, {20_000, false}, {5000, true}, {12_000, true}} {
			n := size.n
			setting{name: fmt.Sprint("mapped ", size.mapped), tuning: job.Tuning{Mapped: size.mapped}}.passes(t, ranks, func(c *mpi.Comm) {
				for _, call := range callsWith(c, n) {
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
			if t.Failed() {
				return // with no collection, longer calls that allocate would take gigabytes
			}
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
	freeReleasesMemory(t, 10_000, func(c *mpi.Comm) {
		dup := must1(c.Dup())
		must1(dup.Start((*mpi.Comm).Barrier).Wait())
		dup.Free()
	})
}

func freeReleasesMemory(t *testing.T, rounds int, useAndFree func(*mpi.Comm)) {
	skipUnderRace(t)
	const slack = 1 << 20
	setting{name: "default"}.passes(t, 2, func(c *mpi.Comm) {
		liveAfter := func(rounds int) uint64 {
			for range rounds {
				useAndFree(c)
			}
			must(c.Barrier())
			runtime.GC()
			return memory().HeapAlloc
		}
		if before, after := liveAfter(100), liveAfter(rounds); after > before+slack {
			failf("what %d rounds freed still holds %d bytes", rounds, after-before)
		}
	})
}

// jobMemory is what a job of one collective allocates in all, and what it holds
// after the call while its ranks still run.
func jobMemory(t *testing.T, ranks int, collective func(*mpi.Comm)) (total, held int64) {
	live := func() runtime.MemStats {
		runtime.GC()
		runtime.GC() // a sync.Pool lets go in the second collection
		return memory()
	}
	before := live()
	setting{name: "default"}.passes(t, ranks, func(c *mpi.Comm) {
		collective(c)
		must(c.Barrier())
		if c.Rank() == 0 {
			after := live()
			total, held = int64(after.TotalAlloc-before.TotalAlloc), int64(after.HeapAlloc)-int64(before.HeapAlloc)
		}
		must(c.Barrier())
	})
	return total, held
}

func TestVVariantsTakeAboutTheMemoryOfAllgather(t *testing.T) {
	skipUnderRace(t)
	// A request or a queue for each pair of ranks would take hundreds of bytes a pair.
	const ranks, pairs = 800, 800 * 800
	ones := mpi.Divide(ranks, ranks)
	// Each rank's counts are a window on this, so that the test's own memory stays small.
	ring := make([]int, 2*ranks)
	ring[1], ring[ranks-1], ring[ranks+1], ring[2*ranks-1] = 1, 1, 1, 1

	usualTotal, usualHeld := jobMemory(t, ranks, func(c *mpi.Comm) {
		must(mpi.Allgather(c, make([]int32, ranks), []int32{1}))
	})
	for name, collective := range map[string]func(*mpi.Comm){
		"Allgatherv": func(c *mpi.Comm) {
			dst := make([]int32, ranks)
			must(mpi.Allgatherv(c, dst, []int32{int32(c.Rank())}, ones))
			equal(dst[ranks-1-c.Rank()], int32(ranks-1-c.Rank()))
		},
		"Alltoallv with two neighbours": func(c *mpi.Comm) {
			previous, next := neighbours(c)
			blocks, dst := mpi.Blocks{Counts: ring[ranks-c.Rank():][:ranks]}, ints(2)
			must(mpi.Alltoallv(c, dst, []int{c.Rank(), c.Rank()}, blocks, blocks))
			equalSlices(dst, []int{min(previous, next), max(previous, next)})
		},
	} {
		total, held := jobMemory(t, ranks, collective)
		t.Logf("%s allocates %d KiB and holds %d; Allgather %d and %d", name, total>>10, held>>10, usualTotal>>10, usualHeld>>10)
		if total > usualTotal+32*pairs || held > usualHeld+8*pairs {
			t.Errorf("%s on %d ranks takes far more memory than Allgather", name, ranks)
		}
	}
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
