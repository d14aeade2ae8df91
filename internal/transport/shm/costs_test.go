package shm

import (
	"bytes"
	"testing"

	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/transport"
)

func TestStoresChangeOnlyAfterSeveralTrialsInARow(t *testing.T) {
	var streaming, packing storeChoice
	for i, trial := range []struct{ vote, holds, repeats bool }{
		{true, false, true}, {true, false, true}, {false, false, false},
		{true, false, true}, {true, false, true}, {true, true, false},
		{true, true, false}, {false, true, true},
	} {
		streaming.untilTrial, packing.untilTrial = -1, -1
		if streaming.conclude(trial.vote, false); streaming.streams.holds != trial.holds || streaming.untilTrial < 0 != trial.repeats {
			t.Fatalf("after trial %d of streaming: %+v", i, &streaming)
		}
		if packing.conclude(false, trial.vote); packing.distant.holds != trial.holds || packing.untilTrial < 0 != trial.repeats {
			t.Fatalf("after trial %d of short stores: %+v", i, &packing)
		}
	}
}

func TestEveryWayOfWritingCopiesTheBytes(t *testing.T) {
	want, gapped := bytes.Repeat([]byte("odd"), leastStreamed), bytes.Repeat([]byte("odd-"), leastStreamed)
	for _, src := range []layout.Buffer{layout.Slice(want), layout.Strided(layout.Slice(gapped), 3, layout.Axis{Count: leastStreamed, Stride: 4})} {
		for _, c := range []*storeChoice{
			{}, {stage: 1}, {stage: 2}, {untilTrial: trialPeriod},
			{untilTrial: trialPeriod, streams: verdict{holds: true}}, {untilTrial: trialPeriod, distant: verdict{holds: true}},
		} {
			dst := make([]byte, len(want))
			if c.write(dst, src); !bytes.Equal(dst, want) {
				t.Errorf("the bytes differ with %+v", c)
			}
		}
	}
}

func TestANearRankGetsFramesOnlyToExplore(t *testing.T) {
	const messages, explored = 1024, 3 + 32
	for distant, want := range map[bool]int{false: explored, true: messages} {
		stores, framed := storeChoice{distant: verdict{holds: distant}}, 0
		for range messages {
			if stores.isDistant(0) {
				framed++
				stores.conclude(false, distant)
			}
		}
		if framed != want {
			t.Errorf("distant is %t, and %d of %d messages go in frames", distant, framed, messages)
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
		p, stores, pulled := pullChoice{cost: test.pull}, storeChoice{cached: test.store, streams: verdict{holds: test.streams}}, 0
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
	for range 3 { // the fourth explores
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
