package engine

// This file decides whether a rank waits while bodies of Start are running.
//
// Each body must be parked, poll, or hold the open channel of a Done. So must one more goroutine,
// which stands for the rank's own. A body that runs inside a Wait counts as that one.

import (
	"time"

	"github.com/tutti-mpi/tutti/internal/diag/call"
)

// A caller is the goroutine of a body, or one that has polled beside a body or has asked for a Done.
type caller struct {
	goroutine      call.Goroutine
	isBody, parked bool
	dones          int // whose channels are open

	polledAt time.Duration // since the epoch; zero unless it has polled since it last parked
	moves    uint64        // of the rank's messages by then; a later one may have given it work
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

// enlistBody replaces what a goroutine that has ended may have left under the same identity.
func (all callers) enlistBody() {
	g := call.CurrentGoroutine()
	all[g] = &caller{goroutine: g, isBody: true}
}

// dropIfIdle forgets a caller that is no body and holds no Done. If it still polls, its next poll enlists it again.
func (all callers) dropIfIdle(who *caller) {
	if !who.isBody && who.dones == 0 && all[who.goroutine] == who {
		delete(all, who.goroutine)
	}
}

// running is nil if the running goroutine has no entry.
func (all callers) running() *caller {
	if len(all) == 0 {
		return nil
	}
	return all[call.CurrentGoroutine()]
}

// setParked keeps the running goroutine from counting twice, as Activity.Asleep counts it while it is parked.
func (all callers) setParked(parked bool) {
	if who := all.running(); who != nil {
		who.parked, who.polledAt = parked, 0
	}
}

// remove forgets the running goroutine, and gives the entry that it had.
func (all callers) remove() *caller {
	who := all.running()
	if who != nil {
		delete(all, who.goroutine)
	}
	return who
}

// restore undoes remove, but for the caller's last poll.
func (all callers) restore(who *caller) {
	if who != nil {
		who.polledAt, all[who.goroutine] = 0, who
		all.dropIfIdle(who)
	}
}

// seenWaiting is the last time at which a caller was seen to wait without being parked, or zero if it may be at work.
func (who *caller) seenWaiting(now time.Duration, moves uint64) time.Duration {
	switch {
	case who.parked:
	case who.dones > 0:
		return now
	case who.moves == moves && now-who.polledAt < longestPollGap:
		return who.polledAt
	}
	return 0
}

// hasBodies reports whether a task or a body may be running. One that runs inside a Wait shows only in joining.
func (e *Engine) hasBodies() bool { return e.counts.Bodies > 0 || !e.waits.joining.empty() }

// allSeenWaiting is for a rank that polls or holds a Done. It gives the last time at which all of
// its goroutines that are awake were seen to wait, or zero if one may be at work.
func (e *Engine) allSeenWaiting(now time.Duration) time.Duration {
	if e.tasksAtWork > 0 {
		return 0
	}
	awake, moves := 1+e.counts.Bodies-e.counts.Asleep, e.counts.moves()
	if !e.hasBodies() || awake <= 0 {
		return now
	}
	bodiesAt, othersAt := now, time.Duration(0)
	for _, who := range e.polls.callers {
		switch at := who.seenWaiting(now, moves); {
		case at == 0:
			e.polls.callers.dropIfIdle(who)
		case who.isBody:
			awake, bodiesAt = awake-1, min(bodiesAt, at)
		default:
			othersAt = max(othersAt, at)
		}
	}
	switch {
	case awake <= 0:
		return bodiesAt
	case awake == 1:
		return min(bodiesAt, othersAt)
	}
	return 0
}
