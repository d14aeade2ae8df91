package shm

// This file is how a receiver gets past a hole. The protocol is at the top of
// inbox.go.

import (
	"slices"
	"time"
)

const (
	// holeTimeout is far longer than a sender that runs takes to fill a cell. It
	// also limits how often a polling receiver reads the tail, which costs the
	// next sender a cache miss.
	holeTimeout = time.Millisecond
	// pollsPerCheck spares a short wait the cost of reading the clock.
	pollsPerCheck = 256
	// storeDelay is far longer than a processor holds back a store.
	storeDelay = 10 * time.Millisecond

	noHole = asleep // no head has this flag
)

// A retiredCell is a cell of a retired queue whose frame has not been released.
// A Link lists them from the oldest on.
type retiredCell struct {
	*cell
	lap   uint32
	queue int // its number
}

func (c retiredCell) ready() bool {
	_, ok := c.stamped(c.lap)
	return ok
}

// checkForHole retires the current queue if the head is at the same hole as it
// was holeTimeout ago.
func (l *Link) checkForHole() {
	l.emptyPolls = 0
	if _, ok := l.cell(l.current, l.head).stamped(l.lap(l.head)); ok || time.Since(l.checkedAt) < holeTimeout {
		return
	}
	l.checkedAt = time.Now()
	switch {
	case position(l.mine.tail.Load())&^asleep == l.head:
		l.hole = noHole
	case l.hole != l.head:
		l.hole = l.head
	default:
		l.retire()
	}
}

// retire turns senders to another queue, if one is free.
func (l *Link) retire() {
	number, ok := l.takeQueue()
	if !ok {
		return
	}
	in, fresh := l.mine, l.queue(number)
	l.reset(fresh, l.head)
	in.queues[(l.head ^ parity).parity()].Store(entryOf(number, l.rank))
	tail := position(in.tail.Load())
	for !in.tail.CompareAndSwap(uint64(tail), uint64(tail^parity)) {
		tail = position(in.tail.Load())
	}
	in.queues[tail.parity()].Store(retiredEntry)

	for p := l.head; p.cells() != tail.cells(); p = p.next() {
		l.retired = append(l.retired, retiredCell{l.cell(l.current, p), l.lap(p), l.currentNumber})
	}
	l.current, l.currentNumber, l.head = fresh, number, (tail^parity)&^asleep
	l.publishHead()

	// A sender has no fence between its stamp and its read of queues. One that
	// stamps at this very moment may miss retiredEntry while Arm misses its stamp.
	time.AfterFunc(storeDelay, l.bell.Ring)
}

// receiveRetired makes the oldest retired cell that is stamped the Link's frame.
func (l *Link) receiveRetired() bool {
	oldest := oldestReady(l.retired, retiredCell.ready)
	if oldest < 0 {
		return false
	}
	c := l.retired[oldest]
	size, _ := c.stamped(c.lap)
	l.frame.From, l.frame.Header, l.frame.Payload = int(c.from), &c.header, l.payload(l.queue(c.queue), c.cell, *c.line(), size)
	l.lent = c.cell
	return true
}

// oldestReady is the index of the first of cells that is ready, or -1. The search
// may pass an earlier frame of the same sender just before that is stamped. So it
// goes back again, which reads each cell after all newer ones: see invariant 3.
func oldestReady(cells []retiredCell, ready func(retiredCell) bool) int {
	oldest := slices.IndexFunc(cells, ready)
	for i := oldest - 1; i >= 0; i-- {
		if ready(cells[i]) {
			oldest = i
		}
	}
	return oldest
}

// releaseRetired frees the frame's queue if no other cell of it is left.
func (l *Link) releaseRetired() {
	i := slices.IndexFunc(l.retired, func(c retiredCell) bool { return c.cell == l.lent })
	number := l.retired[i].queue
	l.retired, l.lent = slices.Delete(l.retired, i, i+1), nil
	if !slices.ContainsFunc(l.retired, func(c retiredCell) bool { return c.queue == number }) {
		l.freeQueue(number)
	}
}
