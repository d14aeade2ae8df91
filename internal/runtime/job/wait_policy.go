package job

import (
	"runtime"
	"time"

	"github.com/tutti-mpi/tutti/internal/core/engine"
)

// A rank with a core of its own spins for some microseconds, which covers a small
// call. Then it yields, in case the machine has other work after all, for about
// ten times what waking a thread costs. Only then does it park.
const (
	memorySpins = 1000
	socketSpins = 50  // each is a system call
	nativeSpins = 200 // each is a call into C
	yieldPhase  = 500 * time.Microsecond
)

// When goroutine ranks outnumber the cores, a short yield phase is faster than
// parking at once. That holds only for a few ranks, because Gosched takes the
// scheduler's global lock, on which many would contend.
const (
	fewGoroutines   = 16
	shortYieldPhase = 50 * time.Microsecond
)

// Processes that outnumber the cores yield for longer while they exchange long messages. The kernel
// tends to wake them all on one core, and spreads them again only slowly: with 8 on two cores of
// an AMD EPYC, parking after yieldPhase makes collectives of 1 MiB take a third longer.
const bulkYieldPhase = 10 * time.Millisecond

// throttledYieldPhase is about what it takes to sleep and be woken.
const throttledYieldPhase = 20 * time.Microsecond

// goroutineWaitPolicy is how ranks wait that are goroutines of one process.
func goroutineWaitPolicy(ranks int, oversubscribed bool) engine.WaitPolicy {
	switch {
	case !oversubscribed:
		yield := func() {
			runtime.Gosched()
			yieldThread()
		}
		return engine.WaitPolicy{Spins: memorySpins, Yield: yield, YieldAgain: yieldThread, YieldPhase: yieldPhase}
	case ranks <= fewGoroutines:
		return engine.WaitPolicy{Yield: runtime.Gosched, YieldAgain: runtime.Gosched, YieldPhase: shortYieldPhase}
	}
	return engine.WaitPolicy{Yield: runtime.Gosched}
}

// processWaitPolicy is how a rank waits that is a process. spins suits its transport.
// Under a quota a yield may find its core idle, and is then as wasteful as a spin.
func processWaitPolicy(oversubscribed, throttled bool, spins int) engine.WaitPolicy {
	if throttled {
		return engine.WaitPolicy{Yield: yieldThread, YieldAgain: yieldThread, YieldPhase: throttledYieldPhase}
	}
	if oversubscribed {
		return engine.WaitPolicy{Yield: yieldThread, YieldAgain: yieldThread, YieldPhase: yieldPhase, BulkYieldPhase: bulkYieldPhase}
	}
	return engine.WaitPolicy{Spins: spins, Yield: yieldThread, YieldAgain: yieldThread, YieldPhase: yieldPhase}
}
