package engine

// This file records calls for C to replay (package replay), and finishes a collective that C has begun.

import (
	"slices"
	"unsafe"

	"github.com/tutti-mpi/tutti/internal/core/replay"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/fault"
	"github.com/tutti-mpi/tutti/internal/transport"
)

// A Recording is a Script, and what the engine needs to take over from it.
type Recording struct {
	replay.Script // is first, so that the two have one address
	// Adopt is for a nonblocking call. It gives the Request that is to stand for a handle of C's,
	// and runs under the engine's lock, on any goroutine.
	Adopt func(handle int32) *Request

	context      *Context
	record, send call.Record
	dst          layout.Buffer // of a receive
	steps        []step        // of a collective
	lists        []call.List
}

// ReplayConstants are those of the engine that C needs, for the generator of its header.
var ReplayConstants = map[string]int64{
	"eagerFrame": int64(eagerFrame), "mostSendsUnpolled": mostSendsUnpolled, "mostRecentReceives": mostRecentReceives,
	"slowYield": int64(slowYield), "pollsPerPause": pollsPerPause,
}

func recordingOf(script layout.Address[replay.Script]) *Recording {
	return layout.Address[Recording](script).Pointer()
}

// Keep gives C a Recording for the calls with some hash.
func (e *Engine) Keep(hash uint32, r *Recording) {
	e.lock()
	defer e.unlock()
	e.board.Keep(hash, &r.Script)
	e.lends = !e.anyRevoked
}

// start is where b begins, and reports whether C can use it.
func start(b layout.Buffer, longest int) (unsafe.Pointer, bool) {
	bytes, contiguous := b.Bytes()
	return unsafe.Pointer(unsafe.SliceData(bytes)), contiguous && len(bytes) <= longest
}

func (c *Context) longestReplayed() int { return c.engine.link.Route(c.engine.rank).Eager }

// InFragments reports whether a blocking Send of so many bytes goes that way, which C cannot replay.
func (e *Engine) InFragments(size int) bool { return fragments(e.link.Route(e.rank), size, OneWay) }

// RecordSend adds a send to r, and reports whether C can replay it.
func (c *Context) RecordSend(r *Recording, rec *call.Record, src layout.Buffer) bool {
	r.context, r.record, r.send = c, *rec, *rec
	st := c.messageStep(replay.Send, rec, src)
	st.Header.SetRootCount(0, rec.Count)
	var ok bool
	st.Src, ok = start(src, c.longestReplayed())
	r.Steps = append(r.Steps, st)
	return ok && !c.mixed
}

// RecordReceive is RecordSend for a receive or a probe.
func (c *Context) RecordReceive(r *Recording, rec *call.Record, dst layout.Buffer) bool {
	r.context, r.record, r.dst = c, *rec, dst
	st := c.messageStep(replay.Receive, rec, dst)
	var ok bool
	st.Dst, ok = start(dst, longMessage)
	r.Steps = append(r.Steps, st)
	return ok && !c.mixed && (rec.Peer != call.AnySource || c.peers.KeepsNumbers())
}

func (c *Context) messageStep(action replay.Action, rec *call.Record, b layout.Buffer) replay.Step {
	return replay.Step{
		Action: action, Size: uint32(b.Len()), Peer: int32(c.worldRank(rec.Peer)), Source: int32(rec.Peer),
		Header: transport.Header{Subject: c.id, Type: rec.Type.Signature, Tag: uint32(rec.Tag), Call: call.Send, Frame: eagerFrame},
	}
}

// A resumption is a collective that C has begun or, without a Script in its progress, one that is to be recorded.
type resumption struct {
	*Recording
	progress replay.Progress
}

// RecordCollective has the next collective on c recorded in r. That stays Refused if C cannot replay it.
func (c *Context) RecordCollective(r *Recording) {
	c.engine.lock()
	defer c.engine.unlock()
	c.resumed = resumption{Recording: r}
}

// buildFromRecording takes the place of build, in a call that is to be recorded or that C has begun.
func (s *Schedule) buildFromRecording(build func(*Schedule) *fault.Problem) *fault.Problem {
	r, p := s.context.resumed.Recording, s.context.resumed.progress
	if s.context.resumed = (resumption{}); p.Script == 0 {
		r.recordSteps(s, build)
		return build(s)
	}
	s.lists = append(s.lists, r.lists...)
	for i, st := range r.steps {
		if i < int(p.Started) && p.Posted>>i&1 == 0 {
			continue
		}
		if st.kernel != nil && s.nonblocking {
			st.kernel = st.kernel.InMode(p.Mode)
		} else if st.kernel != nil {
			st.kernel = st.kernel.AsCaller()
		}
		if st.waitFirst {
			s.Wait()
		}
		if st.kind == reduceStep {
			s.Reduce(st.kernel, st.dst, st.a, st.b)
		} else {
			s.run(&st)
		}
	}
	return nil
}

// recordSteps builds a call once more, as a nonblocking one that stores every step. It keeps that one's scratch memory.
func (r *Recording) recordSteps(original *Schedule, build func(*Schedule) *fault.Problem) {
	c := original.context
	if c.mixed {
		return
	}
	s := &Schedule{
		context: c, op: &operation{engine: c.engine, context: c, pending: 1}, record: original.record,
		header: original.header, countScale: 1, mode: original.mode, nonblocking: true, storing: true,
	}
	if build(s) != nil || len(s.steps) > replay.MostSteps {
		return
	}
	for i := range s.steps {
		st, ok := r.scriptStep(c, &s.steps[i], original.header)
		if !ok {
			return
		}
		r.Steps = append(r.Steps, st)
	}
	for _, list := range s.lists {
		r.lists = append(r.lists, call.List{Name: list.Name, Values: slices.Clone(list.Values)})
	}
	r.context, r.record, r.steps = c, *original.record, s.steps
	if r.Kind, r.Counter, r.History = replay.Collective, &c.collectives, &c.replayed; original.nonblocking {
		r.Kind = replay.NonblockingCollective
	}
}

// scriptStep reports whether C can run a step.
func (r *Recording) scriptStep(c *Context, from *step, h transport.Header) (replay.Step, bool) {
	h.RootCount, h.Frame = from.rootCount, eagerFrame
	st := replay.Step{AfterWait: from.waitFirst, Reduces: from.kernel != nil, IncomingFirst: from.incomingFirst, Header: h, Size: uint32(from.dst.Len())}
	var dstFits, aFits, bFits bool
	st.Dst, dstFits = start(from.dst, c.longestReplayed())
	st.Src, aFits = start(from.a, c.longestReplayed())
	st.Operand, bFits = start(from.b, c.longestReplayed())
	switch from.kind {
	case sendStep:
		st.Action, st.Peer, st.Size = replay.Send, int32(c.group.World(from.peer)), uint32(from.a.Len())
	case recvStep:
		st.Action, st.Peer = replay.Receive, int32(c.group.World(from.peer))
	case copyStep, reduceStep:
		st.Action = replay.Copy
	default:
		return st, false
	}
	fragmented := from.kind == sendStep && from.mode == OneWay && c.engine.InFragments(from.a.Len())
	return st, dstFits && aFits && bFits && from.place == nil && from.mode != Synchronous && !fragmented &&
		(from.kernel == nil || from.kernel.Op == h.Op && replay.Reduces(h.Op, r.Scalar))
}
