package layout

import (
	"iter"
	"unsafe"

	"github.com/tutti-mpi/tutti/internal/data/kernel"
)

// A strided is count runs of one length at even distances, which a kernel takes in one call.
type strided struct {
	kernel.Runs
	length, count int
}

// cut makes the runs of s the given length, which is at most their own.
func (s strided) cut(length int) strided {
	if s.length == length {
		return s
	}
	count, _ := divide(s.length, length)
	return strided{kernel.Runs{Base: s.Base, Stride: length}, length, count}
}

// A cursor walks forward through a Buffer.
type cursor struct {
	Buffer
	piece int // the one that the last step was in, if the Shape is a list
}

// stridedAt is the longest strided that starts at an offset in the Buffer. The offset is
// no less than that of the call before.
func (c *cursor) stridedAt(offset int) strided {
	s, left := c.shape, c.size-offset
	if s == nil {
		return strided{kernel.Runs{Base: unsafe.Add(c.base, offset)}, left, 1}
	}
	switch offset += c.skip; s.kind {
	case piecesShape:
		c.piece = s.pieces.locate(offset, c.piece)
		p := s.pieces[c.piece]
		return strided{kernel.Runs{Base: unsafe.Add(p.base, offset-s.pieces.startOf(c.piece))}, min(p.end-offset, left), 1}
	case indexedShape:
		n, into := divide(offset, s.indexed.size)
		return strided{kernel.Runs{Base: unsafe.Add(c.base, s.indexed.distance(n)+into)}, min(s.indexed.size-into, left), 1}
	}
	distance, next := s.vector.stridedAt(offset)
	next.Base, next.length = unsafe.Add(c.base, distance), min(next.length, left)
	whole, _ := divide(left, next.length)
	next.count = min(next.count, whole)
	return next
}

// Runs yields the contiguous runs of b in order.
func (b Buffer) Runs() iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		c := cursor{Buffer: b}
		for done := 0; done < b.size; {
			next := c.stridedAt(done)
			for i := range next.count {
				if !yield(unsafe.Slice((*byte)(unsafe.Add(next.Base, i*next.Stride)), next.length)) {
					return
				}
			}
			done += next.count * next.length
		}
	}
}
