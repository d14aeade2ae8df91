package layout

import (
	"sync"
	"unsafe"

	"github.com/tutti-mpi/tutti/internal/data/kernel"
)

// A Shape says where the bytes of a Buffer lie, if they are not contiguous. The zero
// value is an empty list of pieces.
type Shape struct {
	kind    shapeKind
	vector  vector
	pieces  pieces
	indexed indexed
	// mayRepeat is set in a Selection that may hold an element twice. Combine takes its runs in order.
	mayRepeat bool

	// repeats remembers whether two runs overlap, which takes a pass over all of them to see.
	repeats struct {
		sync.Once
		found bool
	}
}

// A shapeKind says which field of a Shape is in use.
type shapeKind uint8

const (
	piecesShape  shapeKind = iota
	indexedShape           // indexed
	latticeShape           // vector, for a view in Go
	patternShape           // vector, for a Pattern: a datatype of C, or a Selection
)

// A direction says whether a transfer packs scattered bytes into contiguous memory, or
// unpacks them from it.
type direction bool

const (
	pack   direction = false
	unpack direction = true
)

// transfer copies between b, which has a Shape, and as many contiguous bytes.
func (b Buffer) transfer(packed unsafe.Pointer, way direction) {
	switch s := b.shape; s.kind {
	case piecesShape:
		s.pieces.transfer(packed, b.skip, b.size, way)
	case indexedShape:
		s.indexed.transfer(b.base, packed, b.skip, b.size, way)
	default:
		// A whole column or tile is the usual case, and is a single call of the kernel.
		if v := &s.vector; v.blocks == nil && b.skip == 0 {
			if count, rest := divide(b.size, v.size); rest == 0 {
				dst, src := way.operands(v, b.base, packed)
				kernel.CopyRuns(dst, src, v.size, count)
				return
			}
		}
		s.vector.transfer(b.base, packed, b.skip, b.size, way)
	}
}

// leastStridedBytes is the least work that repays a step of a cursor and a call of a kernel.
const leastStridedBytes = 256

// fragmented reports whether a cursor would find so few bytes of b at each step that
// it is faster to pack b first.
func (b Buffer) fragmented() bool {
	switch s := b.shape; {
	case s == nil:
		return false
	case s.kind == piecesShape:
		return s.pieces.size() < leastStridedBytes*len(s.pieces)
	case s.kind == indexedShape:
		return s.indexed.size < leastStridedBytes
	default:
		return s.vector.fragmented
	}
}
