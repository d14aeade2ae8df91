package conformance

import (
	"runtime"
	"slices"

	"github.com/tutti-mpi/tutti/mpi"
)

func issendPrograms() []Program {
	return slices.Concat(
		on("issend-waits-for-a-match", issendWaitsForAMatch, 1, 2, 3),
		on("issend-meets-every-receive", issendMeetsEveryReceive, 1, 2),
		on("issends-finish-one-by-one", issendsFinishOneByOne, 1, 2),
		on("issend-keeps-the-order", issendKeepsTheOrder, 1, 2),
		on("issend-to-no-rank", issendToNoRank, 1),
		on("sparse-exchange", sparseExchange, 1, 2, 7),
	)
}

// issendWaitsForAMatch also shows that neither a probe nor a receive for another
// tag counts as a match. On one rank the message goes to its sender.
func issendWaitsForAMatch(c *mpi.Comm) {
	previous, next := neighbours(c)
	for _, n := range []int{0, 1, 500, unbuffered} {
		unrelated := mpi.Irecv(c, ints(1), previous, 8)
		send := mpi.Issend(c, items(c.Rank(), n), next, 7)
		equal(must1(c.Probe(previous, 7)), status(previous, 7, n))
		must(c.Barrier())
		staysPending(send)
		equal(send.Cancel(), false)
		equal(unrelated.Cancel(), true)
		must(c.Barrier())

		dst := blank(n)
		equal(must1(mpi.Recv(c, dst.data, previous, 7)), status(previous, 7, n))
		dst.holds(items(previous, n))
		must1(send.Wait())
	}
}

func issendMeetsEveryReceive(c *mpi.Comm) {
	previous, next := neighbours(c)
	for _, n := range []int{0, 6, 30_000} {
		src, want := items(c.Rank(), n), items(previous, n)
		for way, arrange := range arrangements() {
			from, tag := pattern(way, previous, 7)
			dst := arrange(n)
			posted := dst.Irecv(c, from, tag)
			must(c.Barrier())
			must1(mpi.Issend(c, src, next, 7).Wait())
			equal(must1(posted.Wait()), status(previous, 7, n))
			dst.holds(want)
		}
		send := mpi.Issend(c, src, next, 7)
		got, _ := must2(mpi.RecvSlice[int32](c, previous, 7))
		equalNew(got, want)
		must1(send.Wait())
	}
	send := mpi.Issend(c, []int{c.Rank()}, next, 7)
	got, _ := must2(mpi.RecvValue[int](c, previous, 7))
	equal(got, previous)
	must1(send.Wait())
}

// issendsFinishOneByOne checks that a match finishes its own send and no other.
func issendsFinishOneByOne(c *mpi.Comm) {
	previous, next := neighbours(c)
	sends := generate(5, func(tag int) *mpi.Request { return mpi.Issend(c, items(tag, tag), next, tag) })
	for _, tag := range []int{3, 0, 4, 1, 2} {
		dst := blank(tag)
		must1(mpi.Recv(c, dst.data, previous, tag))
		dst.holds(items(tag, tag))
		finished, _ := must2(mpi.WaitAny(sends))
		equal(finished, tag)
		must(c.Barrier())
	}
}

func issendKeepsTheOrder(c *mpi.Comm) {
	const messages = 60
	previous, next := neighbours(c)
	length := func(i int) int { return []int{1, 0, 20_000, 3, 700}[i%5] }
	sends := generate(messages, func(i int) *mpi.Request {
		if i%3 == 1 {
			return mpi.Isend(c, items(i, length(i)), next, 7)
		}
		return mpi.Issend(c, items(i, length(i)), next, 7)
	})
	for i := range messages {
		from, tag := pattern(i, previous, 7)
		dst := blank(length(i))
		equal(must1(mpi.Recv(c, dst.data, from, tag)), status(previous, 7, length(i)))
		dst.holds(items(i, length(i)))
	}
	must(mpi.WaitAll(sends...))
}

func issendToNoRank(c *mpi.Comm) {
	for _, n := range []int{0, 3, unbuffered} {
		equal(pending(mpi.Issend(c, items(0, n), mpi.NoRank, 0)), false)
	}
}

// sparseExchange is the nonblocking consensus of Hoefler, Siebert and Lumsdaine.
// No rank knows who sends to it. Each enters an Ibarrier once its Issends have
// been matched, so when the barrier is done no message is left.
func sparseExchange(c *mpi.Comm) {
	for round := range 5 {
		sendsTo := func(from, to int) bool { return (from*from+2*to+round)%3 == 0 }
		var sends []*mpi.Request
		for to := range c.Size() {
			if sendsTo(c.Rank(), to) {
				sends = append(sends, mpi.Issend(c, []int{c.Rank()}, to, round))
			}
		}
		heard := make([]bool, c.Size())
		receiveWhile := func(r *mpi.Request) {
			for pending(r) {
				if st, found := must2(c.Iprobe(mpi.AnySource, round)); found {
					from, _ := must2(mpi.RecvValue[int](c, st.Source, round))
					heard[from] = true
				}
				runtime.Gosched()
			}
		}
		for _, send := range sends {
			receiveWhile(send)
		}
		receiveWhile(c.Ibarrier())
		equalSlices(heard, generate(c.Size(), func(from int) bool { return sendsTo(from, c.Rank()) }))
	}
}
