package rma

// This file records a call on mapped parts, for C to replay (package replay).
//
// The Script guards the state that the call has read, and does what the call has done: to the
// word of a lock, to the memory, and to that state. C holds the engine's gate meanwhile, which stands for its lock.
// If only one thread calls at a time it does without, since nothing else writes that state in a window that is not served.

import (
	"sync/atomic"
	"unsafe"

	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/core/replay"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/transport"
)

// ReplayConstants are those of this package that C needs, for the generator of its header.
var ReplayConstants = map[string]int64{"stripeSpins": stripeSpins, "doublings": doublings}

// read is *p, which the call must not have written.
func read[T bool | int | Mode](c Call, p *T) T {
	if c.Script != nil {
		c.Script.Guard(unsafe.Pointer(p), int(unsafe.Sizeof(*p)))
	}
	return *p
}

// write sets *p. The collector does not see C do that, but the only pointers in these types are to constant strings.
func write[T bool | int | mark | hold](c Call, p *T, value T) {
	if *p = value; c.Script != nil {
		c.Script.Store(unsafe.Pointer(p), int(unsafe.Sizeof(value)))
	}
}

// recordLock is for a call that adds to the word of a rank's lock, unless that has one of some bits.
func (w *Window) recordLock(c Call, rank int, unless, add uint64) {
	if c.Script != nil && !w.pauses {
		c.Script.Lock = replay.Lock{Word: &w.parts[rank].control.lock.word, Unless: unless, Add: add}
		if w.finishRecording(c); add == 0 {
			w.recordBarrier(c)
		}
	}
}

// recordBarrier is for a call that has nothing to do but be a memory barrier, as an atomic operation on any word is.
func (w *Window) recordBarrier(c Call) {
	if c.Script != nil && !w.pauses {
		c.Script.Lock = replay.Lock{Word: new(atomic.Uint64)}
		w.finishRecording(c)
	}
}

func (w *Window) finishRecording(c Call) {
	c.Script.Kind = replay.OneSided
	w.service.GuardRunning(&c.Script.Script)
}

// mostReplayed is the length from which entering Go is a small part of an access.
const mostReplayed = 128 << 10

func (w *Window) recordAccess(c Call, r *engine.Request, p *part, a *Access) {
	if c.Script == nil || r != nil || w.served || w.Kind == call.WinCreateDynamic || a.fetches() && w.pauses || a.Place.Len() > mostReplayed {
		return
	}
	target := w.bufferOf(p, a)
	if !target.Contiguous() || !a.Src.Contiguous() || !a.Dst.Contiguous() {
		return
	}
	step := func(action replay.Action, dst, src, operand layout.Buffer) {
		c.Script.Steps = append(c.Script.Steps, replay.Step{
			Action: action, Size: uint32(dst.Len()), Dst: startOf(dst), Src: startOf(src), Operand: startOf(operand),
			Reduces: a.Action == Combine && operand.Len() > 0, Header: transport.Header{Op: a.op()},
		})
	}
	if a.Action.isAtomic() {
		lo, hi := a.offset(p)+a.Place.lo, a.offset(p)+a.Place.hi
		if lo/stripeBytes != (hi-a.Element)/stripeBytes || a.Action == Combine && !replay.Reduces(a.op(), a.Kernel.Scalar) {
			return
		}
		c.Script.Lock = replay.Lock{Word: &p.control.stripeAt(lo).word, IsStripe: true}
	}
	if a.fetches() {
		step(replay.Copy, a.Dst, target, layout.Buffer{})
	}
	switch a.Action {
	case Put, Replace:
		for lo, hi := range piecesBackward(target.Len()) {
			step(replay.Copy, target.Part(lo, hi), a.Src.Part(lo, hi), layout.Buffer{})
		}
	case Combine:
		c.Script.Scalar = a.Kernel.Scalar
		step(replay.Copy, target, target, a.Src)
	case CompareAndSwap:
		step(replay.CopyIfEqual, target, a.Src, a.Compare)
	}
	w.finishRecording(c)
}

func startOf(b layout.Buffer) unsafe.Pointer {
	bytes, _ := b.Bytes()
	return unsafe.Pointer(unsafe.SliceData(bytes))
}
