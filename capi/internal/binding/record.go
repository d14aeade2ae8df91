package binding

// This file records a call that has come again, for C to replay (package replay). The call is
// served as ever. On its way it tells the recorder what it does, and what its checks have rested on.

import (
	"slices"
	"sync/atomic"
	"unsafe"

	"github.com/tutti-mpi/tutti/capi/internal/process"
	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/core/replay"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
)

// A recorder is nil in a call that is not recorded, and then the methods that test for that do nothing.
type recorder struct {
	engine.Recording
	caller  process.Frame
	refused bool
}

func (f *frame) beginRecording() {
	key := unsafe.Slice(&f.caller.SP, f.crossing.KeyLength)
	f.recorder = &recorder{caller: *f.caller}
	f.recorder.Number, f.recorder.Key = f.crossing.Number, slices.Clone(key)
}

// recording is nil in a call that is not recorded.
func (f *frame) recording() *engine.Recording {
	if f.recorder == nil {
		return nil
	}
	return &f.recorder.Recording
}

// endRecording is for a call that has succeeded.
func (f *frame) endRecording() {
	r := f.recorder
	if r.refused || r.Kind == replay.Refused {
		r.Recording = engine.Recording{}
	}
	world.Engine().Keep(f.crossing.Hash, &r.Recording)
}

func (r *recorder) refuseIf(unfit bool) {
	if r != nil && unfit {
		r.refused = true
	}
}

func (r *recorder) guard(start unsafe.Pointer, length int) {
	if r.refuseIf(len(r.Guards)+length/8 >= replay.MostGuards); !r.refused {
		r.Guard(start, length)
	}
}

// guardHandle keeps a script from outliving an object, whose handle may then be given to another.
func (r *recorder) guardHandle(h handle, freed *atomic.Bool) {
	if h.isFromTable() {
		r.guard(unsafe.Pointer(freed), int(unsafe.Sizeof(*freed)))
	}
}

// guardObject keeps the object that an address lies in the one that has been checked.
func (r *recorder) guardObject(a Address) {
	if findsObjects {
		r.refuseIf(sanitized || !process.Evidence(int(a), r.caller, r.guard))
	}
}

func (r *recorder) guardBuffer(b buffer) {
	if r.guardHandle(b.t.handle, &b.t.freed); b.size() > 0 {
		r.guardObject(Address(b.span().Lo))
	}
}

// guardArray keeps an array of counts or displacements as it is.
func (r *recorder) guardArray(array ref, n int) {
	if r != nil {
		r.guardObject(array.Address)
		r.guard(array.need(array.name), n*array.width)
	}
}

// recordTransfer adds a send or a receive to a call of the given kind, which may have a status.
func (f *frame) recordTransfer(kind replay.Kind, c *communicator, t *transfer, out statuses) {
	r := f.recorder
	r.Kind, r.Statuses = kind, uintptr(out)
	r.guardHandle(c.handle, &c.freed)
	r.guardBuffer(t.buffer)
	r.refuseIf(!t.record(&r.Recording, c, f.origin))
}

// record reports whether C can replay t.
func (t *transfer) record(r *engine.Recording, c *communicator, o origin) bool {
	rec, kind := o.record(), call.Send
	if rec.Type = t.core.Element; t.mode == receiving {
		kind = call.Recv
	}
	return (t.mode == standard || t.mode == receiving) && !t.needsLanding && c.RecordMessage(r, rec, kind, t.memory(), t.peer, t.tag)
}

func (t *transfer) requestKind() requestKind {
	if t.mode == receiving {
		return receiveRequest
	}
	return sendRequest
}

// recordStart adds the persistent request that an argument holds. Its buffer is checked only once anyway.
func (r *recorder) recordStart(at ref, started *request) {
	if r == nil {
		return
	}
	p, part := started.persistent, new(engine.Recording)
	if p.plan != nil || p.partitioned != nil || p.sections != nil || !p.transfer.record(part, started.comm, started.origin) {
		r.refused = true
		return
	}
	// C finds a request by the low bits of its handle's slot.
	r.refuseIf(slices.ContainsFunc(r.Parts, func(other *replay.Script) bool {
		return (handle(other.Handle).slot()-started.handle().slot())%replay.MostRequests == 0
	}))
	part.Kind, part.Handle, p.recorded = replay.Nonblocking, started.held, true
	part.Adopt = func(int32) *engine.Request {
		// The program's last use of the request in Go came before C started it. The race detector cannot see C
		// pass the gate, but it orders any call into C after every return to C.
		host.Sanitized()
		started.kind, started.active = p.transfer.requestKind(), true
		return &started.core
	}
	r.Kind, r.Parts = replay.Start, append(r.Parts, &part.Script)
	r.guard(at.need(at.name), at.width)
	r.guardHandle(started.handle(), &p.freed)
}

// recordRequest is recordTransfer for a call that gives a request.
func (f *frame) recordRequest(c *communicator, t *transfer, out ref) {
	f.recordTransfer(replay.Nonblocking, c, t, MPI_STATUS_IGNORE)
	f.recordHandle(c, t.requestKind(), out)
}

// recordHandle notes where a call's request goes, and what Go makes of that if it must take it over.
func (f *frame) recordHandle(c *communicator, kind requestKind, out ref) {
	made := request{comm: c, origin: f.origin, kind: kind, active: true}
	f.recorder.Requests, f.recorder.HandleSize = uintptr(out.Address), out.width
	f.recorder.Adopt = func(h int32) *engine.Request { return requests.adopt(handle(h), &made) }
}

func (f *frame) recordProbe(c *communicator, source, tag int, out statuses) {
	r := f.recorder
	r.Kind, r.Statuses = replay.Probe, uintptr(out)
	r.guardHandle(c.handle, &c.freed)
	r.refuseIf(source == call.NoRank || !c.RecordMessage(&r.Recording, f.origin.record(), call.Probe, layout.Buffer{}, source, tag))
}

func (r *recorder) recordWait(array ref, n int, out statuses) {
	if r == nil {
		return
	}
	r.Kind, r.Requests, r.RequestCount, r.HandleSize, r.Statuses = replay.Wait, uintptr(array.Address), n, array.width, uintptr(out)
	if n > 1 {
		r.guardObject(array.Address)
		r.guardObject(Address(out))
	}
}

// recordCollective comes just before the call of the core, which sets the script's kind and its steps.
// C can do none of the binding's own work, so each buffer must be in one piece, and there must be one group.
func (r *recorder) recordCollective(c *communicator, p *plan) {
	const mostBytes = 256 << 10 // spares a long call a trial that would fail
	r.guardHandle(c.handle, &c.freed)
	r.refuseIf(c.IsInter())
	for _, b := range slices.Concat([]buffer{p.src.buffer, p.dst.buffer}, p.src.parts, p.dst.parts) {
		if b.t != nil && !r.refused {
			r.guardBuffer(b)
			r.refuseIf(!b.memory().Contiguous() || b.size() > mostBytes)
		}
	}
	if p.kernel != nil && !r.refused {
		r.Scalar = p.src.t.Scalar
		r.refuseIf(!replay.Reduces(p.kernel.Op, r.Scalar))
	}
	if !r.refused {
		c.RecordCollective(&r.Recording)
	}
}
