package engine

// This file wakes the progress goroutine only when a core is free for it.
//
// If every core has a rank, that goroutine takes its time from one of them, and gains nothing while
// all of them have work. Waking it for each frame makes a halo exchange of 1 MiB take two to three
// times as long, on an AMD EPYC. So a rank that leaves a long request arms its bell on demand, and the
// bell rings only once a rank that has sent to it runs out of work: it has waited for a while, tested
// in vain, or is about to sleep. The timer is set all the same, and arms the bell in full when it
// fires. So a demand that is missed only costs time. A rank takes no demands from the first yield of
// a wait until its last wait has ended.

import "time"

// demandDelay is how long a rank is idle before it makes a demand. Ranks
// that are about to wait for each other mostly come closer together than that.
const demandDelay = 100 * time.Microsecond

// progressLong ends a call that has started a long request.
func (e *Engine) progressLong() {
	if !e.leaveToTimer() {
		e.progressOnDemand()
	}
}

// progressOnDemand is progressNow with the bell armed on demand, if no core is spare and the transport can do that.
func (e *Engine) progressOnDemand() {
	p := &e.background
	if !e.NoSpareCore || e.demander == nil || !p.listening {
		e.progressNow()
		return
	}
	// A rank that keeps sending makes each try fail, but has then seen the bell armed.
	const tries = 2
	for range tries {
		if e.drain(inPassing); !e.hasUnattendedWork() {
			return
		}
		if e.mustPullAlone() {
			p.wake.Ring()
			return
		}
		if p.onDemand = true; e.demander.ArmOnDemand(e.outboxes.stalled) {
			return
		}
	}
}

// demand is for a rank that has nothing to do but wait.
func (e *Engine) demand() {
	if e.demander != nil && !e.halted {
		e.demander.Demand()
	}
}

// suspendDemands is for a call that yields. It makes progress itself, but where ranks share
// cores it is so slow to answer that the others would make demands all the time.
func (e *Engine) suspendDemands() {
	if p := &e.background; p.onDemand {
		p.onDemand, p.suspended = false, true
		e.demander.DisarmOnDemand()
	}
}

// resumeDemands ends a wait. Another long request may be left.
func (e *Engine) resumeDemands(by runner) {
	p := &e.background
	if !p.suspended || e.hasWaitingCall() {
		return
	}
	switch p.suspended = false; {
	case !e.hasUnattendedWork():
	case p.prompt.holds():
		p.hurry()
	case by == inBackground: // progress in passing might run a C program's Op, which a task must not
		p.wake.Ring()
	default:
		e.progressOnDemand()
	}
}

// finishInBackground counts off a request that needed progress.
func (e *Engine) finishInBackground() {
	if e.unfinished--; e.background.onDemand && e.unfinished == 0 && !e.halted {
		e.background.onDemand = false
		e.demander.DisarmOnDemand()
	}
}
