package engine

// This file runs the stored steps of nonblocking collectives.
//
// An unfinished Schedule is in exactly one of three states. It is suspended until its
// sends and receives finish; then finishPart resumes it. Or it is in Engine.runnable or
// Engine.needCaller, for the next progress to take. Or one goroutine is advancing it,
// which may have released the lock to run an Op.

import (
	"github.com/tutti-mpi/tutti/internal/data/kernel"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/trace"
	"github.com/tutti-mpi/tutti/internal/fault"
)

// A step is a call of one of a Schedule's methods, stored for later.
type step struct {
	kind          stepKind
	waitFirst     bool
	incomingFirst bool
	mode          SendMode
	peer          int
	rootCount     uint64
	kernel        *kernel.Kernel
	dst, a, b     layout.Buffer
	run           func()
	place         *layout.Buffer
}

type stepKind uint8

const (
	sendStep stepKind = iota
	recvStep
	copyStep
	reduceStep
	runStep
	stageStep
	lendStep
	giveBackStep
)

func (s *Schedule) store(st step) {
	st.waitFirst, st.rootCount = s.waitFirst, s.header.RootCount
	s.long = s.long || max(st.dst.Len(), st.a.Len()) > longMessage
	s.steps, s.storing, s.waitFirst = append(s.steps, st), true, false
}

// idle reports whether all sends and receives of a nonblocking collective have finished.
func (s *Schedule) idle() bool { return s.op.pending == 1 }

// A runner says who makes progress.
type runner uint8

const (
	onCaller  runner = iota // a call of the program that waits or tests
	inPassing               // one that should return soon
	inBackground
)

// resume is called when a suspended Schedule has become idle. Its steps do not run right
// here, in the middle of a frame or an outbox.
func (e *Engine) resume(s *Schedule) {
	if s.suspended = false; s.next == len(s.steps) {
		e.finishSchedule(s)
	} else {
		e.runnable.push(&s.inRunnable, s)
	}
}

// runSchedules advances those that can go on, and reports whether there were any.
func (e *Engine) runSchedules(by runner) (ran bool) {
	for ; !e.halted; ran = true {
		switch {
		case by != inBackground && !e.needCaller.empty():
			e.advance(e.needCaller.pop(), by)
		case !e.runnable.empty():
			e.advance(e.runnable.pop(), by)
		default:
			return ran
		}
	}
	return ran
}

// advance runs steps until one has to wait.
func (e *Engine) advance(s *Schedule, by runner) {
	for s.storing = false; s.next < len(s.steps); s.next++ {
		switch st := &s.steps[s.next]; {
		case st.waitFirst && !s.idle():
			s.suspended = true
			return
		case by == inBackground && st.kind == reduceStep && st.kernel.Op == kernel.User && s.record.Site.InC():
			// A C program's Op may read its thread's own variables.
			e.needCaller.push(&s.inRunnable, s)
			e.wakeCaller()
			return
		default:
			s.run(st)
		}
	}
	if s.suspended = !s.idle() && s.outlastsSteps(); !s.suspended && !e.halted {
		e.finishSchedule(s)
	}
}

// outlastsSteps reports whether s has something that must last until the collective is done.
func (s *Schedule) outlastsSteps() bool {
	return len(s.scratch) > 0 || len(s.lists) > 0 || s.span != trace.Span{}
}

func (s *Schedule) run(st *step) {
	if s.Failed() && st.kind != giveBackStep {
		return
	}
	switch s.header.RootCount = st.rootCount; st.kind {
	case sendStep:
		s.send(st.peer, st.a, st.mode)
	case recvStep:
		s.receive(st.peer, st.dst, st.kernel, st.a, st.incomingFirst, st.place)
	case copyStep:
		s.Copy(st.dst, st.a)
	case reduceStep:
		s.reduce(st.kernel, st.dst, st.a, st.b)
	case runStep:
		st.run()
	case stageStep, lendStep:
		s.stage(st.kind, st.peer, st.a)
	case giveBackStep:
		s.GiveBack()
	}
}

// RunUnlocked calls code of the program, such as an Op, at once and without the engine's
// lock. So that code may make calls itself, and the rank's other goroutines go on however
// long it takes. If it panics or exits its goroutine, the job ends.
func (s *Schedule) RunUnlocked(f func()) {
	c, e, op := s.context, s.context.engine, s.op
	op.running = true
	e.unlock()
	returned := false
	defer func() {
		var cause error
		if !returned && !s.record.Site.InC() { // the C library explains a fault in its buffers itself
			cause = fault.Unwound(e.rank, recover())
		}
		e.lock()
		if cause != nil {
			op.atFault = true
			e.halt(Failure{Cause: cause})
		}
		if op.running = false; e.ended {
			e.announce(op)
		}
		if cause != nil { // an exiting goroutine must not leave its call before that
			e.awaitEnd(c, s.record)
		}
	}()
	f()
	returned = true
}

// RunLocked lets the function that RunUnlocked calls add steps to a blocking collective, and wait for them.
func (s *Schedule) RunLocked(f func()) {
	e := s.context.engine
	e.lock()
	s.op.running = false
	defer func() {
		s.op.running = true
		e.unlock()
	}()
	f()
}
