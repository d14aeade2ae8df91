package transport

import (
	"sync/atomic"
	"testing"
)

func sleep(futex *atomic.Uint32, value uint32) {
	for futex.Load() == value {
		AwaitFutex(futex, value)
	}
}

// Each side waits for the other's turn, so one lost ring would hang both.
func TestNoRingIsLostOnASleepingThread(t *testing.T) {
	const turns = 2000
	sleepers := [2]*Sleeper{{}, {}}
	bells := [2]Bell{SharedBell(sleepers[0]), SharedBell(sleepers[1])}
	var turn atomic.Int32
	play := func(me int32) {
		for next := me; next < turns; next += 2 {
			for turn.Load() != next {
				bells[me].Await(sleep)
			}
			// Another process wakes the Sleeper if there is one, and otherwise has the Bell rung.
			if turn.Add(1); next%4 < 2 || !sleepers[1-me].Wake() {
				bells[1-me].Ring()
			}
		}
	}
	go play(0)
	if play(1); turn.Load() != turns {
		t.Errorf("%d turns were taken", turn.Load())
	}
}

func TestUnshareFreesTheSleeper(t *testing.T) {
	shared := new(Sleeper)
	bell, stop, stopped := SharedBell(shared), new(atomic.Bool), make(chan struct{})
	go func() {
		defer close(stopped)
		for !stop.Load() {
			bell.Await(sleep)
		}
	}()
	for shared.state.Load() != asleep {
		continue
	}
	bell.Unshare()
	const foreign = 77
	shared.state.Store(foreign)
	stop.Store(true)
	bell.Ring()
	if <-stopped; shared.state.Load() != foreign {
		t.Error("the Bell has written to the Sleeper since")
	}
}
