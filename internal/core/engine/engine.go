// Package engine is one rank's message machine: it matches messages to
// receives, moves their bytes through a transport, and does all of the rank's
// waiting.
//
// One lock guards an Engine. A call holds it from start to end, except while it
// yields or sleeps, and every access to a user's buffer, on this rank or on
// another, happens under it. So once every engine of a job has halted, nothing
// touches any buffer.
package engine

import (
	"sync"
	"sync/atomic"

	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/transport"
)

// Options are the settings that the engines of a process share.
type Options struct {
	WaitPolicy
	// Claims turns the strict checks on, and holds the buffers being written.
	Claims *layout.Claims
	// Report tells the job of trouble. It must not block, and the job must
	// answer with Halt and End.
	Report func(Failure)
	// InC says which ranks of the world are C programs. It is nil unless the job
	// has both languages.
	InC []bool
}

// An Engine serves one rank. Any goroutine may use it.
type Engine struct {
	mu         sync.Mutex
	contenders atomic.Int32 // goroutines that wait for mu

	Options
	rank    int
	link    transport.Transport
	dawdler transport.LazyPoller // the link, if it is one

	contexts map[uint64]*Context
	recent   *Context // of the last message
	freed    ring[*Context]
	sends    ring[sendRecord]

	open       list[*Request] // that the program has yet to see done
	background sync.WaitGroup // bodies of Start
	handles    handles
	requests   pool[Request]
	messages   pool[message]

	outboxes
	throttle
	dormitory
	ending

	counts  Activity
	heardAt uint64           // frames sent when the rank last took one in
	control transport.Header // of the frame that is being sent

	_ [128]byte // keeps the next rank's Engine off these cache lines
}

// New makes the Engine of a rank.
func New(rank int, link transport.Transport, options Options) *Engine {
	e := &Engine{Options: options, rank: rank, link: link, contexts: map[uint64]*Context{}}
	e.dawdler, _ = link.(transport.LazyPoller)
	if placer, ok := link.(transport.Placer); ok {
		placer.Place(e.placeOf)
	}
	return e
}

// Strict reports whether the checks that cost time are on.
func (e *Engine) Strict() bool { return e.Claims != nil }

func (e *Engine) lock() {
	if !e.mu.TryLock() {
		e.contend()
	}
}

// contend lets a goroutine that spins with the lock see that it is in the way.
func (e *Engine) contend() {
	e.contenders.Add(1)
	e.mu.Lock()
	e.contenders.Add(-1)
}

func (e *Engine) unlock() {
	if len(e.sleepers) > 0 {
		e.handOver()
	}
	e.mu.Unlock()
}

// progress takes in one frame and sends what was held up. Stopping at one frame
// lets a call return without touching the next, which may still be on its way.
func (e *Engine) progress() (moved bool) {
	if f := e.link.Receive(); f != nil {
		e.handle(f)
		e.done()
		moved = true
	}
	if len(e.stalled) > 0 && !e.halted {
		moved = e.flush() || moved
	}
	return moved
}

// drain is progress for a call that will not wait. It is bounded, since frames
// may come as fast as they are taken.
func (e *Engine) drain() (moved bool) {
	if e.dawdler != nil {
		e.dawdler.PollAll()
	}
	for range 256 {
		if e.halted || !e.progress() {
			break
		}
		moved = true
	}
	return moved
}

// keepUp ends a call that may not have looked at the transport. Open requests
// must advance, and a rank that only sends must hear that it is throttled.
func (e *Engine) keepUp() {
	if !e.open.empty() || e.counts.Sent-e.heardAt >= 64 {
		e.heardAt = e.counts.Sent
		e.drain()
	}
}
