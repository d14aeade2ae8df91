package shm

import (
	"math/bits"
	"sync/atomic"

	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/transport"
)

// A Link is one rank's Transport to the ranks of a region, by their numbers in it.
type Link struct {
	region
	rank int
	mine *inbox
	bell transport.Bell

	head      position // of the next frame
	after     position // of the one after the frame that is out
	published position // the head that senders know of
	frame     transport.Frame

	_ [linePair]byte // keeps the next rank's Link off these lines
}

func (r *region) link(rank int) *Link {
	return &Link{region: *r, rank: rank, mine: r.inbox(rank), bell: transport.NewBell()}
}

// Bell implements Transport.
func (l *Link) Bell() transport.Bell { return l.bell }

// Route implements Transport.
func (l *Link) Route(int) transport.Route { return l.route }

// Send implements Transport.
func (l *Link) Send(to int, h *transport.Header, payload layout.Buffer) bool {
	in, size := l.inbox(to), payload.Len()
	for {
		// The head is read first: it must not be newer than the tail.
		seen := position(in.seenHead.Load())
		tail := position(in.tail.Load())
		next, line := l.advance(tail, size)
		if !l.fits(next, seen) {
			head := in.head.Load()
			if position(head) == seen {
				return false
			}
			in.seenHead.Store(head)
			continue
		}
		if !in.tail.CompareAndSwap(uint64(tail), uint64(next)) {
			continue
		}
		c := l.cell(in, tail)
		room := l.payload(in, c, line, size)
		if _, contiguous := payload.Bytes(); !contiguous && size > inlineSize {
			prefetchToWrite(room) // short stores would ask for a few lines at a time
		}
		layout.Copy(layout.Slice(room), payload)
		c.from, c.header = uint32(l.rank), *h
		storeRelease(&c.stamp, l.lap(tail)|uint32(size))
		if tail&asleep != 0 {
			l.wake(to)
		}
		return true
	}
}

// Receive implements Transport.
func (l *Link) Receive() *transport.Frame {
	c := l.cell(l.mine, l.head)
	size := atomic.LoadUint32(&c.stamp) ^ l.lap(l.head)
	if size >= 1<<sizeBits {
		if len(l.frame.Payload) > inlineSize {
			l.prefetchPayload()
		}
		return nil
	}
	var line uint32
	l.after, line = l.advance(l.head, int(size))
	// Field by field: a literal is built on the stack, and copying it stalls.
	l.frame.From, l.frame.Header, l.frame.Payload = int(c.from), &c.header, l.payload(l.mine, c, line, int(size))
	return &l.frame
}

// prefetchPayload polls the start of the next payload along with its cell, guessing
// that it is as long as the last. The two then cross between cores at once, not
// one after the other, which saves a fifth of a message of up to some KiB.
func (l *Link) prefetchPayload() {
	const mostBytes = 4 << 10
	size := len(l.frame.Payload)
	_, line := l.advance(l.head, size)
	prefetch(l.payload(l.mine, nil, line, min(size, mostBytes)))
}

// Release implements Transport. It hands room back an eighth of a ring at a
// time, since each time costs a fence here and a cache miss for a sender.
func (l *Link) Release() {
	l.head = l.after
	if cells, lines := l.head.since(l.published); cells < l.cells/8 && lines < l.lines/8 {
		return
	}
	l.published = l.head
	l.mine.head.Store(uint64(l.head))
	if l.mine.anyStalled.Load() {
		l.wakeStalled()
	}
}

func (l *Link) wakeStalled() {
	l.mine.anyStalled.Store(false)
	senders := l.mine.stalledSenders(l.ranks)
	for i := range senders {
		if senders[i].Load() == 0 {
			continue
		}
		for set := senders[i].Swap(0); set != 0; set &= set - 1 {
			l.wake(i*64 + bits.TrailingZeros64(set))
		}
	}
}

// Arm implements Transport.
func (l *Link) Arm(stalled []int) bool {
	for _, to := range stalled {
		in := l.inbox(to)
		in.stalledSenders(l.ranks)[l.rank/64].Or(1 << (l.rank % 64))
		in.anyStalled.Store(true)
		// If the longest frame does not fit now, the receiver has more than
		// an eighth of a ring left to read, and will see the flag.
		head := position(in.head.Load())
		if next, _ := l.advance(position(in.tail.Load()), int(l.lines)*lineSize/4); l.fits(next, head) {
			return false
		}
	}
	return l.mine.tail.CompareAndSwap(uint64(l.head), uint64(l.head|asleep)) ||
		position(l.mine.tail.Load()) == l.head|asleep
}
