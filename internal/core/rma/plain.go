package rma

// This file is a shortcut for the commonest accesses of Go: on a part that is mapped, with nothing to trace or to
// log. It spares them the engine's lock and an Access, which take longer than a short copy. It only ever
// accepts what the usual path would, and reports nothing: each function is false if it has left the call to that.

import (
	"unsafe"

	"github.com/tutti-mpi/tutti/internal/data/kernel"
	"github.com/tutti-mpi/tutti/internal/data/layout"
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
	*result = *element
	switch {
	case action == Combine:
		*(*T)(unsafe.Pointer(&s.operand)) = *operand
		k.Combine(target, target, s.operand[:size])
	case action == Replace, action == CompareAndSwap && w.areEqual(target, bytesOf(compare)):
		*element = *operand
	default:
		kernel.Release(&s.word)
		w.countRead()
		return true
	}
	kernel.Release(&s.word)
	w.pause()
	return true
}
