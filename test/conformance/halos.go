package conformance

import (
	"slices"

	"github.com/tutti-mpi/tutti/mpi"
	"github.com/tutti-mpi/tutti/test/conformance/serial"
)

// longFace is a number of elements that is over every eager limit, at 4 bytes each.
const longFace = 20_000

func haloPrograms() []Program {
	return slices.Concat(
		on("drawn-halos", func(c *mpi.Comm) { drawnHalos(c, 6+48/c.Size(), 0) }, 1, 2, 3, 4, 6, 7, 12),
		on("large-drawn-halos", func(c *mpi.Comm) { drawnHalos(c, 6, 3000) }, 4),
		on("large-halos", largeHalos, 1, 3),
		on("halo-of-a-short-periodic-axis", haloOfAShortPeriodicAxis, 1, 2),
		on("accumulate-appends-digits", accumulateAppendsDigits, 3),
		on("halos-of-nothing", halosOfNothing, 1, 3),
		on("halo-of-huge-elements", haloOfHugeElements, 2),
		on("pending-halo-calls", pendingHaloCalls, 1, 2, 6),
		on("halo-calls-pending-across-free", haloCallsPendingAcrossFree, 1, 3),
		on("two-halos-accumulate-one-slice-of-ghosts", twoHalosAccumulateOneSliceOfGhosts, 2),
		on("halos-have-their-own-messages", halosHaveTheirOwnMessages, 3),
		on("halos-wait-only-for-neighbours", halosWaitOnlyForNeighbours, 3, 6),
		on("large-halos-wait-only-for-neighbours", func(c *mpi.Comm) {
			waitsOnlyForNeighbours(c, affineMaps.plan(c, ringOfFaces(c, longFace)), 2)
		}, 4),
		on("progress-of-short-halo-calls", func(c *mpi.Comm) { haloProgress(c, 1) }, 2, 4),
		on("progress-of-long-halo-calls", func(c *mpi.Comm) { haloProgress(c, longFace) }, 3),
	)
}

// A plannedHalo makes calls on slices that no call with another seed has. A blocking call's
// operation has no request.
type plannedHalo struct {
	oracle             serial.Halo
	update, accumulate haloCall
	free               func()
}

type haloCall func(seed int, blocking bool) operation

func (h plannedHalo) calls() []haloCall { return []haloCall{h.update, h.accumulate} }

func (e elementType[T]) plan(c *mpi.Comm, oracle serial.Halo) plannedHalo {
	h, rank, op := must1(serial.Plan[T](c, oracle)), c.Rank(), e.op()
	equal(h.Len(), oracle.Len(rank))
	shared := oracle.Shared(rank)
	call := func(block func([]T) error, start func([]T) *mpi.Request, result func(serial.Values[T]) []T) haloCall {
		return func(seed int, blocking bool) operation {
			x, holds := surrounded(e.values(seed), rank, len(shared))
			want := result(e.values(seed))
			o := operation{verify: func() { holds(want) }}
			if blocking {
				must(block(x))
				return o
			}
			o.request = start(x)
			// Meanwhile a rank may work on all that it does not share.
			for i := range x {
				if !shared[i] {
					x[i], want[i] = e.of(uint32(i)), e.of(uint32(i))
				}
			}
			return o
		}
	}
	return plannedHalo{
		oracle: oracle, free: h.Free,
		update: call(h.Update, h.Iupdate, func(v serial.Values[T]) []T { return v.Updated(oracle, rank) }),
		accumulate: call(
			func(x []T) error { return h.Accumulate(x, op) },
			func(x []T) *mpi.Request { return h.Iaccumulate(x, op) },
			func(v serial.Values[T]) []T { return v.Accumulated(oracle, rank, e.combine) }),
	}
}

// everyCall has half of the ranks block in each call, while the others start it.
func (h plannedHalo) everyCall(c *mpi.Comm) {
	for round := range 2 {
		for i, call := range h.calls() {
			call(2*round+i, (c.Rank()+round)%2 == 0).finish()
		}
	}
}

// start leaves count calls pending.
func (h plannedHalo) start(count int) []operation {
	return generate(count, func(i int) operation { return h.calls()[i%3%2](i, false) })
}

func drawnHalos(c *mpi.Comm, count, extra int) {
	eachDrawn(c, count, extra, serial.DrawHalo, func(i int, oracle serial.Halo) {
		h := nthType(i).plan(c, oracle)
		defer h.free()
		h.everyCall(c)
	})
}

// ringOfFaces gives each rank two rows of n elements, and a row of ghosts on either side.
func ringOfFaces(c *mpi.Comm, n int) serial.Halo {
	cuts := generate(c.Size()+1, func(i int) int { return 2 * i })
	return serial.Grid{Periodic: []bool{true}}.Cut([]int{1, 0}, cuts, []int{0, n}).Halo()
}

// largeHalos have faces that are contiguous, strided and scattered.
func largeHalos(c *mpi.Comm) {
	columns := serial.Grid{Periodic: []bool{true, true}, Corners: true}.Cut([]int{1, 1}, []int{0, longFace / 2}, append(allRanks(c), c.Size()))
	scattered := serial.Vector{Owned: repeat(longFace, c.Size()), Ghosts: generate(c.Size(), func(rank int) []int {
		return generate(longFace, func(i int) int { return (rank+1)%c.Size()*longFace + i*i%longFace })
	})}
	for i, h := range []plannedHalo{affineMaps.plan(c, ringOfFaces(c, longFace)), roundedSums.plan(c, columns.Halo()), affineMaps.plan(c, scattered.Halo())} {
		h.update(0, i%2 == 0).finish()
		h.accumulate(1, i%2 == 1).finish()
	}
}

// haloOfAShortPeriodicAxis has one neighbour on both sides, whose two messages must not swap.
func haloOfAShortPeriodicAxis(c *mpi.Comm) {
	grid := must1(c.Cart([]int{0}, []bool{true}))
	h := must1(mpi.GridHalo[int](grid, grid.Divide([]int{2 * c.Size()}, 1), false))
	x := []int{-1, 10 * c.Rank(), 10*c.Rank() + 1, -1}
	must(h.Update(x))
	equalSlices(x, map[int][][]int{1: {{1, 0, 1, 0}}, 2: {{11, 0, 1, 10}, {1, 10, 11, 0}}}[c.Size()][c.Rank()])
}

// accumulateAppendsDigits spells the order out, for an owner in the middle that has a ghost too.
func accumulateAppendsDigits(c *mpi.Comm) {
	op := mpi.NewOp(func(a, b digits) digits { return digits{a.value*b.scale + b.value, a.scale * b.scale} })
	in := func(values ...int) []digits {
		return generate(len(values), func(i int) digits { return digits{values[i], 10} })
	}
	x := [][]digits{in(2, 3), in(1, 4), in(5, 6)}[c.Rank()]
	want, owned := slices.Clone(x), onRoot(c, 1, 1)
	if c.Rank() == 1 {
		want[0] = digits{123456, 1_000_000}
	}
	must(must1(mpi.NewHalo[digits](c, owned, ints(2-owned))).Accumulate(x, op))
	equalSlices(x, want)
}

type digits struct{ value, scale int }

func halosOfNothing(c *mpi.Comm) {
	grid := must1(c.Cart([]int{0}, []bool{true}))
	for _, h := range []*mpi.Halo[int]{must1(mpi.NewHalo[int](c, 0, nil)), must1(mpi.GridHalo[int](grid, mpi.Box{}, true))} {
		equal(h.Len(), 0)
		must(h.Update(nil))
		must(mpi.WaitAll(h.Iupdate(nil), h.Iaccumulate(nil, mpi.Sum)))
		h.Free()
		h.Free()
	}
	(*mpi.Halo[int])(nil).Free()
}

// hugeElements are larger than a chunk.
var hugeElements = elementType[[20_001]int32]{
	of: func(bits uint32) [20_001]int32 { return [20_001]int32(ramp(int(bits>>1), 1, 20_001)) },
	combine: func(a, b [20_001]int32) [20_001]int32 {
		copy(a[10_000:], b[10_000:])
		return a
	},
}

func haloOfHugeElements(c *mpi.Comm) {
	h := hugeElements.plan(c, serial.Vector{Owned: []int{2, 1}, Ghosts: [][]int{{2}, {1, 0, 1}}}.Halo())
	finishAll(h.start(2))
}

// pendingHaloCalls has odd ranks wait for the last call first.
func pendingHaloCalls(c *mpi.Comm) {
	eachDrawn(c, 4, 400, serial.DrawHalo, func(i int, oracle serial.Halo) {
		h := nthType(i).plan(c, oracle)
		operations := h.start(7)
		h.update(7, true).finish()
		if c.Rank()%2 == 1 {
			slices.Reverse(operations)
		}
		finishAll(operations)
	})
}

// haloCallsPendingAcrossFree lets the other ranks make their calls only when rank 0 has freed
// the Halo and its communicator. A new Halo must not disturb them.
func haloCallsPendingAcrossFree(c *mpi.Comm) {
	for _, n := range []int{1, longFace / 4} {
		dup := must1(c.Dup())
		h := roundedSums.plan(dup, ringOfFaces(c, n))
		dup.Free()
		if c.Rank() > 0 {
			must(c.Barrier())
		}
		operations := h.start(3)
		h.free()
		if c.Rank() == 0 {
			must(c.Barrier())
		}
		affineMaps.plan(c, ringOfFaces(c, 2)).everyCall(c)
		finishAll(operations)
	}
}

func twoHalosAccumulateOneSliceOfGhosts(c *mpi.Comm) {
	owned, ghosts, sum, most := 1, []int(nil), []int{3}, []int{3}
	if c.Rank() == 1 {
		owned, ghosts, sum[0], most = 0, []int{0}, 5, sum
	}
	first, second := must1(mpi.NewHalo[int](c, owned, ghosts)), must1(mpi.NewHalo[int](c, owned, ghosts))
	must(mpi.WaitAll(first.Iaccumulate(sum, mpi.Sum), second.Iaccumulate(most, mpi.Max)))
	equal([2]int{sum[0], most[0]}, [][2]int{{8, 5}, {5, 5}}[c.Rank()])
}

// halosHaveTheirOwnMessages starts calls on two Halos and on their communicator, in another
// order on each rank, beside a receive that would take any message.
func halosHaveTheirOwnMessages(c *mpi.Comm) {
	ring := serial.Vector{Owned: []int{1, 1, 1}, Ghosts: [][]int{{1, 2}, {2, 0}, {0, 1}}}.Halo()
	one, other := affineMaps.plan(c, ring), affineMaps.plan(c, ring)
	wildcard := mpi.Irecv(c, ints(1), mpi.AnySource, mpi.AnyTag)
	starts := []func() operation{
		func() operation { return one.update(1, false) },
		func() operation { return other.update(2, false) },
		func() operation { return startAllreduce(c, 3, 1, mpi.Sum, false) },
	}
	finishAll(generate(len(starts), func(i int) operation { return starts[(i+c.Rank())%len(starts)]() }))
	equal(wildcard.Cancel(), true)
}

func halosWaitOnlyForNeighbours(c *mpi.Comm) {
	eachDrawn(c, 12, 0, serial.DrawHalo, func(i int, oracle serial.Halo) {
		waitsOnlyForNeighbours(c, nthType(i).plan(c, oracle), i%c.Size())
	})
}

// waitsOnlyForNeighbours holds back all ranks that share nothing with the first, until that has finished.
func waitsOnlyForNeighbours(c *mpi.Comm, h plannedHalo, first int) {
	strangers := ranksWhere(c, func(rank int) bool {
		return rank != first && h.oracle.Count(rank, first)+h.oracle.Count(first, rank) == 0
	})
	for i, call := range h.calls() {
		if slices.Contains(strangers, c.Rank()) {
			must1(mpi.Recv[int](c, nil, first, 0))
		}
		call(i, true).finish()
		for _, rank := range onRoot(c, first, strangers) {
			must(mpi.Send[int](c, nil, rank, 0))
		}
	}
}

func haloProgress(c *mpi.Comm, n int) {
	h := affineMaps.plan(c, ringOfFaces(c, n))
	progressCase{start: func(*mpi.Comm, bool) []operation { return h.start(2) }}.run(c)
}
