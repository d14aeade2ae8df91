package comm

// This file holds the sends that return at once, and that no request of the program stands for.

import (
	"slices"
	"sync"

	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
)

// A SendBuffer is the room that a program gives its buffered sends. Their messages wait in
// the library's own memory, and only count against it.
type SendBuffer struct {
	Size int
	used int // under the lock of bufferedSends
}

// bufferedSends are those of a rank that have not been seen done.
type bufferedSends struct {
	sync.Mutex
	sends []*bufferedSend
	swept int // how many were left after the last sweep
}

type bufferedSend struct {
	engine.Request
	buffer *SendBuffer
	size   int
}

// sweep drops the sends that are done. rec is the call that it is a part of.
func (all *bufferedSends) sweep(rec *call.Record) {
	all.sends = slices.DeleteFunc(all.sends, func(s *bufferedSend) bool {
		if !s.Ready() {
			return false
		}
		_, _ = s.Wait(rec) // a copy can fail only with the job, which the next call hears of
		s.buffer.used -= s.size
		return true
	})
	all.swept = len(all.sends)
}

// Bsend sends a copy of src, which counts as so many bytes of b. If b lacks the room, it sends nothing and gives the room that there is.
func (c *Comm) Bsend(b *SendBuffer, size int, rec *call.Record, src layout.Buffer, to, tag int) (room int, sent bool) {
	all := &c.job.buffered
	all.Lock()
	defer all.Unlock()
	if size > b.Size-b.used && len(all.sends) > 0 {
		_, _, _ = all.sends[0].Test(rec) // for the progress that it makes
		all.sweep(rec)
	}
	if size > b.Size-b.used {
		return b.Size - b.used, false
	}
	s := &bufferedSend{buffer: b, size: size}
	c.Isend(&s.Request, rec, src, to, tag, engine.Copied)
	if b.used, all.sends = b.used+size, append(all.sends, s); len(all.sends) > 2*all.swept {
		all.sweep(rec)
	}
	return 0, true
}

// FlushBuffer starts a request that is done when the messages have left that b holds now.
func (c *Comm) FlushBuffer(r *engine.Request, rec *call.Record, b *SendBuffer) {
	all := &c.job.buffered
	all.Lock()
	defer all.Unlock()
	var sends []*engine.Request
	for _, s := range all.sends {
		if s.buffer == b {
			sends = append(sends, &s.Request)
		}
	}
	c.context.Follow(r, rec, sends)
}

// SweepBuffered follows a flush. Until its sends are seen done the rank is not idle, and C replays no call.
func (c *Comm) SweepBuffered(rec *call.Record) {
	all := &c.job.buffered
	all.Lock()
	defer all.Unlock()
	all.sweep(rec)
}

// AbandonBuffered lets the rank return while its buffered sends go on.
func (c *Comm) AbandonBuffered() {
	all := &c.job.buffered
	all.Lock()
	defer all.Unlock()
	for _, s := range all.sends {
		s.Abandon()
	}
}
