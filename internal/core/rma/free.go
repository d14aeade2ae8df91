package rma

// This file frees a window: in C by a collective, and in Go rank by rank.

import (
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/fault"
)

// Free frees a window of C, which is a collective. It reports whether the window is gone, as it is after the mistake of an earlier access.
func (w *Window) Free(c Call) (gone bool, err error) {
	leave, err := w.enter(c, call.Local, w.checkIdle)
	if err != nil {
		return false, err
	}
	c.Kind = call.Flush
	mistake := w.complete(c, Everyone, false)
	leave()
	c.Peer = 0
	if err := w.comm.Meet(c.Record, call.WinFree, nil, 0); err != nil {
		return false, err
	}
	w.freed.Store(true)
	w.destroy(c.Record)
	return true, mistake
}

// Leave frees a window of Go, and waits for no other rank's call. Its memory goes once all ranks have left.
func (w *Window) Leave(c Call) {
	if w == nil || w.freed.Load() {
		return
	}
	c.Kind, c.Peer = call.Flush, call.NoRank
	defer w.comm.Trace().Begin(c.Record).End()
	w.service.Lock()
	defer w.service.Unlock()
	if w.freed.Swap(true) {
		return
	}
	w.CatchUp()
	w.service.Free(c.Site)
	locked := w.epochs.locks > 0 || len(w.Locks()) > 0
	switch {
	case w.service.Halted():
	case locked:
		w.service.RefuseLater(c.Record, w.stillLocked())
	case w.complete(c, Everyone, false) != nil:
	case w.parts[0].isMapped():
		w.countFree()
	default:
		w.notify(0, freedFrame, 0)
	}
	if !w.served && !locked {
		w.service.Close()
	}
}

func (w *Window) stillLocked() *fault.Problem {
	p := fault.Found(fault.ErrUsage, "another goroutine of this rank still waits for a lock of the window")
	if locks := w.Locks(); len(locks) > 0 {
		p = fault.Found(fault.ErrUsage, "this rank still holds the lock of rank %d, since the %v", locks[0].Peer, mark{locks[0].Name, locks[0].Site})
	}
	return p.Advise("Release every lock, also where a loop or a function is left early.")
}

// countFree has the rank that counts the last one see to the memory.
func (w *Window) countFree() {
	if first := &w.parts[0]; !first.isMapped() || first.control.frees.Add(1) != uint64(len(w.parts)) {
		return
	}
	for rank := 0; w.served && rank < len(w.parts); rank++ {
		if rank != w.rank {
			w.notify(rank, releasedFrame, 0)
		}
	}
	w.releaseMemory()
}

// releaseMemory leaves the addresses, which the program's slices may still have.
func (w *Window) releaseMemory() {
	if !w.freed.Load() || w.inC {
		return
	}
	w.service.Close()
	if w.mapping != nil {
		discard(w.mapping)
		return
	}
	for _, rank := range w.sharers {
		discard(w.parts[rank].memory)
	}
}
