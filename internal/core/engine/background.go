package engine

// This file keeps requests advancing while their rank computes.
//
// An engine starts a progress goroutine when a call first leaves a request
// unfinished. That goroutine works only while no call of the rank is waiting, since
// such a call makes progress itself. It handles what has arrived, arms the transport's
// bell, and sleeps until that rings. So an idle rank uses no CPU.
//
// An armed bell costs the next sender a wake-up, which is more than a short message
// takes. So most calls only set a timer, if it is not set, and the goroutine starts
// work when that fires (progressLater). A call that leaves a long transfer has the
// bell armed at once (progressNow), or on demand if no core is spare (demand.go, prompt.go).
//
// Invariant: when the lock is released with a request unfinished, then a call is
// waiting, or the timer is set, or a goroutine is about to take the lock, or the
// progress goroutine listens to the armed bell. C leaves a request unfinished only while
// the timer is set (lend.go).
//
// The transport has one bell, and a parked call may listen to it as well. If the
// progress goroutine takes a ring that was meant for that call, it stops listening
// and rings again.

import (
	"time"

	"github.com/tutti-mpi/tutti/internal/transport"
)

type progressGoroutine struct {
	timer    *time.Timer // nil until the goroutine has been started
	timerSet bool
	wake     transport.Bell

	listening bool // to the transport's bell
	onDemand  bool // which may be armed so
	suspended bool // it was, until a call began to yield
	working   bool // though it may have released the lock to run an Op
	requests  int  // started since the timer was last set
	// If no core is spare, receives alone get the longest delay: the sender of a short message does not
	// wait for them, and that of a long one makes a demand. Any other request is urgent.
	urgent, timerIsLate bool

	prompt promptness
	guard  func(run func())
}

// The timer's delay grows with the requests that were started in the last one. A rank that
// starts more than four a millisecond is in a loop that waits for them, and each needless
// wake-up takes some 20 µs from it. Go's timers are no finer than minDelay on an idle thread.
const (
	minDelay        = time.Millisecond
	maxDelay        = 16 * time.Millisecond
	delayPerRequest = 250 * time.Microsecond
)

// GuardProgress has the progress goroutine and tasks run inside guard, which must call run. It
// comes before any request. The C library explains faults in a program's buffers so.
func (e *Engine) GuardProgress(guard func(run func())) { e.background.guard = guard }

// guarded runs the work of a goroutine that touches the buffers of pending requests.
func (e *Engine) guarded(run func()) {
	if e.background.guard == nil {
		run()
	} else {
		e.background.guard(run)
	}
}

// needsProgress makes op one of the operations that the progress goroutine is there for.
func (e *Engine) needsProgress(op *operation) {
	op.inBackground = true
	e.unfinished++
	p := &e.background
	if p.requests++; !op.record.Kind.Receives() {
		p.hurry()
	}
}

// hurry has the timer set again, if it has the longest delay only because no request was urgent.
func (p *progressGoroutine) hurry() { p.urgent, p.timerSet = true, p.timerSet && !p.timerIsLate }

func (e *Engine) progressLater() {
	p := &e.background
	if e.halted {
		return
	}
	delay := min(max(time.Duration(p.requests)*delayPerRequest, minDelay), maxDelay)
	if p.timerIsLate = e.NoSpareCore && !p.urgent && e.services.listening == 0 && delay < maxDelay; p.timerIsLate {
		delay = maxDelay
	}
	p.timerSet, p.requests, p.urgent = true, 0, false
	if p.timer != nil {
		p.timer.Reset(delay)
		return
	}
	p.timer, p.wake = time.NewTimer(delay), transport.NewBell()
	e.goroutines.Go(func() { e.guarded(e.runProgressGoroutine) })
}

// progressNow handles the frames that have come, and has the progress goroutine take over what
// is unfinished, without its timer. That wakes no thread if the goroutine is listening already.
func (e *Engine) progressNow() {
	p := &e.background
	if e.drain(inPassing); !e.hasUnattendedWork() {
		return
	}
	if p.timer == nil {
		e.progressLater()
	}
	if !p.listening || e.mustPullAlone() || !e.link.Arm(e.outboxes.stalled) {
		p.wake.Ring()
	}
}

// hasUnattendedWork reports whether a request needs progress that no call will make.
func (e *Engine) hasUnattendedWork() bool {
	return e.unfinished > 0 && !e.halted && !e.hasWaitingCall()
}

func (e *Engine) runProgressGoroutine() {
	p := &e.background
	defer p.timer.Stop()
	var bell <-chan struct{}
	for more := true; more; {
		var fired, rang bool
		select {
		case <-p.timer.C:
			if fired = true; e.isReplaying() {
				p.timer.Reset(maxDelay)
				continue
			}
		case <-bell:
			rang = true
		case <-p.wake.C:
		}
		bell, more = e.progressInBackground(fired, rang)
	}
}

// progressInBackground returns the bell to listen to, if any, and false once e has halted.
func (e *Engine) progressInBackground(timerFired, bellRang bool) (<-chan struct{}, bool) {
	e.lock()
	defer e.mu.Unlock() // unlock would set the timer again
	p := &e.background
	if timerFired {
		p.timerSet = false
	}
	if bellRang && e.waits.poller != nil {
		e.link.Bell().Ring()
	}

	p.working = true
	e.pollAll()
	for e.hasUnattendedWork() && e.contenders.Load() == 0 {
		if e.progress(inBackground) {
			continue
		}
		if e.link.Arm(e.outboxes.stalled) {
			break
		}
		e.yield(e.Yield) // a frame is being written
	}
	p.working = false

	if !e.waits.parked.empty() {
		e.handOffPolling()
	}
	if p.listening = e.waits.poller == nil; !p.listening {
		return nil, !e.halted
	}
	return e.link.Bell().C, !e.halted
}
