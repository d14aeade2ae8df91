package conformance

import (
	"runtime/debug"
	"testing"

	"github.com/tutti-mpi/tutti/internal/runtime/job"
	"github.com/tutti-mpi/tutti/mpi"
)

// haloCalls have faces of about n elements: contiguous, strided and scattered ones.
func haloCalls(c *mpi.Comm, n int) (calls []namedCall) {
	grid := must1(c.Cart([]int{0, 1}, []bool{true, true}))
	_, next := neighbours(c)
	for _, plan := range []struct {
		name string
		*mpi.Halo[float64]
	}{
		{"rows", must1(mpi.GridHalo[float64](grid, grid.Divide([]int{2 * c.Size(), n}, 1, 0), false))},
		{"rows with corners", must1(mpi.GridHalo[float64](grid, grid.Divide([]int{2 * c.Size(), n}, 2), true))},
		{"a vector", must1(mpi.NewHalo[float64](c, n, generate(n, func(i int) int { return next*n + i*i%n })))},
	} {
		h, x := plan.Halo, make([]float64, plan.Len())
		calls = append(calls,
			namedCall{"Update of " + plan.name, func() error { return h.Update(x) }},
			namedCall{"Iupdate of " + plan.name, func() error { return second(h.Iupdate(x).Wait()) }},
			namedCall{"Accumulate of " + plan.name, func() error { return h.Accumulate(x, mpi.Sum) }},
			namedCall{"Iaccumulate of " + plan.name, func() error { return second(h.Iaccumulate(x, mpi.Sum).Wait()) }},
		)
	}
	return calls
}

func TestHaloCallsAllocateNothingOnceWarm(t *testing.T) { allocateNothingOnceWarm(t, haloCalls) }

func TestOwnerAndIndexAllocateNothing(t *testing.T) {
	skipUnderRace(t)
	setting{name: "default"}.passes(t, 1, func(c *mpi.Comm) {
		grid := must1(c.Cart([]int{1, 1}, []bool{true, false}))
		box := grid.Divide([]int{4, 5, 3}, 1)
		equal(testing.AllocsPerRun(100, func() {
			equal(grid.Owner([]int{4, 5, 3}, -1, 4, 2), 0)
			equal(box.Index(4, 5, 2), box.Len()-box.Stride(2))
		}), 0)
	})
}

func TestRedistributeNeverCopiesABoxWhole(t *testing.T) {
	skipUnderRace(t)
	const side, bytesInArray = 2048, 32 << 20
	for _, s := range []setting{{name: "default"}, {name: "piped", tuning: job.Tuning{Piped: true}}} {
		s.passes(t, 2, func(c *mpi.Comm) {
			shape := []int{side, side}
			rows, columns := must1(c.Cart([]int{2, 1}, nil)).Divide(shape, 1), must1(c.Cart([]int{1, 2}, nil)).Divide(shape, 1)
			dst, src := make([]float64, columns.Len()), make([]float64, rows.Len())
			if _, bytes := allocated(c, func() { must(mpi.Redistribute(c, dst, src, columns, rows)) }); bytes > bytesInArray/8 {
				failf("an array of %d bytes took %d more", bytesInArray, bytes)
			}
		})
	}
}

func TestFreeReleasesAHalo(t *testing.T) {
	freeReleasesMemory(t, 2000, func(c *mpi.Comm) {
		h := must1(mpi.NewHalo[int](c, 100, generate(100, func(i int) int { return i * i % 200 })))
		must1(h.Iupdate(ints(200)).Wait())
		h.Free()
	})
}

// Even one byte for each other rank would show at 2,000 ranks.
func TestARanksMemoryForItsNeighboursDoesNotGrowWithTheJob(t *testing.T) {
	skipUnderRace(t)
	defer debug.SetGCPercent(debug.SetGCPercent(-1)) // a collection empties pools
	const few, many, calls = 20, 2000, 4
	bytesPerCall := func(ranks int) map[string]uint64 {
		bytes := map[string]uint64{}
		setting{name: "default"}.passes(t, ranks, func(c *mpi.Comm) {
			previous, next := neighbours(c)
			out := []mpi.Parcel[int]{{Rank: previous, Data: ints(8)}, {Rank: next, Data: ints(8)}}
			h, x := must1(mpi.NewHalo[int](c, 1, []int{previous, next})), ints(3)
			for _, call := range []namedCall{
				{"Exchange", func() error { return second(mpi.Exchange(c, out)) }},
				{"Update", func() error { return h.Update(x) }},
			} {
				_, total := allocated(c, func() {
					for range calls {
						must(call.run())
					}
				})
				if c.Rank() == 0 {
					bytes[call.name] = total / uint64(calls*ranks)
				}
			}
		})
		return bytes
	}
	small, large := bytesPerCall(few), bytesPerCall(many)
	t.Logf("a rank's first calls allocate %v bytes each among %d ranks, and %v among %d", small, few, large, many)
	for name, bytes := range large {
		if bytes > small[name]+many/2 {
			t.Errorf("%s takes more memory in a larger job", name)
		}
	}
}
