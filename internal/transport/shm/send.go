package shm

// This file is the sender's side of the protocol at the top of inbox.go.

import (
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/transport"
)

// Send implements Transport. Its two steps are in one function, since a call
// for each makes a short frame measurably slower.
func (l *Link) Send(to int, h *transport.Header, payload layout.Buffer) bool {
	in, size := l.inbox(to), payload.Len()

	// Reserve a cell and lines.
	var tail, next position
	var entry, line uint32
	for {
		// The head is read first: it must not be newer than the tail.
		seen := position(in.seenHead.Load())
		tail = position(in.tail.Load())
		next = tail.next()
		fits := next.cellsSince(seen) <= l.cells
		if size > inlineSize {
			// The small ring is passed over only if it is full by the latest head.
			r := &l.small
			if size > r.longestPayload() || !r.hasRoom(tail, seen) && position(in.head.Load()) == seen {
				r = &l.large
			}
			next, line = r.advance(next, size)
			// The counts of lines are short, and could wrap while a sender is stopped after reading seen.
			fits = fits && r.fits(next, seen) && position(in.seenHead.Load()) == seen
		}
		if !fits {
			if !l.refreshHead(to, seen) {
				return false
			}
			continue
		}
		entry = in.queues[tail.parity()].Load()
		if in.tail.CompareAndSwap(uint64(tail), uint64(next)) {
			break
		}
	}
	if l.testHookReserved != nil {
		l.testHookReserved()
	}

	// Fill them, and stamp the cell.
	q := l.queue(numberOf(entry, to))
	if size > inlineSize && line < l.small.first && l.prefault != nil && !l.prefaulted[to] {
		l.prefaulted[to] = true
		l.prefault(l.payload(q, nil, 0, int(l.large.lines)*lineSize))
	}
	c := l.cell(q, tail)
	switch room := l.payload(q, c, line, size); {
	case size >= leastStreamed:
		l.storesTo(to).write(room, payload)
	case size > inlineSize:
		writeCached(room, payload)
	default:
		layout.Copy(layout.Slice(room), payload)
	}
	if size > inlineSize {
		*c.line() = line
	}
	c.from, c.header = uint32(l.rank), *h
	storeRelease(&c.stamp, l.lap(tail)|uint32(size))

	// A rank that is an inbox's only sender asks now for a cell that it will fill later. Not for
	// the very next, which the receiver is about to poll.
	if tail == l.lastTail {
		prefetchToWrite(l.cell(q, next.next()).inline[:1])
	}
	l.lastTail = next

	if in.queues[tail.parity()].Load() != entry { // the queue has been retired
		l.wake(to)
	} else if tail&asleep != 0 {
		l.wakeReceiver(to)
	}
	return true
}

// refreshHead is for a sender that finds no room before seen. It reports whether
// the receiver has published a newer head.
func (l *Link) refreshHead(to int, seen position) bool {
	in := l.inbox(to)
	if head := in.head.Load(); position(head) != seen {
		in.seenHead.CompareAndSwap(uint64(seen), head) // a sender that was stopped here must not set it back
		return true
	}
	if position(in.tail.Load())&asleep != 0 {
		l.wakeReceiver(to)
	}
	return false
}

// wakeReceiver is for a sender that has seen asleep. It spares itself the system
// call if another sender has finished one since the receiver last set that flag.
func (l *Link) wakeReceiver(to int) {
	in := l.inbox(to)
	if sleeps := in.sleeps.Load(); in.woken.Load() != sleeps && !l.putOffWaking(to) {
		l.wake(to)
		in.woken.Store(sleeps)
	}
}
