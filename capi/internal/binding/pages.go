package binding

// This file tests a buffer against the memory that the process has, for want of its object.

import (
	"sync/atomic"

	"github.com/tutti-mpi/tutti/capi/internal/process"
	"github.com/tutti-mpi/tutti/internal/data/datatype"
)

// stackEnd is where the frames of the main thread end.
var stackEnd Address

// nearStackEnd is less than the gap that Linux keeps between the stack and any
// other memory, so what lies that near is on the stack.
const nearStackEnd = 64 << 20

func onStack(address int) bool { return uint(int(stackEnd)-address-1) < nearStackEnd }

func leavesStack(span datatype.Range) bool { return span.Hi > int(stackEnd) && onStack(span.Lo) }

// isMapped reports whether the call can touch b, which is not empty.
func (b buffer) isMapped(r *role) bool {
	_, ok := b.probe(r)
	return ok
}

func (b buffer) probe(r *role) (at int, ok bool) {
	span := b.span()
	if leavesStack(span) {
		return int(stackEnd), false
	}
	step := span.Len()
	if step == b.size() {
		step = probeStep
	}
	return probe(span, step, r.written)
}

// explainUnmapped is the report of a buffer that is not mapped.
func (m *misfit) explainUnmapped() *mistake {
	span := m.span()
	switch at, _ := m.probe(m.role); {
	case uint(span.Lo) < firstPage && m.address == 0:
		return wrong(MPI_ERR_BUFFER, "%s is NULL, but must hold %v", m.buf, m.buffer).
			advise("Allocate it on every rank that uses it, and check what malloc returns. A std::vector needs its size first.")
	case m.object.Storage == process.Unnamed && !leavesStack(span):
		return m.runsOff("its function's frame on the stack")
	case leavesStack(span):
		return m.runsOff("the stack")
	case at != span.Lo:
		return m.runsOff("the memory that it lies in")
	case m.written && readable(at):
		return wrong(MPI_ERR_BUFFER, "%s is read-only memory", m.buf).advise("Receive into a variable or an array, not a string literal or a constant.")
	}
	if by := span.Lo - int(m.given); by != 0 && readable(int(m.given)) {
		return wrong(MPI_ERR_BUFFER, "the data would start %d bytes from %s, where there is no memory", by, m.buf).
			advise("Check that the displacements, of the call or of %s, are all set and in the right unit.", m.datatype)
	}
	return wrong(MPI_ERR_BUFFER, "%s is %#x, where there is no memory", m.buf, m.address).
		advise("Check that the pointer is set on this rank and has not been freed. For a single value, pass &x, not x.")
}

func (m *misfit) runsOff(what string) *mistake {
	problem := wrong(MPI_ERR_BUFFER, "%s runs off the end of %s: %v take %d bytes", m.buf, what, m.buffer, m.span().Len())
	if first := m.span().Lo; first%8 == 0 && readable(first) {
		// The stack is full of stale addresses, so a word counts only if it leads to enough of the heap.
		word := *(*int)(Address(first).Pointer())
		if target := m.find(word); target.Storage == process.Heap && target.Holds(word, word+m.span().Len()) ||
			(!onStack(first) || !process.SeesHeap()) && readable(word) {
			return problem.advise("%s", pointsAtPointer(m.buf))
		}
	}
	return problem.advise("Make it that long, or give a lower %s, which is in elements and not in bytes.", m.role.count)
}

// probeStep is how far apart the bytes lie that stand for a long buffer. To read
// more would cost as much as a part of the call.
const probeStep = 64 << 10

// probe tests the ends of a span and every step between, and is false at the first address
// that cannot be touched. It tries only the first for writing, which gives a page memory.
func probe(span datatype.Range, step int, written bool) (at int, ok bool) {
	for at = span.Lo; at < span.Hi; at += step {
		if !process.IsMapped(at, written && at == span.Lo) {
			return at, false
		}
	}
	if !isStillMapped(span.Lo) {
		return span.Lo, false
	}
	return span.Hi - 1, process.IsMapped(span.Hi-1, false)
}

// isStillMapped touches the start of a buffer, which can fault only if the program has unmapped that.
func isStillMapped(address int) (ok bool) {
	defer func() {
		if !ok {
			_ = recover()
		}
	}()
	atomic.LoadUint32((*uint32)(Address(address &^ 3).Pointer()))
	return true
}

func readable(address int) bool {
	_, ok := probe(datatype.Range{Lo: address, Hi: address + 1}, 1, false)
	return ok
}
