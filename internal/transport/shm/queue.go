package shm

import (
	"math/bits"
	"sync/atomic"
	"unsafe"

	"github.com/tutti-mpi/tutti/internal/transport"
)

// A queue is a ring of cells, one for each frame, and after it two rings of lines for the
// payloads that do not fit in their cells. A short payload goes into the small ring while
// that has room. So a program of short messages keeps to a few pages, which stay in the
// caches, and never pays for the first touch of the large ring's.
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

// line is where a payload that is not inline starts.
func (c *cell) line() *uint32 { return (*uint32)(unsafe.Pointer(&c.inline)) }

// A ring is some of a queue's lines.
type ring struct {
	first, lines uint32 // lines is a power of two
	shift        uint32 // of its count in a position
}

// longestPayload is a quarter of the lines, so that one always fits once the
// receiver has caught up.
func (r *ring) longestPayload() int { return int(r.lines) * lineSize / 4 }

// advance is p after a payload in r, and the line of the queue at which that starts. A
// payload never wraps around the end of its ring.
func (r *ring) advance(p position, size int) (next position, line uint32) {
	count, need := p.lines(r), uint32(size+lineSize-1)/lineSize
	if line = count & (r.lines - 1); line+need > r.lines {
		line, need = 0, need+r.lines-line
	}
	return p ^ position(count^uint32(uint16(count+need)))<<(r.shift&31), r.first + line
}

func (r *ring) fits(tail, head position) bool { return tail.linesSince(head, r) <= r.lines }

// hasRoom reports whether any payload for r fits, even if it must skip the ring's end.
func (r *ring) hasRoom(tail, head position) bool { return tail.linesSince(head, r) <= r.lines/2 }

// A geometry is the sizes of a region's inboxes and queues.
type geometry struct {
	cells        uint32 // a power of two
	small, large ring
	cellBits     int
	linesAt      int // an offset in a queue
	queueSize    int
	queueAt      int // the offset of an inbox's first queue
	inboxSize    int // with that queue
}

// largestRing is that of a job with few ranks. A line is slow to write again soon after
// its receiver has read it: on an AMD EPYC, a ring of half this size costs a tenth more.
const largestRing = 512 << 10

// geometryFor gives each queue less as the ranks grow, down to what holds a few
// eager messages.
func geometryFor(ranks, mostBytes int) geometry {
	const budget, leastBytes = 64 << 20, 16 << 10
	bytes := min(max(1<<bits.Len(uint(budget/ranks))/2, leastBytes), mostBytes)
	g := geometry{cells: uint32(min(bytes/4/lineSize, 512))}
	g.large = ring{lines: uint32(bytes / lineSize)}
	g.small = ring{first: g.large.lines, shift: 16}
	// Each sender faults on each page for itself. Between two ranks that is soon over, and the
	// large ring is then faster by up to a tenth, as measured on an AMD EPYC.
	if ranks > 2 {
		g.small.lines = g.large.lines / 16
	}
	g.cellBits = bits.TrailingZeros32(g.cells)
	g.linesAt = int(g.cells) * lineSize
	g.queueSize = g.linesAt + int(g.large.lines+g.small.lines)*lineSize
	g.queueAt = int(unsafe.Sizeof(inbox{})) + roundUp((ranks+7)/8, linePair)
	g.inboxSize = g.queueAt + g.queueSize
	return g
}

func roundUp(n, unit int) int { return (n + unit - 1) / unit * unit }

// ringOf is the ring that has a line.
func (g *geometry) ringOf(line uint32) *ring {
	if line >= g.small.first {
		return &g.small
	}
	return &g.large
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
		p = p.next()
	}
}
