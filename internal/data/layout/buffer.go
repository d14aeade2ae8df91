package layout

import (
	"iter"
	"unsafe"

	"github.com/tutti-mpi/tutti/internal/data/kernel"
)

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

// Bytes is b as a slice, if it is contiguous.
func (b Buffer) Bytes() ([]byte, bool) {
	if b.shape != nil {
		return nil, false
	}
	return b.flat(), true
}

func (b Buffer) flat() []byte { return unsafe.Slice((*byte)(b.base), b.size) }

// Runs yields the contiguous runs of b in order.
func (b Buffer) Runs() iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		for done := 0; done < b.size; {
			next := b.stridedAt(done)
			for i := range next.count {
				if !yield(unsafe.Slice((*byte)(unsafe.Add(next.Base, i*next.Stride)), next.length)) {
					return
				}
			}
			done += next.count * next.length
		}
	}
}

// A strided is runs of one length at even distances: what a kernel takes at once.
type strided struct {
	kernel.Runs
	length, count int
}

// stridedAt is the longest strided that starts at the given offset of b.
func (b Buffer) stridedAt(offset int) strided {
	left := b.size - offset
	if b.shape == nil {
		return strided{kernel.Runs{Base: unsafe.Add(b.base, offset)}, left, 1}
	}
	next := b.shape.stridedAt(b.base, b.skip+offset)
	if next.length >= left {
		next.length, next.count = left, 1
	} else {
		next.count = min(next.count, left/next.length)
	}
	return next
}

// cut makes b's runs the given length, which is at most their own.
func (b strided) cut(length int) strided {
	if b.length == length {
		return b
	}
	return strided{kernel.Runs{Base: b.Base, Stride: length}, length, b.length / length}
}

// Copy copies src to dst, which has the same length.
func Copy(dst, src Buffer) {
	if dst.shape == nil && src.shape == nil {
		kernel.Copy(dst.flat(), src.flat())
		return
	}
	for done := 0; done < dst.size; {
		to, from := dst.stridedAt(done), src.stridedAt(done)
		length := min(to.length, from.length)
		to, from = to.cut(length), from.cut(length)
		count := min(to.count, from.count)
		kernel.CopyRuns(to.Runs, from.Runs, length, count)
		done += length * count
	}
}

// Combine sets dst to a op b, element by element. All have the same length.
func Combine(k *kernel.Kernel, dst, a, b Buffer) {
	if dst.shape == nil && a.shape == nil && b.shape == nil {
		k.Combine(dst.flat(), a.flat(), b.flat())
		return
	}
	for done := 0; done < dst.size; {
		to, left, right := dst.stridedAt(done), a.stridedAt(done), b.stridedAt(done)
		length := min(to.length, left.length, right.length)
		to, left, right = to.cut(length), left.cut(length), right.cut(length)
		count := min(to.count, left.count, right.count)
		k.CombineRuns(to.Runs, left.Runs, right.Runs, length, count)
		done += length * count
	}
}

// CombineTwice is Combine into two places, in one pass.
func CombineTwice(k *kernel.Kernel, dst, also, a, b Buffer) {
	for done := 0; done < dst.size; {
		to, too, left, right := dst.stridedAt(done), also.stridedAt(done), a.stridedAt(done), b.stridedAt(done)
		length := min(to.length, too.length, left.length, right.length)
		to, too, left, right = to.cut(length), too.cut(length), left.cut(length), right.cut(length)
		count := min(to.count, too.count, left.count, right.count)
		k.CombineRunsTwice(to.Runs, too.Runs, left.Runs, right.Runs, length, count)
		done += length * count
	}
}
