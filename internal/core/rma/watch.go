package rma

// This file holds the check of Strict that C leaves the buffers of an access alone until that is complete.

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/fault"
)

// A Watch is the buffers of one access, as the call has left them.
type Watch struct {
	by       mark
	buffers  [3]layout.Buffer
	checksum uint32
	ended    bool
}

// mostWatches bounds the memory of an epoch that never flushes. Later accesses go unwatched.
const mostWatches = 1 << 16

func (t *Watch) sum() (sum uint32) {
	for _, b := range t.buffers {
		sum = b.Checksum(sum)
	}
	return sum
}

func (w *Window) watch(c Call, a *Access) {
	t := &Watch{by: c.mark(), buffers: [...]layout.Buffer{a.Src, a.Dst, a.Compare}}
	t.checksum = t.sum()
	w.service.Lock()
	defer w.service.Unlock()
	if p := w.peer(a.Rank); len(p.watches) < mostWatches {
		p.watches, a.Watch = append(p.watches, t), t
	}
}

// EndWatch is for an access whose request the program has seen done.
func (w *Window) EndWatch(t *Watch) error {
	w.service.Lock()
	defer w.service.Unlock()
	return t.end(func() string { return "a buffer changed before the request was done" })
}

func (t *Watch) end(what func() string) error {
	ended := t.ended
	if t.ended = true; ended || t.sum() == t.checksum {
		return nil
	}
	return &Mistake{BufferChanged, fault.Found(fault.ErrUsage, "%s", what()).
		Advise("Until a fence, a flush, an unlock or MPI_Win_complete has completed an access, keep its buffers unchanged, allocated and in scope, and give none to another call that writes it.")}
}

// settle is for a call that completes the accesses to a rank.
func (w *Window) settle(p *peer) (changed error) {
	w.log.settle(p.rank)
	for _, t := range p.watches {
		changed = cmp.Or(changed, t.end(func() string { return fmt.Sprintf("a buffer of the %v changed before this call completed it", t.by) }))
	}
	p.watches = nil
	return changed
}

func (w *Window) settleAll() (changed error) {
	for rank := range w.log.byTarget {
		w.log.settle(rank)
	}
	for _, rank := range slices.Sorted(maps.Keys(w.peers)) {
		changed = cmp.Or(changed, w.settle(w.peers[rank]))
	}
	return changed
}
