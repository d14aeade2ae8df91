package engine

// This file lets a window (package rma) run a protocol of its own on the engine's frames. The
// engine delivers those, even while the rank computes, and does the window's waiting.

import (
	"errors"
	"maps"
	"runtime"
	"slices"
	"unsafe"

	"github.com/tutti-mpi/tutti/internal/core/replay"
	"github.com/tutti-mpi/tutti/internal/data/kernel"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
	"github.com/tutti-mpi/tutti/internal/fault"
	"github.com/tutti-mpi/tutti/internal/transport"
)

// A Server is one rank's end of such a protocol. The engine calls it under its lock, on any goroutine.
type Server interface {
	// Handle takes a frame from a rank of the Context. An error means that no Server could have sent it.
	Handle(from int, kind uint8, argument uint64, payload []byte) error
	// SendHeld sends what the Server has held back since it called Hold.
	SendHeld()
	// CatchUp has the Server call CountCollectives, if it has any to count.
	CatchUp()
	// Locks are the calls whose locks the rank still holds.
	Locks() []call.Record
}

// A Service is a Server's hold on the engine. Its methods need Lock, unless they say otherwise.
type Service struct {
	*Engine
	context          *Context
	server           Server
	listens, holding bool
}

type services struct {
	byID      map[uint64]*Service
	holding   []*Service
	listening int
}

// Serve gives a Server the frames that its likes on c's other ranks send. If it listens, it gets them
// while the rank computes too. It must not be sent any before this returns. It needs no lock.
func (c *Context) Serve(server Server, listens bool) *Service {
	e := c.engine
	e.lock()
	defer e.unlock()
	s := &Service{Engine: e, context: c, server: server, listens: listens}
	if e.services.byID == nil {
		e.services.byID = map[uint64]*Service{}
	}
	if e.services.byID[c.id] = s; listens {
		e.services.listening++
		e.unfinished++
	}
	return s
}

// Close has the engine drop the frames that still come.
func (s *Service) Close() {
	if delete(s.services.byID, s.context.id); s.listens {
		s.listens = false
		s.services.listening--
		s.finishInBackground()
	}
}

// Lock takes the engine's lock, which so guards the Server's state too.
func (s *Service) Lock()   { s.lock() }
func (s *Service) Unlock() { s.unlock() }

// Stopping reports whether the job is ending. It needs no lock.
func (s *Service) Stopping() bool { return s.stopping.Load() }

// GuardRunning keeps C from replaying a script once Stopping is true.
func (s *Service) GuardRunning(script *replay.Script) {
	script.Guard(unsafe.Pointer(&s.stopping), int(unsafe.Sizeof(s.stopping)))
}

// Halted is Stopping for a caller with the lock. Once it is true, the Server gets no more frames.
func (s *Service) Halted() bool {
	s.halted = s.halted || s.Stopping()
	return s.halted
}

// Check is the error of a call that cannot start, as the job has ended or the Context is freed.
func (s *Service) Check(rec *call.Record) error {
	if s.Halted() || s.context.freed {
		return s.context.whyUnusable(rec)
	}
	return nil
}

// Refuse is the Context's.
func (s *Service) Refuse(rec *call.Record, p *fault.Problem) error { return s.context.refuse(rec, p) }

// RefuseLater is for a mistake in a deferred call, which the rank's own error must outrank. It ends
// the job when the rank next sleeps in a call, or returns without an error.
func (s *Service) RefuseLater(rec *call.Record, p *fault.Problem) {
	if s.postponed == nil {
		s.postponed = s.context.explain(rec, p)
	}
}

// Free is the Context's.
func (s *Service) Free(site call.Site) { s.context.free(site) }

// Chunk is the longest payload of a frame to a rank.
func (s *Service) Chunk(to int) int { return s.link.Route(s.context.group.World(to)).Chunk }

// Send sends a frame now or later, and is done with payload.
func (s *Service) Send(to int, kind uint8, argument uint64, payload layout.Buffer) {
	c := s.context
	s.unfinished++
	s.sendFrame(c.group.World(to), outgoing{
		header:  transport.Header{Frame: serviceFrame, Subject: c.id, Tag: uint32(c.rank), Op: kernel.Op(kind), RootCount: argument},
		payload: payload, volatile: true, inBackground: true,
	})
}

func (e *Engine) serve(f *transport.Frame) {
	h := f.Header
	s := e.services.byID[h.Subject]
	if s == nil {
		return
	}
	from, g := int(h.Tag), s.context.group
	err := errStranger
	if from >= 0 && from < g.Size() && g.World(from) == f.From {
		err = s.server.Handle(from, uint8(h.Op), h.RootCount, f.Payload)
	}
	if err != nil {
		e.halt(Failure{Cause: diagnose.BadFrame(e.rank, f.From, s.context.describeComm(), err)})
	}
}

// Hold has SendHeld called when a call of the rank next waits or tests, or else by the progress goroutine. The Service must listen.
func (s *Service) Hold() {
	if !s.holding {
		s.holding, s.services.holding = true, append(s.services.holding, s)
	}
}

func (e *Engine) sendHeld() bool {
	all := e.services.holding
	e.services.holding = all[:0]
	for _, s := range all {
		s.holding = false
		s.server.SendHeld()
	}
	clear(all)
	return len(all) > 0
}

// A Pending is a call of a Service that has parts to finish. The zero value is none.
type Pending struct{ op *operation }

// Begin makes a Pending without parts. Wait or Attach must follow.
func (s *Service) Begin(rec *call.Record) Pending { return Pending{s.context.newOperation(rec)} }

// Add adds a part, and returns p for whoever is to Finish that.
func (p Pending) Add() Pending {
	p.op.pending++
	return p
}

// Finish finishes a part.
func (p Pending) Finish() { p.op.engine.finishPart(p.op) }

// Wait returns when all parts have finished. It releases the lock meanwhile.
func (p Pending) Wait(rec *call.Record) error {
	_, err := p.op.wait(rec)
	return err
}

// Attach makes r the handle on p.
func (p Pending) Attach(r *Request) { r.attach(p.op) }

// Poll makes progress for a call that does not wait, and releases the lock meanwhile. If found is false
// afterwards, the call counts as a poll in vain.
func (s *Service) Poll(rec *call.Record, found func() bool) bool {
	if s.pollOnce(); found() {
		return true
	}
	s.context.notePoll(rec, nil)
	return false
}

// Pause is for a rank that may be polling a window's memory. It does what a Test would: it takes in frames, sends
// what is held, and lets those run that share its core. It takes the lock itself.
func (s *Service) Pause() {
	s.lock()
	defer s.unlock()
	s.pollOnce()
}

// HasOwnCore reports whether the rank may spin. It needs no lock, and nor does Relax.
func (s *Service) HasOwnCore() bool { return s.hasOwnCore() }

// Relax lets other goroutines and other processes run.
func (s *Service) Relax() {
	runtime.Gosched()
	s.Yield()
}

// Contacts grows with each call by which the rank may tell another something, or learn something. A collective counts once. open is
// the calls and requests that have begun, and may yet tell it something.
func (s *Service) Contacts() (count uint64, open int) {
	return s.contacts + s.counts.Collected, s.openCalls()
}

// NoteContact counts such a call of the Server's own.
func (s *Service) NoteContact() { s.contacts++ }

// describeLocks lists the locks that the rank holds, in an order that does not vary.
func (e *Engine) describeLocks() (calls []diagnose.Call) {
	for _, id := range slices.Sorted(maps.Keys(e.services.byID)) {
		s := e.services.byID[id]
		for _, rec := range s.server.Locks() {
			if len(calls) < diagnose.MostLocks {
				calls = append(calls, s.context.describe(&rec))
			}
		}
	}
	return calls
}

var errStranger = errors.New("that rank is not the one that the frame names")
