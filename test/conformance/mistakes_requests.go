package conformance

import (
	"runtime"
	"slices"

	"github.com/tutti-mpi/tutti/mpi"
)

// requestMistakes are made with Issend, nonblocking collectives, Done and copies
// of requests.
func requestMistakes() []Mistake {
	return slices.Concat(
		breaches(nonblockingContracts[int64](), nonblockingContracts[float64]()),
		mixedForms(), unfitIssends(), abandonedRequests(), requestDeadlocks(), buffersInUse(), failingOps(),
	)
}

func nonblockingContracts[T any]() []contract[T] {
	return []contract[T]{
		{"Ibarrier", "", func(c *mpi.Comm, _ terms[T]) error { return mpi.WaitAll(c.Ibarrier()) }},
		{"Ibcast", "root type length", func(c *mpi.Comm, t terms[T]) error { return mpi.WaitAll(mpi.Ibcast(c, make([]T, t.n), t.root)) }},
		{"Iallreduce", "op type length", func(c *mpi.Comm, t terms[T]) error {
			return mpi.WaitAll(mpi.Iallreduce(c, make([]T, t.n), make([]T, t.n), t.op))
		}},
	}
}

// A starter makes one nonblocking call.
type starter func(*mpi.Comm) *mpi.Request

func (start starter) andWait(c *mpi.Comm) error { return second(start(c).Wait()) }

// andAwaitDone leaves it to background progress to find what is wrong.
func (start starter) andAwaitDone(c *mpi.Comm) error {
	return checked(func(c *mpi.Comm) {
		r := start(c)
		awaitDone(r)
		must1(r.Wait())
	})(c)
}

func ibarrier() starter { return (*mpi.Comm).Ibarrier }

func ibcast(n, root int) starter {
	return func(c *mpi.Comm) *mpi.Request { return mpi.Ibcast(c, ints(n), root) }
}

func iallreduce(n int, op mpi.Op[int]) starter {
	return func(c *mpi.Comm) *mpi.Request { return mpi.Iallreduce(c, ints(n), ints(n), op) }
}

func issend[T any](n, to, tag int) starter {
	return func(c *mpi.Comm) *mpi.Request { return mpi.Issend(c, make([]T, n), to, tag) }
}

func irecv[T any](n, from, tag int) starter {
	return func(c *mpi.Comm) *mpi.Request { return mpi.Irecv(c, make([]T, n), from, tag) }
}

// mixedForms match a nonblocking collective with another call.
func mixedForms() []Mistake {
	mixed := func(name string, onRank0, elsewhere func(*mpi.Comm) error, says ...string) Mistake {
		return Mistake{Name: name, Ranks: 3, Want: mpi.ErrMismatch, Says: says, Body: except(0, onRank0, elsewhere)}
	}
	both := func(first, second starter) func(*mpi.Comm) error {
		return func(c *mpi.Comm) error { return mpi.WaitAll(first(c), second(c)) }
	}
	sum := iallreduce(1, mpi.Sum)
	return []Mistake{
		mixed("Ibarrier-among-Barriers", ibarrier().andWait, (*mpi.Comm).Barrier, "Ibarrier", "Barrier"),
		mixed("Ibcast-to-Bcasts", ibcast(1, 0).andWait, bcastOf[int](1, 0), "Ibcast", "Bcast"),
		mixed("Bcast-to-Ibcasts", bcastOf[int](1, 0), ibcast(1, 0).andWait, "Ibcast", "Bcast"),
		mixed("Iallreduce-among-Allreduces", sum.andWait, sumOf[int](1), "Iallreduce", "Allreduce"),
		mixed("a-long-Allreduce-among-Iallreduces", sumOf[int](20_000), iallreduce(20_000, mpi.Sum).andWait, "Iallreduce", "Allreduce"),
		mixed("Ibarrier-among-Starts", ibarrier().andWait, started((*mpi.Comm).Barrier), "Ibarrier", "Start"),
		mixed("nonblocking-calls-in-another-order", both(ibarrier(), sum), both(sum, ibarrier()), "Ibarrier", "Iallreduce"),
		mixed("Ops-differ-while-all-wait-on-Done", iallreduce(1, mpi.Max).andAwaitDone, sum.andAwaitDone, "Iallreduce", "Max", "Sum"),
		{Name: "only-the-root-calls-Ibcast", Ranks: 3, Want: mpi.ErrMismatch, Or: orDeadlock(), Says: []string{"Ibcast", "returned without it"},
			Body: except(0, ibcast(1, 0).andWait, idle)},
	}
}

func unfitIssends() []Mistake {
	return []Mistake{
		{Name: "an-Issend-of-another-type", Ranks: 2, Want: mpi.ErrType, Says: []string{"Issend", "3 int64", "3 float64"},
			Body: except(0, issend[int64](3, 1, 0).andWait, receiving[float64](3, 0, 0))},
		{Name: "an-Issend-longer-than-dst", Ranks: 2, Want: mpi.ErrCount, Says: []string{"5 elements", "room for 4"},
			Body: except(0, issend[int](5, 1, 0).andWait, receiving[int](4, 0, 0))},
		{Name: "a-type-differs-while-both-wait-on-Done", Ranks: 2, Want: mpi.ErrType, Says: []string{" int32", "float32"},
			Body: except(0, issend[int32](unbuffered, 1, 0).andAwaitDone, irecv[float32](unbuffered, 0, 0).andAwaitDone)},
	}
}

// abandonedRequests are never waited for, or are waited for through two copies.
func abandonedRequests() []Mistake {
	abandoned := func(name, call string, start starter, others func(*mpi.Comm) error) []Mistake {
		says := []string{"rank 1", call, "Wait"}
		return []Mistake{
			{Name: name + "-never-waited-for", Ranks: 2, Want: mpi.ErrUsage, Says: says,
				Body: inTurn(except(1, checked(func(c *mpi.Comm) { start(c) }), others), (*mpi.Comm).Barrier)},
			{Name: name + "-waited-for-by-Done-alone", Ranks: 2, Want: mpi.ErrUsage, Says: says,
				Body: except(1, checked(func(c *mpi.Comm) { awaitDone(start(c)) }), others)},
		}
	}
	twoCopies := func(name string, between func(c *mpi.Comm)) Mistake {
		return Mistake{Name: name, Ranks: 1, Want: mpi.ErrUsage, Says: []string{"cop"}, Body: checked(func(c *mpi.Comm) {
			copies := make([]mpi.Request, 2)
			copies[0] = *mpi.Irecv(c, ints(1), 0, 0)
			copies[1] = copies[0]
			must(mpi.SendValue(c, 1, 0, 0))
			must1(copies[0].Wait())
			between(c)
			must1(copies[1].Wait())
		})}
	}
	sum, longSum := iallreduce(1, mpi.Sum), iallreduce(20_000, mpi.Sum)
	return slices.Concat(
		abandoned("Issend", "Issend", issend[int](1, 0, 0), receiving[int](1, 1, 0)),
		abandoned("Ibarrier", "Ibarrier", ibarrier(), ibarrier().andWait),
		abandoned("Ibcast", "Ibcast", ibcast(1, 0), ibcast(1, 0).andWait),
		abandoned("Ibcast-on-the-root", "Ibcast", ibcast(1, 1), ibcast(1, 1).andWait),
		abandoned("Iallreduce", "Iallreduce", sum, sum.andWait),
		abandoned("a-long-Iallreduce", "Iallreduce", longSum, longSum.andWait),
		[]Mistake{
			twoCopies("Wait-through-two-copies", func(*mpi.Comm) {}),
			// The second copy must not be taken for the new receive, which never finishes.
			twoCopies("Wait-through-two-copies-beside-a-new-request", func(c *mpi.Comm) { mpi.Irecv(c, ints(1), 0, 1) }),
		},
	)
}

func requestDeadlocks() []Mistake {
	issendsFirst := func(n int) func(*mpi.Comm) error {
		return func(c *mpi.Comm) error {
			previous, next := neighbours(c)
			return inTurn(issend[int](n, next, 0).andWait, receiving[int](n, previous, 0))(c)
		}
	}
	// Background progress is at work for these requests, and must not hide the stall.
	beside := func(open func(c *mpi.Comm, peer int)) func(*mpi.Comm) error {
		return checked(func(c *mpi.Comm) {
			open(c, 1-c.Rank())
			must(receiving[int](1, 1-c.Rank(), 0)(c))
		})
	}
	const stuck = "Recv of 1 int from rank 1"
	return []Mistake{
		deadlock("both-Issend-first", 2, issendsFirst(1), "Wait for the Issend of 1 int to rank 1"),
		deadlock("both-Issend-nothing-first", 2, issendsFirst(0), "Wait for the Issend of 0 int"),
		deadlock("Issend-to-itself", 1, issendsFirst(1), "Wait for the Issend", "itself"),
		deadlock("Issend-with-a-wrong-tag", 2, except(0, issend[int](1, 1, 7).andWait, receiving[int](1, 0, 8)), "Issend", "tag 7", "tag 8"),
		deadlock("Issend-to-a-rank-that-has-returned", 2, except(0, issend[int](1, 1, 0).andWait, idle), "Issend", "Rank 1 returned without receiving"),

		deadlock("a-rank-never-calls-Ibarrier", 3, except(2, idle, ibarrier().andWait), "Wait for the Ibarrier", "Rank 2 returned without"),
		deadlock("the-root-never-calls-Ibcast", 3, except(2, idle, ibcast(1, 2).andWait), "Wait for the Ibcast", "Rank 2 returned without"),
		deadlock("a-rank-never-calls-Iallreduce", 3, except(2, idle, iallreduce(1, mpi.Sum).andWait), "Wait for the Iallreduce", "Rank 2 returned without"),
		deadlock("an-Iallreduce-waited-for-too-soon", 2, except(0,
			inTurn(iallreduce(20_000, mpi.Sum).andWait, sending[int](1, 1, 0)),
			inTurn(receiving[int](1, 0, 0), iallreduce(20_000, mpi.Sum).andWait)), "Wait for the Iallreduce", "Recv"),
		deadlock("a-WaitAny-for-collectives-that-one-rank-lacks", 2, except(1, idle, func(c *mpi.Comm) error {
			return third(mpi.WaitAny([]*mpi.Request{c.Ibarrier(), iallreduce(1, mpi.Sum)(c)}))
		}), "WaitAny", "Ibarrier"),

		deadlock("both-Recv-first-beside-an-Irecv", 2, beside(func(c *mpi.Comm, peer int) { mpi.Irecv(c, ints(unbuffered), peer, 1) }), stuck),
		deadlock("both-Recv-first-beside-a-long-Isend", 2, beside(func(c *mpi.Comm, peer int) { mpi.Isend(c, ints(unbuffered), peer, 1) }), stuck),
		deadlock("both-Recv-first-beside-a-Done", 2, beside(func(c *mpi.Comm, peer int) { mpi.Irecv(c, ints(1), peer, 1).Done() }), stuck),
		deadlock("both-Recv-first-beside-an-Ibarrier", 2, beside(func(c *mpi.Comm, peer int) {
			if peer == 1 {
				c.Ibarrier()
			}
		}), stuck),
		deadlock("both-Recv-first-after-background-progress", 2, beside(func(c *mpi.Comm, _ int) {
			must(iallreduce(20_000, mpi.NewOp(func(a, _ int) int { return a })).andAwaitDone(c))
		}), stuck),

		{Name: "an-Ibcast-root-that-relies-on-finishing-early", Ranks: 2, Strict: true, Want: mpi.ErrDeadlock, Says: []string{"Ibcast", "Recv"},
			Body: except(0, inTurn(ibcast(1, 0).andWait, sending[int](1, 1, 0)), inTurn(receiving[int](1, 0, 0), ibcast(1, 0).andWait))},
	}
}

// buffersInUse are Strict's to find. Rank 1 makes its call only when rank 0 has
// made the mistake, so rank 0's first request is still pending then.
func buffersInUse() []Mistake {
	type call func(c *mpi.Comm, buf []int) *mpi.Request
	var (
		receive   call = func(c *mpi.Comm, dst []int) *mpi.Request { return mpi.Irecv(c, dst, 1, 1) }
		reduceTo  call = func(c *mpi.Comm, dst []int) *mpi.Request { return mpi.Iallreduce(c, dst, ints(len(dst)), mpi.Sum) }
		reduceOf  call = func(c *mpi.Comm, src []int) *mpi.Request { return mpi.Iallreduce(c, ints(len(src)), src, mpi.Sum) }
		bcastTo   call = func(c *mpi.Comm, dst []int) *mpi.Request { return mpi.Ibcast(c, dst, 1) }
		bcastFrom call = func(c *mpi.Comm, src []int) *mpi.Request { return mpi.Ibcast(c, src, 0) }
		send      call = func(c *mpi.Comm, src []int) *mpi.Request { return mpi.Issend(c, src, 1, 1) }
		blocking  call = func(c *mpi.Comm, dst []int) *mpi.Request {
			must(mpi.Allreduce(c, dst, ints(len(dst)), mpi.Sum))
			return nil
		}
	)
	misuse := func(name string, onRank0, onRank1 func(*mpi.Comm) error, says ...string) Mistake {
		return Mistake{Name: name, Ranks: 2, Strict: true, Want: mpi.ErrUsage, Says: says,
			Body: except(0, onRank0, inTurn(receiving[int](0, 0, 0), onRank1))}
	}
	shared := func(name string, first, second call, says ...string) Mistake {
		return misuse(name, checked(func(c *mpi.Comm) {
			dst := ints(9)
			must(mpi.WaitAll(first(c, dst[:5]), second(c, dst[4:])))
		}), idle, append(says, "shares an element")...)
	}
	changed := func(name string, start call, onRank1 func(*mpi.Comm) error) Mistake {
		return misuse(name+"-src-changed-before-Wait", checked(func(c *mpi.Comm) {
			src := ints(4)
			r := start(c, src)
			src[3]++
			must(mpi.Send[int](c, nil, 1, 0))
			must1(r.Wait())
		}), onRank1, name, "changed")
	}
	return []Mistake{
		shared("Iallreduce-into-the-dst-of-an-Irecv", receive, reduceTo, "Iallreduce", "Irecv at"),
		shared("Ibcast-into-the-dst-of-an-Irecv", receive, bcastTo, "Ibcast", "Irecv at"),
		shared("Irecv-into-the-dst-of-an-Iallreduce", reduceTo, receive, "Irecv", "Iallreduce at"),
		shared("Iallreduce-into-the-dst-of-an-Ibcast", bcastTo, reduceTo, "Iallreduce", "Ibcast at"),
		shared("two-Iallreduces-share-an-element", reduceTo, reduceTo, "Iallreduce at"),
		{ // a blocking collective claims its dst once all ranks have called
			Name: "Allreduce-into-the-dst-of-an-Iallreduce", Ranks: 2, Strict: true, Want: mpi.ErrUsage,
			Says: []string{"Allreduce", "Iallreduce at", "shares an element"},
			Body: checked(func(c *mpi.Comm) {
				dst := ints(10)
				must(mpi.WaitAll(reduceTo(c, dst[:5]), blocking(c, dst[4+c.Rank():][:5])))
			}),
		},
		changed("Issend", send, receiving[int](4, 0, 1)),
		changed("Ibcast", bcastFrom, ibcast(4, 0).andWait),
		changed("Iallreduce", reduceOf, iallreduce(4, mpi.Sum).andWait),
	}
}

// failingOps fail in an Iallreduce, on whichever goroutine advances it.
func failingOps() []Mistake {
	lost := func(name string, n int, fail func(), says ...string) []Mistake {
		start := iallreduce(n, mpi.NewOp(func(a, _ int) int {
			fail()
			return a
		}))
		return []Mistake{
			{Name: name, Ranks: 3, Want: mpi.ErrRankLost, Says: says, Body: start.andWait},
			{Name: name + "-while-all-wait-on-Done", Ranks: 3, Want: mpi.ErrRankLost, Says: says, Body: start.andAwaitDone},
		}
	}
	overflow := func() { panic("overflow") }
	return slices.Concat(
		lost("an-Op-panics-in-Iallreduce", 1, overflow, "panicked: overflow", "mistakes_requests.go:"),
		lost("an-Op-panics-in-a-long-Iallreduce", 20_000, overflow, "panicked: overflow", "mistakes_requests.go:"),
		lost("an-Op-exits-its-goroutine-in-Iallreduce", 1, runtime.Goexit, "Goexit"),
	)
}
