package engine

// This file spares a loop of exchanges the wake-ups of the progress goroutine.
//
// Most programs wait for their long requests right after they have started them. If every core has a
// rank, a progress goroutine that wakes in between only holds one of those up: a halo exchange of
// 128 KiB takes a quarter longer, on an AMD EPYC. So after a run of prompt waits, long requests are
// left to the timer, as short ones are. One late wait ends that, and doubles the run that it takes.
// A program that overlaps only now and then is thus soon served at once for good.

import "time"

// promptWaits is the record of how soon a rank waits for the long requests that it starts.
type promptWaits struct {
	startedAt time.Duration // the first such request since the last wait for one, or zero
	inARow    int
	misses    int // late waits that were expected to be prompt
}

const (
	// longestPrompt is a few times what waking the progress goroutine takes.
	longestPrompt = 250 * time.Microsecond
	firstRun      = 8
)

func (w *promptWaits) expected() bool { return w.inARow >= firstRun<<w.misses }

func (w *promptWaits) noteWait(op *operation) {
	if op.long && w.startedAt != 0 {
		w.noteDelay(time.Since(epoch) - w.startedAt)
	}
}

func (w *promptWaits) noteDelay(delay time.Duration) {
	if w.startedAt = 0; delay < longestPrompt {
		w.inARow++
		return
	}
	if w.expected() {
		w.misses++
	}
	w.inARow = 0
}

// progressLong ends a call that has started op, a long request.
func (e *Engine) progressLong(op *operation) {
	w := &e.background.waits
	op.long = true
	if e.NoSpareCore {
		if now := time.Since(epoch); w.startedAt == 0 {
			w.startedAt = now
		} else if delay := now - w.startedAt; delay >= longestPrompt { // as in a program that only tests
			w.noteDelay(delay)
		}
	}
	if w.expected() {
		e.drain(inPassing)
	} else {
		e.progressNow()
	}
}
