package conformance

import (
	"slices"
	"time"

	"github.com/tutti-mpi/tutti/mpi"
)

// These programs check the rule that a request finishes even if its rank is in no
// call. One rank, the absent one, starts its requests and leaves package mpi. Only
// then do the others make their calls.

// A progressCase starts one rank's requests. Its ranks all have to take part.
type progressCase struct {
	name  string
	ranks []int
	start func(c *mpi.Comm, absent bool) []operation
}

func progressCases() []progressCase {
	const long = 20_000 // over every eager limit
	two, several := []int{2}, []int{2, 3, 4, 5, 6, 7}
	iallreduce := func(n int, op mpi.Op[int32]) func(*mpi.Comm, bool) []operation {
		return func(c *mpi.Comm, _ bool) []operation { return []operation{startAllreduce(c, 1, n, op, false)} }
	}
	return []progressCase{
		{"long-isend", two, fromAbsent(messages(mpi.Isend, 1, unbuffered))},
		{"long-irecv", two, messages(mpi.Isend, 1, unbuffered)},
		{"short-irecv-of-an-issend", two, messages(mpi.Issend, 1, 1)},
		// An inbox has room for 512 messages, and for 512 KiB.
		{"many-isends", two, fromAbsent(messages(mpi.Isend, 1500, 100))},
		{"many-irecvs", two, messages(mpi.Isend, 1500, 100)},
		{"short-iallreduce", several, iallreduce(1, mpi.Sum)},
		{"long-iallreduce", []int{2, 4, 5, 7}, iallreduce(long, mpi.Sum)},
		{"short-iallreduce-with-newop", several, iallreduce(1, userSum())},
		{"long-iallreduce-with-newop", []int{2, 3, 6}, iallreduce(long, userSum())},
		{"ibarrier-and-ibcast", []int{2, 7}, func(c *mpi.Comm, _ bool) []operation {
			return []operation{startBarrier(c), startBcast(c, 1, 1, 0), startBcast(c, 2, long, 0), startBcast(c, 3, long, 1)}
		}},
	}
}

// messages starts count messages of n elements between two ranks.
func messages(send func(*mpi.Comm, []int32, int, int) *mpi.Request, count, n int) func(c *mpi.Comm, receives bool) []operation {
	return func(c *mpi.Comm, receives bool) []operation {
		return generate(count, func(i int) operation {
			if !receives {
				return operation{send(c, items(i, n), 1-c.Rank(), 0), func() {}}
			}
			dst := blank(n)
			return operation{mpi.Irecv(c, dst.data, 1-c.Rank(), 0), func() { dst.holds(items(i, n)) }}
		})
	}
}

// fromAbsent makes the absent rank the sender.
func fromAbsent(start func(c *mpi.Comm, receives bool) []operation) func(*mpi.Comm, bool) []operation {
	return func(c *mpi.Comm, absent bool) []operation { return start(c, !absent) }
}

func progressPrograms() (programs []Program) {
	for _, p := range progressCases() {
		programs = slices.Concat(programs, on("progress-of-"+p.name, p.run, p.ranks...))
	}
	return programs
}

func (p progressCase) run(c *mpi.Comm) {
	p.finishesOnDone(c)
	p.finishesDuringSleep(c)
}

// absentRank is in the middle, where the trees of collectives pass data on.
func absentRank(c *mpi.Comm) int { return c.Size() / 2 &^ 1 }

// finishesOnDone has every rank wait on Done, so that none is in a call.
func (p progressCase) finishesOnDone(c *mpi.Comm) {
	turns, absent := must1(c.Dup()), c.Rank() == absentRank(c)
	defer turns.Free()
	if !absent {
		must(turns.Barrier())
	}
	operations := p.start(c, absent)
	if absent {
		must(turns.Barrier())
	}
	for _, o := range operations {
		awaitDone(o.request)
	}
	finishAll(operations)
}

// finishesDuringSleep has the absent rank sleep, without ever asking for Done. Each
// other rank starts its clock before that sleep can have begun, so if it finishes
// in less than the sleep's length, it needed no later call of the sleeper's. A busy
// machine may need a longer sleep, so the length doubles until it is enough.
func (p progressCase) finishesDuringSleep(c *mpi.Comm) {
	absent := c.Rank() == absentRank(c)
	for sleep := 8 * time.Millisecond; sleep < hangLimit/2; sleep *= 2 {
		began := time.Now()
		must(c.Barrier())
		if !absent {
			time.Sleep(sleep / 4)
		}
		operations := p.start(c, absent)
		if absent {
			time.Sleep(sleep)
		}
		for _, o := range operations {
			must1(o.request.Wait())
		}
		inTime := absent || time.Since(began) < sleep
		finishAll(operations)
		if must1(mpi.AllreduceValue(c, inTime, mpi.LogicalAnd)) {
			return
		}
	}
	failf("the other ranks always had to wait until rank %d woke", absentRank(c))
}
