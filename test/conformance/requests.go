package conformance

import (
	"runtime"
	"slices"

	"github.com/tutti-mpi/tutti/mpi"
)

func requestPrograms() []Program {
	return slices.Concat(
		on("test-alone-makes-progress", testAloneMakesProgress, 1, 2),
		on("done-requests-repeat-their-answer", doneRequestsRepeatTheirAnswer, 2),
		on("nil-requests", nilRequests, 1),
		on("cancel", cancel, 1, 2),
		on("cancel-leaves-others", cancelLeavesOthers, 2),
		on("cancel-races-a-send", cancelRacesASend, 2),
		on("wait-any", waitAny, 4),
		on("wait-any-drains", func(c *mpi.Comm) { waitAnyDrains(c, 500) }, 2),
		on("requests-kept-by-value", requestsKeptByValue, 1, 2),
		on("all-to-all-requests", allToAllRequests, 1, 5),
		on("progress-in-collectives", progressInCollectives, 2, 3),
		on("progress-across-communicators", progressAcrossCommunicators, 2),
		on("100000-waiting-messages", manyWaitingMessages, 2),
		on("100000-posted-receives", manyPostedReceives, 2),
	)
}

// poll finishes r with Test alone.
func poll(r *mpi.Request) mpi.Status {
	for {
		if st, done := must2(r.Test()); done {
			return st
		}
		runtime.Gosched()
	}
}

func pending(r *mpi.Request) bool {
	_, done := must2(r.Test())
	return !done
}

// staysPending gives r many chances to finish, and fails if it does.
func staysPending(r *mpi.Request) {
	for range 20 {
		equal(pending(r), true)
		runtime.Gosched()
	}
}

func testAloneMakesProgress(c *mpi.Comm) {
	previous, next := neighbours(c)
	for _, n := range smallAndLarge() {
		dst := blank(n)
		receive := mpi.Irecv(c, dst.data, previous, 0)
		equal(pending(receive), true)
		must(c.Barrier())
		poll(mpi.Isend(c, items(c.Rank(), n), next, 0))
		equal(poll(receive), status(previous, 0, n))
		dst.holds(items(previous, n))
	}
}

func doneRequestsRepeatTheirAnswer(c *mpi.Comm) {
	peer := 1 - c.Rank()
	var receives []*mpi.Request
	for tag := range 10 {
		receives = append(receives, mpi.Irecv(c, make([]int32, tag), peer, mpi.AnyTag))
		must(mpi.Send(c, items(0, tag), peer, tag))
		must(mpi.WaitAll(receives...))
		for i, r := range receives {
			equal(must1(r.Wait()), status(peer, i, i))
			st, done := must2(r.Test())
			equal(st, status(peer, i, i))
			equal(done, true)
		}
	}
}

func nilRequests(*mpi.Comm) {
	var r *mpi.Request
	must1(r.Wait())
	equal(pending(r), false)
	equal(r.Cancel(), false)
	must(mpi.WaitAll())
	must(mpi.WaitAll(nil, nil))
	for _, rs := range [][]*mpi.Request{nil, {nil, nil}} {
		i, _ := must2(mpi.WaitAny(rs))
		equal(i, -1)
	}
}

func cancel(c *mpi.Comm) {
	previous, next := neighbours(c)
	for way := range 4 {
		from, tag := pattern(way, previous, 1)
		dsts := generate(5, func(int) fenced { return blank(3) })
		rs := generate(5, func(i int) *mpi.Request { return mpi.Irecv(c, dsts[i].data, from, tag) })
		for _, i := range []int{2, 0, 4} {
			equal(rs[i].Cancel(), true)
		}
		equal(pending(rs[0]), false)
		must1(rs[2].Wait())
		must(c.Barrier())

		must(mpi.Send(c, items(1, 3), next, 1))
		must(mpi.Send(c, items(3, 3), next, 1))
		must(mpi.WaitAll(rs[1], rs[3]))
		for i, want := range [][]int32{nil, items(1, 3), nil, items(3, 3), nil} {
			dsts[i].holds(want)
		}
	}
}

func cancelLeavesOthers(c *mpi.Comm) {
	peer := 1 - c.Rank()
	for _, n := range smallAndLarge() {
		send := mpi.Isend(c, items(c.Rank(), n), peer, 0)
		equal(send.Cancel(), false)
		must1(c.Probe(peer, 0))
		dst := blank(n)
		matched := mpi.Irecv(c, dst.data, peer, 0)
		equal(matched.Cancel(), false)
		started := c.Start((*mpi.Comm).Barrier)
		equal(started.Cancel(), false)
		must(mpi.WaitAll(send, matched, started))
		equal(matched.Cancel(), false)
		equal(must1(matched.Wait()), status(peer, 0, n))
		dst.holds(items(peer, n))
	}
}

// cancelRacesASend loses no message, whichever wins.
func cancelRacesASend(c *mpi.Comm) {
	for round := range 200 {
		n := []int{1, 5000}[round%2]
		if c.Rank() == 0 {
			must(mpi.Send(c, items(round, n), 1, 0))
			continue
		}
		dst := blank(n)
		r := mpi.Irecv(c, dst.data, 0, 0)
		for range round % 5 {
			pending(r)
		}
		if r.Cancel() {
			dst.holds(nil)
			r = mpi.Irecv(c, dst.data, 0, 0)
		}
		equal(must1(r.Wait()), status(0, 0, n))
		dst.holds(items(round, n))
	}
}

// waitAny has rank 0 choose which request finishes next.
func waitAny(c *mpi.Comm) {
	if c.Rank() != 0 {
		must1(mpi.Recv[int](c, nil, 0, 0))
		must(mpi.SendValue(c, c.Rank(), 0, 10+c.Rank()))
		return
	}
	got := make([]int, c.Size())
	rs := make([]*mpi.Request, c.Size())
	for from := 1; from < c.Size(); from++ {
		rs[from] = mpi.Irecv(c, got[from:from+1], from, mpi.AnyTag)
	}
	for _, from := range []int{2, 3, 1} {
		must(mpi.Send[int](c, nil, from, 0))
		i, st := must2(mpi.WaitAny(rs))
		equal(i, from)
		equal(st, status(from, 10+from, 1))
		equal(got[from], from)
		equal(rs[from], nil)
	}
	i, _ := must2(mpi.WaitAny(rs))
	equal(i, -1)
}

// waitAnyDrains has rank 1 take n requests, which have all finished, one by one.
func waitAnyDrains(c *mpi.Comm, n int) {
	all, dst := items(0, n), blank(n)
	requests := generate(n, func(i int) *mpi.Request {
		if c.Rank() == 0 {
			return mpi.Isend(c, all[i:i+1], 1, 0)
		}
		return mpi.Irecv(c, dst.data[i:i+1], 0, 0)
	})
	if c.Rank() == 0 {
		must(mpi.WaitAll(requests...))
		must(c.Barrier())
		return
	}
	must(c.Barrier())
	for range n {
		i, st := must2(mpi.WaitAny(requests))
		equal(st, status(0, 0, 1))
		equal(dst.data[i], all[i])
	}
	i, _ := must2(mpi.WaitAny(requests))
	equal(i, -1)
}

// requestsKeptByValue uses only a copy of each request, as a program does that
// keeps them in a []mpi.Request. The slice moves as it grows.
func requestsKeptByValue(c *mpi.Comm) {
	previous, next := neighbours(c)
	for _, n := range smallAndLarge() {
		first, second, sum, src := blank(n), blank(n), blank(n), items(c.Rank(), n)
		requests := []mpi.Request{*mpi.Irecv(c, first.data, previous, 1)}
		requests = append(requests, *mpi.Irecv(c, second.data, previous, 2), *mpi.Irecv(c, ints(1), previous, 3))
		must(c.Barrier())
		requests = append(requests, *mpi.Isend(c, src, next, 1), *mpi.Issend(c, src, next, 2))
		requests = append(requests, *mpi.Iallreduce(c, sum.data, src, mpi.Sum), *c.Start((*mpi.Comm).Barrier))

		equal(must1(requests[0].Wait()), status(previous, 1, n))
		awaitDone(&requests[1])
		equal(poll(&requests[1]), status(previous, 2, n))
		equal(requests[2].Cancel(), true)
		must2(mpi.WaitAny([]*mpi.Request{&requests[3]}))
		must(mpi.WaitAll(generate(len(requests), func(i int) *mpi.Request { return &requests[i] })...))
		first.holds(items(previous, n))
		second.holds(items(previous, n))
		sum.holds(sumOfItems(c.Size(), n))
	}
}

// allToAllRequests has all of a rank's sends share one src.
func allToAllRequests(c *mpi.Comm) {
	for _, n := range []int{3, 20_000} {
		src, dst := items(c.Rank(), n), blank(c.Size()*n)
		var rs []*mpi.Request
		for peer := range c.Size() {
			rs = append(rs, mpi.Isend(c, src, peer, 0), nil, mpi.Irecv(c, dst.data[peer*n:][:n], peer, 0))
		}
		must(mpi.WaitAll(rs...))
		dst.holds(itemsOfAll(c, n))
	}
}

// progressWhile lets rank 0 into block only after the last rank's blocking call
// is over, for which that rank's request must advance inside block.
func progressWhile(c *mpi.Comm, block func()) {
	const n = unbuffered / 4
	last := c.Size() - 1
	src, dst := items(c.Rank(), n), blank(n)
	switch c.Rank() {
	case 0:
		must(mpi.Send(c, src, last, 0))
		must1(mpi.Recv(c, dst.data, last, 0))
		block()
		dst.holds(items(last, n))
	case last:
		receive, send := mpi.Irecv(c, dst.data, 0, 0), mpi.Isend(c, src, 0, 0)
		block()
		must(mpi.WaitAll(receive, send))
		dst.holds(items(0, n))
	default:
		block()
	}
}

func progressInCollectives(c *mpi.Comm) {
	progressWhile(c, func() { must(c.Barrier()) })
	progressWhile(c, func() { must1(c.Dup()).Free() })
	for _, collective := range collectives() {
		for _, n := range []int{1, 3000} {
			progressWhile(c, func() { collective.check(c, n, 0) })
		}
	}
}

func progressAcrossCommunicators(c *mpi.Comm) {
	other, peer := must1(c.Dup()), 1-c.Rank()
	progressWhile(c, func() { must(other.Barrier()) })
	progressWhile(c, func() { must1(other.Start((*mpi.Comm).Barrier).Wait()) })
	progressWhile(c, func() { must1(mpi.Sendrecv[int](other, nil, peer, 0, nil, peer, 0)) })
	progressWhile(c, func() {
		send := mpi.Isend[int](other, nil, peer, 0)
		must1(other.Probe(peer, 0))
		must1(mpi.Recv[int](other, nil, peer, 0))
		must1(send.Wait())
	})
}

// queueLength is so many messages that matching by a search through all would take minutes.
const queueLength = 100_000

func manyWaitingMessages(c *mpi.Comm) {
	all := items(0, queueLength)
	if c.Rank() == 0 {
		sends := generate(queueLength, func(tag int) *mpi.Request { return mpi.Isend(c, all[tag:tag+1], 1, tag) })
		must(mpi.WaitAll(sends...))
		return
	}
	dst := blank(queueLength)
	for tag := queueLength - 1; tag >= 0; tag-- {
		from, _ := pattern(tag, 0, tag)
		must1(mpi.Recv(c, dst.data[tag:tag+1], from, tag))
	}
	dst.holds(all)
}

func manyPostedReceives(c *mpi.Comm) {
	all := items(0, queueLength)
	if c.Rank() == 0 {
		must(c.Barrier())
		must(mpi.WaitAll(generate(queueLength, func(i int) *mpi.Request {
			tag := queueLength - 1 - i
			return mpi.Isend(c, all[tag:tag+1], 1, tag)
		})...))
		return
	}
	dst := blank(queueLength)
	receives := generate(queueLength, func(tag int) *mpi.Request {
		from, _ := pattern(tag, 0, tag)
		return mpi.Irecv(c, dst.data[tag:tag+1], from, tag)
	})
	must(c.Barrier())
	must(mpi.WaitAll(receives...))
	dst.holds(all)
}
