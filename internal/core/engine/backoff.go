package engine

import (
	"cmp"
	"runtime"
	"time"
)

// A WaitPolicy says how a call waits: it spins, then yields, then parks.
type WaitPolicy struct {
	// Spins is how often it polls before it lets others run: zero unless each
	// rank has a core.
	Spins int
	// Yield lets other ranks run. A wait goes on with YieldAgain until YieldPhase
	// has passed.
	Yield, YieldAgain func()
	YieldPhase        time.Duration
	// MostYields, unless it is zero, ends a long wait's yields sooner. Each turn that this rank takes in
	// vain holds up those that share its core. That does not apply to a rank that has had a long message
	// since it last parked, as the others are then likely to be busy with theirs.
	MostYields int
	// SlowYields is how many yields in a row may each take a time slice, before waits park at once.
	SlowYields int
	// YieldsInC is how often a replayed call yields before it leaves the wait to Go.
	YieldsInC int
	// NoSpareCore is set if the progress goroutine would take its time from some rank.
	NoSpareCore bool
}

// A backoff is how far one wait has come through the WaitPolicy.
type backoff struct {
	spins, yields int
	yielded       time.Duration
	by            runner
}

// pollOrBackOff is one turn of a wait. It is false when it is time to park.
func (e *Engine) pollOrBackOff(b *backoff) bool {
	if e.halted {
		return false
	}
	f := e.link.Receive()
	for ; f == nil && !e.hasLocalWork() && e.maySpin(b); b.spins++ {
		f = e.link.Receive()
	}
	if f != nil {
		e.dispatch(f)
	}
	switch moved := e.hasLocalWork() && e.doLocalWork(b.by) || f != nil; {
	case moved:
		if *b = (backoff{by: b.by}); e.contenders.Load() > 0 {
			e.yield(runtime.Gosched)
		}
	case e.maySpin(b):
		b.spins++
	default:
		return e.yieldOnce(b)
	}
	return true
}

func (e *Engine) maySpin(b *backoff) bool { return b.spins < e.Spins && e.contenders.Load() == 0 }

var epoch = time.Now()

const (
	// parkCost is about what it takes to sleep and be woken.
	parkCost = 20 * time.Microsecond
	// slowYield is less than the kernel's shortest time slice.
	slowYield = 500 * time.Microsecond
	// unmeasuredYield counts for a yield during which the clock has not moved, as in a testing/synctest bubble.
	unmeasuredYield = time.Microsecond
	// leastBulk is the shortest message that counts as long for MostYields.
	leastBulk = 16 << 10
)

// A starvation is the record of a rank's slow yields.
//
// A yield to a thread that computes costs that thread's whole time slice, where a parked goroutine
// would run as soon as it is woken. So after a slow yield, as many waits park without yielding as
// would together have taken that long. But ranks that take turns on the cores must let each other
// compute. They park only after several slow yields in a row, with next to no time between them.
type starvation struct {
	inARow     int
	lastEnded  time.Duration // of a slow yield; zero while waits park, until the next yield
	skipYields int           // waits that are to park at once
}

// noteSlow reports whether waits are to park.
func (s *starvation) noteSlow(start, took time.Duration, tolerated int) bool {
	const leastShare = 64
	if ran := start - s.lastEnded; ran > took/leastShare && s.lastEnded > 0 {
		s.inARow = 0
	}
	s.inARow, s.lastEnded = s.inARow+1, start+took
	if s.inARow > tolerated {
		s.skipYields, s.lastEnded = int(min(took, 10*time.Millisecond)/parkCost), 0
	}
	return s.inARow > tolerated
}

// yieldOnce is false, and does not yield, when it is time to park.
func (e *Engine) yieldOnce(b *backoff) bool {
	s, phase := &e.waits.starvation, e.YieldPhase
	if b.yielded == 0 && s.skipYields > 0 {
		s.skipYields--
		b.yielded = phase
	}
	if b.yielded >= phase || e.MostYields > 0 && !e.waits.inBulk && b.yields >= e.MostYields && b.yielded >= slowYield {
		return false
	}
	b.yields++
	e.suspendDemands()
	if b.yielded >= demandDelay {
		e.demand()
	}
	start := time.Since(epoch)
	if b.yielded == 0 {
		e.yield(e.Yield)
	} else {
		e.yield(e.YieldAgain)
	}
	took := time.Since(epoch) - start
	if b.yielded += cmp.Or(took, unmeasuredYield); took > slowYield && s.noteSlow(start, took, e.SlowYields) {
		b.yielded = phase
	} else if s.lastEnded == 0 {
		s.lastEnded = start + took
	}
	return true
}

// yield releases the lock around a function that lets others run. Its caller polls
// again afterwards, so it need not hand the polling off.
func (e *Engine) yield(yield func()) {
	e.waits.yielding++
	e.mu.Unlock()
	yield()
	e.lock()
	e.waits.yielding--
}

// pollOnce is for a call that does not wait. If nothing has moved, it lets other
// ranks and the bodies of Start run, which a loop of such calls might starve.
func (e *Engine) pollOnce() {
	if e.drain(onCaller) {
		return
	}
	if e.demand(); e.Spins == 0 || e.counts.Bodies > 0 {
		e.yield(e.Yield)
	}
}
