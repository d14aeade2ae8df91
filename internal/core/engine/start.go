package engine

// This file runs the bodies of Start.
//
// A body usually gets a goroutine at once. But starting one wakes a thread, which takes many
// times as long as a short collective, and is wasted if the caller only waits for the body. So
// the engine remembers the call sites whose Wait came at once. It defers the next body from such
// a site, and Wait runs that on its own goroutine. If anything else makes progress first, the
// progress goroutine included, the body gets a goroutine after all and the site is forgotten.
//
// At most one body is deferred, so a body that runs in Wait never waits for a deferred one.

import (
	"context"
	"errors"
	"runtime/pprof"
	"slices"
	"time"

	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/fault"
)

// A body is the function of a Start.
type body struct {
	op        *operation // nil if there is no body
	duplicate *Context
	run       func(duplicate *Context) error
	labels    context.Context // the profiler labels of the rank
}

type bodies struct {
	deferred body

	latest      *operation // that got a goroutine at once
	latestAt    time.Duration
	waitedSites ring[call.Site]
}

// atOnce is less time than a goroutine takes to start on another thread.
const atOnce = 2 * time.Microsecond

// Start runs a body in the background, as request r, with a duplicate of c that it frees
// afterwards. It is a collective without messages.
func (c *Context) Start(labels context.Context, r *Request, rec *call.Record, run func(duplicate *Context) error) {
	e := c.engine
	e.lock()
	defer e.unlock()
	op, duplicate := c.beginStart(r, rec)
	if op == nil {
		return
	}
	b := body{op, duplicate, run, labels}
	e.goroutines.Add(1)
	if e.launchDeferred(); slices.Contains(e.bodies.waitedSites.slots[:], rec.Site) {
		e.bodies.deferred = b
		e.needsProgress(b.op)
		return
	}
	e.counts.Bodies++
	go e.runBody(b, true)
	e.bodies.latest, e.bodies.latestAt = b.op, time.Since(epoch)
}

// beginStart makes r the request of a body or a task, and opens the duplicate for that. If it cannot, r fails and op is nil.
func (c *Context) beginStart(r *Request, rec *call.Record) (op *operation, duplicate *Context) {
	id, err := c.countStart(rec)
	if err != nil {
		r.Fail(err)
		return nil, nil
	}
	op, duplicate = c.newOperation(rec), c.engine.openContext(id, c.group, c.rank, rec)
	op.number, op.pending, op.running = c.lastNumber(), 1, true
	r.attach(op)
	return op, duplicate
}

// countStart gives a Start its place among c's collectives, and returns the id of its duplicate.
func (c *Context) countStart(rec *call.Record) (id uint64, err error) {
	if !c.usable() || c.inCollective {
		return 0, c.refuseCollective(rec)
	}
	err = c.runBlocking(rec, func(s *Schedule) *fault.Problem {
		id = s.ChildID(0)
		// Over all ranks, these terms cancel out only if each made this call.
		term := id
		if c.rank == 0 {
			term -= id * uint64(c.group.Size())
		}
		if c.revoked == nil {
			c.balance, c.engine.counts.Balance = c.balance+term, c.engine.counts.Balance+term
		}
		return nil
	})
	return id, err
}

// takeDeferred is the deferred body, which the caller must run.
func (e *Engine) takeDeferred() body {
	b := e.bodies.deferred
	e.bodies.deferred, b.op.inBackground = body{}, false
	e.finishInBackground()
	return b
}

// launchDeferred gives the deferred body a goroutine, and reports whether there was one.
func (e *Engine) launchDeferred() bool {
	if e.bodies.deferred.op == nil {
		return false
	}
	b, sites := e.takeDeferred(), e.bodies.waitedSites.slots[:]
	sites[slices.Index(sites, b.op.record.Site)] = call.Site{}
	e.counts.Bodies++
	go func() {
		pprof.SetGoroutineLabels(b.labels) // the goroutine that launches it may be any
		e.runBody(b, true)
	}()
	return true
}

// awaitBody is one turn of a wait for a Start.
func (e *Engine) awaitBody(op *operation, rec *call.Record) {
	if op == e.bodies.deferred.op {
		e.runInWait(e.takeDeferred(), rec)
		return
	}
	if e.launchDeferred(); op == e.bodies.latest && time.Since(epoch)-e.bodies.latestAt < atOnce {
		*e.bodies.waitedSites.next() = op.record.Site
	}
	e.bodies.latest = nil
	e.parkFor(op, rec)
}

// runInWait runs a body on the goroutine that waits for it. Reports show that Wait as they
// would if it were parked.
func (e *Engine) runInWait(b body, rec *call.Record) {
	w := e.newWaiter(b.op.context, rec)
	w.op = b.op
	e.waits.joining.push(&w.inQueue, w)
	waiting := e.polls.callers.remove() // its Dones are not the body's
	e.unlock()
	defer func() {
		e.lock()
		e.polls.callers.restore(waiting)
		e.waits.joining.remove(&w.inQueue)
		w.resetWoken(&e.waits)
		e.releaseWaiter(w)
	}()
	e.runBody(b, false)
}

// runBody runs without the lock.
func (e *Engine) runBody(b body, ownGoroutine bool) {
	if ownGoroutine {
		e.lock()
		e.polls.callers.enlistBody()
		e.unlock()
	}
	fault.Guard(e.rank, func() error { return b.run(b.duplicate) }, func(err error) {
		defer e.goroutines.Done()
		e.lock()
		defer e.unlock()
		if ownGoroutine {
			e.counts.Bodies--
		}
		e.polls.callers.remove()
		b.duplicate.free(call.Site{})
		e.finishBody(b.op, err)
	})
}

func (e *Engine) finishBody(op *operation, err error) {
	if op.running = false; err == nil {
		e.finishPart(op)
		return
	}
	if op.atFault = true; !errors.Is(err, fault.ErrAborted) {
		op.err = err
	}
	if e.halt(Failure{Cause: err}); e.ended {
		e.announce(op)
	}
}
