// Package shm carries frames through memory: an inbox for each rank, in a
// region that goroutine ranks find on their heap and processes all map.
package shm

import (
	"math/bits"
	"unsafe"

	"github.com/tutti-mpi/tutti/internal/transport"
)

// A region is the inboxes of the ranks of one machine.
type region struct {
	geometry
	base  unsafe.Pointer
	ranks int
	route transport.Route
	wake  func(rank int)
}

// geometryFor gives each inbox less as the ranks grow, down to what holds a few
// eager messages.
func geometryFor(ranks, mostBytes int) geometry {
	const budget, leastBytes = 64 << 20, 16 << 10
	bytes := min(max(1<<bits.Len(uint(budget/ranks))/2, leastBytes), mostBytes)
	g := geometry{cells: uint32(min(bytes/4/lineSize, 512)), lines: uint32(bytes / lineSize)}
	g.cellBits = bits.TrailingZeros32(g.cells)
	g.cellsAt = int(unsafe.Sizeof(inbox{})) + roundUp((ranks+7)/8, linePair)
	g.linesAt = g.cellsAt + int(g.cells)*lineSize
	g.inboxSize = g.linesAt + bytes
	return g
}

func roundUp(n, unit int) int { return (n + unit - 1) / unit * unit }

// routeFor lowers want to what the rings can carry. A payload takes at most a
// quarter of a ring, so that one always fits once the receiver has caught up.
func (g *geometry) routeFor(want transport.Route) transport.Route {
	most := int(g.lines) * lineSize / 4
	return transport.Route{Eager: min(want.Eager, most), Chunk: min(want.Chunk, most), Direct: want.Direct}
}

func (r *region) inbox(rank int) *inbox {
	return (*inbox)(unsafe.Add(r.base, rank*r.inboxSize))
}

// OnHeap links the given number of goroutine ranks to each other.
func OnHeap(ranks int, route transport.Route) []*Link {
	r := &region{geometry: geometryFor(ranks, 256<<10), ranks: ranks}
	r.route = r.routeFor(route)
	memory := unsafe.Pointer(unsafe.SliceData(make([]byte, ranks*r.inboxSize+linePair)))
	r.base = unsafe.Add(memory, -uintptr(memory)%linePair)

	links := make([]*Link, ranks)
	r.wake = func(rank int) { links[rank].bell.Ring() }
	for rank := range links {
		links[rank] = r.link(rank)
	}
	return links
}
