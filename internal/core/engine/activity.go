package engine

import (
	"reflect"
	"runtime"
)

// An Activity is a few counters that add up over ranks. From two equal sums the job
// can tell that nothing happened in between.
type Activity struct {
	Sent, Received uint64 // frames
	Sleeps         uint64 // times that a goroutine has parked
	Balance        uint64 // zero if all ranks made the same calls of Start

	Busy     int // ranks that are neither blocked nor halted, and have not returned
	Returned int
	Halted   int
	Asleep   int // goroutines that are parked
	Bodies   int // of Start, running
	Open     int // calls and requests
	Waiting  int // unexpected messages
}

// Add adds the counters of other ranks.
func (a *Activity) Add(b Activity) {
	a.Sent += b.Sent
	a.Received += b.Received
	a.Sleeps += b.Sleeps
	a.Balance += b.Balance
	a.Busy += b.Busy
	a.Returned += b.Returned
	a.Halted += b.Halted
	a.Asleep += b.Asleep
	a.Bodies += b.Bodies
	a.Open += b.Open
	a.Waiting += b.Waiting
}

// Activity does not disturb a rank that is at work.
func (e *Engine) Activity() Activity {
	if !e.mu.TryLock() {
		return Activity{Busy: 1}
	}
	defer e.mu.Unlock()
	if e.lent {
		return Activity{Busy: 1}
	}
	a := e.counts
	a.Open = e.openCalls()
	if e.returned {
		a.Returned = 1
	}
	if e.halted {
		a.Halted = 1
	} else if e.busy() {
		a.Busy = 1
	}
	return a
}

func (e *Engine) openCalls() int { return e.operations.used + e.blockingCollectives }

// busy is false only if nothing will happen on this rank until a frame arrives, or a
// goroutine that the engine does not know of makes a call.
func (e *Engine) busy() bool {
	someNotParked := e.counts.Asleep <= e.counts.Bodies && !e.returned // the rank's own goroutine, or a body
	return someNotParked || e.waits.woken > 0 || e.background.working || e.hasLocalWork() ||
		e.waits.poller != nil && !e.link.Arm(nil)
}

// These are the names, in a goroutine profile, of the functions that deadlock detection looks
// for: that in which a goroutine parks, and that in which a Wait runs the body of a Start.
var (
	ParkFunction       = functionName(reflect.ValueOf((*Engine).park))
	BodyInWaitFunction = functionName(reflect.ValueOf((*Engine).runInWait))
)

func functionName(f reflect.Value) string { return runtime.FuncForPC(f.Pointer()).Name() }
