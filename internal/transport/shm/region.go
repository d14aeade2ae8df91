// Package shm carries frames through memory: an inbox for each rank, in a
// region that goroutine ranks find on their heap and processes all map. The
// protocol is at the top of inbox.go.
package shm

import (
	"unsafe"

	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/transport"
)

// A region is the inboxes of the ranks of one machine, and two queues for each
// rank. Queue r lies in the inbox of rank r, which uses it first. Queue ranks+r
// is a spare, which takes no memory until it is used. Any inbox may take any
// queue that is free.
type region struct {
	geometry
	base  unsafe.Pointer
	ranks int
	route transport.Route
	spare func(number int) queue
	wake  func(rank int) // rings a rank's Bell
	// prefault maps the pages of some memory at once. It is nil on the heap.
	prefault func(memory []byte)
	staging  func(rank, size int) []byte // the start of a rank's area
	pull     func(from int, dst []byte, address uint64) error
}

// routeFor lowers want to what the queues can carry.
func (r *region) routeFor(want transport.Route) transport.Route {
	most := r.large.longestPayload()
	want.Eager, want.Chunk = min(want.Eager, most), min(want.Chunk, most)
	want.Staging = min(want.Staging, StagingSize)
	return want
}

func (r *region) inbox(rank int) *inbox {
	return (*inbox)(unsafe.Add(r.base, rank*r.inboxSize))
}

func (r *region) queue(number int) queue {
	if number >= r.ranks {
		return r.spare(number)
	}
	return queue(unsafe.Add(r.base, number*r.inboxSize+r.queueAt))
}

// takeQueue claims the free queue with the lowest number, so that as few spares
// as possible are ever touched.
func (r *region) takeQueue() (number int, ok bool) {
	for rank := range r.ranks {
		if free := &r.inbox(rank).firstFree; free.Load() && free.Swap(false) {
			return rank, true
		}
	}
	for rank := range r.ranks {
		if taken := &r.inbox(rank).spareTaken; !taken.Load() && !taken.Swap(true) {
			return r.ranks + rank, true
		}
	}
	return 0, false
}

func (r *region) freeQueue(number int) {
	if number < r.ranks {
		r.inbox(number).firstFree.Store(true)
	} else {
		r.inbox(number - r.ranks).spareTaken.Store(false)
	}
}

// OnHeap links the given number of goroutine ranks to each other.
func OnHeap(ranks int, route transport.Route) []*Link {
	return onHeap(ranks, geometryFor(ranks, largestRing), route)
}

func onHeap(ranks int, g geometry, route transport.Route) []*Link {
	r := &region{geometry: g, base: allocate(ranks * g.inboxSize), ranks: ranks}
	r.route = r.routeFor(route)

	// The first to ask for a spare is the receiver that has taken it, and it
	// does so before any sender knows of it.
	spares := make([]queue, ranks)
	r.spare = func(number int) queue {
		spare := &spares[number-ranks]
		if *spare == nil {
			*spare = queue(allocate(g.queueSize))
		}
		return *spare
	}

	r.shareHeap()

	links := make([]*Link, ranks)
	r.wake = func(rank int) { links[rank].bell.Ring() }
	for rank := range links {
		links[rank] = r.link(rank)
	}
	return links
}

// shareHeap lets tests run goroutine ranks on the paths that processes take.
func (r *region) shareHeap() {
	if r.route.Staging > 0 {
		areas := make([][]byte, r.ranks)
		r.staging = func(rank, size int) []byte {
			if areas[rank] == nil { // so the caller is its owner
				areas[rank] = make([]byte, r.route.Staging)
			}
			return areas[rank][:size]
		}
	}
	r.pull = func(_ int, dst []byte, address uint64) error {
		copy(dst, unsafe.Slice(layout.Address[byte](address).Pointer(), len(dst)))
		return nil
	}
}

// allocate gives zeroed memory that starts on a pair of cache lines.
func allocate(size int) unsafe.Pointer {
	memory := unsafe.Pointer(unsafe.SliceData(make([]byte, size+linePair)))
	return unsafe.Add(memory, -uintptr(memory)%linePair)
}
