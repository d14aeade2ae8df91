package shm

import (
	"math/bits"
	"sync/atomic"
	"unsafe"

	"github.com/tutti-mpi/tutti/internal/transport"
)

// A queue is a ring of cells, one for each frame, and after it a ring of lines
// for the payloads that do not fit in their cells.
type queue unsafe.Pointer

// A cell is one cache line, so that a small message crosses cores just once.
type cell struct {
	// stamp is written last: the lap of the ring above the payload's size.
	stamp  uint32
	from   uint32
	header transport.Header
	inline [inlineSize]byte // the payload, or else the line at which it starts
}

const (
	inlineSize = lineSize - 8 - transport.HeaderSize
	sizeBits   = 20
)

// stamped reports whether c holds the frame of the given lap, and its size.
func (c *cell) stamped(lap uint32) (size int, ok bool) {
	rest := atomic.LoadUint32(&c.stamp) ^ lap
	return int(rest), rest < 1<<sizeBits
}

// line is where a payload that is not inline starts. It follows from the sizes
// of the earlier frames too, but the size of a hole is not known.
func (c *cell) line() *uint32 { return (*uint32)(unsafe.Pointer(&c.inline)) }

// A geometry is the sizes of a region's inboxes and queues.
type geometry struct {
	cells, lines uint32 // powers of two
	cellBits     int
	linesAt      int // an offset in a queue
	queueSize    int
	queueAt      int // the offset of an inbox's first queue
	inboxSize    int // with that queue
}

// geometryFor gives each queue less as the ranks grow, down to what holds a few
// eager messages.
func geometryFor(ranks, mostBytes int) geometry {
	const budget, leastBytes = 64 << 20, 16 << 10
	bytes := min(max(1<<bits.Len(uint(budget/ranks))/2, leastBytes), mostBytes)
	g := geometry{cells: uint32(min(bytes/4/lineSize, 512)), lines: uint32(bytes / lineSize)}
	g.cellBits = bits.TrailingZeros32(g.cells)
	g.linesAt = int(g.cells) * lineSize
	g.queueSize = g.linesAt + bytes
	g.queueAt = int(unsafe.Sizeof(inbox{})) + roundUp((ranks+7)/8, linePair)
	g.inboxSize = g.queueAt + g.queueSize
	return g
}

func roundUp(n, unit int) int { return (n + unit - 1) / unit * unit }

// longestPayload is a quarter of the lines, so that one always fits once the
// receiver has caught up.
func (g *geometry) longestPayload() int { return int(g.lines) * lineSize / 4 }

// advance is the position after a frame that starts at p, and the line at which
// its payload starts. A payload never wraps around the end of the ring.
func (g *geometry) advance(p position, size int) (next position, line uint32) {
	lines := p.lines()
	if size > inlineSize {
		need := uint32(size+lineSize-1) / lineSize
		if line = lines & (g.lines - 1); line+need > g.lines {
			lines, line = lines+g.lines-line, 0
		}
		lines += need
	}
	return p.next(lines), line
}

func (g *geometry) fits(tail, head position) bool {
	cells, lines := tail.since(head)
	return cells <= g.cells && lines <= g.lines
}

// oneLap is what a cell's stamp gains from one use to the next, besides the size.
const oneLap = 1 << sizeBits

// lap tells the stamp of the cell at p from those that it had before.
func (g *geometry) lap(p position) uint32 { return (p.cells()>>(g.cellBits&31) + 1) * oneLap }

func (g *geometry) cell(q queue, p position) *cell {
	return (*cell)(unsafe.Add(unsafe.Pointer(q), int(p.cells()&(g.cells-1))*lineSize))
}

func (g *geometry) payload(q queue, c *cell, line uint32, size int) []byte {
	if size <= inlineSize {
		return c.inline[:size]
	}
	return unsafe.Slice((*byte)(unsafe.Add(unsafe.Pointer(q), g.linesAt+int(line)*lineSize)), size)
}

// reset makes all cells of q unstamped for the positions from p on.
func (g *geometry) reset(q queue, p position) {
	stale := g.lap(p) - oneLap
	for range g.cells {
		storeRelease(&g.cell(q, p).stamp, stale)
		p = p.next(0)
	}
}
