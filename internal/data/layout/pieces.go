package layout

import (
	"sort"
	"unsafe"
)

// A piece is a run that may lie anywhere. It is never empty. Pieces that happen to be
// adjacent are not joined, since each may be all that keeps its object alive.
type piece struct {
	base unsafe.Pointer
	end  int // the list's bytes up to the end of this piece
}

type pieces []piece

// Rows is the memory of the rows, one after another.
func Rows[T any, R ~[]T](rows []R) Buffer {
	list, end := make(pieces, 0, len(rows)), 0
	for _, row := range rows {
		if b := Slice(row); b.size > 0 {
			end += b.size
			list = append(list, piece{b.base, end})
		}
	}
	return Buffer{size: end, shape: &Shape{pieces: list}}
}

// Joined is Rows for the pieces of a message. It is contiguous if there is only one.
func Joined(message [][]byte) Buffer {
	if len(message) == 1 {
		return Slice(message[0])
	}
	return Rows(message)
}

// Reset makes s an empty list of pieces, and keeps its memory. Buffers made from it
// become invalid.
func (s *Shape) Reset() {
	clear(s.pieces)
	*s = Shape{pieces: s.pieces[:0]}
}

// Append adds a contiguous buffer to a list of pieces.
func (s *Shape) Append(b Buffer) {
	if b.size > 0 {
		s.pieces = append(s.pieces, piece{b.base, s.pieces.size() + b.size})
	}
}

// Buffer is the pieces appended so far.
func (s *Shape) Buffer() Buffer { return Buffer{size: s.pieces.size(), shape: s} }

func (p pieces) size() int { return p.startOf(len(p)) }

func (p pieces) startOf(i int) int {
	if i == 0 {
		return 0
	}
	return p[i-1].end
}

// locate is the piece that holds the byte at an offset, which lies in piece from or later.
// A walk needs that piece or the next, so only a jump takes a search.
func (p pieces) locate(offset, from int) int {
	switch {
	case offset < p[from].end:
		return from
	case offset < p[from+1].end:
		return from + 1
	}
	return sort.Search(len(p), func(i int) bool { return p[i].end > offset })
}

// transfer copies size bytes, from an offset in the list on, to or from contiguous memory.
func (p pieces) transfer(packed unsafe.Pointer, offset, size int, way direction) {
	if size == 0 {
		return
	}
	first := p.locate(offset, 0)
	head := min(p[first].end-offset, size)
	way.move(unsafe.Add(p[first].base, offset-p.startOf(first)), packed, head)
	if head == size {
		return
	}
	last := p.locate(offset+size-1, first)
	p[first+1:last].transferWhole(unsafe.Add(packed, head), offset+head, way)
	done := p[last-1].end - offset
	way.move(p[last].base, unsafe.Add(packed, done), size-done)
}

// transferWhole is transfer for all of p, which starts at an offset in its list.
func (p pieces) transferWhole(packed unsafe.Pointer, offset int, way direction) {
	for start := offset; len(p) > 0; {
		flat, length := unsafe.Add(packed, start-offset), p[0].end-start
		n := 1
		switch length {
		case 4:
			n = transferWords[uint32](p, flat, start, way)
		case 8:
			n = transferWords[uint64](p, flat, start, way)
		case 16:
			n = transferWords[[16]byte](p, flat, start, way)
		default:
			way.move(p[0].base, flat, length)
		}
		p, start = p[n:], start+n*length
	}
}

// transferWords copies pieces for as long as each is one Word, and returns their number.
// A call for each would cost several times what the copy does.
func transferWords[Word any](p pieces, packed unsafe.Pointer, start int, way direction) (n int) {
	size := int(unsafe.Sizeof(*new(Word)))
	if way == pack {
		for ; n < len(p) && p[n].end == start+(n+1)*size; n++ {
			*(*Word)(unsafe.Add(packed, n*size)) = *(*Word)(p[n].base)
		}
		return n
	}
	for ; n < len(p) && p[n].end == start+(n+1)*size; n++ {
		*(*Word)(p[n].base) = *(*Word)(unsafe.Add(packed, n*size))
	}
	return n
}
