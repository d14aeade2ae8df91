package engine

import (
	"testing"
	"time"
)

func TestAProgramThatOverlapsNowAndThenIsSoonServedAtOnce(t *testing.T) {
	const period = 100
	var w promptWaits
	var leftToTimer, spared int
	for i := 1; i <= 50*period; i++ {
		late, delay := i%period == 0, time.Microsecond
		if late {
			delay = time.Second
		}
		if w.expected() && late {
			leftToTimer++
		} else if w.expected() {
			spared++
		}
		w.noteDelay(delay)
	}
	// Runs of 8, 16, 32 and 64 fit in a period.
	if leftToTimer != 4 || spared != 4*(period-1)-8-16-32-64 {
		t.Errorf("%d overlapped requests were left to the timer, and %d prompt ones", leftToTimer, spared)
	}
}

func TestOnlyAWaitForALongRequestCountsAsPrompt(t *testing.T) {
	w := promptWaits{startedAt: time.Since(epoch) + time.Hour}
	if w.noteWait(&operation{}); w.inARow != 0 {
		t.Error("the wait for a short call counts")
	}
	if w.noteWait(&operation{long: true}); w.inARow != 1 {
		t.Error("the wait for a long request does not count")
	}
}
