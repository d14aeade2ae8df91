package binding

// This file shows the engine's statistics as performance variables.

import (
	"slices"

	"github.com/tutti-mpi/tutti/capi/internal/shared"
	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/core/replay"
)

// A pvar is a level, which can only be read, or else a sum, which each handle starts, stops and resets for itself.
type pvar struct {
	name, meaning string
	class         int
	value         func(*engine.Statistics) int
}

var pvars = slices.Concat(
	volumePvars("", "sent", "point-to-point messages that this rank has sent", func(s *engine.Statistics) replay.Volume { return s.Sent[replay.PointToPoint] }),
	volumePvars("", "received", "point-to-point messages that this rank's receives have matched", func(s *engine.Statistics) replay.Volume { return s.Received[replay.PointToPoint] }),
	volumePvars("collective_", "sent", "messages that this rank has sent within collectives", func(s *engine.Statistics) replay.Volume { return s.Sent[replay.OfCollectives] }),
	volumePvars("collective_", "received", "messages that this rank has received within collectives", func(s *engine.Statistics) replay.Volume { return s.Received[replay.OfCollectives] }),
	[]pvar{
		{"unexpected_recvq_length", "The messages that have reached this rank before their receives.", MPI_T_PVAR_CLASS_LEVEL, func(s *engine.Statistics) int { return s.Unexpected }},
		{"unexpected_recvq_buffer_size", "The bytes of memory that those messages take.", MPI_T_PVAR_CLASS_LEVEL, func(s *engine.Statistics) int { return s.UnexpectedBytes }},
		{"posted_recvq_length", "The receives that wait for their messages.", MPI_T_PVAR_CLASS_LEVEL, func(s *engine.Statistics) int { return s.Posted }},
		{"active_requests", "The requests that this rank has not seen done.", MPI_T_PVAR_CLASS_LEVEL, func(s *engine.Statistics) int { return s.Requests }},
	})

func volumePvars(prefix, verb, what string, of func(*engine.Statistics) replay.Volume) []pvar {
	return []pvar{
		{prefix + "messages_" + verb, "The " + what + ".", MPI_T_PVAR_CLASS_COUNTER, func(s *engine.Statistics) int { return int(of(s).Messages) }},
		{prefix + "bytes_" + verb, "The bytes of the " + what + ".", MPI_T_PVAR_CLASS_AGGREGATE, func(s *engine.Statistics) int { return int(of(s).Bytes) }},
	}
}

func (v *pvar) isLevel() bool { return v.class == MPI_T_PVAR_CLASS_LEVEL }

func (v *pvar) now() int {
	if phase() == shared.Unborn {
		return 0
	}
	return v.value(new(world.Engine().Statistics()))
}

type pvarSession struct{ handles []handle }

// A pvarHandle's value is its offset and, while it is started, that of its variable.
type pvarHandle struct {
	*pvar
	started bool
	offset  int
}

// swap gives h a value and a state, and returns the value that it had. It asks the engine once, and so loses no message.
func (h *pvarHandle) swap(started bool, value func(old int) int) (old int) {
	now := h.now()
	old = h.offset + number(h.started)*now
	h.started, h.offset = started, value(old)-number(started)*now
	return old
}

func (f *frame) TPvarGetNum(out ref) { out.set(len(pvars)) }

func (f *frame) TPvarGetIndex(name chars, class int, out ref) {
	out.set(toolIndex(pvars, func(v pvar) bool { return v.class == class && v.name == name.text("name") }))
}

func (f *frame) TPvarGetInfo(index int, name chars, nameRoom, verbosity, class, datatype, enum ref, meaning chars, meaningRoom, bind, readOnly, continuous, atomic ref) {
	v := toolItem(pvars, index)
	name.offerText(v.name, nameRoom)
	meaning.offerText(v.meaning, meaningRoom)
	verbosity.offer(MPI_T_VERBOSITY_USER_BASIC)
	class.offer(v.class)
	datatype.offer(MPI_UNSIGNED_LONG_LONG)
	enum.offer(MPI_T_ENUM_NULL)
	bind.offer(MPI_T_BIND_NO_OBJECT)
	readOnly.offer(number(v.isLevel()))
	continuous.offer(number(v.isLevel()))
	atomic.offer(number(!v.isLevel()))
}

func (f *frame) TPvarSessionCreate(out ref) { out.setHandle(pvarSessions.add(new(pvarSession))) }

func (f *frame) TPvarSessionFree(at ref) {
	for _, h := range pvarSessions.get(at.handle(), at.name).handles {
		pvarHandles.remove(h)
	}
	pvarSessions.free(at)
}

func (f *frame) TPvarHandleAlloc(session handle, index int, _ Address, out, length ref) {
	s, v := pvarSessions.get(session, "session"), toolItem(pvars, index)
	length.set(1)
	out.setHandle(pvarHandles.add(&pvarHandle{pvar: v, started: v.isLevel()}))
	s.handles = append(s.handles, out.handle())
}

func (f *frame) TPvarHandleFree(session handle, at ref) {
	s, freed := pvarSessions.get(session, "session"), at.handle()
	pvarOf(session, freed)
	s.handles = slices.DeleteFunc(s.handles, func(h handle) bool { return h == freed })
	pvarHandles.free(at)
}

func pvarOf(session, h handle) *pvarHandle {
	if !slices.Contains(pvarSessions.get(session, "session").handles, h) {
		panic(toolError(MPI_T_ERR_INVALID_HANDLE))
	}
	return pvarHandles.find(h)
}

// sumOf is pvarOf for a call that a level refuses with some code.
func sumOf(session, h handle, refusal int) *pvarHandle {
	v := pvarOf(session, h)
	if v.isLevel() {
		panic(toolError(refusal))
	}
	return v
}

// sumsOf is sumOf for a call that also takes MPI_T_PVAR_ALL_HANDLES.
func sumsOf(session, h handle, refusal int) (sums []*pvarHandle) {
	if h != MPI_T_PVAR_ALL_HANDLES {
		return []*pvarHandle{sumOf(session, h, refusal)}
	}
	for _, h := range pvarSessions.get(session, "session").handles {
		if v := pvarHandles.find(h); !v.isLevel() {
			sums = append(sums, v)
		}
	}
	return sums
}

func unchanged(value int) int { return value }
func zeroed(int) int          { return 0 }

func (f *frame) TPvarStart(session, h handle) {
	for _, v := range sumsOf(session, h, MPI_T_ERR_PVAR_NO_STARTSTOP) {
		v.swap(true, unchanged)
	}
}

func (f *frame) TPvarStop(session, h handle) {
	for _, v := range sumsOf(session, h, MPI_T_ERR_PVAR_NO_STARTSTOP) {
		v.swap(false, unchanged)
	}
}

func (f *frame) TPvarReset(session, h handle) {
	for _, v := range sumsOf(session, h, MPI_T_ERR_PVAR_NO_WRITE) {
		v.swap(v.started, zeroed)
	}
}

func (f *frame) TPvarRead(session, h handle, out Address) {
	v := pvarOf(session, h)
	pointerAt(out, "buf").set(v.swap(v.started, unchanged))
}

func (f *frame) TPvarReadreset(session, h handle, out Address) {
	v := sumOf(session, h, MPI_T_ERR_PVAR_NO_WRITE)
	out.need("buf")
	pointerAt(out, "buf").set(v.swap(v.started, zeroed))
}

func (f *frame) TPvarWrite(session, h handle, in Address) {
	v := sumOf(session, h, MPI_T_ERR_PVAR_NO_WRITE)
	v.swap(v.started, func(int) int { return pointerAt(in, "buf").get() })
}
