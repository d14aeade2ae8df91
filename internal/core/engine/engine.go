// Package engine is one rank's progress engine. It matches messages to receives,
// moves their bytes through a transport, runs the schedules of collectives, and
// does all of the rank's waiting.
//
// A call becomes an operation (operation.go), which is done when the sends
// (send.go) and receives (receive.go) that it started are. A nonblocking call gives
// the program a Request for its operation (request.go). A collective's operation
// has a Schedule of steps (schedule.go). Operations advance in progress
// (progress.go), which a waiting call runs (wait.go), and which a goroutine of the
// engine runs while the rank computes (background.go). A blocking receive may skip
// all that (fastpath.go), and the operation of a Start runs a closure (start.go).
// C may repeat a call by itself (record.go) while the engine is idle (lend.go).
// Windows have a protocol of their own (service.go), and so have partitioned
// messages (partitioned.go).
//
// # Locking
//
// One mutex guards an Engine and all that belongs to it, and no other rank takes
// it. An exported function locks and unlocks it; an unexported one runs with it
// held. It is released in the middle of a call only in yield, park, runInWait and
// RunUnlocked, and any state may have changed when one of those returns.
//
// Every access to a program's buffer, on this rank or on another, happens under
// the mutex. So once all engines of a job have halted, nothing touches a buffer.
// The exception is the program's own code, an Op or the body of a Start, which
// touches only its own rank's buffers and whose operation waits for it. Nor does a
// call need the mutex to copy between its own buffer and a window's memory.
package engine

import (
	"sync"
	"sync/atomic"

	"github.com/tutti-mpi/tutti/internal/core/replay"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
	"github.com/tutti-mpi/tutti/internal/transport"
)

// Options are the settings that the engines of a process share.
type Options struct {
	WaitPolicy
	// Claims turns the strict checks on, and holds the buffers being written.
	Claims *layout.Claims
	// Report tells the job of a failure. It must not block, and the job must
	// answer with Halt and End.
	Report func(Failure)
	// InC says which ranks of the world are C programs. It is nil unless the job
	// has both languages.
	InC []bool
	// Sleep, unless it is nil, is how a call parks.
	Sleep transport.Sleep
	// Leniency is that of calls among C ranks. If they are lenient, Warn is told of what they let pass.
	Leniency call.Leniency
	Warn     func(diagnose.Warning)
}

// An Engine serves one rank. Any goroutine may use it.
type Engine struct {
	mu         sync.Mutex
	contenders atomic.Int32 // goroutines that wait for mu

	Options
	rank       int
	link       transport.Transport
	lazyPoller transport.LazyPoller // the link, if it is one
	sharer     transport.Sharer     // the same
	demander   transport.Demander   // the same

	world       *Context
	contexts    map[uint64]*Context
	lastContext *Context // that was looked up, and that the next message is likely for

	operations          operationTable
	blockingCollectives int    // in progress, whose operations are not in the table
	unfinished          int    // requests that need progress to finish, and Services and their frames that need it
	completed           uint64 // operations so far, so that WaitAny knows when to look again

	// Schedules whose next step can run. Those in needCaller must wait for a thread
	// of the program.
	runnable, needCaller list[Schedule]
	tasksAtWork          int // that are running, and not parked

	// The long messages under way, by the numbers that the other rank's frames give.
	sendHandles    handles[send]
	receiveHandles handles[receive]
	offers         offers
	reassemblies   map[int]reassembly // by sender
	staging        *stagingArea       // nil until it is used

	outboxes   outboxes
	flow       flowControl
	waits      waitQueue
	background progressGoroutine
	bodies     bodies
	services   services
	ending
	lending

	counts     Activity
	traffic    replay.Traffic   // but for that of replayed calls
	contacts   uint64           // calls that communicate (service.go)
	lastPolled uint64           // counts.Sent when the rank last looked for frames
	header     transport.Header // of the frame being sent; on the stack it would escape
	payload    rtsBytes         // the same

	recentReceives recentReceives
	arraysInUse    map[exclusiveArray]*operation // under Strict

	// For reports.
	recentSends ring[sendRecord]
	recentFrees ring[*Context]
	warned      map[call.Site]bool // the calls that have let a mismatch pass

	collectiveStates pool[collectiveState]
	schedules        pool[Schedule]
	sends            pool[send]
	receives         pool[receive]
	messages         pool[message]

	polls polls

	goroutines sync.WaitGroup // the progress goroutine and the bodies of Start

	_ [128]byte // keeps the next rank's Engine off these cache lines
}

// New makes the Engine of a rank.
func New(rank int, link transport.Transport, options Options) *Engine {
	e := &Engine{Options: options, rank: rank, link: link, contexts: map[uint64]*Context{}, polls: polls{callers: callers{}}}
	if e.Strict() {
		e.arraysInUse = map[exclusiveArray]*operation{}
	}
	e.lazyPoller, _ = link.(transport.LazyPoller)
	e.sharer, _ = link.(transport.Sharer)
	e.demander, _ = link.(transport.Demander)
	if placer, ok := link.(transport.Placer); ok {
		placer.Place(e.placeOf)
	}
	return e
}

// Strict reports whether the checks that cost time are on.
func (e *Engine) Strict() bool { return e.Claims != nil }

// RouteOnHost says how the ranks of this host reach each other.
func (e *Engine) RouteOnHost() transport.Route {
	e.lock()
	defer e.unlock()
	return *e.link.Route(e.rank)
}

func (e *Engine) traced() bool { return e.world.Trace != nil }

// shrinkPools is for a rank that is about to sleep.
func (e *Engine) shrinkPools() {
	e.schedules.shrink()
	e.sends.shrink()
	e.receives.shrink()
	e.messages.shrink()
	e.outboxes.spareFrames.shrink()
	e.offers.spare.shrink()
}

func (e *Engine) lock() {
	if !e.mu.TryLock() {
		e.lockContended()
	}
	if e.lent {
		e.reclaim()
	}
}

// lockContended lets a goroutine that spins with the lock see that it is in the way.
func (e *Engine) lockContended() {
	e.contenders.Add(1)
	e.mu.Lock()
	e.contenders.Add(-1)
}

// unlock first sees to it that someone else makes the progress that is still needed.
func (e *Engine) unlock() {
	switch {
	case !e.waits.parked.empty():
		e.handOffPolling()
	case e.unfinished > 0 && !e.background.timerSet:
		e.progressLater()
	case e.lends:
		e.lendIfIdle()
	}
	e.mu.Unlock()
}
