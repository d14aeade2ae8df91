package diagnose

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/fault"
)

// receive blocks a rank in a receive, beside threads that are as given.
func (r *Rank) receive(from int, threads Threads) {
	r.Threads = threads
	r.Blocked = append(r.Blocked, Call{Name: "Recv", Kind: call.Recv, Peer: from, WorldPeer: from, Comm: r.Memberships[0].Comm})
}

// With one receive on each rank, a rank is stuck if the chain of its sources never comes to another thread.
func TestStuckFollowsChainsOfReceives(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 500 {
		s := world(1 + random.IntN(12))
		for i := range s {
			s[i].receive(random.IntN(len(s)), min(Threads(random.IntN(8)), CannotCall))
		}
		var want []int
		for rank := range s {
			stuck := true
			for at, steps := rank, 0; stuck && steps < len(s); steps++ {
				at = s[at].Blocked[0].Peer
				stuck = s[at].Threads == CannotCall
			}
			if stuck {
				want = append(want, rank)
			}
		}
		if f, found := s.Stuck(Stall{}); found != (want != nil) {
			t.Fatalf("found is %t, but the stuck ranks are %v in %+v", found, want, s)
		} else if found {
			wantReport(t, f, fault.ErrDeadlock, ": "+RankList(want)+" can never go on")
		}
		if _, found := s.Stuck(Stall{Patient: true}); found {
			t.Fatal("a patient job is stuck")
		}
	}
}

func TestStuckCountsEveryRankThatCouldEndAWait(t *testing.T) {
	barrier := func(r *Rank, threads Threads) { r.Blocked, r.Threads = []Call{r.enter(call.Barrier)}, threads }
	for name, test := range map[string]struct {
		arrange func(s Snapshot)
		stuck   []int
	}{
		"any source, and one has a thread": {func(s Snapshot) {
			s[0].receive(call.AnySource, CannotCall)
			s[1].receive(0, CannotCall)
			s[2].receive(0, MayCall)
		}, nil},
		"a barrier waits for a rank that has a thread": {func(s Snapshot) {
			barrier(&s[0], CannotCall)
			barrier(&s[1], CannotCall)
			s[2].receive(2, MayCall)
		}, nil},
		"a barrier waits for a rank that is stuck": {func(s Snapshot) {
			barrier(&s[0], MayCall)
			s[1].receive(1, CannotCall)
			s[2].receive(2, MayCall)
		}, []int{0, 1}},
		"one of a rank's two receives may end": {func(s Snapshot) {
			s[0].receive(1, CannotCall)
			s[0].receive(2, CannotCall)
			s[1].receive(0, CannotCall)
			s[2].receive(0, MayCall)
		}, nil},
		"a rank's list of calls is cut short": {func(s Snapshot) {
			for range MostCalls {
				s[0].receive(0, CannotCall)
			}
		}, nil},
	} {
		s := world(3)
		test.arrange(s)
		if got := slices.Sorted(maps.Keys(newWaitGraph(s).stuck())); !slices.Equal(got, test.stuck) {
			t.Errorf("%s: the stuck ranks are %v, want %v", name, got, test.stuck)
		}
	}
}
