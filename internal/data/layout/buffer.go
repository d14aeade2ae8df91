package layout

import "unsafe"

// A Buffer is a sequence of bytes somewhere in memory. It is four words, so
// that the compiler keeps it in registers.
type Buffer struct {
	base  unsafe.Pointer
	skip  int // bytes of a shape's sequence that precede this part of it
	size  int
	shape *Shape // nil if contiguous
}

// Slice is the memory of s.
func Slice[T any](s []T) Buffer {
	return Buffer{base: unsafe.Pointer(unsafe.SliceData(s)), size: len(s) * int(unsafe.Sizeof(*new(T)))}
}

// Recast is s as the Ts that fill its memory. The caller checks MadeOf.
func Recast[T, S any](s []S) []T {
	b := Slice(s)
	if b.size == 0 {
		return nil
	}
	return unsafe.Slice((*T)(b.base), b.size/int(unsafe.Sizeof(*new(T))))
}

// SliceOf undoes Slice.
func SliceOf[T any](b Buffer) []T {
	if b.size == 0 {
		return []T{}
	}
	return Recast[T](b.flat())
}

// Len is the number of bytes in b, without the gaps between them.
func (b Buffer) Len() int { return b.size }

// Part is the bytes from lo up to hi.
func (b Buffer) Part(lo, hi int) Buffer {
	if uint(hi) > uint(b.size) || uint(lo) > uint(hi) {
		panic("layout: part out of range")
	}
	if b.size = hi - lo; b.shape != nil {
		b.skip += lo
	} else if b.size > 0 { // else the address may lie past the end of its object
		b.base = unsafe.Add(b.base, lo)
	}
	return b
}

// Contiguous reports whether the bytes of b lie side by side.
func (b Buffer) Contiguous() bool { return b.shape == nil }

// Bytes is b as a slice, if it is contiguous.
func (b Buffer) Bytes() ([]byte, bool) {
	if b.shape != nil {
		return nil, false
	}
	return b.flat(), true
}

func (b Buffer) flat() []byte { return unsafe.Slice((*byte)(b.base), b.size) }
