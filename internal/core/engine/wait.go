package engine

// This file parks the goroutines that wait in a call, and wakes them.
//
// A goroutine first polls, as the WaitPolicy says. Then it adds a waiter to the
// operations that it waits for, and parks. Whoever completes an operation wakes that
// operation's waiters and no others, so thousands of goroutines can wait cheaply.
//
// One parked goroutine, the poller, sleeps on the transport's bell and makes progress
// for all when that rings. The others sleep on bells of their own.
//
// Invariant: when the lock is released while goroutines are parked, then one of them is
// the poller and the bell is armed for the engine's present state, or one has been woken
// or is yielding, and will take the lock. handOffPolling restores this.
//
// Any wake-up may be spurious, so every wait is a loop.

import (
	"slices"

	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/transport"
)

type waitQueue struct {
	parked list[waiter]
	// joining holds the waiters for the body of a Start. They do not poll: an armed bell
	// would slow the body's own messages down.
	joining list[waiter]

	poller  *waiter
	armedAt uint64 // counts.Received when the poller parked

	woken      int // waiters that have yet to take the lock
	yielding   int // goroutines in yield
	starvation starvation
	inBulk     bool // see MostYields

	spare pool[waiter]
}

// A waiter is a goroutine that parks.
type waiter struct {
	bell    transport.Bell
	woken   bool
	inQueue node[waiter]

	// What it waits for, for reports. The context is nil on a rank that has returned.
	context    *Context
	record     call.Record
	op         *operation
	anyRequest bool // op is only one of those that would do
}

// hasWaitingCall reports whether a call other than the lock's holder will make progress.
func (e *Engine) hasWaitingCall() bool { return e.waits.yielding > 0 || !e.waits.parked.empty() }

// await makes progress until op has nothing pending or the job has ended. rec is the
// call that waits. Another goroutine may finish the same request meanwhile, and op then
// has a new generation.
func (e *Engine) await(op *operation, rec *call.Record) {
	var b backoff
	if op.context.ofTask {
		b.by = inBackground
	}
	e.beginWait()
	for generation := op.generation; op.pending > 0 && op.generation == generation && !e.ended; {
		if op.hasBody() {
			e.awaitBody(op, rec)
		} else if !e.pollOrBackOff(&b) {
			e.parkFor(op, rec)
		}
	}
	e.resumeDemands(b.by)
}

// parkFor parks once, until op is complete at the latest.
func (e *Engine) parkFor(op *operation, rec *call.Record) {
	w, queue := e.newWaiter(op.context, rec), &e.waits.parked
	if op.hasBody() {
		queue = &e.waits.joining
	}
	w.op = op
	op.addWaiter(w)
	e.park(w, queue)
	op.removeWaiter(w)
	e.releaseWaiter(w)
}

// awaitEnd waits until the job has ended. c and rec say in which call.
func (e *Engine) awaitEnd(c *Context, rec *call.Record) {
	for !e.ended {
		if e.halted || !e.progress(onCaller) {
			w := e.newWaiter(c, rec)
			e.park(w, &e.waits.parked)
			e.releaseWaiter(w)
		}
	}
}

func (e *Engine) newWaiter(c *Context, rec *call.Record) *waiter {
	w := e.waits.spare.get()
	if w.bell.C == nil {
		w.bell = transport.NewBell()
	}
	if w.context = c; c != nil {
		w.record = *rec
	}
	return w
}

func (e *Engine) releaseWaiter(w *waiter) {
	w.context, w.op, w.anyRequest = nil, nil, false
	e.waits.spare.put(w)
}

func (op *operation) addWaiter(w *waiter) {
	all := op.needWaiters()
	all.parked = append(all.parked, w)
}

func (op *operation) removeWaiter(w *waiter) {
	if i := slices.Index(op.waiters.parked, w); i >= 0 {
		op.waiters.parked = slices.Delete(op.waiters.parked, i, i+1)
	}
}

func (e *Engine) wakeWaiters(op *operation) {
	if op.waiters == nil {
		return
	}
	for _, w := range op.waiters.parked {
		e.wake(w)
	}
	op.waiters.parked = op.waiters.parked[:0]
}

// park releases the lock until w is woken or, if w becomes the poller, a frame arrives.
func (e *Engine) park(w *waiter, queue *list[waiter]) {
	if e.postponed != nil {
		e.halt(Failure{Cause: e.postponed})
	}
	q := &e.waits
	polls := queue == &q.parked && q.poller == nil && !e.halted
	if polls && !e.link.Arm(e.outboxes.stalled) {
		e.yield(e.Yield) // a frame is being written
		w.resetWoken(q)
		return
	}
	q.inBulk = false
	e.polls.forget()
	e.demand()
	e.stopPushing()
	e.shrinkPools()
	queue.push(&w.inQueue, w)
	e.counts.Sleeps++
	e.counts.Asleep++
	e.polls.callers.setParked(true)
	bell, sleep := w.bell, e.Sleep
	if w.isTask() {
		sleep = nil // which would keep a thread
		e.tasksAtWork--
	}
	if polls {
		q.poller, q.armedAt, bell = w, e.counts.Received, e.link.Bell()
		e.mu.Unlock()
	} else {
		e.unlock()
	}

	bell.Await(sleep)

	e.lock()
	e.polls.callers.setParked(false)
	if e.counts.Asleep--; w.isTask() {
		e.tasksAtWork++
	}
	queue.remove(&w.inQueue)
	if w.resetWoken(q); polls {
		q.poller = nil
	}
}

func (w *waiter) resetWoken(q *waitQueue) {
	if w.woken {
		w.woken = false
		q.woken--
	}
}

func (e *Engine) wake(w *waiter) {
	if w.woken {
		return
	}
	w.woken = true
	e.waits.woken++
	if w == e.waits.poller {
		e.link.Bell().Ring()
	} else {
		w.bell.Ring()
	}
}

// handOffPolling makes a parked goroutine watch the transport, when the goroutine that
// holds the lock stops doing so.
func (e *Engine) handOffPolling() {
	if !e.needCaller.empty() && !e.halted { // the poller may be a task, and the call that was woken for this may be leaving
		e.wakeCaller()
	}
	switch q := &e.waits; {
	case e.halted:
	case q.poller == nil:
		if q.woken == 0 {
			e.wake(q.parked.last.item)
		}
	case q.armedAt != e.counts.Received || e.hasLocalWork():
		e.wake(q.poller) // the bell may have been rung, or not be armed for a stalled outbox
	}
}
