package binding

import (
	"fmt"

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

// isSecond reports whether the call has another buffer before this one.
func (r *role) isSecond() bool {
	return r.buf == "recvbuf" || r.buf == "outbuf" || r.buf == "inoutbuf"
}

// describe checks the arguments but not the memory.
func (r *role) describe(address Address, n int, h handle) buffer {
	if n == 0 && h == MPI_DATATYPE_NULL {
		h = MPI_BYTE
	}
	t := typeOf(h, r.datatype)
	core := t.committed.Load()
	switch {
	case core == nil:
		panic(uncommitted(r.datatype))
	case n > 0 && address == MPI_IN_PLACE:
		panic(wrong(MPI_ERR_BUFFER, "%s is MPI_IN_PLACE, which it cannot be here", r.buf).
			advise("It stands for the sendbuf of a collective, or the recvbuf of a scatter. In a call with a root, only the root gives it."))
	}
	return buffer{address, 0, t, core}.resized(n, r)
}

func uncommitted(name string) *mistake {
	return wrong(MPI_ERR_TYPE, "%s has not been committed", name).advise("Call MPI_Type_commit on a derived datatype before its first use.")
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

func (b buffer) size() int             { return b.count * b.t.Size }
func (b buffer) memory() layout.Buffer { return b.core.At(uintptr(b.address), b.count) }

// part is n elements from the given one on.
func (b buffer) part(from, n int) buffer {
	b.address, b.count = b.address.plus(from*b.t.Extent()), n
	return b
}

// span is the addresses that the bytes of b, which has some, lie between.
func (b buffer) span() datatype.Range {
	last := (b.count - 1) * b.t.Extent()
	return datatype.Range{Lo: int(b.address) + b.t.Data.Lo + min(last, 0), Hi: int(b.address) + b.t.Data.Hi + max(last, 0)}
}

func (b buffer) String() string { return fmt.Sprintf("%d %v", b.count, b.t) }

func (b buffer) mayOverlap(other buffer) bool {
	if b.size() == 0 || other.size() == 0 {
		return false
	}
	return meet(b.span(), other.span())
}

func meet(x, y datatype.Range) bool { return max(x.Lo, y.Lo) < min(x.Hi, y.Hi) }

// overlaps is false where gaps leave room for doubt.
func (b buffer) overlaps(other buffer) bool {
	return b.mayOverlap(other) && b.isDense() && other.isDense()
}

// isDense reports whether b has bytes, and no gaps between them.
func (b buffer) isDense() bool { return b.size() > 0 && b.span().Len() == b.size() }

func overlapping(send, recv *role, mend string) *mistake {
	return wrong(MPI_ERR_BUFFER, "%s and %s overlap", send.buf, recv.buf).
		advise("Check that each is as long as the counts say, and that neither is the address of a pointer. %s", mend)
}
