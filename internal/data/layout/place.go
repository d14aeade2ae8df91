package layout

// This file reads a Pattern as the place of some bytes in a file, where offsets are not addresses.

import (
	"iter"
	"sort"
)

// Ascends reports whether each byte of p lies beyond the one before.
func (p Pattern) Ascends() bool { return !p.unordered }

// Bounds is the offset of the lowest byte of p, and that beyond its highest.
func (p Pattern) Bounds() (lo, hi int) { return p.lo, p.hi }

// Contiguous reports whether the bytes of p are one run.
func (p Pattern) Contiguous() bool { return p.Ascends() && p.hi-p.lo == p.size }

// KeepsWhole reports whether Combine can work on p in elements of a size. It can unless it would get a part of one.
func (p Pattern) KeepsWhole(size int) bool {
	if p.vector == nil || p.vector.fragmented { // and so is packed first
		return true
	}
	for _, length := range p.Runs() {
		if length%size != 0 {
			return false
		}
	}
	return true
}

// Offset is where the byte at an index in the sequence lies.
func (p Pattern) Offset(index int) int {
	if p.vector == nil {
		return p.offset + index
	}
	distance, _ := p.vector.stridedAt(index)
	return p.offset + distance
}

// Before is the number of bytes that lie before an offset, if p Ascends.
func (p Pattern) Before(offset int) int {
	switch {
	case offset >= p.hi:
		return p.size
	case offset <= p.lo || p.vector == nil:
		return max(offset-p.lo, 0)
	}
	return sort.Search(p.size, func(i int) bool { return p.Offset(i) >= offset })
}

// Runs yields the offset and the length of each run of p, in the order of the sequence. It joins those that touch.
func (p Pattern) Runs() iter.Seq2[int, int] {
	return func(yield func(offset, length int) bool) {
		offset, length := p.offset, 0
		for done := 0; p.vector != nil && done < p.size; {
			distance, next := p.vector.stridedAt(done)
			for i := range next.count {
				if at := p.offset + distance + i*next.Stride; at != offset+length {
					if !yield(offset, length) {
						return
					}
					offset, length = at, 0
				}
				length += next.length
			}
			done += next.count * next.length
		}
		if p.vector == nil {
			length = p.size
		}
		if length > 0 {
			yield(offset, length)
		}
	}
}

// Part is the bytes of the sequence from index lo up to hi. It shares the branches that it has whole.
// Its Bounds are exact if p Ascends, and otherwise those of p.
func (p Pattern) Part(lo, hi int) Pattern {
	switch {
	case lo == hi:
		return Pattern{}
	case hi-lo == p.size:
		return p
	case p.vector == nil:
		return Run(hi - lo).Shifted(p.offset + lo)
	}
	var b PatternBuilder
	b.appendPart(p.offset, p.vector, lo, hi)
	part := b.Pattern()
	if part.footprint = p.footprint; p.Ascends() {
		part.lo, part.hi = part.offset, p.Offset(hi-1)+1
	}
	return part
}

// appendPart appends some bytes of v, which lies at an offset. A nil v is one run.
func (b *PatternBuilder) appendPart(offset int, v *vector, lo, hi int) {
	if v == nil {
		b.Append(offset+lo, Run(hi-lo))
		return
	}
	for lo < hi {
		index, into := divide(lo, v.size)
		item, length := offset+index*v.stride, min(v.size-into, hi-lo)
		if items := (hi - lo) / v.size; into == 0 && items > 1 {
			length = items * v.size
			b.Append(item, Pattern{size: length, vector: &vector{items, v.stride, v.size, v.blocks, v.fragmented}})
		} else {
			b.appendItemPart(item, v, into, into+length)
		}
		lo += length
	}
}

// appendItemPart is appendPart within one item of v.
func (b *PatternBuilder) appendItemPart(offset int, v *vector, lo, hi int) {
	if v.blocks == nil {
		b.appendPart(offset, nil, lo, hi)
		return
	}
	for i, start := v.locate(lo); start < hi; i, start = i+1, v.blocks[i].end {
		if block := &v.blocks[i]; lo <= start && block.end <= hi {
			b.Append(offset+block.offset, Pattern{size: block.end - start, vector: block.vector})
		} else {
			b.appendPart(offset+block.offset, block.vector, max(lo, start)-start, min(hi, block.end)-start)
		}
	}
}
