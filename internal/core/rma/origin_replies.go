package rma

// This file is the origin's side of the protocol, from the reply to a batch on.

import (
	"errors"

	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/data/layout"
)

var errUnasked = errors.New("it answers what was never asked")

// takeReply takes a piece of the reply to the oldest batch. l may be nil, as it may in the other two.
func (l *link) takeReply(piece []byte, isLast bool) error {
	if l == nil || len(l.sent) == 0 {
		return errUnasked
	}
	b := &l.sent[0]
	for len(piece) > 0 && len(b.dsts) > 0 {
		dst := &b.dsts[0]
		n := min(len(piece), dst.Len())
		layout.Copy(dst.Part(0, n), layout.Slice(piece[:n]))
		if piece, *dst = piece[n:], dst.Part(n, dst.Len()); dst.Len() == 0 {
			*dst, b.dsts = layout.Buffer{}, b.dsts[1:]
		}
	}
	if len(piece) > 0 || isLast && len(b.dsts) > 0 {
		return errors.New("a reply has not the length that was asked for")
	} else if isLast {
		l.finishBatch()
	}
	return nil
}

func (l *link) finishBatch() {
	b := popFront(&l.sent)
	l.inFlight, l.fetching = l.inFlight-b.bytes, l.fetching-b.fetches
	for _, pending := range b.finishes {
		pending.Finish()
	}
	for len(l.queue) > 0 && l.advance(&l.queue[0]) {
		popFront(&l.queue)
	}
	l.holdBatch()
}

func (l *link) takeRefusal(index uint64) error {
	if l == nil || len(l.sent) == 0 || index >= uint64(len(l.sent[0].reaches)) {
		return errUnasked
	}
	if r := l.sent[0].reaches[index]; l.w.links.refused == nil {
		l.w.links.refused = notAttached("the "+r.by.String(), l.rank, r.lo, r.hi-r.lo)
	}
	return nil
}

func (l *link) takeGrant() error {
	if l == nil || len(l.lockers) == 0 {
		return errUnasked
	}
	popFront(&l.lockers).Finish()
	return nil
}

// popFront keeps the memory of a queue that it empties, since most hold one item at a time.
func popFront[T any](queue *[]T) T {
	q, first := *queue, (*queue)[0]
	if clear(q[:1]); len(q) == 1 {
		*queue = q[:0]
	} else {
		*queue = q[1:]
	}
	return first
}

// await waits for the replies that pending stands for. Its error may be that of an earlier access.
func (w *Window) await(c Call, pending engine.Pending) error {
	if err := pending.Wait(c.Record); err != nil || w.links.refused == nil {
		return err
	}
	p := w.links.refused
	w.links.refused = nil
	return w.refuse(c, OutOfRange, p)
}
