package binding

// This file has the hints for a buffer that holds pointers to the data, or only one of its rows.

import (
	"fmt"

	"github.com/tutti-mpi/tutti/capi/internal/ctype"
	"github.com/tutti-mpi/tutti/capi/internal/process"
)

const oneBlock = "A matrix must be one block, as from one call of malloc. Pass the address of that block's first element."

func (m *misfit) declaredPointer() string {
	first := m.first()
	if first == nil || !isIndirect(first.Type) {
		return ""
	}
	outer := innermost(m.placesAt(first.Offset))
	switch isArray := outer.Type.IsArray(); {
	case isArray && first.Type.Container:
		return fmt.Sprintf("%s holds vectors, which are row pointers and not a matrix. %s", outer.name, oneBlock)
	case isArray:
		return fmt.Sprintf("%s holds row pointers, not the elements. %s", outer.name, oneBlock)
	case first.Type.Container:
		return fmt.Sprintf("The elements of %s lie elsewhere. Pass %[1]s.data(), not &%[1]s, once it has its size on every rank.", first.name)
	case first.Type.Target().Kind == ctype.Pointer:
		return fmt.Sprintf("%s leads to row pointers, not to the elements. %s", first.name, oneBlock)
	case m.clash.severity == questionable && !m.overrun:
		return fmt.Sprintf("%s is a pointer already. Pass %[1]s, not &%[1]s; or, to send the address itself, give MPI_AINT.", first.name)
	}
	return fmt.Sprintf("%s is a pointer already. Pass %[1]s, not &%[1]s.", first.name)
}

// word reads the i-th word of the buffer, or gives 0 beyond the object.
func (m *misfit) word(i int) int {
	if m.start()%8 != 0 || 8*(i+1) > m.room() {
		return 0
	}
	return pointerAt(Address(m.start()), m.buf).at(i)
}

// target is the object that the i-th word points into.
func (m *misfit) target(i int) process.Object {
	o := m.find(m.word(i))
	if o.Storage == process.Unknown && sanitized && readable(m.word(i)) {
		return process.Object{Start: m.word(i), End: m.word(i), Storage: process.Sanitized}
	}
	return o
}

// isPointerInUse reports whether the buffer is a pointer, or a container, that leads to a live object.
func (m *misfit) isPointerInUse() bool {
	first := m.first()
	return first != nil && isIndirect(first.Type) && m.target(0).Storage != process.Unknown
}

// heldPointer is for memory without a type, whose first word is the address of a live object.
func (m *misfit) heldPointer() string {
	if first := m.first(); first != nil && first.Type.Kind != ctype.Untyped || !m.overrun {
		return ""
	}
	target := m.target(0)
	// A block that the program has yet to write starts with a link of malloc's free lists. That
	// leads to a chunk's header, or is scrambled, so it may point into a live block but hardly ever at one.
	mayBeLink := m.object.Storage == process.Heap && m.start() == m.object.Start && m.word(0) != target.Start
	if target.Storage == process.Unknown || mayBeLink {
		return ""
	}
	isVector := target.Start == m.word(0) && target.End == m.word(2) && target.Holds(m.word(1), m.word(1))
	next := 1
	if isVector {
		next = 3
	}
	need := m.span().Hi - m.start()
	// Either the first row is too short to be the data, or the second lies within the data.
	rows := m.target(next).Storage != process.Unknown && m.word(next) != m.word(0) &&
		(target.End-m.word(0) < need && target.End-m.word(0) == m.target(next).End-m.word(next) || uint(m.word(next)-m.word(0)) < uint(need))
	switch {
	case rows && target.Storage != process.Sanitized:
		return fmt.Sprintf("%s holds row pointers, not the elements. %s", m.buf, oneBlock)
	case isVector:
		return fmt.Sprintf("%s holds a std::vector, whose elements lie elsewhere. Pass v.data(), not &v.", m.buf)
	case m.start() == m.object.Start && m.word(next) == 0, target.Storage == process.Sanitized:
		return pointsAtPointer(m.buf)
	}
	return fmt.Sprintf("%s points at a pointer. If p is a pointer already, pass p, not &p.", m.buf)
}

func pointsAtPointer(name string) string {
	return name + " points at a pointer. If p is a pointer already, pass p, not &p; an array of row pointers is not a matrix."
}

// firstRow is for a block of the heap that is one of several rows.
func (m *misfit) firstRow() string {
	size := m.object.End - m.object.Start
	if m.object.Storage != process.Heap || !m.overrun || m.room() != size || size == 0 || m.span().Len()%size != 0 || !m.isInRows() && !m.hasEqualNeighbours() {
		return ""
	}
	return "It is one row, and the other rows were allocated apart from it. " + oneBlock
}

// isInRows reports whether the caller has an array of pointers whose first is the buffer.
func (m *misfit) isInRows() bool {
	for v, rows := range process.Pointers(m.caller) {
		if v.Type.Target().Kind == ctype.Pointer && m.find(rows).Holds(rows, rows+16) && rows%8 == 0 && pointerAt(Address(rows), v.Name).get() == m.start() {
			return true
		}
	}
	return false
}

// hasEqualNeighbours reports whether the heap goes on with blocks of the buffer's size, for all
// that the call takes. A few such blocks may be unrelated arrays, and a gap may come after many.
func (m *misfit) hasEqualNeighbours() bool {
	const fewest, most, stride = 4, 8, 16
	size, block := m.object.End-m.object.Start, m.object
	rows := m.span().Len() / size
	for range min(rows, most) - 1 {
		next := max(block.Start+2*stride, (block.End+8+stride-1)&^(stride-1)) // after glibc's header
		if block = m.find(next); block.Start != next || block.End-block.Start != size {
			return false
		}
	}
	return rows >= fewest
}
