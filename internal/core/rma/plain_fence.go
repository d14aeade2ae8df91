package rma

// This file is the shortcut of plain.go for a Fence.

import (
	"sync/atomic"

	"github.com/tutti-mpi/tutti/internal/data/kernel"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
)

// quickFences are those that the engine has yet to count, since no rank had to wait long in them.
type quickFences struct {
	// guard is held for a whole Fence, and under the engine's lock by CatchUp.
	guard  atomic.Uint64
	count  uint64
	latest call.Site
}

// fencePlainly is Fence in a window with a Meeting.
func (w *Window) fencePlainly(rec *call.Record) error {
	q := &w.quickFences
	if !q.guard.CompareAndSwap(0, 1) {
		if err := w.guardFences(rec); err != nil {
			return err
		}
	}
	if !w.freed.Load() && !w.service.Stopping() && w.service.MeetQuickly(w.meeting, Asserts(0).share()) {
		q.count, q.latest = q.count+1, rec.Site
		kernel.Release(&q.guard)
		return nil
	}
	defer kernel.Release(&q.guard)
	w.service.Lock()
	w.countFences()
	w.service.Unlock()
	return w.comm.Meet(rec, call.Fence, w.meeting, Asserts(0).share())
}

// guardFences takes the guard, unless another Fence has that.
func (w *Window) guardFences(rec *call.Record) error {
	w.service.Lock()
	defer w.service.Unlock()
	if w.quickFences.guard.CompareAndSwap(0, 1) {
		return nil
	}
	return w.service.Refuse(rec, diagnose.ConcurrentFences())
}

// CatchUp implements engine.Server. A Fence that is under way does so itself, if it must wait.
func (w *Window) CatchUp() {
	if q := &w.quickFences; q.guard.CompareAndSwap(0, 1) {
		w.countFences()
		kernel.Release(&q.guard)
	}
}

func (w *Window) countFences() {
	q := &w.quickFences
	w.service.CountCollectives(q.count, &call.Record{Name: "Fence", Kind: call.Fence, Type: layout.None, Site: q.latest})
	q.count = 0
}
