package layout

import (
	"unsafe"

	"github.com/tutti-mpi/tutti/internal/data/kernel"
	"github.com/tutti-mpi/tutti/internal/data/scratch"
)

// tileBytes is how much of a fragmented Buffer is packed at a time. Two tiles fit in the
// first-level cache, beside the memory that they come from.
const tileBytes = 8 << 10

// Copy copies src to dst, which has the same length.
func Copy(dst, src Buffer) {
	switch size := min(dst.size, src.size); {
	case dst.shape == nil && src.shape == nil:
		if size == 8 { // the commonest message of all
			*(*uint64)(dst.base) = *(*uint64)(src.base)
		} else {
			pack.move(src.base, dst.base, size)
		}
	case dst.shape == nil:
		src.size = size
		src.transfer(dst.base, pack)
	case src.shape == nil:
		dst.size = size
		dst.transfer(src.base, unpack)
	default:
		copyShaped(dst, src)
	}
}

// move copies one run.
func (way direction) move(scattered, packed unsafe.Pointer, size int) {
	dst, src := packed, scattered
	if way == unpack {
		dst, src = src, dst
	}
	switch {
	case 8 <= size && size <= 16:
		moveEnds[uint64](dst, src, size)
	case 4 <= size && size < 8:
		moveEnds[uint32](dst, src, size)
	default:
		kernel.Copy(unsafe.Slice((*byte)(dst), size), unsafe.Slice((*byte)(src), size))
	}
}

// moveEnds copies from one to two Words, as a Word at either end.
func moveEnds[Word uint32 | uint64](dst, src unsafe.Pointer, size int) {
	last := size - int(unsafe.Sizeof(Word(0)))
	*(*Word)(dst), *(*Word)(unsafe.Add(dst, last)) = *(*Word)(src), *(*Word)(unsafe.Add(src, last))
}

// copyShaped is Copy where neither Buffer is contiguous.
func copyShaped(dst, src Buffer) {
	if to, from := dst.wholeVector(), src.wholeVector(); to != nil && from != nil && to.isLike(from) {
		to.copyFromLike(dst.base, src.base, from)
		return
	}
	if dst.fragmented() || src.fragmented() {
		tile := scratch.Get(min(dst.size, tileBytes))
		for lo := 0; lo < dst.size; lo += tileBytes {
			hi := min(lo+tileBytes, dst.size)
			src.Part(lo, hi).transfer(Slice(tile.Bytes).base, pack)
			dst.Part(lo, hi).transfer(Slice(tile.Bytes).base, unpack)
		}
		tile.Release()
		return
	}
	d, s := cursor{Buffer: dst}, cursor{Buffer: src}
	for done := 0; done < dst.size; {
		to, from := d.stridedAt(done), s.stridedAt(done)
		length := min(to.length, from.length)
		to, from = to.cut(length), from.cut(length)
		count := min(to.count, from.count)
		kernel.CopyRuns(to.Runs, from.Runs, length, count)
		done += length * count
	}
}
