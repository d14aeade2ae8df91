package layout

import (
	"math"
	"slices"
	"unsafe"
)

// A Pattern says where a sequence of bytes lies relative to an address: it is the type
// map of a C datatype, without the types. It is a tree, so it takes memory for each
// argument of a constructor, and none for each copy that a count asks for.
type Pattern struct {
	offset int     // of the first byte
	size   int     // without the gaps
	vector *vector // nil if the bytes are one run
	footprint
}

// Run is n contiguous bytes.
func Run(n int) Pattern { return Pattern{size: n, footprint: footprint{hi: n}} }

// Len is the number of bytes in p, without the gaps between them.
func (p Pattern) Len() int { return p.size }

// Shifted is p, so many bytes further on.
func (p Pattern) Shifted(by int) Pattern {
	p.offset, p.footprint = p.offset+by, p.shifted(by)
	return p
}

// Repeat is count copies of p, stride bytes apart.
func (p Pattern) Repeat(count, stride int) Pattern {
	switch {
	case count == 0 || p.size == 0:
		return Pattern{}
	case count == 1:
		return p
	case p.vector == nil && p.size == stride:
		return Pattern{p.offset, count * p.size, nil, p.footprint.repeated(count, stride)}
	}
	return Pattern{p.offset, count * p.size, new(p.repeated(count, stride)), p.footprint.repeated(count, stride)}
}

// repeated is the vector of count copies of p, with as few levels as will do.
func (p Pattern) repeated(count, stride int) vector {
	switch v := p.vector; {
	case v == nil:
		return vector{count: count, stride: stride, size: p.size}
	case v.count == 1:
		return vector{count, stride, v.size, v.blocks, v.fragmented}
	case v.count*v.stride == stride:
		return vector{count * v.count, v.stride, v.size, v.blocks, v.fragmented}
	default:
		return vector{count, stride, p.size, []block{{0, p.size, v}}, v.fragmented || p.size < leastStridedBytes}
	}
}

// A PatternBuilder joins Patterns into one. The zero value is empty.
type PatternBuilder struct {
	offset, size int // as in the Pattern
	blocks       []block
	footprint    footprint
}

// Grow makes room for n more calls of Append.
func (b *PatternBuilder) Grow(n int) { b.blocks = slices.Grow(b.blocks, n) }

// Append adds p at an offset.
func (b *PatternBuilder) Append(offset int, p Pattern) {
	if p.size == 0 {
		return
	}
	if b.size == 0 {
		b.offset, b.footprint = offset+p.offset, p.shifted(offset)
	} else {
		b.footprint = b.footprint.joined(p.shifted(offset))
	}
	next := block{offset + p.offset - b.offset, b.size + p.size, p.vector}
	if p.vector == nil && b.endsWithRunUpTo(next.offset) {
		b.blocks[len(b.blocks)-1].end = next.end
	} else {
		b.blocks = append(b.blocks, next)
	}
	b.size = next.end
}

func (b *PatternBuilder) endsWithRunUpTo(offset int) bool {
	n, start := len(b.blocks), 0
	if n > 1 {
		start = b.blocks[n-2].end
	}
	return n > 0 && b.blocks[n-1].vector == nil && b.blocks[n-1].offset+b.size-start == offset
}

// Pattern is all that was appended. Nothing may be appended afterwards.
func (b *PatternBuilder) Pattern() Pattern {
	blocks, footprint := b.blocks, b.footprint
	footprint.arguments += len(blocks)
	switch {
	case len(blocks) == 0:
		return Pattern{}
	case len(blocks) == 1:
		return Pattern{b.offset, b.size, blocks[0].vector, footprint}
	case len(blocks) < cap(blocks)/2: // most runs were adjacent, and were joined
		blocks = slices.Clone(blocks)
	}
	fragmented := b.size/len(blocks) < leastStridedBytes ||
		slices.ContainsFunc(blocks, func(b block) bool { return b.vector != nil && b.vector.fragmented })
	return Pattern{b.offset, b.size, &vector{count: 1, size: b.size, blocks: blocks, fragmented: fragmented}, footprint}
}

// In is the bytes of p, whose Bounds are the two ends of memory.
func (p Pattern) In(memory []byte) Buffer {
	b := Slice(memory[p.offset-p.lo:])
	b.size, b.shape = p.size, p.shape()
	return b
}

// An Array is a Pattern that repeats without end.
type Array struct {
	first int // the offset of the first byte
	size  int // of the Pattern
	flat  int // the length of the first run
	// Most calls pass one element of a derived datatype, whose tree may have a level less.
	one, many *Shape

	apart       int // the first so many bytes are known not to overlap
	selfOverlap func() SelfOverlap
}

// Array repeats p every stride bytes.
func (p Pattern) Array(stride int) Array {
	if p.size == 0 {
		return Array{}
	}
	endless := p.Repeat(math.MaxInt/p.size, stride)
	a := Array{first: p.offset, size: p.size, flat: endless.size, one: p.shape(), many: endless.shape()}
	if endless.vector != nil {
		_, first := endless.vector.stridedAt(0)
		a.flat = first.length
	}
	a.prepareSelfOverlap(p, stride)
	return a
}

func (p Pattern) shape() *Shape {
	if p.vector == nil {
		return nil
	}
	return &Shape{kind: patternShape, vector: *p.vector}
}

// At is count elements of the array at an address that does not move. The address may be
// null, as C's MPI_BOTTOM is.
func (a *Array) At(address uintptr, count int) Buffer {
	b := a.prefix(count * a.size)
	if b.size > 0 {
		b.base = unsafe.Pointer(Address[byte](address + uintptr(a.first)).Pointer())
	}
	return b
}

// Contiguous reports whether the bytes of count elements lie side by side, wherever the array is.
func (a *Array) Contiguous(count int) bool { return count*a.size <= a.flat }

// In is the first size bytes of the array, which starts with memory and lies within it.
func (a *Array) In(memory []byte, size int) Buffer {
	b := a.prefix(size)
	b.base = Slice(memory).base
	return b
}

// prefix is the first size bytes of the array, without their address.
func (a *Array) prefix(size int) Buffer {
	switch {
	case size <= a.flat:
		return Buffer{size: size}
	case size <= a.size:
		return Buffer{size: size, shape: a.one}
	}
	return Buffer{size: size, shape: a.many}
}
