package layout

import (
	"math"
	"sort"
	"sync"
	"sync/atomic"
	"unsafe"

	"github.com/tutti-mpi/tutti/internal/data/kernel"
)

// A Shape says where the bytes of a Buffer lie: in runs of one length on a
// lattice, in a list of pieces, or by a Pattern.
type Shape struct {
	run     int
	axes    []Axis // innermost first; the last has no end
	pieces  []piece
	pattern *Pattern

	// repeats remembers whether two pieces overlap, which takes a sort to see.
	repeats struct {
		sync.Once
		found bool
	}
}

// An Axis repeats everything inside it Count times, Stride bytes apart.
type Axis struct{ Count, Stride int }

type piece struct {
	base unsafe.Pointer
	end  int // of the piece, as an offset in the sequence
}

// Lattice is runs of the given length that start where within does, repeated
// along axes, innermost first. The caller sees to it that they fit.
func Lattice(within Buffer, run int, axes ...Axis) Buffer {
	size := run
	var kept []Axis
	for _, axis := range axes {
		size *= axis.Count
		switch {
		case axis.Count == 1:
		case len(kept) == 0 && axis.Stride == run:
			run *= axis.Count
		default:
			kept = append(kept, axis)
		}
	}
	if size == 0 || len(kept) == 0 {
		return within.Part(0, size)
	}
	return Buffer{base: within.base, size: size, shape: &Shape{run: run, axes: kept}}
}

// fieldShapes are the latest Shapes of fields, so that viewing one in every step
// of a simulation allocates nothing.
var fieldShapes [256]atomic.Pointer[Shape]

func fieldShape(run, stride int) *Shape {
	slot := &fieldShapes[uint32(run<<12^stride)*0x9e3779b9>>24]
	s := slot.Load()
	if s == nil || s.run != run || s.axes[0].Stride != stride {
		s = &Shape{run: run, axes: []Axis{{Stride: stride}}}
		slot.Store(s)
	}
	return s
}

// Field is the same field of every element of s, given that of the first. It
// is false if first does not lie in s[0].
func Field[S, F any](s []S, first *F) (Buffer, bool) {
	run, stride := unsafe.Sizeof(*first), unsafe.Sizeof(s[0])
	if run == 0 {
		return Buffer{}, true
	}
	if offset := uintptr(unsafe.Pointer(first)) - uintptr(unsafe.Pointer(&s[0])); run > stride || offset > stride-run {
		return Buffer{}, false
	}
	b := Buffer{base: unsafe.Pointer(first), size: len(s) * int(run)}
	if run < stride && len(s) > 1 {
		b.shape = fieldShape(int(run), int(stride))
	}
	return b, true
}

// Reset empties a list of pieces, and keeps its memory. Buffers made from it
// become invalid.
func (s *Shape) Reset() {
	clear(s.pieces)
	*s = Shape{pieces: s.pieces[:0]}
}

// Append adds a contiguous buffer to a list of pieces.
func (s *Shape) Append(b Buffer) {
	if b.size > 0 {
		s.pieces = append(s.pieces, piece{b.base, s.startOf(len(s.pieces)) + b.size})
	}
}

// Buffer is the pieces appended so far.
func (s *Shape) Buffer() Buffer {
	return Buffer{size: s.startOf(len(s.pieces)), shape: s}
}

func (s *Shape) startOf(piece int) int {
	if piece == 0 {
		return 0
	}
	return s.pieces[piece-1].end
}

func (s *Shape) stridedAt(base unsafe.Pointer, offset int) strided {
	if s.axes == nil {
		if s.pattern != nil {
			return s.pattern.stridedAt(base, offset)
		}
		i := sort.Search(len(s.pieces), func(i int) bool { return s.pieces[i].end > offset })
		return strided{kernel.Runs{Base: unsafe.Add(s.pieces[i].base, offset-s.startOf(i))}, s.pieces[i].end - offset, 1}
	}
	index, into := offset/s.run, offset%s.run
	distance, count := into, math.MaxInt
	last := len(s.axes) - 1
	for i, axis := range s.axes[:last] {
		if i == 0 {
			count = axis.Count - index%axis.Count
		}
		distance += index % axis.Count * axis.Stride
		index /= axis.Count
	}
	distance += index * s.axes[last].Stride
	if into > 0 {
		count = 1
	}
	return strided{kernel.Runs{Base: unsafe.Add(base, distance), Stride: s.axes[0].Stride}, s.run - into, count}
}
