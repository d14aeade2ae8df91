package engine

// This file runs tasks: requests whose work is the library's own code, such as I/O.
//
// A task is like the body of a Start, but a communicator's tasks run one at a time and in order,
// so any number of them take one goroutine. That goroutine makes progress as the progress goroutine
// does, and so never runs a C program's Op. A call that waits for a task therefore polls like any other.

import (
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/fault"
)

// A task has a hidden duplicate of its communicator, with the same ErrorPolicy.
type task struct {
	op        *operation
	duplicate *Context
	run       func(duplicate *Context)
}

// Enqueue runs a task after those that c has already, as request r. It is a collective without messages.
// run keeps its errors to itself. dst and src are the buffers that it writes and reads, for the checks of Strict.
func (c *Context) Enqueue(r *Request, rec *call.Record, dst, src layout.Buffer, run func(duplicate *Context)) {
	e := c.engine
	e.lock()
	defer e.unlock()
	op, duplicate := c.beginStart(r, rec)
	if op == nil {
		return
	}
	op.isTask, duplicate.ofTask, duplicate.hidden, duplicate.errorPolicy = true, true, true, c.errorPolicy
	if e.Strict() && op.claim(dst) {
		op.watchRead(src)
	}
	t := task{op, duplicate, run}
	if c.tasks = append(c.tasks, t); len(c.tasks) == 1 {
		e.counts.Bodies++
		e.tasksAtWork++
		e.goroutines.Go(func() { e.guarded(func() { c.runTasks(t) }) })
	}
}

// runTasks starts with the first of the queue, and runs without the lock.
func (c *Context) runTasks(t task) {
	for more := true; more; t, more = c.finishTask() {
		t.run(t.duplicate)
	}
}

func (c *Context) finishTask() (next task, more bool) {
	e := c.engine
	e.lock()
	defer e.unlock()
	done := c.tasks[0]
	c.tasks[0], c.tasks = task{}, c.tasks[1:]
	done.duplicate.free(call.Site{})
	if e.finishBody(done.op, nil); len(c.tasks) > 0 {
		return c.tasks[0], true
	}
	e.counts.Bodies--
	e.tasksAtWork--
	return task{}, false
}

// AwaitTasks returns when the tasks that c has now are done, or the job has ended.
func (c *Context) AwaitTasks(rec *call.Record) {
	c.engine.lock()
	defer c.engine.unlock()
	if n := len(c.tasks); n > 0 {
		waiting := *rec
		waiting.Kind = call.Wait
		c.engine.await(c.tasks[n-1].op, &waiting)
	}
}

// revokeTasks fails c's tasks along with c, as other ranks may never start theirs.
func (c *Context) revokeTasks(p *fault.Problem) {
	for _, t := range c.tasks {
		if t.duplicate.revoked == nil {
			t.duplicate.announceRevoked(p.Kind)
			t.duplicate.withdrawCollectives(p)
		}
	}
}

// wakeCaller has a call of the program, if one is parked, run what a task or the progress goroutine may not.
func (e *Engine) wakeCaller() {
	for w := range e.waits.parked.all() {
		if !w.isTask() {
			e.wake(w)
			return
		}
	}
}

func (w *waiter) isTask() bool { return w.context != nil && w.context.ofTask }
