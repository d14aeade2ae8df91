package conformance

import (
	"context"
	"runtime"

	"github.com/tutti-mpi/tutti/mpi"
)

// failingRanks end the job while the others wait.
func failingRanks() []Mistake {
	lost := func(name string, body func(*mpi.Comm) error, says ...string) Mistake {
		return Mistake{Name: name, Ranks: 3, Want: mpi.ErrRankLost, Says: says, Body: body}
	}
	failing := func(how func(*mpi.Comm) error) func(*mpi.Comm) error { return except(1, how, (*mpi.Comm).Barrier) }
	timeOut := func(*mpi.Comm) error { return context.DeadlineExceeded }
	overrun := func(c *mpi.Comm) error { return mpi.SendValue(c, ints(1)[c.Rank()], 0, 0) }
	exit := func(*mpi.Comm) error {
		runtime.Goexit()
		return nil
	}
	reduceBy := func(f func()) func(*mpi.Comm) error {
		op := mpi.NewOp(func(a, _ int) int {
			f()
			return a
		})
		return func(c *mpi.Comm) error { return second(mpi.AllreduceValue(c, 1, op)) }
	}
	return []Mistake{
		{Name: "a-rank-fails", Ranks: 3, Want: context.DeadlineExceeded, Says: []string{"rank 1: "}, Body: failing(timeOut)},
		{Name: "a-body-fails", Ranks: 3, Want: context.DeadlineExceeded, Says: []string{"rank 1: "}, Body: started(failing(timeOut))},
		{Name: "a-rank-fails-with-a-request-open", Ranks: 3, Want: context.DeadlineExceeded, Says: []string{"rank 1: "},
			Body: failing(func(c *mpi.Comm) error {
				mpi.Irecv(c, ints(1), 0, 0)
				return timeOut(c)
			})},
		lost("a-rank-panics", failing(overrun), "rank 1 panicked", "index out of range", "mistakes_ranks.go:"),
		lost("a-body-panics", started(failing(overrun)), "rank 1 panicked", "index out of range", "mistakes_ranks.go:"),
		lost("an-Op-panics", reduceBy(func() { panic("overflow") }), "panicked: overflow", "mistakes_ranks.go:"),
		lost("a-merge-panics", func(c *mpi.Comm) error {
			return second(mpi.AllreduceObject(c, "", func(_, _ string) string { panic("overflow") }))
		}, "rank 0 panicked: overflow", "mistakes_ranks.go:"),
		lost("a-rank-exits-its-goroutine", failing(exit), "rank 1", "Goexit"),
		lost("a-body-exits-its-goroutine", started(failing(exit)), "rank 1", "Goexit"),
		lost("an-Op-exits-its-goroutine", reduceBy(runtime.Goexit), "Goexit"),
	}
}

// droppedErrors are reported all the same.
func droppedErrors() []Mistake {
	dropping := func(body func(*mpi.Comm) error) func(*mpi.Comm) error {
		return func(c *mpi.Comm) error {
			_ = body(c)
			_ = c.Barrier()
			return nil
		}
	}
	return []Mistake{
		{Name: "dropped-ErrArgument", Ranks: 3, Want: mpi.ErrArgument, Says: []string{"rank 2", "to is 3"},
			Body: dropping(except(2, sending[int](1, 3, 0), idle))},
		{Name: "dropped-request", Ranks: 2, Want: mpi.ErrArgument, Says: []string{"Isend", "to is -1"},
			Body: except(0, func(c *mpi.Comm) error {
				mpi.Isend(c, ints(1), -1, 0)
				return nil
			}, idle)},
		{Name: "dropped-ErrCount", Ranks: 3, Want: mpi.ErrCount, Says: []string{"4 int", "5 int"},
			Body: dropping(except(1, sumOf[int](4), sumOf[int](5)))},
		{Name: "dropped-ErrType", Ranks: 2, Want: mpi.ErrType, Says: []string{"int32", "float32"},
			Body: dropping(except(0, sending[int32](1, 1, 0), receiving[float32](1, 0, 0)))},
		{Name: "dropped-ErrDeadlock", Ranks: 2, Want: mpi.ErrDeadlock, Says: []string{"Recv"},
			Body: dropping(receiving[int](1, mpi.AnySource, 0))},
		{Name: "dropped-in-a-Start", Ranks: 2, Want: mpi.ErrArgument, Says: []string{"root is 2"},
			Body: dropping(started(dropping(except(1, bcastOf[int](1, 2), idle))))},
		{Name: "replaced-by-an-error-that-says-less", Ranks: 2, Want: mpi.ErrCount, Says: []string{"4 int", "5 int"},
			Body: func(c *mpi.Comm) error {
				if sumOf[int](4+c.Rank())(c) != nil {
					return context.Canceled
				}
				return nil
			}},
	}
}
