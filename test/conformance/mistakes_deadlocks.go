package conformance

import (
	"errors"

	"github.com/tutti-mpi/tutti/mpi"
)

func sending[T any](n, to, tag int) func(*mpi.Comm) error {
	return func(c *mpi.Comm) error { return mpi.Send(c, make([]T, n), to, tag) }
}

func receiving[T any](n, from, tag int) func(*mpi.Comm) error {
	return func(c *mpi.Comm) error { return second(mpi.Recv(c, make([]T, n), from, tag)) }
}

// sendsFirst passes n elements round a ring, in the way that needs buffering.
func sendsFirst(n int) func(*mpi.Comm) error {
	return checked(func(c *mpi.Comm) {
		previous, next := neighbours(c)
		must(mpi.Send(c, make([]int32, n), next, 0))
		must1(mpi.Recv(c, make([]int32, n), previous, 0))
	})
}

func deadlock(name string, ranks int, body func(*mpi.Comm) error, says ...string) Mistake {
	return mistake(name, ranks, mpi.ErrDeadlock, body, says...)
}

func deadlocks() []Mistake {
	barrier := (*mpi.Comm).Barrier
	return []Mistake{
		deadlock("both-Send-first", 2, sendsFirst(unbuffered), "Send of 131073 int32 to rank 1", "Sendrecv"),
		deadlock("a-ring-Sends-first", 8, sendsFirst(unbuffered), "ranks 0-6", "rank+1", "Sendrecv"),
		deadlock("both-Recv-first", 2, except(0, receiving[int](1, 1, 0), receiving[int](1, 0, 0)), "Recv of 1 int from rank 1", "Sendrecv"),
		deadlock("Send-to-itself", 1, sendsFirst(unbuffered), "itself", "Isend"),
		deadlock("Recv-from-itself", 1, receiving[int](1, 0, 0), "itself"),
		deadlock("Isend-waited-for-at-once", 2, checked(func(c *mpi.Comm) {
			must1(mpi.Isend(c, ints(unbuffered), 1-c.Rank(), 0).Wait())
			must1(mpi.Recv(c, ints(unbuffered), 1-c.Rank(), 0))
		}), "Wait for the Isend"),
		deadlock("both-SendObject-first", 2, func(c *mpi.Comm) error {
			return mpi.SendObject(c, ints(unbuffered), 1-c.Rank(), 0)
		}, "receive first, or use IsendObject"),
		deadlock("a-helper-is-blocked-too", 2, func(c *mpi.Comm) error {
			listened := make(chan error)
			go func() { listened <- receiving[int](1, mpi.AnySource, 5)(c) }()
			return errors.Join(receiving[int](1, 1-c.Rank(), 0)(c), <-listened)
		}, "any rank, tag 5", "from rank 1, tag 0"),
		deadlock("Sendrecv-the-wrong-way-round", 4, func(c *mpi.Comm) error {
			_, next := neighbours(c)
			return second(mpi.Sendrecv(c, ints(1), next, 0, ints(1), next, 0))
		}, "Sendrecv", "Check the source"),

		deadlock("wrong-tag", 2, except(0, sending[int](1, 1, 7), receiving[int](1, 0, 8)), "Send of 1 int to rank 1, tag 7", "tag 8", "tags agree"),
		deadlock("wrong-tag-on-a-long-message", 2, except(0, sending[int](unbuffered, 1, 7), receiving[int](unbuffered, 0, 8)), "tag 7", "tags agree"),
		deadlock("wrong-tag-in-a-Probe", 2, except(0, sending[int](1, 1, 7), func(c *mpi.Comm) error {
			return second(c.Probe(mpi.AnySource, 8))
		}), "Probe from any rank, tag 8", "tag 7"),
		deadlock("wrong-tag-in-a-WaitAny", 2, except(0, sending[int](1, 1, 7), func(c *mpi.Comm) error {
			return third(mpi.WaitAny([]*mpi.Request{mpi.Irecv(c, ints(1), 1, 0), mpi.Irecv(c, ints(1), 0, 8)}))
		}), "WaitAny", "tag 7"),
		deadlock("long-messages-taken-in-another-order", 2, except(0,
			inTurn(sending[int](unbuffered, 1, 1), sending[int](unbuffered, 1, 2)),
			inTurn(receiving[int](unbuffered, 0, 2), receiving[int](unbuffered, 0, 1))), "tag 1", "tag 2", "order"),
		deadlock("wrong-source", 3, checked(func(c *mpi.Comm) {
			must([]func(*mpi.Comm) error{receiving[int](1, 1, 0), idle, sending[int](1, 0, 0)}[c.Rank()](c))
		}), "from rank 1", "rank 2"),
		deadlock("wrong-communicator", 2, checked(func(c *mpi.Comm) {
			if dup := must1(c.Dup()); c.Rank() == 0 {
				must(mpi.SendValue(dup, 1, 1, 0))
			} else {
				must2(mpi.RecvValue[int](c, 0, 0))
			}
		}), "Dup", "one communicator"),
		deadlock("wrong-destination-in-a-Split", 6, onHalves(checked(func(c *mpi.Comm) {
			must([]func(*mpi.Comm) error{sending[int](1, 2, 0), receiving[int](1, 0, 0), idle}[c.Rank()](c))
		})), "Split", "numbered in world"),

		deadlock("root-returns-without-its-Bcast", 4, except(0, idle, bcastOf[int](1, 0)), "ranks 1-3", "Rank 0 returned without"),
		deadlock("a-rank-returns-before-the-Barrier", 5, except(3, idle, barrier), "Rank 3 returned without"),
		deadlock("only-rank-0-reduces", 4, except(0, sumOf[float64](1), idle), "Ranks 1-3 returned without"),
		deadlock("a-rank-leaves-the-loop-early", 3, except(1, inTurn(repeat(sumOf[int](1), 11)...), inTurn(repeat(sumOf[int](1), 12)...)),
			"collective 12", "Rank 1 returned without"),
		deadlock("a-rank-returns-before-the-Split", 3, except(2, idle, onHalves(idle)), "Split", "Rank 2 returned without"),
		deadlock("a-rank-returns-before-the-Start", 3, except(2, idle, started(barrier)), "Wait for the Start", "Rank 2 returned without"),
		deadlock("a-body-returns-early", 3, started(except(2, idle, barrier)), "Rank 2 returned from the body of Start"),
		deadlock("a-rank-frees-too-soon", 2, checked(func(c *mpi.Comm) {
			dup := must1(c.Dup())
			if c.Rank() == 0 {
				must(dup.Barrier())
			}
			dup.Free()
			must(c.Barrier())
		}), "Rank 1 freed"),
		deadlock("the-sender-has-returned", 2, except(0, idle, receiving[int](1, 0, 0)), "Rank 0 returned without sending"),
		deadlock("the-receiver-has-returned", 2, except(0, sending[int](unbuffered, 1, 0), idle), "Rank 1 returned without receiving"),
		deadlock("a-chain-behind-a-returned-rank", 6, except(5, idle, func(c *mpi.Comm) error {
			return receiving[int](1, c.Rank()+1, 0)(c)
		}), "Rank 5 returned without sending"),
		deadlock("one-result-too-many", 4, except(0, inTurn(repeat(receiving[int](1, mpi.AnySource, mpi.AnyTag), 4)...), sending[int](1, 0, 0)),
			"any rank, any tag", "Every rank that could send"),
		deadlock("workers-are-never-told-to-stop", 5, except(0, barrier, receiving[int](1, 0, mpi.AnyTag)), "ranks 1-4", "any tag", "Barrier"),
		deadlock("all-wait-for-anyone", 3, receiving[int](1, mpi.AnySource, mpi.AnyTag), "ranks 0-2", "any rank"),
		deadlock("Recv-of-a-Bcast", 3, except(0, bcastOf[int](1, 0), receiving[int](1, 0, 0)), "Bcast", "never matches"),
		deadlock("Bcast-of-a-Send", 2, except(0, sending[int](1, 1, 0), bcastOf[int](1, 0)), "Bcast", "Send"),
		deadlock("a-long-Send-across-a-Barrier", 2, except(0,
			inTurn(sending[int](unbuffered, 1, 0), barrier), inTurn(barrier, receiving[int](unbuffered, 0, 0))), "Barrier", "Isend"),
		deadlock("a-WaitAll-with-one-missing", 3, except(0, func(c *mpi.Comm) error {
			return mpi.WaitAll(mpi.Irecv(c, ints(1), 1, 0), mpi.Irecv(c, ints(1), 2, 0))
		}, except(1, sending[int](1, 0, 0), idle)), "WaitAll for the Irecv of 1 int from rank 2"),

		deadlock("communicators-in-another-order", 3, checked(func(c *mpi.Comm) {
			dups := generate(2, func(int) *mpi.Comm { return must1(c.Dup()) })
			must(dups[c.Rank()/2].Barrier())
			must(dups[1-c.Rank()/2].Barrier())
		}), "communicator A", "communicator B", "one order"),
		deadlock("rows-and-columns-in-a-circle", 4, checked(func(c *mpi.Comm) {
			g := must1(c.Cart([]int{2, 2}, nil))
			row := must1(g.Sub(1))
			column := must1(g.Sub(0))
			if c.Rank() == 0 || c.Rank() == 3 {
				row, column = column, row
			}
			must(row.Barrier())
			must(column.Barrier())
		}), "Sub", "one order"),
		deadlock("a-Start-waited-for-too-soon", 2, except(0,
			inTurn(started(barrier), sending[int](1, 1, 0)), inTurn(receiving[int](1, 0, 0), started(barrier))), "Wait for the Start", "Recv"),
		deadlock("both-Recv-first-in-a-Start", 2, started(except(0, receiving[int](1, 1, 0), receiving[int](1, 0, 0))), "Wait for the Start", "Recv"),
	}
}
