package engine

// This file begins and ends collectives. What lies between is in schedule.go.

import (
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
	"github.com/tutti-mpi/tutti/internal/fault"
)

// Collective makes a collective call on c. build checks the arguments and adds this
// rank's steps to a Schedule, under the engine's lock.
//
// If r is nil, the call is blocking. Otherwise it returns at once, as request r, which
// also gets any error.
func (c *Context) Collective(r *Request, rec *call.Record, build func(*Schedule) *fault.Problem) (err error) {
	e := c.engine
	e.lock()
	defer e.unlock()
	switch {
	case !c.usable() || c.inCollective:
		err = c.refuseCollective(rec)
	case r == nil:
		return c.runBlocking(rec, build)
	default:
		err = c.startNonblocking(r, rec, build)
	}
	if r != nil && err != nil {
		r.Fail(err)
	}
	return err
}

func (c *Context) refuseCollective(rec *call.Record) error {
	c.resumed = resumption{}
	if !c.usable() {
		return c.whyUnusable(rec)
	}
	return c.refuse(rec, diagnose.ConcurrentCollectives(c.describeComm(), c.recordOf(c.lastNumber())))
}

func (c *Context) runBlocking(rec *call.Record, build func(*Schedule) *fault.Problem) (err error) {
	e, s, op := c.engine, &c.blocking, &c.blockingOperation
	e.blockingCollectives++
	s.record = s.begin(rec)
	if p := s.build(build); p != nil {
		s.fail(p)
	}
	if s.Wait(); !c.ofTask {
		e.helpRequests()
	}
	c.inCollective = false
	e.blockingCollectives--
	if !c.collective.unexpected.empty() {
		c.checkOldestUnexpected()
	}

	if op.watch != nil && !e.halted {
		op.endWatch()
	}
	if c.revoked != nil {
		op.failAsRevoked()
	}
	if e.halted {
		if op.atFault {
			return c.errorAtEnd(s.record, causedHalt)
		}
		return c.errorAtEnd(s.record, inProgressAtHalt)
	}
	s.releaseMemory()
	if c.freed {
		c.forgetIfUnused()
	}
	err, op.err = op.err, nil
	return err
}

func (c *Context) startNonblocking(r *Request, rec *call.Record, build func(*Schedule) *fault.Problem) error {
	e := c.engine
	rec.Nonblocking = true
	op, s := c.newOperation(rec), e.schedules.get()
	op.schedule, op.pending = s, 1
	s.op, s.context, s.record, s.nonblocking = op, c, &op.record, true
	if kept := s.begin(rec); c.mixed {
		op.record = *kept
	}
	c.schedules++
	r.attach(op)
	if p := s.build(build); p != nil {
		s.fail(p)
	}
	c.inCollective = false
	if !c.collective.unexpected.empty() {
		c.checkOldestUnexpected()
	}
	if e.halted {
		s.span.End()
		op.close()
		return op.settle(rec, inProgressAtHalt)
	}

	long := s.long
	if e.advance(s, onCaller); long {
		e.progressLong()
	} else if e.pollIsDue() {
		e.drain(inPassing)
	}
	return nil
}

// begin gives a collective the next number on its communicator, and returns its record in the history.
func (s *Schedule) begin(rec *call.Record) *call.Record {
	c := s.context
	c.inCollective = true
	c.collectives++
	kept := c.recordOf(c.lastNumber())
	*kept = *rec
	if s.countScale = 1; c.mixed {
		s.countScale = rec.Type.Size
		recordAcross(kept)
		rec = kept
	}
	if s.mode, s.ofLargeBuffer = Standard, false; rec.Kind.Rooted() {
		s.mode = OneWay
	}
	s.op.number = c.lastNumber()
	h := &s.header
	h.Subject, h.Type, h.Tag = c.id, rec.Type.Signature, c.lastNumber()
	h.Call, h.Op, h.Nonblocking = rec.Kind, rec.Op, rec.Nonblocking && !rec.Kind.OfHalo() // a Halo's two forms match each other
	h.SetRootCount(rec.Peer, rec.Agreed)
	return kept
}

func (s *Schedule) build(build func(*Schedule) *fault.Problem) *fault.Problem {
	if s.context.resumed.Recording != nil {
		return s.buildFromRecording(build)
	}
	return build(s)
}

// fail fails a collective over a mistake of this rank. The other ranks cannot finish it either.
func (s *Schedule) fail(p *fault.Problem) {
	if s.op.fail(p); !s.Failed() {
		s.context.revoke(p.Kind)
	}
}

// finishSchedule gives up the Schedule of a nonblocking collective. The operation is done
// once its last sends and receives are.
func (e *Engine) finishSchedule(s *Schedule) {
	c, op := s.context, s.op
	if c.revoked != nil {
		op.failAsRevoked()
	}
	s.span.End()
	s.releaseMemory()
	clear(s.steps)
	c.schedules--
	*s = Schedule{steps: s.steps[:0], scratch: s.scratch, smallBlock: s.smallBlock, lists: s.lists, loans: s.loans}
	if cap(s.steps) > mostSpareSteps {
		s.steps = nil
	}
	op.schedule = nil
	e.schedules.put(s)
	e.finishPart(op)
	if c.freed {
		c.forgetIfUnused()
	}
}

// mostSpareSteps keeps a spare Schedule from holding memory that grows with the ranks.
const mostSpareSteps = 256

// collectiveNumbered is the unfinished collective of that number, or nil. It is only for errors.
func (c *Context) collectiveNumbered(number uint32) *operation {
	for op := range c.engine.operations.requests() {
		if op.context == c && op.number == number && op.record.Nonblocking {
			return op
		}
	}
	if c.inCollective && c.blockingOperation.number == number {
		return &c.blockingOperation
	}
	return nil
}
