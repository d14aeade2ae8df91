package shm

import (
	"bytes"
	"testing"

	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/transport"
)

func TestStoresChangeOnlyAfterSeveralTrialsInARow(t *testing.T) {
	var c storeChoice
	for i, trial := range []struct{ forStreaming, streams, repeats bool }{
		{true, false, true}, {true, false, true}, {false, false, false},
		{true, false, true}, {true, false, true}, {true, true, false},
		{true, true, false}, {false, true, true},
	} {
		c.untilTrial = -1
		if c.vote(trial.forStreaming); c.streams != trial.streams || c.untilTrial < 0 != trial.repeats {
			t.Fatalf("after trial %d: %+v", i, &c)
		}
	}
}

func TestEveryWayOfWritingCopiesTheBytes(t *testing.T) {
	src := bytes.Repeat([]byte("odd"), leastStreamed)
	for _, c := range []*storeChoice{{}, {streamed: 1}, {untilTrial: trialPeriod}, {untilTrial: trialPeriod, streams: true}} {
		dst := make([]byte, len(src))
		if c.write(dst, layout.Slice(src)); !bytes.Equal(dst, src) {
			t.Errorf("the bytes differ with %+v", c)
		}
	}
}

func TestMessagesTakeTheCheaperWayButForAFew(t *testing.T) {
	const messages, explored = 1024, 6 + 4
	for _, test := range []struct {
		pull, store cost
		streams     bool
		want        int
	}{
		{pull: 8, store: 6, want: messages - explored},
		{pull: 6, store: 3, want: explored},
		{pull: 0, store: 3, want: explored}, // which is yet to be timed
		{pull: 8, store: 14, streams: true, want: 0},
	} {
		p, stores, pulled := pullChoice{cost: test.pull}, storeChoice{cached: test.store, streams: test.streams}, 0
		for range messages {
			p.against(new(storeChoice)) // for another neighbour, which must not take this one's turns
			if p.against(&stores) == transport.Cheaper {
				pulled++
			}
		}
		if pulled != test.want {
			t.Errorf("%+v: %d of %d are pulled", test, pulled, messages)
		}
	}
}

// Without that, a first trial on cold memory would favour pulls for as long as they kept the ring idle.
func TestAMessageThatExploresHasItsStoresTimed(t *testing.T) {
	p, stores := pullChoice{cost: 1}, storeChoice{cached: 10, untilTrial: trialPeriod}
	for !explores(stores.messages + 1) {
		p.against(&stores)
	}
	if p.against(&stores) != transport.Dearer {
		t.Fatal("the message does not take the ring")
	}
	if stores.write(make([]byte, leastStreamed), layout.Slice(make([]byte, leastStreamed))); stores.streamed == 0 && stores.cached == 10 {
		t.Errorf("no trial has begun: %+v", &stores)
	}
}

func TestOneSlowCopyHardlyMovesACost(t *testing.T) {
	var c cost
	for _, step := range []struct{ latest, want cost }{{64, 64}, {8, 8}, {1000, 9}, {8.5, 8.5}} {
		if c.note(step.latest); c != step.want {
			t.Errorf("after %v the cost is %v, want %v", step.latest, c, step.want)
		}
	}
}
