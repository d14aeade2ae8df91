package layout

import (
	"math"
	"unsafe"
)

// A Selection is some bytes of an array, wherever that lies. A plan makes its Selections
// once, and then has a Buffer in any array of that length without allocating.
type Selection struct {
	offset, size int
	shape        *Shape // nil if the bytes are contiguous
}

// Selection is the bytes of p, in an array that holds all of them.
func (p Pattern) Selection() Selection {
	s := Selection{p.offset, p.size, p.shape()}
	if s.shape != nil {
		s.shape.mayRepeat = p.interleaved
	}
	return s
}

// Elements selects by their indexes from an array of length elements. The indexes may repeat.
func Elements(indexes []int, elementSize, length int) Selection {
	runs := 1
	for at := 1; at < len(indexes); at++ {
		if indexes[at] != indexes[at-1]+1 {
			runs++
		}
	}
	if runs == 1 || len(indexes)*elementSize/runs >= leastStridedBytes || uint64(length) > math.MaxUint32 {
		var b PatternBuilder
		b.Grow(runs)
		for _, i := range indexes {
			b.Append(i*elementSize, Run(elementSize))
		}
		return b.Pattern().Selection()
	}
	shape := indexedShapeOf(indexes, elementSize, length)
	shape.mayRepeat = shape.indexed.repeats()
	return Selection{size: len(indexes) * elementSize, shape: shape}
}

// Len is the number of bytes in s.
func (s Selection) Len() int { return s.size }

// In is the selected bytes of a contiguous array.
func (s Selection) In(array Buffer) Buffer {
	return Buffer{base: unsafe.Add(array.base, s.offset), size: s.size, shape: s.shape}
}
