package layout

import (
	"math"
	"unsafe"
)

// indexed is elements of one slice, chosen by their indexes.
type indexed struct {
	indexes []uint32
	size    int // of an element
	limit   int // the length of the slice
}

// Indexed is s[indexes[0]], s[indexes[1]] and so on. If an index is out of range, bad is
// its position in indexes, and otherwise -1.
func Indexed[T any](s []T, indexes []int) (b Buffer, bad int) {
	for at, i := range indexes {
		if uint(i) >= uint(len(s)) {
			return Buffer{}, at
		}
	}
	size := int(unsafe.Sizeof(*new(T)))
	if uint64(len(s)) > math.MaxUint32 || size == 0 {
		return indexedPieces(s, indexes), -1
	}
	return Buffer{base: Slice(s).base, size: len(indexes) * size, shape: indexedShapeOf(indexes, size, len(s))}, -1
}

// indexedShapeOf is for indexes that are in range, and a length that fits in 32 bits.
func indexedShapeOf(indexes []int, elementSize, length int) *Shape {
	narrow := make([]uint32, len(indexes))
	for at, i := range indexes {
		narrow[at] = uint32(i)
	}
	return &Shape{kind: indexedShape, indexed: indexed{narrow, elementSize, length}}
}

// indexedPieces is Indexed for a slice of any length, at four times the memory.
func indexedPieces[T any](s []T, indexes []int) Buffer {
	shape := &Shape{pieces: make(pieces, 0, len(indexes))}
	for _, i := range indexes {
		shape.Append(Slice(s[i : i+1]))
	}
	return shape.Buffer()
}

// distance is that of the nth chosen element from the start of the slice.
func (x *indexed) distance(n int) int { return int(x.indexes[n]) * x.size }

// transfer copies size bytes, from an offset in the chosen elements on, to or from
// contiguous memory. Either end may lie inside an element.
func (x *indexed) transfer(base, packed unsafe.Pointer, offset, size int, way direction) {
	n, into := divide(offset, x.size)
	for done := 0; done < size; into = 0 {
		flat := unsafe.Add(packed, done)
		length, count := min(x.size-into, size-done), 1
		if length < x.size {
			way.move(unsafe.Add(base, x.distance(n)+into), flat, length)
		} else {
			count, _ = divide(size-done, length)
			transferElements(base, flat, x.indexes[n:n+count], length, way)
		}
		n, done = n+count, done+count*length
	}
}

func transferElements(base, packed unsafe.Pointer, indexes []uint32, size int, way direction) {
	switch size {
	case 1:
		transferTyped[uint8](base, packed, indexes, way)
	case 2:
		transferTyped[uint16](base, packed, indexes, way)
	case 4:
		transferTyped[uint32](base, packed, indexes, way)
	case 8:
		transferTyped[uint64](base, packed, indexes, way)
	case 12:
		transferTyped[struct{ x, y, z uint32 }](base, packed, indexes, way)
	case 16:
		transferTyped[[16]byte](base, packed, indexes, way)
	case 24:
		transferTyped[struct{ x, y, z uint64 }](base, packed, indexes, way)
	case 32:
		transferTyped[struct{ lo, hi [16]byte }](base, packed, indexes, way)
	default:
		for n, i := range indexes {
			way.move(unsafe.Add(base, int(i)*size), unsafe.Add(packed, n*size), size)
		}
	}
}

// transferTyped is the gather or scatter loop of elements that need no call to move.
//
//go:noinline
func transferTyped[Element any](base, packed unsafe.Pointer, indexes []uint32, way direction) {
	flat, size := unsafe.Slice((*Element)(packed), len(indexes)), unsafe.Sizeof(*new(Element))
	if way == pack {
		// Four at a turn take a twentieth less time.
		for ; len(indexes) >= 4 && len(flat) >= 4; indexes, flat = indexes[4:], flat[4:] {
			flat[0] = *(*Element)(unsafe.Add(base, uintptr(indexes[0])*size))
			flat[1] = *(*Element)(unsafe.Add(base, uintptr(indexes[1])*size))
			flat[2] = *(*Element)(unsafe.Add(base, uintptr(indexes[2])*size))
			flat[3] = *(*Element)(unsafe.Add(base, uintptr(indexes[3])*size))
		}
		for n, i := range indexes {
			flat[n] = *(*Element)(unsafe.Add(base, uintptr(i)*size))
		}
		return
	}
	for n, i := range indexes {
		*(*Element)(unsafe.Add(base, uintptr(i)*size)) = flat[n]
	}
}
