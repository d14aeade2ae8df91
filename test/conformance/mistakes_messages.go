package conformance

import (
	"cmp"

	"github.com/tutti-mpi/tutti/mpi"
)

// unfitMessages meet a receive of another type, or one that is too short.
func unfitMessages() []Mistake {
	unfit := func(name string, want error, send, receive func(*mpi.Comm) error, says ...string) Mistake {
		return Mistake{Name: name, Ranks: 2, Want: want, Says: says, Body: except(0, send, receive)}
	}
	sendObject := func(c *mpi.Comm) error { return mpi.SendObject(c, "text", 1, 0) }
	recvObject := func(c *mpi.Comm) error { return third(mpi.RecvObject[int](c, 0, 0)) }
	return []Mistake{
		unfit("int64-received-as-float64", mpi.ErrType, sending[int64](3, 1, 0), receiving[float64](3, 0, 0), "3 int64", "3 float64"),
		unfit("a-long-message-of-another-type", mpi.ErrType, sending[int32](unbuffered, 1, 0), receiving[uint32](unbuffered, 0, 0), " int32", "uint32"),
		unfit("float32-received-as-float64", mpi.ErrType, sending[float32](4, 1, 0), receiving[float64](2, 0, 0), "4 float32", "2 float64"),
		unfit("structs-received-as-numbers", mpi.ErrType, sending[position](2, 1, 0), receiving[float32](4, 0, 0), "position", "Flat"),
		unfit("a-wildcard-takes-another-type", mpi.ErrType, sending[bool](1, 1, 5), func(c *mpi.Comm) error {
			return third(mpi.RecvSlice[int](c, mpi.AnySource, mpi.AnyTag))
		}, "1 bool", "tag 5", "RecvSlice of int"),
		unfit("an-object-received-as-bytes", mpi.ErrType, sendObject, receiving[byte](100, 0, 0), "Only RecvObject"),
		unfit("bytes-received-as-an-object", mpi.ErrType, sending[byte](9, 1, 0), recvObject, "Only RecvObject"),
		unfit("an-object-of-another-type", mpi.ErrType, sendObject, recvObject, "string", "int"),

		unfit("a-message-longer-than-dst", mpi.ErrCount, sending[int](5, 1, 0), receiving[int](4, 0, 0), "5 elements", "room for 4", "RecvSlice"),
		unfit("a-long-message-longer-than-dst", mpi.ErrCount, sending[int32](unbuffered, 1, 0), receiving[int32](unbuffered-1, 0, 0), "131073", "131072"),
		unfit("Recv-into-nil", mpi.ErrCount, sending[int](1, 1, 0), receiving[int](0, 0, 0), "1 element", "empty"),
		unfit("two-values-for-RecvValue", mpi.ErrCount, sending[int](2, 1, 0), func(c *mpi.Comm) error {
			return third(mpi.RecvValue[int](c, 0, 0))
		}, "RecvValue", "2 elements"),
		unfit("an-Irecv-into-too-short-a-view", mpi.ErrCount, sending[int](8, 1, 0), func(c *mpi.Comm) error {
			return mpi.WaitAll(mpi.Strided(ints(8), 4, 1, 2).Irecv(c, 0, 0))
		}, "Irecv of 4 int", "8 elements"),
		unfit("halos-of-two-widths", mpi.ErrCount,
			func(c *mpi.Comm) error { return second(mpi.Sendrecv(c, ints(3), 1, 0, ints(3), 1, 0)) },
			func(c *mpi.Comm) error { return second(mpi.Sendrecv(c, ints(2), 0, 0, ints(2), 0, 0)) }, "Sendrecv", "3 elements"),
	}
}

// leftovers are what a job has not finished when its ranks return.
func leftovers() []Mistake {
	return []Mistake{
		{Name: "Isend-never-waited-for", Ranks: 2, Want: mpi.ErrUsage, Says: []string{"rank 0", "Isend of 1 int to rank 1", "Wait"},
			Body: except(0, func(c *mpi.Comm) error {
				mpi.Isend(c, ints(1), 1, 0)
				return nil
			}, receiving[int](1, 0, 0))},
		{Name: "Irecv-never-waited-for", Ranks: 2, Want: mpi.ErrUsage, Says: []string{"rank 1", "Irecv", "Wait"},
			Body: except(0, inTurn(sending[int](1, 1, 0), (*mpi.Comm).Barrier), func(c *mpi.Comm) error {
				mpi.Irecv(c, ints(1), 0, 0)
				return c.Barrier()
			})},
		{Name: "Irecvs-never-cancelled", Ranks: 1, Want: mpi.ErrUsage, Says: []string{"40 requests", "Cancel"},
			Body: func(c *mpi.Comm) error {
				for range 40 {
					mpi.Irecv(c, ints(1), mpi.AnySource, 0)
				}
				return nil
			}},
		{Name: "Test-that-said-not-yet", Ranks: 1, Want: mpi.ErrUsage, Says: []string{"Irecv"},
			Body: func(c *mpi.Comm) error { return third(mpi.Irecv(c, ints(1), 0, 0).Test()) }},
		{Name: "WaitAny-for-only-one-of-two", Ranks: 1, Want: mpi.ErrUsage, Says: []string{"1 request", "tag 2"},
			Body: checked(func(c *mpi.Comm) {
				requests := []*mpi.Request{mpi.Irecv(c, ints(1), 0, 1), mpi.Irecv(c, ints(1), 0, 2)}
				must(mpi.SendValue(c, 1, 0, 1))
				must2(mpi.WaitAny(requests))
			})},
		{Name: "Isend-cannot-be-cancelled", Ranks: 1, Want: mpi.ErrUsage, Says: []string{"Isend"},
			Body: checked(func(c *mpi.Comm) { equal(mpi.Isend(c, ints(1), 0, 0).Cancel(), false) })},
		{Name: "Start-never-waited-for", Ranks: 2, Want: mpi.ErrUsage, Says: []string{"rank 1", "Start"},
			Body: checked(func(c *mpi.Comm) {
				if r := c.Start((*mpi.Comm).Barrier); c.Rank() == 0 {
					must1(r.Wait())
				}
			})},

		{Name: "a-message-never-received", Ranks: 2, Want: mpi.ErrUsage, Or: orDeadlock(), Says: []string{"1 message was", "Send of 1 int to rank 1, tag 4"},
			Body: except(0, sending[int](1, 1, 4), idle)},
		{Name: "an-empty-message-never-received", Ranks: 1, Want: mpi.ErrUsage, Or: orDeadlock(), Says: []string{"Send of 0 int"},
			Body: sending[int](0, 0, 0)},
		{Name: "results-never-collected", Ranks: 7, Want: mpi.ErrUsage, Or: orDeadlock(), Says: []string{"6 messages were", "ranks 1-6"},
			Body: except(0, idle, sending[float64](1, 0, 0))},
		{Name: "a-message-probed-but-not-received", Ranks: 2, Want: mpi.ErrUsage, Or: orDeadlock(), Says: []string{"never received"},
			Body: except(0, sending[int](1, 1, 0), func(c *mpi.Comm) error { return second(c.Probe(0, 0)) })},
		{Name: "a-message-sent-long-ago", Ranks: 2, Want: mpi.ErrUsage, Or: orDeadlock(), Says: []string{"1 message was", "1 int32", "tag 4"},
			Body: except(0, inTurn(sending[int32](1, 1, 4), inTurn(repeat(sending[int](1, 1, 0), 50)...)), inTurn(repeat(receiving[int](1, 0, 0), 50)...))},
		{Name: "a-message-left-in-a-Start", Ranks: 2, Want: mpi.ErrUsage, Or: orDeadlock(), Says: []string{"never received", "Start"},
			Body: started(except(0, sending[int](1, 1, 0), idle))},
		{Name: "only-the-root-calls-Bcast", Ranks: 3, Want: mpi.ErrMismatch, Or: orDeadlock(), Says: []string{"Bcast", "ranks 1-2", "returned without it"},
			Body: except(0, bcastOf[int](1, 0), idle)},
		{Name: "the-root-skips-its-Gather", Ranks: 3, Want: mpi.ErrMismatch, Or: orDeadlock(), Says: []string{"Gather", "returned without it"},
			Body: except(0, idle, func(c *mpi.Comm) error { return mpi.Gather(c, nil, ints(1), 0) })},
		{Name: "only-one-rank-calls-Start", Ranks: 3, Want: mpi.ErrMismatch, Says: []string{"Start", "returned without it"},
			Body: except(1, started(idle), idle)},
	}
}

// misuses break the rules of a communicator or, under Strict, of a buffer.
func misuses() []Mistake {
	return []Mistake{
		{Name: "use-after-Free", Ranks: 2, Want: mpi.ErrUsage, Says: []string{"Barrier", "rank 1", "freed at"},
			Body: checked(func(c *mpi.Comm) {
				dup := must1(c.Dup())
				if c.Rank() == 1 {
					dup.Free()
				}
				must(dup.Barrier())
			})},
		{Name: "a-Comm-kept-from-a-Start", Ranks: 1, Want: mpi.ErrUsage, Says: []string{"body of its Start returned"},
			Body: checked(func(c *mpi.Comm) {
				var kept *mpi.Comm
				must1(c.Start(func(private *mpi.Comm) error {
					kept = private
					return nil
				}).Wait())
				must(kept.Barrier())
			})},
		// Rank 1 takes part in neither, so the first is still there for the second.
		{Name: "two-collectives-at-once", Ranks: 2, Want: mpi.ErrUsage, Says: []string{"another goroutine", "Barrier", "Dup"},
			Body: except(1, idle, func(c *mpi.Comm) error {
				done := make(chan error)
				for range 2 {
					go func() { done <- c.Barrier() }()
				}
				return cmp.Or(<-done, <-done)
			})},

		{Name: "both-Send-8-bytes-first", Ranks: 2, Strict: true, Want: mpi.ErrDeadlock, Says: []string{"Strict", "Sendrecv"}, Body: sendsFirst(2)},
		{Name: "both-Send-nothing-first", Ranks: 2, Strict: true, Want: mpi.ErrDeadlock, Says: []string{"Strict"}, Body: sendsFirst(0)},
		{Name: "a-short-Send-across-a-Barrier", Ranks: 2, Strict: true, Want: mpi.ErrDeadlock, Says: []string{"Strict", "Barrier"},
			Body: except(0, inTurn(sending[int](1, 1, 0), (*mpi.Comm).Barrier), inTurn((*mpi.Comm).Barrier, receiving[int](1, 0, 0)))},
		{Name: "a-root-that-relies-on-leaving-early", Ranks: 2, Strict: true, Want: mpi.ErrDeadlock, Says: []string{"Bcast", "Recv"},
			Body: except(0, inTurn(bcastOf[int](1, 0), sending[int](1, 1, 0)), inTurn(receiving[int](1, 0, 0), bcastOf[int](1, 0)))},
		{Name: "src-changed-before-Wait", Ranks: 2, Strict: true, Want: mpi.ErrUsage, Says: []string{"Isend", "src changed"},
			Body: except(0, checked(func(c *mpi.Comm) {
				src := ints(4)
				r := mpi.Isend(c, src, 1, 0)
				src[3]++
				must(c.Barrier())
				must1(r.Wait())
			}), inTurn((*mpi.Comm).Barrier, receiving[int](4, 0, 0)))},
		{Name: "a-view-changed-before-Test", Ranks: 1, Strict: true, Want: mpi.ErrUsage, Says: []string{"src changed"},
			Body: checked(func(c *mpi.Comm) {
				grid := ints(16)
				r := mpi.Strided(grid, 4, 1, 4).Isend(c, 0, 0)
				grid[12]++
				must1(mpi.Recv(c, ints(4), 0, 0))
				poll(r)
			})},
		{Name: "Recv-into-a-pending-src", Ranks: 1, Strict: true, Want: mpi.ErrUsage, Says: []string{"src changed"},
			Body: checked(func(c *mpi.Comm) {
				buf := ints(1)
				requests := []*mpi.Request{mpi.Isend(c, buf, 0, 1), mpi.Isend(c, []int{7}, 0, 2)}
				must1(mpi.Recv(c, buf, 0, 2))
				must1(mpi.Recv(c, ints(1), 0, 1))
				must(mpi.WaitAll(requests...))
			})},
		{Name: "two-Irecvs-share-an-element", Ranks: 1, Strict: true, Want: mpi.ErrUsage, Says: []string{"shares an element", "Irecv at"},
			Body: func(c *mpi.Comm) error {
				dst := ints(9)
				return mpi.WaitAll(mpi.Irecv(c, dst[:5], 0, 0), mpi.Irecv(c, dst[4:], 0, 1))
			}},
		{Name: "halos-share-a-corner", Ranks: 1, Strict: true, Want: mpi.ErrUsage, Says: []string{"shares an element"},
			Body: func(c *mpi.Comm) error {
				grid := ints(16)
				return mpi.WaitAll(mpi.Irecv(c, grid[12:], 0, 0), mpi.Strided(grid, 4, 1, 4).Irecv(c, 0, 1))
			}},
		{Name: "Allreduce-into-a-pending-dst", Ranks: 1, Strict: true, Want: mpi.ErrUsage, Says: []string{"Allreduce", "Irecv at"},
			Body: func(c *mpi.Comm) error {
				dst := ints(2)
				defer mpi.Irecv(c, dst, 0, 0).Cancel()
				return mpi.Allreduce(c, dst, ints(2), mpi.Sum)
			}},
	}
}
