package engine

import (
	"runtime"
	"slices"

	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/transport"
)

// An errand is what a goroutine waits for. Its call's Record goes beside it, or
// escape analysis would move that to the heap.
type errand struct {
	context *Context
	request *Request // that a Wait is for
	latch   *latch   // nil if any message or finished request may end the wait
}

// A latch opens when none of its requests is pending.
type latch struct {
	pending int
	sleeper *sleeper
}

// A dormitory holds the goroutines that sleep. One of them, the watchman, hears
// the transport's bell and makes progress for all.
type dormitory struct {
	sleepers []*sleeper
	nosy     []*sleeper // that no latch will wake
	watchman *sleeper
	armedAt  uint64 // frames received when the watchman fell asleep
	woken    int    // sleepers that have yet to get up
	finished uint64 // latches opened
	wary     int    // waits that are to go to sleep without yielding
	beds     pool[sleeper]
}

type sleeper struct {
	bell  transport.Bell
	woken bool
	index int // in sleepers

	// What it waits for, for reports.
	context *Context
	record  call.Record
	request *Request
	any     bool
}

// await makes progress until ready is true or the job has ended. A rank that has
// returned has no rec.
func (e *Engine) await(ready func() bool, rec *call.Record, why errand) {
	var p patience
	for !ready() && !e.ended {
		switch {
		case e.halted:
			e.sleep(rec, why)
		case e.progress():
			if p = (patience{}); e.contenders.Load() > 0 {
				e.yield(runtime.Gosched)
			}
		case rec == nil:
			e.sleep(rec, why)
		case p.spins < e.Spins && e.contenders.Load() == 0:
			p.spins++
		case !e.linger(&p):
			e.sleep(rec, why)
		}
	}
}

// poll is await for a call that does not wait. It lets other ranks, and the bodies
// of Start, run where a polling loop would keep them from it.
func (e *Engine) poll(ready func() bool) {
	if !e.drain() && (e.Spins == 0 || e.counts.Bodies > 0) && !ready() {
		e.yield(e.Yield)
	}
}

func (e *Engine) yield(yield func()) {
	e.mu.Unlock()
	yield()
	e.lock()
}

func (e *Engine) sleep(rec *call.Record, why errand) {
	watches := e.watchman == nil && !e.halted
	if watches && !e.link.Arm(e.stalled) {
		e.yield(e.Yield) // a frame is being written
		return
	}
	s := e.goToBed(rec, why)
	bell := s.bell
	if watches {
		e.watchman, e.armedAt, bell = s, e.counts.Received, e.link.Bell()
	} else {
		e.handOver()
	}
	e.mu.Unlock()
	<-bell
	e.lock()
	e.getUp(s, why)
}

func (e *Engine) goToBed(rec *call.Record, why errand) *sleeper {
	s := e.beds.get()
	if s.bell == nil {
		s.bell = transport.NewBell()
	}
	s.index, s.context, s.request = len(e.sleepers), why.context, why.request
	s.any = why.request != nil && why.latch == nil
	if rec != nil {
		s.record = *rec
	}
	e.sleepers = append(e.sleepers, s)
	e.counts.Sleeps++
	switch {
	case rec == nil:
	case why.latch != nil && why.latch.sleeper == nil:
		why.latch.sleeper = s
	default:
		e.nosy = append(e.nosy, s)
	}
	return s
}

func (e *Engine) getUp(s *sleeper, why errand) {
	if why.latch != nil && why.latch.sleeper == s {
		why.latch.sleeper = nil
	} else if i := slices.Index(e.nosy, s); i >= 0 {
		e.nosy = without(e.nosy, i)
	}
	if e.watchman == s {
		e.watchman = nil
	}
	if s.woken {
		e.woken--
	}
	last := len(e.sleepers) - 1
	e.sleepers[s.index], e.sleepers[last].index = e.sleepers[last], s.index
	e.sleepers = e.sleepers[:last]
	s.woken, s.context, s.request = false, nil, nil
	e.beds.put(s)
}

func (e *Engine) wake(s *sleeper) {
	if s == nil || s.woken {
		return
	}
	s.woken = true
	e.woken++
	if s == e.watchman {
		e.link.Bell().Ring()
	} else {
		s.bell.Ring()
	}
}

// stir wakes those that wait for no latch in particular.
func (e *Engine) stir() {
	for _, s := range e.nosy {
		e.wake(s)
	}
	e.nosy = e.nosy[:0]
}

// handOver sees to it that a sleeper watches the transport as it is now, when
// the goroutine that holds the lock stops doing so.
func (e *Engine) handOver() {
	switch {
	case e.halted:
	case e.watchman == nil && e.woken == 0:
		e.wake(e.sleepers[len(e.sleepers)-1])
	case len(e.stalled) > 0 || e.armedAt != e.counts.Received:
		e.wake(e.watchman)
	}
}
