package shm

// This file makes a Link a transport.Demander.
//
// A rank that is armed on demand has computing set in its inbox. Whoever would wake it only
// notes its number then. Arm clears computing before it looks at the queue and at the stalled
// ranks, so it sees whatever another rank has done without waking this one.

import "slices"

// ArmOnDemand implements Demander.
func (l *Link) ArmOnDemand(stalled []int) bool {
	l.armed, l.armedOnDemand = true, true
	l.mine.computing.Store(true)
	l.mine.sleeps.Add(1)
	tail := position(l.mine.tail.Or(uint64(asleep)))
	return !slices.ContainsFunc(stalled, func(to int) bool { return !l.awaitRoom(to) }) && tail&^asleep == l.head
}

// DisarmOnDemand implements Demander.
func (l *Link) DisarmOnDemand() {
	if l.armedOnDemand {
		l.armed, l.armedOnDemand = false, false
		l.mine.tail.And(^uint64(asleep))
		l.mine.computing.Store(false)
	}
}

// Demand implements Demander.
func (l *Link) Demand() {
	for rank := range l.unwoken {
		if l.inbox(rank).computing.Swap(false) {
			l.wakeReceiver(rank)
		}
	}
	clear(l.unwoken)
}

// putOffWaking reports whether a rank is to be woken only by the next Demand.
func (l *Link) putOffWaking(rank int) bool {
	if !l.inbox(rank).computing.Load() {
		return false
	}
	if l.unwoken == nil {
		l.unwoken = map[int]struct{}{}
	}
	l.unwoken[rank] = struct{}{}
	return true
}
