package engine

import (
	"reflect"
	"runtime"
	"time"
)

// An Activity is a few counters that add up over ranks. From two equal sums the job
// can tell that nothing happened in between.
type Activity struct {
	Sent, Received uint64 // frames
	Collected      uint64 // requests that the program has seen succeed
	Sleeps         uint64 // times that a goroutine has parked
	Balance        uint64 // zero if all ranks made the same calls of Start

	// SincePoll is the longest that one of the ranks that poll has not been seen to do so.
	SincePoll time.Duration

	Busy     int // ranks that are neither blocked nor halted, do not poll, and have not returned
	Polling  int // ranks that wait without parking (polls.go); of the other counters, they have only those of messages
	Returned int
	Halted   int
	Asleep   int // goroutines that are parked
	Bodies   int // of Start, and tasks, that are running
	Open     int // calls and requests
	Waiting  int // unexpected messages
}

// Add adds the counters of other ranks.
func (a *Activity) Add(b Activity) {
	a.Sent += b.Sent
	a.Received += b.Received
	a.Collected += b.Collected
	a.Sleeps += b.Sleeps
	a.Balance += b.Balance
	a.SincePoll = max(a.SincePoll, b.SincePoll)
	a.Busy += b.Busy
	a.Polling += b.Polling
	a.Returned += b.Returned
	a.Halted += b.Halted
	a.Asleep += b.Asleep
	a.Bodies += b.Bodies
	a.Open += b.Open
	a.Waiting += b.Waiting
}

// moves grows whenever a message moves.
func (a *Activity) moves() uint64 { return a.Sent + a.Received + a.Collected }

// AllBlocked reports whether each rank is blocked or halted, or has returned.
func (a *Activity) AllBlocked() bool { return a.Busy+a.Polling == 0 }

// Activity does not disturb a rank that is at work.
func (e *Engine) Activity() Activity {
	if !e.mu.TryLock() {
		return e.polls.activity()
	}
	defer e.mu.Unlock()
	a := e.counts
	if e.lent || !e.halted && e.busy() {
		now := time.Since(epoch)
		if at := e.allSeenWaiting(now); at > 0 && e.polls.dones > 0 {
			return Activity{Polling: 1, SincePoll: now - at, Sent: a.Sent, Received: a.Received, Collected: a.Collected, Waiting: a.Waiting}
		}
		return e.polls.activity()
	}
	a.Open = e.openCalls()
	if e.returned {
		a.Returned = 1
	}
	if e.halted {
		a.Halted = 1
	}
	return a
}

func (e *Engine) openCalls() int { return e.operations.used + e.blockingCollectives }

// busy is false only if nothing will happen on this rank until a frame arrives, or a
// goroutine that the engine does not know of makes a call.
func (e *Engine) busy() bool {
	someNotParked := e.counts.Asleep <= e.counts.Bodies && !e.returned // the rank's own goroutine, or a body
	return someNotParked || e.tasksAtWork > 0 || e.waits.woken > 0 || e.background.working || e.hasLocalWork() ||
		e.waits.poller != nil && !e.link.Arm(nil)
}

// These are the names, in a goroutine profile, of the functions that deadlock detection looks
// for: those in which a goroutine parks, runs the body of a Start, and makes progress for the rank.
var (
	ParkFunction     = functionName(reflect.ValueOf((*Engine).park))
	BodyFunction     = functionName(reflect.ValueOf((*Engine).runBody))
	ProgressFunction = functionName(reflect.ValueOf((*Engine).runProgressGoroutine))
)

func functionName(f reflect.Value) string { return runtime.FuncForPC(f.Pointer()).Name() }
