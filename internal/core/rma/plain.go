package rma

// This file is a shortcut for the commonest calls of Go: on a part that is mapped, with nothing to trace or to
// log. It spares them the engine's lock and an Access, which take longer than a short copy. It only ever
// accepts what the usual path would, and reports nothing: each function is false if it has left the call to that.

import (
	"sync/atomic"
	"unsafe"

	"github.com/tutti-mpi/tutti/internal/data/kernel"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
)

func (w *Window) reachesPlainly(rank int) bool {
	return w != nil && w.plain && w.has(rank) && w.parts[rank].isMapped() && !w.freed.Load() && !w.service.Stopping()
}

// plainly is so many bytes of a rank's part, from an element on. It is nil if there are none, or if the call needs Do.
func (w *Window) plainly(rank, at, size int) (_ *control, offset int, target []byte) {
	if !w.reachesPlainly(rank) {
		return nil, 0, nil
	}
	p := &w.parts[rank]
	if offset = at * w.Unit; uint(at) > uint(w.mostAt) || size == 0 || size > p.size-offset {
		return nil, 0, nil
	}
	return p.control, offset, p.memory[offset : offset+size]
}

// TryPut is Do for a Put.
func (w *Window) TryPut(src layout.Buffer, rank, at int) bool {
	_, _, memory := w.plainly(rank, at, src.Len())
	target := layout.Slice(memory)
	if memory == nil || target.Extent().Meets(src.Extent()) {
		return false
	}
	put(target, src)
	return true
}

// TryGet is Do for a Get.
func (w *Window) TryGet(dst layout.Buffer, rank, at int) bool {
	_, _, memory := w.plainly(rank, at, dst.Len())
	target := layout.Slice(memory)
	if memory == nil || target.Extent().Meets(dst.Extent()) {
		return false
	}
	transfer(dst, target)
	w.pause()
	return true
}

// TryAccumulate is Do for a Combine within one stripe.
func (w *Window) TryAccumulate(src layout.Buffer, k *kernel.Kernel, rank, at int) bool {
	c, offset, target := w.plainly(rank, at, src.Len())
	if target == nil || !isBuiltIn(k) || offset%stripeBytes+len(target) > stripeBytes || layout.Slice(target).Extent().Meets(src.Extent()) {
		return false
	}
	operand, _ := src.Bytes()
	s := c.stripeAt(offset)
	if !w.take(s) {
		return false
	}
	k.Combine(target, target, operand)
	kernel.Release(&s.word)
	return true
}

func isBuiltIn(k *kernel.Kernel) bool { return k != nil && k.Op != kernel.User }

// TryFetch is Do for an atomic Action on one element. The pointers may be to the caller's stack.
func TryFetch[T any](w *Window, action Action, k *kernel.Kernel, rank, at int, result, operand, compare *T) bool {
	size := int(unsafe.Sizeof(*result))
	bytesOf := func(p *T) []byte { return unsafe.Slice((*byte)(unsafe.Pointer(p)), size) }
	c, offset, target := w.plainly(rank, at, size)
	if target == nil || action == Combine && !isBuiltIn(k) {
		return false
	}
	element, s := (*T)(unsafe.Pointer(&target[0])), c.stripeAt(offset)
	if !w.take(s) {
		return false
	}
	switch *result = *element; {
	case action == Combine:
		*(*T)(unsafe.Pointer(&s.operand)) = *operand
		k.Combine(target, target, s.operand[:size])
	case action == Replace, action == CompareAndSwap && w.areEqual(target, bytesOf(compare)):
		*element = *operand
	}
	kernel.Release(&s.word)
	w.pause()
	return true
}

// An exclusive lock that is taken by the shortcut has no hold, which would need the engine's lock. In place of the
// readers, its word has a tag: the holder's rank plus one, and above that the number of its call among Window.lockCalls.
const (
	holderBits    = 20
	mostLockCalls = 16
)

// TryLock is Lock in the Exclusive Mode, for a lock that is free.
func (w *Window) TryLock(c Call, rank int) bool {
	if !w.reachesPlainly(rank) || w.rank+1 >= 1<<holderBits {
		return false
	}
	number := w.numberOf(c)
	return number < mostLockCalls && w.parts[rank].control.lock.word.CompareAndSwap(0, uint64(Exclusive)|uint64(number<<holderBits|(w.rank+1)))
}

// numberOf adds a call to the lockCalls, unless it is there or they are full.
func (w *Window) numberOf(c Call) int {
	for i := range w.lockCalls {
		known := w.lockCalls[i].Load()
		if known == nil {
			w.lockCalls[i].CompareAndSwap(nil, new(c.mark()))
			known = w.lockCalls[i].Load()
		}
		if known.site == c.Site {
			return i
		}
	}
	return mostLockCalls
}

// taggedHold is how this rank holds a lock by the shortcut. Its count is zero if it does not.
func (w *Window) taggedHold(rank int) hold {
	if p := &w.parts[rank]; p.isMapped() {
		if m := Mode(uint32(p.control.lock.word.Load())); w.isOwnTag(m) {
			return hold{1, m, *w.lockCalls[m&^Exclusive>>holderBits].Load()}
		}
	}
	return hold{}
}

func (w *Window) isOwnTag(m Mode) bool {
	return m&(Exclusive|(1<<holderBits-1)) == Exclusive|Mode(w.rank+1)
}

// TryUnlock is Unlock after a TryLock, for a lock that no rank waits for, in a window that has nothing to flush.
func (w *Window) TryUnlock(rank int) bool {
	if !w.reachesPlainly(rank) || w.served {
		return false
	}
	word := &w.parts[rank].control.lock.word
	if held := word.Load(); held&anyQueued != 0 || !w.isOwnTag(Mode(held)) || !word.CompareAndSwap(held, 0) {
		return false
	}
	w.pause()
	return true
}

// quickFences are those that the engine has yet to count, since no rank had to wait long in them.
type quickFences struct {
	// guard is held for a whole Fence, and under the engine's lock by CatchUp.
	guard  atomic.Uint64
	count  uint64
	latest call.Site
}

// fencePlainly is Fence in a window with a Meeting.
func (w *Window) fencePlainly(rec *call.Record) error {
	q := &w.quickFences
	if !q.guard.CompareAndSwap(0, 1) {
		if err := w.guardFences(rec); err != nil {
			return err
		}
	}
	if !w.freed.Load() && !w.service.Stopping() && w.service.MeetQuickly(w.meeting, Asserts(0).share()) {
		q.count, q.latest = q.count+1, rec.Site
		kernel.Release(&q.guard)
		return nil
	}
	defer kernel.Release(&q.guard)
	w.service.Lock()
	w.countFences()
	w.service.Unlock()
	return w.comm.Meet(rec, call.Fence, w.meeting, Asserts(0).share())
}

// guardFences takes the guard, unless another Fence has that.
func (w *Window) guardFences(rec *call.Record) error {
	w.service.Lock()
	defer w.service.Unlock()
	if w.quickFences.guard.CompareAndSwap(0, 1) {
		return nil
	}
	return w.service.Refuse(rec, diagnose.ConcurrentFences())
}

// CatchUp implements engine.Server. A Fence that is under way does so itself, if it must wait.
func (w *Window) CatchUp() {
	if q := &w.quickFences; q.guard.CompareAndSwap(0, 1) {
		w.countFences()
		kernel.Release(&q.guard)
	}
}

func (w *Window) countFences() {
	q := &w.quickFences
	w.service.CountCollectives(q.count, &call.Record{Name: "Fence", Kind: call.Fence, Type: layout.None, Site: q.latest})
	q.count = 0
}
