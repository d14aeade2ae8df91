package shm

import (
	"sync/atomic"
	"unsafe"

	"github.com/tutti-mpi/tutti/internal/transport"
)

const (
	lineSize = 64
	// Processors fetch lines in pairs, so words with different writers lie
	// two lines apart.
	linePair = 2 * lineSize
)

// An inbox is a lock-free queue with many senders and one receiver: a ring of
// cells, one for each frame, and a ring of lines for payloads that do not fit
// in their cell. It holds no pointer, and starts as zeroes. A view of it is
// computed from its number, so that a rank keeps no table of the others'.
type inbox struct {
	// Senders write these. seenHead is a stale copy of head, which spares
	// them the receiver's line until the rings seem full.
	tail, seenHead atomic.Uint64
	_              [linePair - 16]byte

	head       atomic.Uint64
	anyStalled atomic.Bool // a sender sleeps until there is room
	futex      atomic.Uint32
	_          [linePair - 16]byte

	// A bit for each stalled sender, the cells and the lines follow.
}

// A cell is one cache line, so that a small message crosses cores just once.
type cell struct {
	// stamp is written last: the lap of the ring above the payload's size.
	stamp  uint32
	from   uint32
	header transport.Header
	inline [inlineSize]byte
}

const (
	inlineSize = lineSize - 8 - transport.HeaderSize
	sizeBits   = 20
)

// A position counts the cells and lines that have passed through an inbox.
type position uint64

const (
	// asleep marks the tail of an inbox whose receiver wants its bell rung.
	// A sender learns that from the same exchange that reserves its cell.
	asleep   position = 1 << 63
	cellMask          = 1<<31 - 1
)

func at(cells, lines uint32) position { return position(cells&cellMask)<<32 | position(lines) }
func (p position) cells() uint32      { return uint32(p>>32) & cellMask }
func (p position) lines() uint32      { return uint32(p) }

// since is how far p lies beyond earlier.
func (p position) since(earlier position) (cells, lines uint32) {
	return (p.cells() - earlier.cells()) & cellMask, p.lines() - earlier.lines()
}

// A geometry is the sizes of a region's inboxes. The rings' are powers of two.
type geometry struct {
	cells, lines     uint32
	cellBits         int
	cellsAt, linesAt int // offsets in an inbox
	inboxSize        int
}

// advance is the position after a frame that starts at p, and the line at which
// its payload starts. A payload never wraps around the end of the ring.
func (g *geometry) advance(p position, size int) (next position, line uint32) {
	lines := p.lines()
	if size <= inlineSize {
		return at(p.cells()+1, lines), 0
	}
	need := uint32(size+lineSize-1) / lineSize
	line = lines & (g.lines - 1)
	if line+need > g.lines {
		lines, line = lines+g.lines-line, 0
	}
	return at(p.cells()+1, lines+need), line
}

func (g *geometry) fits(tail, head position) bool {
	cells, lines := tail.since(head)
	return cells <= g.cells && lines <= g.lines
}

// lap tells the stamp of the cell at p from those that it had before.
func (g *geometry) lap(p position) uint32 { return (p.cells()>>g.cellBits + 1) << sizeBits }

func (g *geometry) cell(in *inbox, p position) *cell {
	return (*cell)(unsafe.Add(unsafe.Pointer(in), g.cellsAt+int(p.cells()&(g.cells-1))*lineSize))
}

func (g *geometry) payload(in *inbox, c *cell, line uint32, size int) []byte {
	if size <= inlineSize {
		return c.inline[:size]
	}
	return unsafe.Slice((*byte)(unsafe.Add(unsafe.Pointer(in), g.linesAt+int(line)*lineSize)), size)
}

func (in *inbox) stalledSenders(ranks int) []atomic.Uint64 {
	return unsafe.Slice((*atomic.Uint64)(unsafe.Add(unsafe.Pointer(in), unsafe.Sizeof(*in))), (ranks+63)/64)
}
