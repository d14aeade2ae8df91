package conformance

import (
	"cmp"
	"math"
	"slices"

	"github.com/tutti-mpi/tutti/mpi"
)

func communicatorPrograms() []Program {
	return slices.Concat(
		on("ranks", ranksAreNumbered, 1, 5),
		on("split", split, 1, 2, 7),
		on("split-again", splitAgain, 8),
		on("split-by-host", splitByHost, 1, 6),
		on("message-spaces", messageSpaces, 1, 3),
		on("uneven-histories", unevenHistories, 4),
		on("free", free, 2),
		on("many-communicators", manyCommunicators, 3),
		on("start", start, 1, 2, 5),
		on("start-waits-for-none", startWaitsForNone, 2),
		on("start-nests", startNests, 3),
	)
}

// hasMembers checks that sub is the given ranks of world, in order, and that it works.
func hasMembers(world, sub *mpi.Comm, want []int) {
	equal(sub.Size(), len(want))
	equal(sub.Rank(), slices.Index(want, world.Rank()))
	equal(sub.Context().Err(), nil)
	equalSlices(must1(mpi.AllgatherValue(sub, world.Rank())), want)

	previous, next := neighbours(sub)
	buf := []int{world.Rank()}
	equal(must1(mpi.Sendrecv(sub, buf, mpi.AnySource, 0, buf, next, 0)), status(previous, 0, 1))
	equal(buf[0], want[previous])
	everyCollective(sub, 5)
}

// ranksWhere lists the ranks of c that pass a test.
func ranksWhere(c *mpi.Comm, test func(rank int) bool) []int {
	return slices.DeleteFunc(allRanks(c), func(rank int) bool { return !test(rank) })
}

func allRanks(c *mpi.Comm) []int { return generate(c.Size(), func(rank int) int { return rank }) }

func ranksAreNumbered(c *mpi.Comm) {
	hasMembers(c, c, allRanks(c))
	hasMembers(c, must1(c.Dup()), allRanks(c))
}

func split(c *mpi.Comm) {
	same, own := func(int) int { return 0 }, func(rank int) int { return rank }
	for _, by := range []struct{ color, key func(rank int) int }{
		{same, same},
		{own, same},
		{same, func(rank int) int { return -rank }},
		{func(rank int) int { return rank % 2 * math.MaxInt }, func(rank int) int { return -rank / 4 }},
		{func(rank int) int { return rank%3 - 1 }, func(rank int) int { return []int{math.MaxInt, math.MinInt}[rank%2] }},
		{func(rank int) int { return -1 - rank }, own},
	} {
		color := by.color(c.Rank())
		sub := must1(c.Split(color, by.key(c.Rank())))
		equal(sub == nil, color < 0)
		if sub != nil {
			want := ranksWhere(c, func(rank int) bool { return by.color(rank) == color })
			slices.SortStableFunc(want, func(a, b int) int { return cmp.Compare(by.key(a), by.key(b)) })
			hasMembers(c, sub, want)
			allreduce(sub, 20_000, 0)
		}
		sub.Free()
	}
}

// splitAgain halves and reverses a communicator until one rank is left.
func splitAgain(world *mpi.Comm) {
	for c, members := world, allRanks(world); c.Size() > 1; {
		half := c.Size() / 2
		color := c.Rank() / half
		members = members[color*half:][:half]
		slices.Reverse(members)
		c = must1(c.Split(color, -c.Rank()))
		hasMembers(world, c, members)
	}
}

// splitByHost cannot know where ranks run, but they must agree on it.
func splitByHost(c *mpi.Comm) {
	host := must1(c.SplitByHost())
	leader := must1(mpi.BcastValue(host, c.Rank(), 0))
	leaders := must1(mpi.AllgatherValue(c, leader))
	hasMembers(c, host, ranksWhere(c, func(rank int) bool { return leaders[rank] == leader }))
	equal(must1(host.SplitByHost()).Size(), host.Size())
}

func messageSpaces(c *mpi.Comm) {
	dup := must1(c.Dup())
	comms := []*mpi.Comm{c, dup, must1(c.Dup()), must1(dup.Dup()), must1(c.Split(0, 0)), must1(c.Cart([]int{0}, nil)).Comm}
	_, next := neighbours(c)
	sends := generate(len(comms), func(i int) *mpi.Request { return mpi.Isend(comms[i], []int{i}, next, 0) })
	for i, comm := range slices.Backward(comms) {
		got, _ := must2(mpi.RecvValue[int](comm, mpi.AnySource, mpi.AnyTag))
		equal(got, i)
		_, more := must2(comm.Iprobe(mpi.AnySource, mpi.AnyTag))
		equal(more, false)
	}
	must(mpi.WaitAll(sends...))
}

// unevenHistories has ranks that made different numbers of communicators make one together.
func unevenHistories(c *mpi.Comm) {
	half := must1(c.Split(c.Rank()%2, 0))
	for range 3 * (c.Rank() % 2) {
		must(must1(half.Dup()).Barrier())
	}
	hasMembers(c, must1(c.Dup()), allRanks(c))
	hasMembers(c, must1(half.Dup()), []int{c.Rank() % 2, c.Rank()%2 + 2})
}

func free(c *mpi.Comm) {
	(*mpi.Comm)(nil).Free()
	peer := 1 - c.Rank()
	for _, n := range smallAndLarge() {
		dup := must1(c.Dup())
		child := must1(dup.Dup())
		if c.Rank() == 1 { // it starts only after rank 0 has freed its handle
			must1(mpi.Recv[int](c, nil, 0, 0))
		}
		dst := blank(n)
		rs := []*mpi.Request{
			mpi.Irecv(dup, dst.data, peer, 0),
			mpi.Isend(dup, items(c.Rank(), n), peer, 0),
			dup.Start((*mpi.Comm).Barrier),
		}
		dup.Free()
		dup.Free()
		if c.Rank() == 0 {
			must(mpi.Send[int](c, nil, 1, 0))
		}
		must(mpi.WaitAll(rs...))
		dst.holds(items(peer, n))
		hasMembers(c, child, allRanks(c))
	}
}

func manyCommunicators(c *mpi.Comm) {
	use := func(comm *mpi.Comm, i int) {
		equal(must1(mpi.AllreduceValue(comm, i, mpi.Sum)), i*c.Size())
		equal(must1(mpi.BcastValue(comm, i+c.Rank(), 0)), i)
		comm.Free()
	}
	for i, comm := range slices.Backward(generate(300, func(int) *mpi.Comm { return must1(c.Dup()) })) {
		use(comm, i)
	}
	for i := range 1000 {
		use(must1(c.Dup()), i)
	}
}

func start(c *mpi.Comm) {
	rs := generate(len(collectives()), func(i int) *mpi.Request {
		return c.Start(checked(func(private *mpi.Comm) {
			equal(private.Rank(), c.Rank())
			equal(private.Size(), c.Size())
			collectives()[i].check(private, 1+200*i, i%c.Size())
		}))
	})
	everyCollective(c, 9)
	if c.Rank()%2 == 1 {
		slices.Reverse(rs)
	}
	poll(rs[0])
	must2(mpi.WaitAny(rs[1:]))
	must(mpi.WaitAll(rs...))
}

// startWaitsForNone has rank 1 call Start only after rank 0 is past its own.
func startWaitsForNone(c *mpi.Comm) {
	if c.Rank() == 1 {
		must1(mpi.Recv[int](c, nil, 0, mpi.AnyTag))
	}
	r := c.Start(checked(func(private *mpi.Comm) { hasMembers(c, private, allRanks(c)) }))
	if c.Rank() == 0 {
		equal(pending(r), true)
		must(mpi.Send[int](c, nil, 1, 0))
	}
	must1(r.Wait())
}

func startNests(c *mpi.Comm) {
	must1(c.Start(checked(func(outer *mpi.Comm) {
		inner := outer.Start(checked(func(inner *mpi.Comm) { everyCollective(inner, 2) }))
		hasMembers(c, must1(outer.Split(0, -outer.Rank())), []int{2, 1, 0})
		must1(inner.Wait())
	})).Wait())
}
