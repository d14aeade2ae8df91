package shm

// This file is the receiver's side of the protocol at the top of inbox.go, as
// long as no queue is retired.

import (
	"math/bits"

	"github.com/tutti-mpi/tutti/internal/transport"
)

// Receive implements Transport.
func (l *Link) Receive() *transport.Frame {
	// The start of the next payload is polled along with its cell. The two then cross between
	// cores at once, not one after the other, which saves a fifth of a message of up to some KiB.
	if len(l.guess) > 0 {
		prefetch(l.guess)
	}
	c := l.cell(l.current, l.head)
	size, ok := c.stamped(l.lap(l.head))
	// The retired cells are older, and so are read after c: see invariant 3.
	if len(l.retired) > 0 && l.receiveRetired() {
		return &l.frame
	}
	if !ok {
		if l.emptyPolls++; l.emptyPolls >= pollsPerCheck {
			l.checkForHole()
		}
		return nil
	}
	// Field by field: a literal is built on the stack, and copying it stalls.
	l.frame.From, l.frame.Header, l.frame.Payload = int(c.from), &c.header, l.payload(l.current, c, *c.line(), size)
	l.emptyPolls = 0
	return &l.frame
}

// Release implements Transport. It hands room back an eighth of a ring at a
// time, since each time costs a fence here and a cache miss for a sender.
func (l *Link) Release() {
	if l.armed {
		l.disarm()
	}
	if l.lent != nil {
		l.releaseRetired()
		return
	}
	if size := len(l.frame.Payload); size > inlineSize {
		l.releaseLines(size)
		return
	}
	if l.head, l.guess = l.head.next(), l.guess[:0]; l.head.cellsSince(l.published) >= l.cells/8 {
		l.publishHead()
	}
}

const mostGuessed = 4 << 10

func (l *Link) releaseLines(size int) {
	r := l.ringOf(*l.cell(l.current, l.head).line())
	l.head, _ = r.advance(l.head.next(), size)
	// A long payload takes so long to write that prefetches would take its lines away from the sender.
	if l.guess = l.guess[:0]; size < leastStreamed {
		_, line := r.advance(l.head, size)
		l.guess = l.payload(l.current, nil, line, min(size, mostGuessed))
	}
	if l.head.cellsSince(l.published) >= l.cells/8 || l.head.linesSince(l.published, r) >= r.lines/8 {
		l.publishHead()
	}
}

// publishHead gives senders the room before the head, and wakes those that wait for it.
func (l *Link) publishHead() {
	l.published = l.head
	l.mine.head.Store(uint64(l.head))
	if !l.mine.anyStalled.Load() {
		return
	}
	l.mine.anyStalled.Store(false)
	senders := l.mine.stalledSenders(l.ranks)
	for i := range senders {
		if senders[i].Load() == 0 {
			continue
		}
		for set := senders[i].Swap(0); set != 0; set &= set - 1 {
			if rank := i*64 + bits.TrailingZeros64(set); !l.putOffWaking(rank) {
				l.wake(rank)
			}
		}
	}
}
