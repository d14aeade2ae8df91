package shm

// An inbox has many senders and one receiver, and a sender that stops does not
// hold up the others. Its frames lie in a queue (queue.go).
//
// Sending takes two steps. A sender reserves a cell, and lines for the payload,
// with one compare-and-swap on tail. It then fills them, and writes the cell's
// stamp last. The receiver polls the stamp of the cell at its head.
//
// A cell that is reserved and not stamped is a hole. Its sender may be
// descheduled or stopped, and may write to the cell and the lines at any later
// time. So when a hole has lasted for holeTimeout, the receiver retires the
// whole queue (retired.go): it takes a free queue from the region, and turns
// senders to that with one compare-and-swap on tail. It reads the cells of the
// retired queue as they are stamped, and frees the queue after the last.
//
// A receiver that is about to sleep sets asleep in tail, so a sender learns of
// it from the compare-and-swap that it makes anyway. A sender that is about to
// sleep for room sets its bit in the inbox, and the receiver wakes it when it
// next publishes its head.
//
// These invariants hold wherever any sender stops:
//
//  1. A reservation is in the queue that its tail's parity selects. That entry
//     of queues changes only after tail has, which fails the compare-and-swap.
//  2. No memory of a reserved cell or its lines is reused until the receiver
//     has released the frame.
//  3. The receiver takes a frame only if each older cell that it has not
//     released was unstamped after that frame's stamp was seen. A sender stamps
//     one frame before it reserves the next, so its frames arrive in order.
//  4. Nobody takes on the duty to wake the receiver, since it might stop before
//     it has done so. Each sender that sees asleep wakes the receiver, unless
//     another has finished doing that. So does a sender that finds no room,
//     because the queue may be full of holes. Only the receiver clears asleep.
//     (A receiver that computes may do without this: see demand.go.)
//  5. The receiver never sleeps on a hole in its current queue, and a sender
//     that stamps a cell of a retired queue wakes it.
//
// A rank has at most one hole at a time, and a region has two queues for each
// rank. So stopped senders cannot use up the free queues. Receivers can, if they
// stop receiving while they hold as many retired queues as there are ranks. A
// hole then holds up its inbox, whose receiver polls, until one of those receives again.

import (
	"math"
	"sync/atomic"
	"unsafe"

	"github.com/tutti-mpi/tutti/internal/transport"
)

const (
	lineSize = 64
	// Processors fetch cache lines in pairs, so words with different writers
	// lie in different pairs.
	linePair = 2 * lineSize
)

// An inbox holds no pointer, and starts as zeroes. Its address is computed from
// its rank, so that a rank keeps no table of the others'.
type inbox struct {
	// Senders write these. seenHead is a stale copy of head, which spares
	// them the receiver's cache line until the queue seems full.
	tail, seenHead atomic.Uint64
	// sleeps counts the times that the receiver has set asleep. woken is what
	// a sender had read of it before it woke the receiver.
	sleeps, woken atomic.Uint32
	computing     atomic.Bool // see demand.go
	_             [linePair - 28]byte

	head       atomic.Uint64
	anyStalled atomic.Bool // a sender sleeps until there is room
	futex      atomic.Uint32
	sleeper    transport.Sleeper // of the receiver's Bell
	_          [linePair - 20]byte

	// These change only when a queue is retired or freed. queues has an entry
	// for each parity of tail: see entryOf.
	queues [2]atomic.Uint32
	// The state of the two queues that are numbered after this rank, whichever
	// inbox uses them: see region.takeQueue.
	firstFree, spareTaken atomic.Bool
	// A process fills this in before it sends a frame.
	owner Owner
	_     [linePair - 16 - unsafe.Sizeof(Owner{})]byte

	// A bit for each stalled sender follows, and then the inbox's first queue.
}

// An entry of a rank's queues is a queue's number, in such a form that zero stands
// for the queue that the rank starts with.
func entryOf(number, rank int) uint32     { return uint32(number ^ rank) }
func numberOf(entry uint32, rank int) int { return int(entry) ^ rank }

// retiredEntry replaces the entry of a queue that has been retired.
const retiredEntry = math.MaxUint32

func (in *inbox) stalledSenders(ranks int) []atomic.Uint64 {
	return unsafe.Slice((*atomic.Uint64)(unsafe.Add(unsafe.Pointer(in), unsafe.Sizeof(*in))), (ranks+63)/64)
}

// A position counts the cells that have passed through an inbox, in whichever queues,
// and below two flags, the lines of each of its rings.
type position uint64

const (
	// asleep marks the tail of an inbox whose receiver wants its Bell rung.
	asleep position = 1 << 33
	// parity flips when a queue is retired.
	parity position = 1 << 32

	cellShift = 34
	cellMask  = 1<<(64-cellShift) - 1
)

func (p position) cells() uint32        { return uint32(p >> cellShift) }
func (p position) lines(r *ring) uint32 { return uint32(uint16(p >> (r.shift & 31))) }

// parity is an index of an inbox's queues.
func (p position) parity() int { return int(p & parity / parity) }

// next is the position one cell on.
func (p position) next() position { return p + 1<<cellShift }

// cellsSince and linesSince are how far p lies beyond earlier.

func (p position) cellsSince(earlier position) uint32 {
	return (p.cells() - earlier.cells()) & cellMask
}

func (p position) linesSince(earlier position, r *ring) uint32 {
	return uint32(uint16(p.lines(r) - earlier.lines(r)))
}
