package rma

// This file records a call on mapped parts, for C to replay (package replay).
//
// The Script guards the state that the call has read, and its Effects do what the call has done: to the
// memory, to the words of locks, and to that state. C holds the engine's gate meanwhile, which stands for its lock.

import (
	"unsafe"

	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/core/replay"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/transport"
)

// ReplayConstants are those of this package that C needs, for the generator of its header.
var ReplayConstants = map[string]int64{"stripeSpins": stripeSpins, "leastDelay": leastDelay, "doublings": doublings}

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
		c.addEffect(replay.Step{Action: replay.Copy, Dst: unsafe.Pointer(p), Src: unsafe.Pointer(new(value)), Size: uint32(unsafe.Sizeof(value))})
	}
}

func (c Call) addEffect(st replay.Step) { c.Script.Effects = append(c.Script.Effects, st) }

// recordLock is for a call that adds to the word of a rank's lock, unless that has one of some bits.
func (w *Window) recordLock(c Call, rank int, unless, add uint64) {
	if p := &w.parts[rank]; c.Script != nil && p.isMapped() && !w.mustPause() {
		if c.Script.Kind = replay.OneSided; add != 0 {
			c.Script.Lock = replay.Lock{Word: &p.control.lock.word, Unless: unless, Add: add}
		}
	}
}

// recordBarrier is for a call that has nothing to do but be a memory barrier, which the gate is.
func (w *Window) recordBarrier(c Call) {
	if c.Script != nil && !w.mustPause() {
		c.Script.Kind = replay.OneSided
	}
}

// mostReplayed is the length from which entering Go is a small part of an access.
const mostReplayed = 256 << 10

func (w *Window) recordAccess(c Call, r *engine.Request, p *part, a *Access) {
	if c.Script == nil || r != nil || w.served || w.Kind == call.WinCreateDynamic || a.fetches() && w.mustPause() || a.Place.Len() > mostReplayed {
		return
	}
	target := w.bufferOf(p, a)
	if !target.Contiguous() || !a.Src.Contiguous() || !a.Dst.Contiguous() {
		return
	}
	step := func(action replay.Action, dst, src, operand layout.Buffer) {
		c.addEffect(replay.Step{
			Action: action, Size: uint32(dst.Len()), Dst: startOf(dst), Src: startOf(src), Operand: startOf(operand),
			Reduces: a.Action == Combine && operand.Len() > 0, Header: transport.Header{Op: a.op()},
		})
	}
	if a.Action.isAtomic() {
		lo, hi := a.Place.Shifted(a.offset(p)).Bounds()
		if lo/stripeBytes != (hi-a.Element)/stripeBytes || a.Action == Combine && !replay.Reduces(a.op(), a.Kernel.Scalar) {
			return
		}
		c.Script.Lock = replay.Lock{Word: &p.control.stripeAt(lo).word, Unless: 1, Add: 1, IsStripe: true}
	}
	if a.fetches() {
		step(replay.Copy, a.Dst, target, layout.Buffer{})
	}
	switch a.Action {
	case Put, Replace:
		step(replay.Copy, target, a.Src, layout.Buffer{})
	case Combine:
		c.Script.Scalar = a.Kernel.Scalar
		step(replay.Copy, target, target, a.Src)
	case CompareAndSwap:
		step(replay.CopyIfEqual, target, a.Src, a.Compare)
	}
	c.Script.Kind = replay.OneSided
}

func startOf(b layout.Buffer) unsafe.Pointer {
	bytes, _ := b.Bytes()
	return unsafe.Pointer(unsafe.SliceData(bytes))
}
