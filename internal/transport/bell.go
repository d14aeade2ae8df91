package transport

import (
	"sync"
	"sync/atomic"
	"time"
)

// A Bell wakes one goroutine. A ring that nobody waits for is kept for the next.
type Bell struct {
	C      chan struct{}
	thread *sleepingThread
}

// A sleepingThread is the one that waits for a Bell in a Sleep, if any does.
type sleepingThread struct {
	// inUse is held for reading while sleeper is touched, so that its memory stays mapped.
	inUse sync.RWMutex
	// unsharing keeps a thread that was woken from taking inUse again before Unshare has had it.
	// Unshare cannot queue for inUse instead, as that would block the rings that wake the thread.
	unsharing sync.Mutex
	sleeper   *Sleeper
	present   atomic.Bool
}

// NewBell makes a Bell that has not rung.
func NewBell() Bell { return SharedBell(new(Sleeper)) }

// SharedBell is NewBell with a Sleeper that other processes can wake.
func SharedBell(s *Sleeper) Bell { return Bell{make(chan struct{}, 1), &sleepingThread{sleeper: s}} }

// Unshare rings b, and returns when that has stopped using the Sleeper that it was made with.
func (b Bell) Unshare() {
	b.thread.unsharing.Lock()
	defer b.thread.unsharing.Unlock()
	for b.Ring(); !b.thread.inUse.TryLock(); b.Ring() {
		time.Sleep(10 * time.Microsecond)
	}
	defer b.thread.inUse.Unlock()
	b.thread.sleeper = new(Sleeper)
}

// Ring does not wait for anyone to hear it.
func (b Bell) Ring() {
	select {
	case b.C <- struct{}{}:
	default:
	}
	if t := b.thread; t.present.Load() {
		t.inUse.RLock()
		t.sleeper.Wake()
		t.inUse.RUnlock()
	}
}

// A Sleep blocks its thread until a futex no longer has the given value.
type Sleep func(futex *atomic.Uint32, value uint32)

// Await waits for a ring. With a Sleep it keeps its thread, which one system call then wakes
// where Go's scheduler would need two threads. Only one goroutine at a time may wait so.
func (b Bell) Await(sleep Sleep) {
	if sleep == nil {
		<-b.C
		return
	}
	t := b.thread
	t.unsharing.Lock()
	t.inUse.RLock()
	t.unsharing.Unlock()
	defer t.inUse.RUnlock()
	// A ring comes after these stores and sees them, or else is in the channel by now.
	t.sleeper.state.Store(asleep)
	if t.present.Store(true); len(b.C) == 0 {
		sleep(&t.sleeper.state, asleep)
	}
	t.present.Store(false)
	t.sleeper.state.Store(absent)
	select {
	case <-b.C:
	default:
	}
}

// A Sleeper is the futex on which a thread waits for a Bell. It may lie in shared memory.
type Sleeper struct{ state atomic.Uint32 }

const (
	absent = iota
	asleep
	woken
)

// Wake reports whether there is a thread to wake. Each caller makes the system call, since an
// earlier one may have been stopped before its own.
func (s *Sleeper) Wake() bool {
	if s.state.Load() == absent {
		return false
	}
	s.state.CompareAndSwap(asleep, woken)
	WakeFutex(&s.state)
	return true
}
