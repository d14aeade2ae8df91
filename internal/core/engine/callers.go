package engine

// This file tells a rank whose goroutines all wait from one where the body of a Start computes.
//
// A rank has a goroutine of its own, and one for each body. It waits when that many different
// goroutines are parked, poll, or hold the open channel of a Done.

import (
	"time"

	"github.com/tutti-mpi/tutti/internal/diag/call"
)

// A caller is a goroutine that has polled beside a body, or has asked for a Done.
type caller struct {
	goroutine call.Goroutine
	polledAt  time.Duration // since the epoch; zero unless it has polled since it last parked
	dones     int           // whose channels are open
	parked    bool
}

type callers map[call.Goroutine]*caller

// enlist gives the entry of the running goroutine.
func (all callers) enlist() *caller {
	g := call.CurrentGoroutine()
	if all[g] == nil {
		all[g] = &caller{goroutine: g}
	}
	return all[g]
}

// dropIfIdle forgets a caller that holds no Done. If it still polls, its next poll enlists it again.
func (all callers) dropIfIdle(who *caller) {
	if who.dones == 0 && all[who.goroutine] == who {
		delete(all, who.goroutine)
	}
}

// setParked keeps the running goroutine from counting twice, as Activity.Asleep counts it while it is parked.
func (all callers) setParked(parked bool) {
	if len(all) == 0 {
		return
	}
	if who := all[call.CurrentGoroutine()]; who != nil {
		who.parked, who.polledAt = parked, 0
	}
}

// remove forgets the running goroutine, and gives its entry, if any, for restore.
func (all callers) remove() *caller {
	if len(all) == 0 {
		return nil
	}
	g := call.CurrentGoroutine()
	who := all[g]
	delete(all, g)
	return who
}

func (all callers) restore(who *caller) {
	if who != nil && who.dones > 0 {
		who.polledAt, all[who.goroutine] = 0, who
	}
}

// hasBodies reports whether a task or a body is running, if only inside a Wait.
func (e *Engine) hasBodies() bool { return e.counts.Bodies > 0 || !e.waits.joining.empty() }

// allWaitAt gives the last time at which all goroutines that are awake were seen to wait, or false if
// one may be at work. Without bodies there is only one, and the caller must know that it waits.
func (e *Engine) allWaitAt(now time.Duration) (at time.Duration, ok bool) {
	if !e.hasBodies() || e.tasksAtWork > 0 {
		return now, e.tasksAtWork == 0
	}
	at = now
	awake := 1 + e.counts.Bodies - e.counts.Asleep
	for _, who := range e.polls.callers {
		switch {
		case awake <= 0:
			return at, true
		case who.parked:
		case who.dones > 0:
			awake--
		case who.polledAt > 0 && now-who.polledAt < longestPollGap:
			awake, at = awake-1, min(at, who.polledAt)
		default:
			e.polls.callers.dropIfIdle(who)
		}
	}
	return at, awake <= 0
}
