package engine

// This file spares a rank that waits for its long requests at once the wake-ups of the progress goroutine.
//
// It is for a rank that has no spare core and gets frames from other hosts, which cannot make a demand
// (demand.go). Over TCP, those wake-ups make a halo exchange of 256 KiB take twice as long. So after several
// exchanges in a row in which the rank has not computed, the next is left to the timer.

import "time"

// promptness is how soon a rank's latest long requests were followed by another, or by a wait.
type promptness struct {
	startedAt time.Duration // since the epoch; zero once a wait has followed
	inARow    int           // waits that came promptly
}

const (
	// longestPromptGap is about what the wake-ups of one exchange take, so an overlap that is shorter gains nothing.
	longestPromptGap = 250 * time.Microsecond
	// leastPrompt is more than one, so that a program that computes beside only some of its requests keeps that overlap.
	leastPrompt = 8
)

// holds reports whether a wait is likely to follow at once.
func (p *promptness) holds() bool { return p.inARow >= leastPrompt }

// noteStart is for a new long request, and reports whether p still holds.
func (p *promptness) noteStart(now time.Duration) bool {
	p.noteGap(now)
	p.startedAt = now
	return p.holds()
}

func (p *promptness) noteWait(now time.Duration) {
	p.inARow++
	p.noteGap(now)
	p.startedAt = 0
}

func (p *promptness) noteGap(now time.Duration) {
	if p.startedAt > 0 && now-p.startedAt > longestPromptGap {
		p.inARow = 0
	}
}

// leaveToTimer is for a call that has started a long request, and reports whether it has left that to the timer.
func (e *Engine) leaveToTimer() bool {
	p, oneHost := &e.background, e.demander != nil && e.lazyPoller == nil
	if !e.NoSpareCore || oneHost || !p.prompt.noteStart(time.Since(epoch)) {
		return false
	}
	e.drain(inPassing)
	p.hurry()
	return true
}

// beginWait comes before a call waits.
func (e *Engine) beginWait() {
	if p := &e.background.prompt; p.startedAt > 0 {
		p.noteWait(time.Since(epoch))
	}
}
