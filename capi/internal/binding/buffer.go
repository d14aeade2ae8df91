package binding

import (
	"fmt"
	"sync/atomic"

	"github.com/tutti-mpi/tutti/internal/data/datatype"
	"github.com/tutti-mpi/tutti/internal/data/layout"
)

// A buffer is what C gives as an address, a count and a datatype.
type buffer struct {
	address Address
	count   int
	t       *dataType
	core    *datatype.Committed
}

// A role is what a call does with a buffer, and what it calls the three arguments.
type role struct {
	buf, count, datatype string
	written              bool
}

var (
	sent     = &role{"buf", "count", "datatype", false}
	received = &role{"buf", "count", "datatype", true}
	sendSide = &role{"sendbuf", "sendcount", "sendtype", false}
	recvSide = &role{"recvbuf", "recvcount", "recvtype", true}
)

// describe checks the arguments but not the memory.
func (r *role) describe(address Address, n int, h handle) buffer {
	if n == 0 && h == MPI_DATATYPE_NULL {
		h = MPI_BYTE
	}
	t := typeOf(h, r.datatype)
	core := t.committed.Load()
	switch {
	case core == nil:
		panic(wrong(MPI_ERR_TYPE, "%s has not been committed", r.datatype).advise("Call MPI_Type_commit on a derived datatype before its first use."))
	case n > 0 && address == MPI_IN_PLACE:
		panic(wrong(MPI_ERR_BUFFER, "%s is MPI_IN_PLACE, which it cannot be here", r.buf).
			advise("It stands for the sendbuf of a collective, or the recvbuf of a scatter. In a call with a root, only the root gives it."))
	}
	return buffer{address, 0, t, core}.resized(n, r)
}

func (b buffer) resized(n int, r *role) buffer {
	if uint(n) > uint(b.t.most) {
		panic(r.badCount(n))
	}
	b.count = n
	return b
}

func (r *role) badCount(n int) *mistake {
	return wrong(MPI_ERR_COUNT, "%s is %d, which no memory can hold", r.count, count(r.count, n)).advise("Check that it is set.")
}

// checked is describe for a buffer that the call touches all of.
func (r *role) checked(address Address, n int, h handle) buffer {
	b := r.describe(address, n, h)
	b.check(r)
	return b
}

func (b buffer) size() int             { return b.count * b.t.Size }
func (b buffer) memory() layout.Buffer { return b.core.At(uintptr(b.address), b.count) }

// part is n elements from the given one on.
func (b buffer) part(from, n int) buffer {
	b.address, b.count = b.address.plus(from*b.t.Extent()), n
	return b
}

// span is the addresses that the bytes of b, which has some, lie between.
func (b buffer) span() datatype.Range {
	return b.t.Data.Repeat(b.count, b.t.Extent()).Shift(int(b.address))
}

func (b buffer) String() string { return fmt.Sprintf("%d %v", b.count, b.t) }

func (b buffer) mayOverlap(other buffer) bool {
	if b.size() == 0 || other.size() == 0 {
		return false
	}
	x, y := b.span(), other.span()
	return max(x.Lo, y.Lo) < min(x.Hi, y.Hi)
}

// overlaps is false where gaps leave room for doubt.
func (b buffer) overlaps(other buffer) bool {
	return b.mayOverlap(other) && b.span().Len() == b.size() && other.span().Len() == other.size()
}

func overlapping(send, recv *role) *mistake {
	return wrong(MPI_ERR_BUFFER, "%s and %s overlap", send.buf, recv.buf).
		advise("Check that each is as long as the counts say, and that neither is the address of a pointer. A collective works in place with MPI_IN_PLACE.")
}

func (b buffer) check(r *role) {
	if m := b.flaw(r); m != nil {
		panic(m)
	}
}

// stackEnd is where the frames of the main thread end.
var stackEnd Address

// nearStackEnd is less than the gap that Linux keeps between the stack and any
// other memory, so what lies that near is on the stack.
const nearStackEnd = 64 << 20

func onStack(address int) bool { return uint(int(stackEnd)-address-1) < nearStackEnd }

// flaw says why b cannot be what the program means, if that can be seen. C passes
// no lengths, so this is only so if b leaves the memory that the process has.
func (b buffer) flaw(r *role) *mistake {
	if b.size() == 0 {
		return nil
	}
	span := b.span()
	switch {
	case uint(span.Lo) < firstPage && b.address == 0:
		return wrong(MPI_ERR_BUFFER, "%s is NULL, but must hold %v", r.buf, b).
			advise("Allocate it on every rank that uses it, and check what malloc returns.")
	case span.Hi > int(stackEnd) && onStack(span.Lo):
		return b.overrun(r, "the stack")
	}
	step := span.Len()
	if step == b.size() {
		step = probeStep
	}
	switch at, ok := probe(span, step, r.written); {
	case ok:
		return nil
	case at != span.Lo:
		return b.overrun(r, "the memory that it lies in")
	case r.written && readable(at):
		return wrong(MPI_ERR_BUFFER, "%s is read-only memory", r.buf).advise("Receive into a variable or an array, not a string literal or a constant.")
	}
	return wrong(MPI_ERR_BUFFER, "%s is %#x, where there is no memory", r.buf, b.address).
		advise("Check that the pointer is set on this rank and has not been freed. For a single value, pass &x, not x.")
}

func (b buffer) overrun(r *role, what string) *mistake {
	m := wrong(MPI_ERR_BUFFER, "%s runs off the end of %s: %v take %d bytes", r.buf, what, b, b.span().Len())
	if first := b.span().Lo; first%8 == 0 && readable(*(*int)(Address(first).Pointer())) {
		return m.advise("%s points at a pointer. If p is a pointer already, pass p, not &p; an array of row pointers is not a matrix.", r.buf)
	}
	return m.advise("Make it that long, or give a lower %s, which is in elements and not in bytes.", r.count)
}

// probeStep is how far apart the bytes lie that stand for a long buffer. To read
// more would cost as much as a part of the call.
const probeStep = 64 << 10

// writable holds some pages that a write has been tried on, which takes a locked instruction.
var writable [61]atomic.Uint64

// probe touches the ends of a span and every step between, and is false at the
// first address that faults.
func probe(span datatype.Range, step int, written bool) (at int, ok bool) {
	if at = span.Lo; uint(at) < firstPage {
		return at, false
	}
	defer func() {
		if !ok {
			_ = recover()
		}
	}()
	word := func() *uint32 { return (*uint32)(Address(at &^ 3).Pointer()) }
	if page := uint64(at) / firstPage; written && writable[page%uint64(len(writable))].Load() != page {
		atomic.OrUint32(word(), 0)
		writable[page%uint64(len(writable))].Store(page)
	}
	for ; at < span.Hi; at += step {
		atomic.LoadUint32(word())
	}
	at = span.Hi - 1
	atomic.LoadUint32(word())
	return at, true
}

func readable(address int) bool {
	_, ok := probe(datatype.Range{Lo: address, Hi: address + 1}, 1, false)
	return ok
}
