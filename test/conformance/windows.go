package conformance

import (
	"math"
	"slices"
	"time"
	"unsafe"

	"github.com/tutti-mpi/tutti/mpi"
)

func windowPrograms() []Program {
	return slices.Concat(
		on("window-puts-and-gets", putsAndGets, 1, 2, 5),
		on("window-of-uneven-parts", unevenParts, 4),
		on("window-calls-keep-their-order", callsKeepTheirOrder, 2),
		on("large-window-transfers", largeTransfers, 2),
		on("window-accumulates", accumulates, 1, 3, 9),
		on("window-ops", windowOps, 3),
		on("window-counter", counter, 2, 5),
		on("window-of-long-elements", longElements, 3),
		on("window-compares-bits", comparesBits, 2),
		on("window-locks", locksExclude, 1, 2, 7),
		on("window-lock-guards-any-rank", lockGuardsAnyRank, 3),
		on("window-order-from-a-call-across-a-fence", orderAcrossAFence, 2),
		on("window-readers-share", readersShare, 3),
		on("window-orders-that-need-no-fence", ordersWithoutFences, 2),
		on("window-token-ring", tokenRing, 2, 4),
		on("window-on-NoRank", onNoRank, 1),
		on("window-while-its-owner-sleeps", whileOwnerSleeps, 2),
		on("window-after-its-owner-has-left", afterOwnerHasLeft, 3),
		on("window-fences-with-a-late-rank", fencesWithALateRank, 2, 3),
		on("windows-side-by-side", windowsSideBySide, 4),
	)
}

func putsAndGets(c *mpi.Comm) {
	previous, next := neighbours(c)
	for _, n := range []int{0, 1, 3, 700, 10_000} {
		w := must1(mpi.NewWindow[int32](c, n+2))
		equalSlices(w.Local(), make([]int32, n+2))
		must(w.Fence())
		must(w.Put(items(c.Rank(), n), next, 1))
		must(w.Fence())
		equalSlices(w.Local(), slices.Concat([]int32{0}, items(previous, n), []int32{0}))

		got, later := blank(n), blank(n)
		r := w.Iget(later.data, c.Rank(), 1)
		must(w.Get(got.data, next, 1))
		got.holds(items(c.Rank(), n))
		must1(r.Wait())
		later.holds(items(previous, n))
		w.Free()
	}
}

func unevenParts(c *mpi.Comm) {
	length := func(rank int) int { return rank * 1000 % 3000 }
	w := must1(mpi.NewWindow[int32](c, length(c.Rank())))
	defer w.Free()
	copy(w.Local(), items(c.Rank(), length(c.Rank())))
	equal(cap(w.Local()), length(c.Rank()))
	must(w.Fence())
	for rank := range c.Size() {
		got := blank(length(rank))
		must(w.Get(got.data, rank, 0))
		got.holds(items(rank, length(rank)))
		must(w.Put(nil, rank, length(rank)))
		shared, ok := w.Shared(rank)
		if equal(ok || rank != c.Rank(), true); ok {
			equalSlices(shared, got.data)
		}
	}
}

// callsKeepTheirOrder has one rank work on another's elements, with no Flush in between.
func callsKeepTheirOrder(c *mpi.Comm) {
	const n = 3000
	w := must1(mpi.NewWindow[int32](c, n))
	defer w.Free()
	other := 1 - c.Rank()
	for round := range 5 {
		src, before, after := items(round, n), blank(n), blank(n)
		must(w.Put(src, other, 0))
		clear(src)
		first := w.Iget(before.data, other, 0)
		for i := range 40 {
			must(w.Put([]int32{int32(i)}, other, 7))
		}
		must(w.Accumulate(repeat[int32](1, n), mpi.Sum, other, 0))
		equal(must1(w.Swap(-5, other, 7)), 40)
		must(mpi.WaitAll(w.Iget(after.data, other, 0), first))
		before.holds(items(round, n))
		want := ramp(round*itemSpacing+2, 1, n)
		want[7] = -5
		after.holds(want)
	}
}

// largeTransfers are longer than all that may be in flight at once.
func largeTransfers(c *mpi.Comm) {
	const n = 700_001
	w := must1(mpi.NewWindow[int32](c, n))
	defer w.Free()
	other, before, after := 1-c.Rank(), blank(n), blank(n)
	must(w.Put(items(0, n), other, 0))
	first := w.Iget(before.data, other, 0)
	must(w.Accumulate(items(1, n), mpi.Sum, other, 0))
	must(w.Get(after.data, other, 0))
	must1(first.Wait())
	before.holds(items(0, n))
	after.holds(sumOfItems(2, n))
}

// accumulates has all ranks add to one array at once, from places that put the ends of its locks' stripes everywhere.
func accumulates(c *mpi.Comm) {
	const n, rounds = 13_000, 6
	w := must1(mpi.NewWindow[int32](c, onRoot(c, 0, n)))
	defer w.Free()
	want := make([]int32, n)
	for rank := range c.Size() {
		for round := range rounds {
			at := (rank*1237 + round*811) % 5000
			src := items(rank+round, n-at-round)
			if mpi.Combine(want[at:n-round], want[at:n-round], src, mpi.Sum); rank == c.Rank() {
				must(w.Accumulate(src, mpi.Sum, 0, at))
			}
		}
	}
	must(w.Fence())
	equalSlices(w.Local(), onRoot(c, 0, want))
}

// accumulated is what all ranks' values make of the first, in an element of the last rank.
func accumulated[T any](c *mpi.Comm, op mpi.Op[T], first T, values ...T) T {
	w, last := must1(mpi.NewWindow[T](c, 1)), c.Size()-1
	defer w.Free()
	w.Local()[0] = first
	must(w.Fence())
	must1(w.FetchAndOp(values[c.Rank()], op, last, 0))
	must(w.Fence())
	return must1(w.Load(last, 0))
}

func windowOps(c *mpi.Comm) {
	type loc = mpi.Loc[float32]
	equal(accumulated[int8](c, mpi.Prod, 1, 2, -3, 4), -24)
	equal(accumulated[uint64](c, mpi.Max, 1, math.MaxUint64, 0, 7), math.MaxUint64)
	equal(accumulated(c, mpi.Min, 9.5, 3, -2.5, 8), -2.5)
	equal(accumulated(c, mpi.Sum, 1i, 1, 2+1i, 3), 6+2i)
	equal(accumulated[uint16](c, mpi.BitXor, 1, 2, 4, 1), 6)
	equal(accumulated(c, mpi.LogicalOr, false, false, true, false), true)
	equal(accumulated(c, mpi.LogicalAnd, 5, 2, 3, 4), 1)
	equal(accumulated(c, mpi.MinLoc, loc{Value: 4}, loc{Value: 2, Index: 9}, loc{Value: 2, Index: 5}, loc{Value: 3, Index: 1}), loc{Value: 2, Index: 5})
}

// counter has each number drawn once, by two goroutines of each rank that use two ways.
func counter(c *mpi.Comm) {
	const each = 100
	w := must1(mpi.NewWindow[int](c, 1))
	defer w.Free()
	drawn := ints(2 * each)
	together(c, 2, func(worker int) {
		for i := worker * each; i < (worker+1)*each; i++ {
			if worker == 0 {
				drawn[i] = must1(w.FetchAndOp(1, mpi.Sum, 0, 0))
				continue
			}
			for seen := -1; seen != drawn[i]; {
				drawn[i] = must1(w.Load(0, 0))
				seen = must1(w.CompareAndSwap(drawn[i], drawn[i]+1, 0, 0))
			}
		}
	})
	all := ints(len(drawn) * c.Size())
	must(mpi.Allgather(c, all, drawn))
	slices.Sort(all)
	equalSlices(all, generate(len(all), func(i int) int { return i }))
}

// longElements swaps elements that are longer than a frame, and than a stripe, which no rank may see torn.
func longElements(c *mpi.Comm) {
	type page [5003]int32
	w := must1(mpi.NewWindow[page](c, 2))
	defer w.Free()
	for round := range 8 {
		v := page(repeat(int32(round*c.Size()+c.Rank()), len(page{})))
		for _, got := range []page{must1(w.Swap(v, 1, 1)), must1(w.Load(1, 1)), must1(w.CompareAndSwap(v, page{}, 1, 1))} {
			equalSlices(got[:], repeat(got[0], len(got)))
		}
	}
}

func comparesBits(c *mpi.Comm) {
	type padded struct {
		flag  bool
		value float64
	}
	w, other := must1(mpi.NewWindow[padded](c, 1)), 1-c.Rank()
	defer w.Free()
	w.Local()[0] = padded{true, math.NaN()}
	unsafe.Slice((*byte)(unsafe.Pointer(&w.Local()[0])), 2)[1] = 0xaa
	must(w.Fence())
	minusZero := padded{value: math.Copysign(0, -1)}
	equal(must1(w.CompareAndSwap(padded{false, math.NaN()}, padded{value: 1}, other, 0)).flag, true)
	equal(must1(w.CompareAndSwap(padded{true, math.NaN()}, minusZero, other, 0)).flag, true)
	equal(must1(w.CompareAndSwap(padded{}, padded{value: 2}, other, 0)).flag, false)
	equal(math.Signbit(must1(w.Load(other, 0)).value), true)
}

// locksExclude has three goroutines of each rank add to a pair under its lock. Readers must find the two equal.
func locksExclude(c *mpi.Comm) {
	const workers, rounds = 3, 30
	w := must1(mpi.NewWindow[int](c, 2))
	defer w.Free()
	together(c, workers, func(worker int) {
		pair := ints(2)
		for round := range rounds * 2 {
			owner, writes := round/2%2*(c.Size()-1), (round+worker)%2 == 0
			if writes {
				must(w.Lock(owner))
			} else {
				must(w.RLock(owner))
			}
			must(w.Get(pair, owner, 0))
			equal(pair[0], pair[1])
			for i := 0; writes && i < len(pair); i++ {
				must(w.Put([]int{pair[i] + 1}, owner, i))
			}
			must(w.Unlock(owner))
		}
	})
	must(w.Fence())
	equal(must1(mpi.AllreduceValue(c, w.Local()[0], mpi.Sum)), c.Size()*workers*rounds)
}

// lockGuardsAnyRank adds to an element of rank 1, under the lock of rank 0.
func lockGuardsAnyRank(c *mpi.Comm) {
	const rounds = 100
	w, x := must1(mpi.NewWindow[int](c, 1)), ints(1)
	defer w.Free()
	for range rounds {
		must(w.Lock(0))
		must(w.Get(x, 1, 0))
		must(w.Put([]int{x[0] + 1}, 1, 0))
		must(w.Unlock(0))
	}
	must(w.Fence())
	equal(must1(w.Load(1, 0)), rounds*c.Size())
}

// orderAcrossAFence has a goroutine hear of a Put in a call that is likely to have begun before the last fence.
func orderAcrossAFence(c *mpi.Comm) {
	w, got := must1(mpi.NewWindow[int](c, 1)), ints(1)
	defer w.Free()
	together(c, 2, func(worker int) {
		switch {
		case worker == 0:
			time.Sleep(2 * time.Millisecond)
			if must(w.Fence()); c.Rank() == 0 {
				must(w.Put([]int{7}, 1, 0))
				must(w.Flush())
				must(mpi.SendValue(c, 0, 1, 0))
			}
		case c.Rank() == 1:
			must2(mpi.RecvValue[int](c, 0, 0))
			must(w.Get(got, 1, 0))
			equal(got[0], 7)
		}
	})
	must(w.Fence())
}

// readersShare would deadlock if a reader kept others out.
func readersShare(c *mpi.Comm) {
	w := must1(mpi.NewWindow[int](c, 1))
	defer w.Free()
	if c.Rank() == 0 {
		must(w.Lock(1))
		must(c.Barrier())
		time.Sleep(time.Millisecond) // so that the readers are likely to queue
		must(w.Put([]int{7}, 1, 0))
		must(w.Unlock(1))
	} else {
		must(c.Barrier())
	}
	must(w.RLock(1))
	must(w.RLock(1))
	equal(must1(w.Load(1, 0)), 7)
	must(c.Barrier())
	must(w.Unlock(1))
	must(w.Unlock(1))
}

// ordersWithoutFences tells of a Put in each way that the contract has. Strict must find no conflict.
func ordersWithoutFences(c *mpi.Comm) {
	data, flags := must1(mpi.NewWindow[int](c, 1)), must1(mpi.NewWindow[int](c, 1))
	defer data.Free()
	defer flags.Free()
	poll := func(w *mpi.Window[int], want int) {
		for must1(w.Load(1, 0)) != want { //nolint:revive // The call is the loop's work.
		}
	}
	var early *mpi.Request
	for i, way := range []struct{ before, tell, hear func() }{
		{tell: func() { must(mpi.SendValue(c, 0, 1, 0)) }, hear: func() { must2(mpi.RecvValue[int](c, 0, 0)) }},
		{tell: func() { must(c.Barrier()) }, hear: func() { must(c.Barrier()) }},
		{tell: func() { must1(flags.Swap(1, 1, 0)) }, hear: func() { poll(flags, 1) }},
		{
			before: func() { early = mpi.Irecv(c, ints(1), []int{mpi.NoRank, 0}[c.Rank()], 0) },
			tell:   func() { must(mpi.SendValue(c, 0, 1, 0)) }, hear: func() { awaitDone(early) },
		},
	} {
		if way.before != nil {
			way.before()
		}
		must(data.Fence())
		if c.Rank() == 0 {
			must(data.Put([]int{i + 1}, 1, 0))
			must(data.Flush())
			way.tell()
		} else {
			way.hear()
			got := ints(1)
			must(data.Get(got, 1, 0))
			equal(got[0], i+1)
		}
		must(data.Fence())
	}
	must1(early.Wait())
}

// tokenRing has each rank poll its own element, while its last Accumulate has had no Flush.
func tokenRing(c *mpi.Comm) {
	w := must1(mpi.NewWindow[int](c, 1))
	defer w.Free()
	_, next := neighbours(c)
	for lap := range 20 {
		for must1(w.Load(c.Rank(), 0)) != lap+min(c.Rank(), 1) { //nolint:revive // The call is the loop's work.
		}
		must(w.Accumulate([]int{1}, mpi.Sum, next, 0))
	}
}

func onNoRank(c *mpi.Comm) {
	w, got := must1(mpi.NewWindow[int32](c, 0)), blank(2)
	must(w.Lock(mpi.NoRank))
	must(w.Put(items(0, 2), mpi.NoRank, 99))
	must(w.Accumulate(items(0, 2), mpi.Sum, mpi.NoRank, -1))
	must(w.Get(got.data, mpi.NoRank, 0))
	must1(w.Iget(got.data, mpi.NoRank, 0).Wait())
	got.holds(repeat(guard, 2))
	equal(must1(w.Swap(4, mpi.NoRank, 0)), 0)
	must(w.Unlock(mpi.NoRank))
	must(w.Unlock(mpi.NoRank))
	_, ok := w.Shared(mpi.NoRank)
	equal(ok, false)
	panics(func() { w.Shared(1) })
	w.Free()
	w.Free()
	(*mpi.Window[int32])(nil).Free()
}

// whileOwnerSleeps takes its clock as finishesDuringSleep does.
func whileOwnerSleeps(c *mpi.Comm) {
	w := must1(mpi.NewWindow[int](c, 1))
	defer w.Free()
	for sleep, rounds := 8*time.Millisecond, 0; sleep < hangLimit/2; sleep *= 2 {
		began := time.Now()
		if must(c.Barrier()); c.Rank() == 0 {
			time.Sleep(sleep)
		} else {
			time.Sleep(sleep / 4)
			must(w.Lock(0))
			equal(must1(w.FetchAndOp(1, mpi.Sum, 0, 0)), rounds)
			must(w.Unlock(0))
		}
		if rounds++; must1(mpi.BcastValue(c, time.Since(began) < sleep, 1)) {
			return
		}
	}
	failf("the calls needed one of their owner's")
}

// afterOwnerHasLeft has rank 0 free the window with a Put under way, and return, before the others use its elements.
func afterOwnerHasLeft(c *mpi.Comm) {
	w := must1(mpi.NewWindow[int32](c, 5000))
	defer w.Free()
	if c.Rank() == 0 {
		copy(w.Local(), items(0, 5000))
		must(w.Put(items(1, 3), 1, 0))
		w.Free()
		must(c.Barrier())
		return
	}
	must(c.Barrier())
	time.Sleep(time.Millisecond)
	got := blank(5000)
	must(w.RLock(0))
	must(w.Get(got.data, 0, 0))
	must(w.Unlock(0))
	got.holds(items(0, 5000))
	must(w.Get(got.data[:3], 1, 0))
	equalSlices(got.data[:3], items(1, 3))
}

// fencesWithALateRank has the others go to sleep in some fences, and not in the next.
func fencesWithALateRank(c *mpi.Comm) {
	w := must1(mpi.NewWindow[int](c, 2))
	defer w.Free()
	previous, next := neighbours(c)
	for round := range 200 {
		if round%41 == c.Rank() {
			time.Sleep(time.Duration(round) * 10 * time.Microsecond)
		}
		must(w.Put([]int{round + c.Rank()}, next, round%2))
		must(w.Fence())
		equal(w.Local()[round%2], round+previous)
	}
}

// windowsSideBySide has windows of parts of the world, which outlive their communicator, and one of all of it.
func windowsSideBySide(c *mpi.Comm) {
	half := must1(c.Split(c.Rank()%2, -c.Rank()))
	inHalf, inAll, rank := must1(mpi.NewWindow[int](half, 1)), must1(mpi.NewWindow[int](c, 1)), half.Rank()
	half.Free()
	must(inHalf.Put([]int{c.Rank()}, 1-rank, 0))
	must(inAll.Accumulate([]int{c.Rank()}, mpi.Sum, 3, 0))
	must(inHalf.Fence())
	must(inAll.Fence())
	equal(inHalf.Local()[0], c.Rank()^2)
	equal(must1(inAll.Load(3, 0)), 6)
}
