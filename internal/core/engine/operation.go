package engine

import (
	"github.com/tutti-mpi/tutti/internal/diag/call"
)

// An operation is a call in progress: a send, a receive, a probe, a collective or the
// body of a Start. It is done when nothing is pending.
//
// Operations are reused once the program has seen them succeed. A
// Request that still points to one then finds another generation in it. One that has
// failed is never reused, so that it can keep its error.
type operation struct {
	engine     *Engine // never changes, so a Request can find the lock
	context    *Context
	record     call.Record
	index      int32 // in the operationTable
	generation uint32
	// pending counts its unfinished sends and receives, and one more for a nonblocking
	// schedule or a body that has yet to finish.
	pending int32

	// number is that of a collective on its communicator, or of a message among those
	// of its sender.
	number uint32

	isOpenRequest bool // the program has a Request for it, and has yet to see that done
	inBackground  bool // it counts in Engine.unfinished
	running       bool // an Op or a body of the program runs for it, outside the lock
	isTask        bool
	cancelled     bool
	detached      bool // the program has given up its Request, so no call can return its error
	atFault       bool // for the job's end

	err error

	own      *ownMessage  // nil until it is needed; it stays with the operation when that is reused
	waiters  *waiters     // likewise
	schedule *Schedule    // while a collective has steps left
	watch    *bufferWatch // under Strict
}

// An ownMessage is the part of an operation that only the program's own sends and receives
// need. Collectives, of which a program may have thousands pending, are spared its size.
type ownMessage struct {
	status packedStatus
	bytes  int // that a receive has taken
	checks messageChecks

	send *send // while it goes by rendezvous

	receive  receive
	allocate Allocator // of a receive that has no buffer yet
	filled   func()

	partitioned *Partitioned // means something only while the operation is of that kind
}

func (op *operation) needOwn() *ownMessage {
	if op.own == nil {
		op.own = &ownMessage{receive: receive{op: op}}
	}
	return op.own
}

// status is zero unless op is a receive.
func (op *operation) status() packedStatus {
	if op.own == nil {
		return packedStatus{}
	}
	return op.own.status
}

// rendezvous is nil unless op is a send whose message goes that way.
func (op *operation) rendezvous() *send {
	if op.own == nil {
		return nil
	}
	return op.own.send
}

// isPosted reports whether op is a receive that no message has matched.
func (op *operation) isPosted() bool { return op.own != nil && op.own.receive.inPosted.item != nil }

// waiters are those who must be told of an operation's end.
type waiters struct {
	parked  []*waiter
	done    chan struct{} // nil unless the program has asked for it
	holders []*caller     // of that channel
	// followers each have the operation's end pending (follow.go).
	followers []*operation
}

func (op *operation) needWaiters() *waiters {
	if op.waiters == nil {
		op.waiters = new(waiters)
	}
	return op.waiters
}

// A Status describes a message that was received or probed. In a call from Go its Count is
// in the sender's elements, and in one from C in bytes.
type Status struct{ Source, Tag, Count int }

// noMessage is the Status of a receive from NoRank, or of one that was cancelled.
var noMessage = Status{Source: call.NoRank, Tag: call.AnyTag}

func (c *Context) newOperation(rec *call.Record) *operation {
	op := c.engine.operations.take(c.engine)
	op.context = c
	op.record = *rec
	return op
}

// hasBody reports whether op is a Start whose body has yet to return.
func (op *operation) hasBody() bool { return op.running && op.record.Kind == call.Start && !op.isTask }

// finishPart notes that one of the things that op has pending has finished.
func (e *Engine) finishPart(op *operation) {
	switch op.pending--; {
	case op.pending == 0:
		if e.completed++; op.inBackground {
			op.inBackground = false
			e.finishInBackground()
		}
		if w := op.waiters; w != nil && (len(w.parked)+len(w.followers) > 0 || w.done != nil) {
			e.announce(op)
			e.finishFollowers(w)
		}
	case op.pending == 1 && op.schedule != nil && op.schedule.suspended:
		e.resume(op.schedule)
	}
}

// announce tells everyone who waits for op that they need not any longer.
func (e *Engine) announce(op *operation) {
	e.wakeWaiters(op)
	if w := op.waiters; w != nil && w.done != nil {
		op.endWatchIfDone()
		e.polls.closeDone(w)
	}
}

// wait is the rest of a blocking call whose operation has been started.
func (op *operation) wait(rec *call.Record) (Status, error) {
	e := op.engine
	e.await(op, rec)
	if op.needsChecks() && op.settle(rec, inProgressAtHalt) != nil {
		op.close()
		return op.status().unpack(), op.err
	}
	status := op.status()
	op.release(rec)
	return status.unpack(), nil
}

// needsChecks is false for the usual operation, which has succeeded once it is done.
func (op *operation) needsChecks() bool {
	return op.pending > 0 || op.err != nil || op.atFault || op.watch != nil || op.own != nil && op.own.checks.late != nil
}

// settle finds the error of op, which is done or never will be. If op has failed with
// the job, settle waits for the job's end.
func (op *operation) settle(rec *call.Record, role haltRole) error {
	if op.endWatchIfDone(); op.pending == 0 && !op.atFault {
		return op.err
	}
	if op.atFault {
		role = causedHalt
	}
	err := op.context.errorAtEnd(rec, role)
	for op.running { // it may still be writing to the program's buffers
		op.engine.parkFor(op, rec)
	}
	if op.err == nil { // or else it is that of a body, or another goroutine has been here
		op.err = err
	}
	if op.own != nil {
		op.own.status = packedStatus{}
	}
	return op.err
}

// close takes op out of the table for good: it has failed, or has been abandoned.
func (op *operation) close() {
	table := &op.engine.operations
	if op.isOpenRequest = false; op.own != nil {
		op.own.checks = messageChecks{}
	}
	table.giveBack(op)
	table.dropSpare()
}

// release makes an operation that has succeeded a spare one. rec is the call in which the
// program has seen that.
func (op *operation) release(rec *call.Record) {
	c, table := op.context, &op.engine.operations
	if c.Trace != nil {
		op.traceOutcome(rec)
	}
	op.generation++
	if m := op.own; m != nil {
		m.status, m.bytes = packedStatus{}, 0
		m.checks = messageChecks{} // in a tuple it would be copied from the stack, which stalls
	}
	op.isOpenRequest, op.isTask, op.cancelled, op.detached = false, false, false, false
	if table.giveBack(op); table.tooManySpares() {
		table.dropSpare()
	}
}

// traceOutcome tells the trace what the call rec has seen succeed.
func (op *operation) traceOutcome(rec *call.Record) {
	if ch, m := op.context.Trace, op.own; op.record.Kind.Receives() {
		ch.Received(rec, int(m.status.source), int(m.status.tag), int(op.number), m.bytes)
	} else {
		ch.Completed(rec, &op.record, op.number)
	}
}
