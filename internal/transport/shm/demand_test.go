package shm_test

import (
	"testing"

	"github.com/tutti-mpi/tutti/internal/transport"
	"github.com/tutti-mpi/tutti/internal/transport/shm"
	"github.com/tutti-mpi/tutti/internal/transport/transporttest"
)

// Each case arms rank 0 on demand. Its last step is the one that may ring that rank's Bell.
func TestWhatRingsABellThatIsArmedOnDemand(t *testing.T) {
	var links []*shm.Link
	var ranks []*transporttest.Rank
	send := func() { ranks[1].TrySend(0, 8) }
	demand := func() { links[1].Demand() }
	disarm := func() { links[0].DisarmOnDemand() }
	sleep := func() { links[0].Arm(nil) }
	stall := func() {
		ranks[0].Fill(1, 1000)
		links[0].ArmOnDemand([]int{1})
	}
	makeRoom := func() {
		for more := true; more; {
			_, more = ranks[1].Poll()
		}
	}
	for name, test := range map[string]struct {
		steps []func()
		rings bool
	}{
		"a sender's demand":                {[]func(){send, demand}, true},
		"a sender's sleep":                 {[]func(){send, func() { links[1].Arm(nil) }}, true},
		"the demand of one that made room": {[]func(){stall, makeRoom, demand}, true},
		"a frame for a rank that sleeps":   {[]func(){sleep, send}, true},
		"the same after DisarmOnDemand":    {[]func(){sleep, disarm, send}, true},
		"the demand of another rank":       {[]func(){send, func() { links[2].Demand() }}, false},
		"a demand that comes too late":     {[]func(){send, disarm, demand}, false},
		"a frame for a disarmed rank":      {[]func(){disarm, send}, false},
	} {
		links = shm.OnHeap(3, transport.Route{Eager: 1024, Chunk: 1024})
		ranks = transporttest.Ranks(t, links)
		if !links[0].ArmOnDemand(nil) {
			t.Fatal("an idle rank cannot be armed")
		}
		for i, step := range test.steps {
			if step(); len(links[0].Bell().C) > 0 != (test.rings && i == len(test.steps)-1) {
				t.Errorf("%s: after step %d the Bell has %d rings", name, i, len(links[0].Bell().C))
			}
		}
	}
}

func TestARankCannotSleepOnAFrameThatDidNotWakeIt(t *testing.T) {
	links := shm.OnHeap(2, transport.Route{Eager: 64, Chunk: 64})
	links[0].ArmOnDemand(nil)
	transporttest.Ranks(t, links)[1].TrySend(0, 8)
	if links[0].ArmOnDemand(nil) || links[0].Arm(nil) {
		t.Error("the rank is armed in spite of the frame")
	}
}
