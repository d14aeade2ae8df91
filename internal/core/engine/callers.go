package engine

// This file tells a rank whose goroutines all wait from one where the body of a Start computes.
//
// The engine knows how many of them are awake, but a goroutine has no identity. So a call counts as
// a body's if it is on that body's duplicate, or on a communicator derived from it. Any other counts
// as made by the rank's own goroutine.

import (
	"slices"
	"time"
)

// A caller is the rank's own goroutine, or the body of a Start.
type caller struct {
	polledAt time.Duration // since the epoch; zero if it has parked since
	dones    int32         // channels that are open
	parked   int32         // calls
	returned bool
}

// caller is who makes the calls on c. A communicator that outlives its body is the rank's.
func (c *Context) caller() *caller {
	if c.body == nil || c.body.returned {
		return &c.engine.polls.own
	}
	return c.body
}

// enlist notes that a caller has polled, or holds a Done.
func (p *polls) enlist(who *caller) {
	if !slices.Contains(p.callers, who) {
		p.callers = append(p.callers, who)
	}
}

// dismiss is for a body that has returned.
func (p *polls) dismiss(who *caller) {
	who.returned = true
	p.callers = slices.DeleteFunc(p.callers, func(other *caller) bool { return other == who })
}

// allWaitAt is asked when some caller polls or holds a Done. It gives the last time at which every
// caller was seen to wait, and is false if a body or a task may be at work.
func (e *Engine) allWaitAt(now time.Duration) (at time.Duration, ok bool) {
	awake := 1 + e.counts.Bodies - e.counts.Asleep
	if e.tasksAtWork > 0 || awake <= 1 {
		return now, e.tasksAtWork == 0
	}
	at = now
	for _, who := range e.polls.callers {
		switch {
		case who.parked > 0:
		case who.dones > 0:
			awake--
		case who.polledAt > 0 && now-who.polledAt < longestPollGap:
			awake, at = awake-1, min(at, who.polledAt)
		}
	}
	return at, awake <= 0
}
