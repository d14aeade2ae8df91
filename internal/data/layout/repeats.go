package layout

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/tutti-mpi/tutti/internal/data/scratch"
)

// Repeats reports whether b holds a byte twice, so that it cannot be written. A program
// may make a new view for every call, so this takes linear time at most. It is not for the
// Buffer of a Pattern: for a datatype of C, ask Array.SelfOverlap.
func (b Buffer) Repeats() bool { return b.shape != nil && b.shapeRepeats() }

func (b Buffer) shapeRepeats() bool {
	s := b.shape
	switch s.kind {
	case patternShape:
		return false
	case latticeShape: // only one of a single axis can have any stride
		return s.vector.blocks == nil && s.vector.stride < s.vector.size && b.size > s.vector.size
	}
	s.repeats.Do(func() {
		if s.kind == indexedShape {
			s.repeats.found = s.indexed.repeats()
		} else {
			s.repeats.found = s.pieces.repeats()
		}
	})
	return s.repeats.found
}

func (p pieces) repeats() bool {
	extents, block := scratch.Of[Extent](2 * len(p))
	defer block.Release()
	// Adjacent rows count as one. Go's allocator puts many so, which leaves few to sort.
	n, start := 0, 0
	for _, next := range p {
		e := next.extent(start)
		if start = next.end; n > 0 && extents[n-1].Hi == e.Lo {
			extents[n-1].Hi = e.Hi
		} else {
			extents[n], n = e, n+1
		}
	}
	return anyMeet(extents[:n], extents[n:2*n])
}

// extent is the addresses of p, which starts at the given offset in its list.
func (p piece) extent(start int) Extent {
	return Extent{uintptr(p.base), uintptr(p.base) + uintptr(p.end-start)}
}

func (x *indexed) repeats() bool {
	// A bit for each element of the slice is fastest, unless very few of them are chosen.
	if words := x.limit/64 + 1; words <= 4*len(x.indexes) {
		seen, block := scratch.Of[uint64](words)
		defer block.Release()
		clear(seen)
		for _, i := range x.indexes {
			if seen[i/64]&(1<<(i%64)) != 0 {
				return true
			}
			seen[i/64] |= 1 << (i % 64)
		}
		return false
	}
	n := len(x.indexes)
	extents, block := scratch.Of[Extent](2 * n)
	defer block.Release()
	for at, i := range x.indexes {
		extents[at] = Extent{uintptr(i), uintptr(i) + 1}
	}
	return anyMeet(extents[:n], extents[n:])
}

// anyMeet reports whether two extents meet. None is empty. It overwrites both slices,
// which are equally long.
func anyMeet(extents, spare []Extent) bool {
	return !ascending(extents) && !ascending(sortByLo(extents, spare))
}

// ascending reports whether each extent lies wholly after the one before.
func ascending(extents []Extent) bool {
	for i := 1; i < len(extents); i++ {
		if extents[i].Lo < extents[i-1].Hi {
			return false
		}
	}
	return true
}

// leastRadixSort is the number of extents that repays the tables of a radix sort.
const leastRadixSort = 64

// sortByLo returns the sorted extents, in one of its two slices. It is a radix sort that
// takes eight bits at a time from the lowest up, and skips the bits that all addresses share.
func sortByLo(extents, spare []Extent) []Extent {
	if len(extents) < leastRadixSort {
		slices.SortFunc(extents, func(a, b Extent) int { return cmp.Compare(a.Lo, b.Lo) })
		return extents
	}
	var differing uintptr
	for _, e := range extents {
		differing |= e.Lo ^ extents[0].Lo
	}
	for differing != 0 {
		shift := bits.TrailingZeros(uint(differing)) % bits.UintSize
		differing &^= 0xff << shift
		var next [256]int // where the next extent with each digit goes
		for _, e := range extents {
			next[byte(e.Lo>>shift)]++
		}
		total := 0
		for digit, count := range next {
			next[digit], total = total, total+count
		}
		for _, e := range extents {
			digit := byte(e.Lo >> shift)
			spare[next[digit]] = e
			next[digit]++
		}
		extents, spare = spare, extents
	}
	return extents
}
