package conformance

import (
	"slices"
	"time"

	"github.com/tutti-mpi/tutti/mpi"
)

func donePrograms() []Program {
	return slices.Concat(
		on("done-is-closed-at-once", doneIsClosedAtOnce, 1),
		on("done-is-open-until-the-end", doneIsOpenUntilTheEnd, 2),
		on("done-stays-closed", doneStaysClosed, 1),
		on("cancel-closes-done", cancelClosesDone, 1),
		on("select-on-done", selectOnDone, 3),
		on("goroutines-share-any-request", goroutinesShareAnyRequest, 2),
		on("waiting-on-done-is-no-deadlock", waitingOnDoneIsNoDeadlock, 2),
	)
}

// hangLimit is how long a program waits for something outside package mpi. Only a
// hang takes so long.
const hangLimit = 20 * time.Second

// awaitDone waits for r without being in any call of package mpi.
func awaitDone(r *mpi.Request) {
	select {
	case <-r.Done():
	case <-time.After(hangLimit):
		failf("Done is still open after %v", hangLimit)
	}
}

func closed(done <-chan struct{}) bool {
	select {
	case <-done:
		return true
	default:
		return false
	}
}

// startEveryKind starts a request of each kind that cannot finish before the other
// of two ranks has called it too.
func startEveryKind(c *mpi.Comm, n int) []operation {
	peer, dst := 1-c.Rank(), blank(n)
	receive := mpi.Irecv(c, dst.data, peer, 0)
	return []operation{
		{receive, func() {
			dst.holds(items(peer, n))
			equal(must1(receive.Wait()), status(peer, 0, n))
		}},
		{mpi.Issend(c, items(c.Rank(), n), peer, 0), func() {}},
		startBarrier(c),
		startAllreduce(c, 1, n, mpi.Sum, false),
		startAllreduce(c, 2, n, userSum(), true),
		{c.Start((*mpi.Comm).Barrier), func() {}},
	}
}

func doneIsClosedAtOnce(c *mpi.Comm) {
	equal(closed((*mpi.Request)(nil).Done()), true)
	for _, r := range []*mpi.Request{
		mpi.Isend(c, ints(1), mpi.NoRank, 0), mpi.Issend(c, ints(1), mpi.NoRank, 0), mpi.Irecv(c, ints(1), mpi.NoRank, 0),
	} {
		equal(closed(r.Done()), true)
		must1(r.Wait())
	}
}

// doneIsOpenUntilTheEnd has rank 0 take its channels before rank 1 has called. Rank
// 1 takes its own only after Wait. Once Done is closed, the data is there.
func doneIsOpenUntilTheEnd(c *mpi.Comm) {
	turns := must1(c.Dup())
	for _, n := range []int{1, unbuffered / 4} {
		if c.Rank() == 1 {
			must(turns.Barrier())
			for _, o := range startEveryKind(c, n) {
				o.finish()
				equal(closed(o.request.Done()), true)
			}
			continue
		}
		operations := startEveryKind(c, n)
		channels := generate(len(operations), func(i int) <-chan struct{} { return operations[i].request.Done() })
		time.Sleep(time.Millisecond)
		equal(slices.IndexFunc(channels, closed), -1)
		must(turns.Barrier())
		for i, o := range operations {
			awaitDone(o.request)
			o.verify()
			equal(pending(o.request), false)
			equal(closed(channels[i]), true)
		}
	}
}

// doneStaysClosed checks that later requests, which may reuse what a finished one
// was made of, change neither its channel nor its answer.
func doneStaysClosed(c *mpi.Comm) {
	var finished []*mpi.Request
	for tag := range 10 {
		r := mpi.Irecv(c, ints(tag), 0, tag)
		done := r.Done()
		for earlier, old := range finished {
			equal(closed(old.Done()), true)
			equal(old.Cancel(), false)
			equal(must1(old.Wait()), status(0, earlier, earlier))
		}
		equal(closed(done), false)
		must(mpi.Send(c, ints(tag), 0, tag))
		must1(r.Wait())
		equal(closed(done), true)
		finished = append(finished, r)
	}
}

func cancelClosesDone(c *mpi.Comm) {
	r := mpi.Irecv(c, ints(1), 0, 0)
	done := r.Done()
	equal(r.Cancel(), true)
	equal(closed(done), true)
	equal(closed(r.Done()), true)
	must1(r.Wait())
}

// selectOnDone has rank 0 choose which of two requests finishes next.
func selectOnDone(c *mpi.Comm) {
	order := []int{2, 1, 1, 2, 2, 1}
	for round, sender := range order {
		if c.Rank() == sender {
			must1(mpi.Recv[int](c, nil, 0, 0))
			must(mpi.SendValue(c, round, 0, 0))
		}
		if c.Rank() != 0 {
			continue
		}
		got := []int{-1, -1, -1}
		requests := []*mpi.Request{1: mpi.Irecv(c, got[1:2], 1, 0), 2: mpi.Irecv(c, got[2:], 2, 0)}
		must(mpi.Send[int](c, nil, sender, 0))
		select {
		case <-requests[1].Done():
			equal(sender, 1)
		case <-requests[2].Done():
			equal(sender, 2)
		case <-time.After(hangLimit):
			failf("neither Done is closed after %v", hangLimit)
		}
		equal(got[sender], round)
		must1(requests[sender].Wait())
		equal(requests[3-sender].Cancel(), true)
	}
}

// goroutinesShareAnyRequest has eight goroutines wait for each request, in every
// way. On rank 0 they are mostly waiting before it can finish.
func goroutinesShareAnyRequest(c *mpi.Comm) {
	ways := []func(*mpi.Request){
		func(r *mpi.Request) { must1(r.Wait()) },
		func(r *mpi.Request) { must(mpi.WaitAll(nil, r, r)) },
		func(r *mpi.Request) { must2(mpi.WaitAny([]*mpi.Request{nil, r})) },
		func(r *mpi.Request) { poll(r) },
		awaitDone,
	}
	for round := range 10 {
		time.Sleep(time.Duration(c.Rank()*(round%2)) * time.Millisecond)
		operations := startEveryKind(c, []int{1, 1, 5000}[round%3])
		together(c, 8, func(worker int) {
			for i := range operations {
				o := operations[(i+round)%len(operations)]
				ways[(worker+round)%len(ways)](o.request)
				o.verify()
			}
		})
	}
}

// waitingOnDoneIsNoDeadlock has one rank blocked in a call, while the other waits
// on a Done that nothing will close, until a timer ends its wait.
func waitingOnDoneIsNoDeadlock(c *mpi.Comm) {
	if c.Rank() == 0 {
		r := mpi.Irecv(c, ints(1), 1, 0)
		select {
		case <-r.Done():
			failf("Done is closed: %v", second(r.Wait()))
		case <-time.After(100 * time.Millisecond):
		}
		equal(r.Cancel(), true)
	}
	must(c.Barrier())
}
