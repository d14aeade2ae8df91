package conformance

import (
	"math"
	"math/rand/v2"
	"slices"
	"sync/atomic"

	"github.com/tutti-mpi/tutti/mpi"
)

func nonblockingPrograms() []Program {
	return slices.Concat(
		on("nonblocking-collectives", nonblockingCollectives, 1, 2, 3, 4, 7),
		on("large-nonblocking-collectives", func(c *mpi.Comm) { everyNonblocking(c, unbuffered, 1) }, 2, 3),
		on("ibarrier-waits-for-all", ibarrierWaitsForAll, 2, 5),
		on("nonblocking-collectives-return-at-once", nonblockingCollectivesReturnAtOnce, 2, 4),
		on("iallreduce-gives-the-same-bits", iallreduceGivesTheSameBits, 3, 7),
		on("iallreduce-keeps-rank-order", iallreduceKeepsRankOrder, 1, 2, 6),
		on("hundreds-of-pending-collectives", hundredsOfPendingCollectives, 1, 2, 5),
		on("a-later-collective-finishes-first", aLaterCollectiveFinishesFirst, 3),
		on("collectives-pending-across-free", collectivesPendingAcrossFree, 1, 3),
		on("nonblocking-collectives-on-many-communicators", nonblockingCollectivesOnManyCommunicators, 4),
		on("nonblocking-collectives-share-a-src", nonblockingCollectivesShareASrc, 3),
		on("an-op-calls-iprobe", anOpCallsIprobe, 2, 3),
	)
}

// An operation is a request, with the check of what it leaves in its buffers.
type operation struct {
	request *mpi.Request
	verify  func()
}

func (o operation) finish() {
	must1(o.request.Wait())
	o.verify()
}

func finishAll(operations []operation) {
	for _, o := range operations {
		o.finish()
	}
}

func startBarrier(c *mpi.Comm) operation { return operation{c.Ibarrier(), func() {}} }

// startBcast and startAllreduce move data that no call with another seed has.
func startBcast(c *mpi.Comm, seed, n, root int) operation {
	buf := blank(n)
	copy(buf.data, onRoot(c, root, items(seed, n)))
	return operation{mpi.Ibcast(c, buf.data, root), func() { buf.holds(items(seed, n)) }}
}

// op must add.
func startAllreduce(c *mpi.Comm, seed, n int, op mpi.Op[int32], inPlace bool) operation {
	mine, want := items(seed+c.Rank(), n), sumOfItems(c.Size(), n)
	for i := range want {
		want[i] += int32(c.Size() * seed * itemSpacing)
	}
	src, dst := holding(mine), blank(n)
	if inPlace {
		dst, mine = src, want
	}
	return operation{mpi.Iallreduce(c, dst.data, src.data, op), func() {
		dst.holds(want)
		src.holds(mine)
	}}
}

func userSum() mpi.Op[int32] { return mpi.NewOp(func(a, b int32) int32 { return a + b }) }

// startCollective starts the i-th of an endless series of different collectives.
func startCollective(c *mpi.Comm, i, n int) operation {
	switch i % 5 {
	case 0:
		return startBarrier(c)
	case 1, 2:
		return startBcast(c, i, n, i%c.Size())
	case 3:
		return startAllreduce(c, i, n, mpi.Sum, i%2 == 0)
	}
	return startAllreduce(c, i, n, userSum(), i%2 == 0)
}

// everyNonblocking has one call of each kind pending at once. In the last, only
// some ranks work in place.
func everyNonblocking(c *mpi.Comm, n, root int) {
	finishAll([]operation{
		startBcast(c, 1, n, root),
		startAllreduce(c, 2, n, mpi.Sum, false),
		startBarrier(c),
		startAllreduce(c, 3, n, mpi.Sum, true),
		startAllreduce(c, 4, n, userSum(), c.Rank()%2 == 0),
	})
}

func nonblockingCollectives(c *mpi.Comm) {
	for i, n := range []int{0, 1, 2, 7, 17, 257, 4099} {
		startBarrier(c).finish()
		startBcast(c, i, n, i%c.Size()).finish()
		startAllreduce(c, i, n, mpi.Sum, false).finish()
		everyNonblocking(c, n, i%c.Size())
	}
}

// ibarrierWaitsForAll holds each rank in turn back, until the others have seen
// their requests pending.
func ibarrierWaitsForAll(c *mpi.Comm) {
	others := must1(c.Dup())
	for late := range c.Size() {
		if c.Rank() == late {
			must(others.Barrier())
			must(others.Barrier())
			poll(c.Ibarrier())
			continue
		}
		r := c.Ibarrier()
		must(others.Barrier())
		staysPending(r)
		equal(r.Cancel(), false)
		must(others.Barrier())
		poll(r)
	}
}

// nonblockingCollectivesReturnAtOnce lets a rank make its calls only when those of
// the rank before it have returned.
func nonblockingCollectivesReturnAtOnce(c *mpi.Comm) {
	for _, n := range []int{0, 3, unbuffered / 4} {
		if c.Rank() > 0 {
			must1(mpi.Recv[int](c, nil, c.Rank()-1, 0))
		}
		operations := generate(5, func(i int) operation { return startCollective(c, i, n) })
		operations = append(operations, startBcast(c, 5, n, 0))
		if c.Rank() < c.Size()-1 {
			must(mpi.Send[int](c, nil, c.Rank()+1, 0))
		}
		finishAll(operations)
	}
}

// iallreduceGivesTheSameBits sums numbers that round differently in each order.
func iallreduceGivesTheSameBits(c *mpi.Comm) {
	random := rand.New(rand.NewPCG(2, uint64(c.Rank())))
	for _, n := range []int{1, 16, 800, 40_000} {
		terms := generate(n, func(int) float32 { return float32(math.Ldexp(random.NormFloat64(), random.IntN(8))) })
		apart, inPlace := make([]float32, n), slices.Clone(terms)
		requests := []*mpi.Request{mpi.Iallreduce(c, apart, terms, mpi.Sum), mpi.Iallreduce(c, inPlace, inPlace, mpi.Sum)}
		want := allreduced(c, terms, mpi.Sum)
		must(mpi.WaitAll(requests...))
		equalSlices(apart, want)
		equalSlices(inPlace, want)
	}
}

func iallreduceKeepsRankOrder(c *mpi.Comm) {
	for _, n := range []int{1, 13, 7001} {
		over := func(first, last int) []stretch {
			return generate(n, func(i int) stretch { return stretch{int32(first), int32(last), int32(i)} })
		}
		dst := make([]stretch, n)
		must1(mpi.Iallreduce(c, dst, over(c.Rank(), c.Rank()), mpi.NewOp(join)).Wait())
		equalSlices(dst, over(0, c.Size()-1))
	}
}

// hundredsOfPendingCollectives makes blocking collectives and passes messages among
// the pending calls, beside a receive that would take any message of theirs. Each
// rank then waits in an order of its own.
func hundredsOfPendingCollectives(c *mpi.Comm) {
	const calls = 300
	previous, next := neighbours(c)
	operations := generate(calls, func(i int) operation {
		if i%37 == 0 {
			equal(must1(mpi.AllreduceValue(c, i, mpi.Sum)), i*c.Size())
			got := blank(3)
			must1(mpi.Sendrecv(c, got.data, mpi.AnySource, mpi.AnyTag, items(c.Rank(), 3), next, 0))
			got.holds(items(previous, 3))
		}
		return startCollective(c, i, []int{1, 0, 9, 300, 1, 2, 2000}[i%7])
	})
	wildcard := mpi.Irecv(c, ints(1), mpi.AnySource, mpi.AnyTag)
	everyCollective(c, 3)

	order := rand.New(rand.NewPCG(3, uint64(c.Rank()))).Perm(calls)
	for _, i := range order[:calls/2] {
		operations[i].finish()
	}
	rest := generate(calls/2, func(i int) *mpi.Request { return operations[order[calls/2+i]].request })
	for range rest {
		i, _ := must2(mpi.WaitAny(rest))
		operations[order[calls/2+i]].verify()
	}
	equal(wildcard.Cancel(), true)
}

// aLaterCollectiveFinishesFirst has rank 0 wait for the last call before the
// others wait at all, and the others wait for the first call first.
func aLaterCollectiveFinishesFirst(c *mpi.Comm) {
	operations := []operation{startAllreduce(c, 1, 30_000, mpi.Sum, false), startBcast(c, 2, 30_000, 1), startAllreduce(c, 3, 1, mpi.Sum, true)}
	if c.Rank() == 0 {
		slices.Reverse(operations)
		operations[0].finish()
	}
	must(c.Barrier())
	finishAll(operations)
}

// collectivesPendingAcrossFree lets the other ranks make their calls only when
// rank 0 has freed the communicator. A new one must not disturb them.
func collectivesPendingAcrossFree(c *mpi.Comm) {
	for _, n := range []int{1, 20_000} {
		dup := must1(c.Dup())
		if c.Rank() > 0 {
			must(c.Barrier())
		}
		operations := generate(5, func(i int) operation { return startCollective(dup, i, n) })
		dup.Free()
		if c.Rank() == 0 {
			must(c.Barrier())
		}
		everyNonblocking(must1(c.Dup()), 2, 0)
		finishAll(operations)
	}
}

// nonblockingCollectivesOnManyCommunicators goes through the communicators in
// another order on each rank, which blocking calls could not.
func nonblockingCollectivesOnManyCommunicators(c *mpi.Comm) {
	comms := []*mpi.Comm{c, must1(c.Dup()), must1(c.Split(c.Rank()%2, 0)), must1(c.Split(0, -c.Rank()))}
	var operations []operation
	for i := range 10 {
		for turn := range comms {
			which := (turn + c.Rank()) % len(comms)
			operations = append(operations, startCollective(comms[which], i+10*which, 1+500*(i%3)))
		}
	}
	must1(c.Start(checked(func(c *mpi.Comm) { everyNonblocking(c, 5, 0) })).Wait())
	finishAll(operations)
}

func nonblockingCollectivesShareASrc(c *mpi.Comm) {
	for _, n := range []int{2, 20_000} {
		src, sum, least, first := items(c.Rank(), n), blank(n), blank(n), blank(n)
		buf := first.data
		if c.Rank() == 0 {
			buf = src
			copy(first.data, src)
		}
		must(mpi.WaitAll(mpi.Iallreduce(c, sum.data, src, mpi.Sum), mpi.Ibcast(c, buf, 0), mpi.Iallreduce(c, least.data, src, mpi.Min)))
		sum.holds(sumOfItems(c.Size(), n))
		least.holds(items(0, n))
		first.holds(items(0, n))
	}
}

// anOpCallsIprobe would hang if an Op ran under its rank's lock. The Op probes for
// only some elements, to keep long vectors quick.
func anOpCallsIprobe(c *mpi.Comm) {
	var probes, failures atomic.Int32
	op := mpi.NewOp(func(a, b int32) int32 {
		if a%itemSpacing < 8 {
			probes.Add(1)
			if _, found, err := c.Iprobe(mpi.AnySource, 0); found || err != nil {
				failures.Add(1)
			}
		}
		return a + b
	})
	probed := func(reduce func()) {
		reduce()
		must(c.Barrier())
		equal(failures.Load(), 0)
		equal(must1(mpi.AllreduceValue(c, probes.Swap(0), mpi.Max)) > 0, true)
	}
	for _, n := range []int{1, unbuffered / 4} {
		probed(func() { equalSlices(allreduced(c, items(c.Rank(), n), op), sumOfItems(c.Size(), n)) })
		probed(func() { startAllreduce(c, 0, n, op, false).finish() })
		probed(func() {
			o := startAllreduce(c, 0, n, op, true)
			awaitDone(o.request)
			o.finish()
		})
	}
}
