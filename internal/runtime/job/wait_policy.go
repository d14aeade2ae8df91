package job

import (
	"runtime"
	"time"

	"github.com/tutti-mpi/tutti/internal/core/engine"
)

// A rank with a core of its own spins for some microseconds, which covers a short
// message. Then it yields, in case the machine has other work after all, for about
// ten times what waking a thread costs. Only then does it park.
const (
	memorySpins = 4000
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

// Processes yield for longer, as the ranks of a simulation come out of each step some milliseconds apart.
// A core that has gone idle is slow to wake, and the kernel tends to wake several ranks on one.
const processYieldPhase = 10 * time.Millisecond

// Processes that outnumber the cores yield to ranks that compute as a matter of course. A rank that takes
// no part in the others' short messages soon parks. The first few yields cover most waits, and need not enter Go.
const slowYieldsInCrowd, mostYieldsInCrowd, yieldsInC = 8, 64, 16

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
		return engine.WaitPolicy{
			Yield: yieldThread, YieldAgain: yieldThread, YieldPhase: processYieldPhase,
			MostYields: mostYieldsInCrowd, SlowYields: slowYieldsInCrowd, YieldsInC: yieldsInC,
		}
	}
	return engine.WaitPolicy{Spins: spins, Yield: yieldThread, YieldAgain: yieldThread, YieldPhase: processYieldPhase}
}
