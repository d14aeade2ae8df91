package conformance

import (
	"errors"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"github.com/tutti-mpi/tutti/mpi"
)

// In these programs several goroutines of one rank make calls at once. They may share
// a Comm for messages, but make its collectives one at a time. Each program waits for
// all its goroutines before it returns, and a check that fails on one of them fails
// the rank.

func concurrentPrograms() []Program {
	return slices.Concat(
		on("goroutines-on-their-own-tags", goroutinesOnTheirOwnTags, 1, 2, 3),
		on("goroutines-on-their-own-communicators", goroutinesOnTheirOwnCommunicators, 3),
		on("goroutines-share-a-tag", goroutinesShareATag, 2),
		on("goroutines-share-a-request", goroutinesShareARequest, 2),
		on("goroutines-in-probe", func(c *mpi.Comm) { goroutinesInProbe(c, 100) }, 2),
		on("goroutines-in-wait-any", func(c *mpi.Comm) { goroutinesInWaitAny(c, 100) }, 2),
		on("goroutines-take-turns-at-collectives", goroutinesTakeTurnsAtCollectives, 3),
		on("messages-beside-collectives", messagesBesideCollectives, 3),
		on("cancel-wakes-a-wait", cancelWakesAWait, 1),
		on("slow-is-not-deadlocked", slowIsNotDeadlocked, 2),
	)
}

// together runs work on n goroutines of this rank, and waits for them.
func together(c *mpi.Comm, n int, work func(worker int)) {
	errs := make([]error, n)
	var workers sync.WaitGroup
	for worker := range n {
		workers.Go(func() { errs[worker] = checked(func(*mpi.Comm) { work(worker) })(c) })
	}
	workers.Wait()
	must(errors.Join(errs...))
}

// circulate passes messages of many sizes round the ring, on one tag.
func circulate(c *mpi.Comm, tag int) {
	previous, next := neighbours(c)
	for round := range 30 {
		n := []int{1, 40, 0, 9, 5000}[(round+tag)%5]
		dst := blank(n)
		send := mpi.Isend(c, items(tag+round, n), next, tag)
		equal(must1(mpi.Recv(c, dst.data, previous, tag)), status(previous, tag, n))
		dst.holds(items(tag+round, n))
		must1(send.Wait())
	}
}

func goroutinesOnTheirOwnTags(c *mpi.Comm) {
	together(c, 8, func(tag int) { circulate(c, tag) })

	// The Value forms of one Comm must not share their scratch space.
	previous, next := neighbours(c)
	together(c, 16, func(worker int) {
		tag := worker / 2
		for round := range 50 {
			if worker%2 == 0 {
				must(mpi.SendValue(c, [2]int{tag, round}, next, tag))
			} else {
				got, _ := must2(mpi.RecvValue[[2]int](c, previous, tag))
				equal(got, [2]int{tag, round})
			}
		}
	})
}

func goroutinesOnTheirOwnCommunicators(c *mpi.Comm) {
	comms := generate(6, func(int) *mpi.Comm { return must1(c.Dup()) })
	together(c, len(comms), func(worker int) {
		everyCollective(comms[worker], 1+100*worker)
		hasMembers(c, must1(comms[worker].Dup()), allRanks(c))
	})
}

// goroutinesShareATag has RecvSlice size and take a message in one step.
func goroutinesShareATag(c *mpi.Comm) {
	const workers, each = 8, 25
	lengths := make([]int, workers*each)
	together(c, workers, func(worker int) {
		for i := worker * each; i < (worker+1)*each; i++ {
			if c.Rank() == 0 {
				must(mpi.Send(c, items(i*20, i*20), 1, 0))
				continue
			}
			got, st := must2(mpi.RecvSlice[int32](c, mpi.AnySource, 0))
			equalNew(got, items(st.Count, st.Count))
			lengths[i] = st.Count
		}
	})
	slices.Sort(lengths)
	equalSlices(lengths, generate(len(lengths), func(i int) int { return i * 20 * c.Rank() }))
}

func goroutinesShareARequest(c *mpi.Comm) {
	peer := 1 - c.Rank()
	for _, n := range smallAndLarge() {
		dst := blank(n)
		r := mpi.Irecv(c, dst.data, peer, 0)
		together(c, 4, func(worker int) {
			if worker == 0 {
				must(mpi.Send(c, items(c.Rank(), n), peer, 0))
			}
			equal(must1(r.Wait()), status(peer, 0, n))
			equal(dst.data[n-1], items(peer, n)[n-1])
		})
	}
}

// answerOneByOne has n goroutines of rank 1 each wait in receive, for a tag of its
// own. Rank 0 sends to one only when the one before has replied.
func answerOneByOne(c *mpi.Comm, n int, receive func(tag int) int) {
	if c.Rank() == 0 {
		must(c.Barrier())
		for _, tag := range rand.New(rand.NewPCG(1, 1)).Perm(n) {
			must(mpi.SendValue(c, -tag, 1, tag))
			must1(mpi.Recv[int](c, nil, 1, tag))
		}
		return
	}
	var running sync.WaitGroup
	running.Add(n)
	together(c, n+1, func(tag int) {
		if tag == n {
			running.Wait()
			must(c.Barrier())
			return
		}
		running.Done()
		equal(receive(tag), -tag)
		must(mpi.Send[int](c, nil, 0, tag))
	})
}

func goroutinesInProbe(c *mpi.Comm, n int) {
	answerOneByOne(c, n, func(tag int) int {
		from := []int{0, mpi.AnySource}[tag%2]
		equal(must1(c.Probe(from, tag)), status(0, tag, 1))
		got, _ := must2(mpi.RecvValue[int](c, 0, tag))
		return got
	})
}

func goroutinesInWaitAny(c *mpi.Comm, n int) {
	answerOneByOne(c, n, func(tag int) int {
		got, unanswered := ints(1), mpi.Irecv(c, ints(1), 0, n+tag)
		i, _ := must2(mpi.WaitAny([]*mpi.Request{unanswered, mpi.Irecv(c, got, 0, tag)}))
		equal(i, 1)
		equal(unanswered.Cancel(), true)
		return got[0]
	})
}

func goroutinesTakeTurnsAtCollectives(c *mpi.Comm) {
	var turn sync.Mutex
	calls := 0
	together(c, 4, func(int) {
		turn.Lock()
		defer turn.Unlock()
		calls++
		everyCollective(c, calls)
	})
}

func messagesBesideCollectives(c *mpi.Comm) {
	together(c, 4, func(worker int) {
		if worker > 0 {
			circulate(c, worker)
			return
		}
		everyCollective(c, 2)
		everyCollective(c, 3000)
	})
}

func cancelWakesAWait(c *mpi.Comm) {
	r := mpi.Irecv[int](c, nil, mpi.AnySource, 0)
	together(c, 2, func(worker int) {
		if worker == 0 {
			must1(r.Wait())
			return
		}
		time.Sleep(5 * time.Millisecond)
		equal(r.Cancel(), true)
	})
}

// slowIsNotDeadlocked has every rank blocked, while a goroutine of one has yet to send.
func slowIsNotDeadlocked(c *mpi.Comm) {
	sent := make(chan error, 1)
	if c.Rank() == 0 {
		go func() {
			time.Sleep(300 * time.Millisecond)
			sent <- mpi.SendValue(c, 7, 1, 0)
		}()
		must(c.Barrier())
		must(<-sent)
		return
	}
	got, _ := must2(mpi.RecvValue[int](c, 0, 0))
	equal(got, 7)
	must(c.Barrier())
}
