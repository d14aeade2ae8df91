package conformance

import (
	"runtime"
	"testing"
	"weak"

	"github.com/tutti-mpi/tutti/mpi"
)

// passesUnlessStrict is for a program that breaks a rule on buffers, but gets right numbers.
func passesUnlessStrict(t *testing.T, ranks int, body func(*mpi.Comm)) {
	for _, s := range settings() {
		if !s.strict {
			s.passes(t, ranks, body)
		}
	}
}

// A channel overtakes the frame that tells the sender that its message has arrived.
func TestASrcMayChangeOnceItsMessageHasArrived(t *testing.T) {
	arrived := make(chan struct{})
	passesUnlessStrict(t, 2, func(c *mpi.Comm) {
		for round := range 20 {
			buf := repeat(round, []int{3, 9000, 20_000}[round%3])
			if c.Rank() == 1 {
				clear(buf)
				must1(mpi.Recv(c, buf, 0, 0))
				arrived <- struct{}{}
				equalSlices(buf, repeat(round, len(buf)))
				continue
			}
			r := mpi.Issend(c, buf, 1, 0)
			<-arrived
			clear(buf)
			must1(r.Wait())
		}
	})
}

func TestReceivesMayOverlapWhereNoDataIsLost(t *testing.T) {
	passesUnlessStrict(t, 1, func(c *mpi.Comm) {
		dst := make([]int, 6)
		receive := func(from int) *mpi.Request { return mpi.Irecv(c, dst[from:], 0, from) }
		send := func(from, n int) { must(mpi.WaitAll(mpi.Isend(c, repeat(from, n), 0, from))) }

		byCounts := []*mpi.Request{receive(0), receive(2), receive(1), receive(4), receive(5)}
		send(4, 2)
		send(0, 2)
		send(1, 0)
		send(2, 2)
		equal(byCounts[4].Cancel(), true)
		must(mpi.WaitAll(byCounts...))
		equalSlices(dst, []int{0, 0, 2, 2, 4, 4})

		sameStart := []*mpi.Request{receive(1), receive(1), mpi.Irecv(c, dst, mpi.NoRank, 0)}
		send(1, 2)
		send(1, 1)
		must(mpi.WaitAll(sameStart...))

		for _, see := range []func(*mpi.Request){awaitDone, func(r *mpi.Request) { must1(r.Wait()) }} {
			first, bystander := receive(0), mpi.Irecv(c, ints(1), 0, 9)
			send(0, 2)
			see(first)
			second := receive(1)
			send(1, 2)
			send(9, 1)
			must(mpi.WaitAll(first, second, bystander))
		}
	})
}

// Were it collected sooner, a later dst could get its addresses and seem to overlap it.
func TestADstLivesUntilItsReceiveIsSeenDone(t *testing.T) {
	setting{}.passes(t, 1, func(c *mpi.Comm) {
		dst := make([]int, 100)
		alive, r := weak.Make(&dst[0]), mpi.Irecv(c, dst, 0, 0)
		must(mpi.WaitAll(mpi.Issend(c, ints(100), 0, 0)))
		runtime.GC()
		equal(alive.Value() != nil, true)
		must1(r.Wait())
		runtime.GC()
		equal(alive.Value() != nil, false)
	})
}
