package layout

import (
	"math"
	"sort"
	"unsafe"

	"github.com/tutti-mpi/tutti/internal/data/kernel"
)

// A Pattern says where a sequence of bytes lies relative to an address, however
// irregularly: what a derived datatype of C describes. It is a tree, and so takes
// memory for what was written down and not for what that repeats.
type Pattern struct{ blocks []block }

// A block is count things of one size, stride bytes apart: runs, or Patterns.
type block struct {
	offset, count, stride, size int
	inner                       *Pattern
	end                         int // in the sequence
}

// Run is n bytes side by side.
func Run(n int) Pattern {
	if n == 0 {
		return Pattern{}
	}
	return Pattern{[]block{{count: 1, size: n, end: n}}}
}

func (p *Pattern) size() int {
	if p.blocks == nil {
		return 0
	}
	return p.blocks[len(p.blocks)-1].end
}

// only is all of p, which is not empty, as one block.
func (p Pattern) only() block {
	if len(p.blocks) == 1 {
		return p.blocks[0]
	}
	return p.nested()
}

func (p Pattern) nested() block { return block{count: 1, size: p.size(), inner: &p} }

func (s *block) isRun() bool { return s.count == 1 && s.inner == nil }

// Repeat is count copies of p, stride bytes apart.
func (p Pattern) Repeat(count, stride int) Pattern {
	if count == 0 || p.blocks == nil {
		return Pattern{}
	}
	s := p.only()
	switch {
	case count == 1:
		return p
	case s.isRun() && s.size == stride:
		s.size *= count
	case s.count == 1:
		s.count, s.stride = count, stride
	case s.count*s.stride == stride:
		s.count *= count
	default:
		s = p.nested()
		s.count, s.stride = count, stride
	}
	s.end = s.count * s.size
	return Pattern{[]block{s}}
}

// Append adds q at an offset. Nothing may have been made of p yet.
func (p *Pattern) Append(offset int, q Pattern) {
	if q.blocks == nil {
		return
	}
	s := q.only()
	s.offset, s.end = s.offset+offset, p.size()+q.size()
	if n := len(p.blocks); n > 0 {
		if last := &p.blocks[n-1]; last.isRun() && s.isRun() && last.offset+last.size == s.offset {
			last.size, last.end = last.size+s.size, s.end
			return
		}
	}
	p.blocks = append(p.blocks, s)
}

// runsAt is the strided that starts at an offset in the sequence, without its Base.
func (p *Pattern) runsAt(offset int) (distance int, next strided) {
	for {
		s := &p.blocks[sort.Search(len(p.blocks)-1, func(i int) bool { return p.blocks[i].end > offset })]
		index := 0
		if offset -= s.end - s.count*s.size; s.count > 1 {
			index, offset = offset/s.size, offset%s.size
		}
		distance += s.offset + index*s.stride
		switch {
		case s.inner != nil:
			p = s.inner
		case offset > 0:
			return distance + offset, strided{length: s.size - offset, count: 1}
		default:
			return distance, strided{kernel.Runs{Stride: s.stride}, s.size, s.count - index}
		}
	}
}

func (p *Pattern) stridedAt(base unsafe.Pointer, offset int) strided {
	distance, next := p.runsAt(offset)
	next.Base = unsafe.Add(base, distance)
	return next
}

// An Array is a Pattern that repeats without end.
type Array struct {
	first int // the distance of the first byte
	size  int // of the Pattern
	flat  int // so many bytes are side by side
	shape *Shape
}

// Array repeats p every stride bytes.
func (p Pattern) Array(stride int) Array {
	if p.blocks == nil {
		return Array{}
	}
	endless := p.Repeat(math.MaxInt/p.size(), stride)
	first, next := endless.runsAt(0)
	// An address alone may be null, as C's MPI_BOTTOM is; the first byte's never is.
	var fromFirst Pattern
	fromFirst.Append(-first, endless)
	return Array{first: first, size: p.size(), flat: next.length, shape: &Shape{pattern: &fromFirst}}
}

// At is count elements of the array at an address that does not move.
func (a *Array) At(address uintptr, count int) Buffer {
	b := Buffer{size: count * a.size}
	if b.size > 0 {
		b.base = unsafe.Pointer(Address[byte](address + uintptr(a.first)).Pointer())
	}
	if b.size > a.flat {
		b.shape = a.shape
	}
	return b
}

// In is the first size bytes of the array, which starts with memory and lies within it.
func (a *Array) In(memory []byte, size int) Buffer {
	b := Slice(memory)
	if b.size = size; size > a.flat {
		b.shape = a.shape
	}
	return b
}
