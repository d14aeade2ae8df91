package job

import (
	"runtime"
	"time"

	"github.com/tutti-mpi/tutti/internal/core/engine"
)

// A rank with a core of its own spins for some microseconds, which covers a small
// call. Then it yields, in case the machine has other work after all, for about
// ten times what waking a thread costs. Only then does it sleep.
const (
	memorySpins  = 1000
	socketSpins  = 50  // each is a system call
	carrierSpins = 200 // each is a call into C
	linger       = 500 * time.Microsecond
)

// Goroutines that take turns do better to yield for a few turns than to sleep.
// But Gosched takes the scheduler's one lock, which many would fight over.
const (
	fewGoroutines = 16
	fewTurns      = 50 * time.Microsecond
)

func goroutineManners(ranks int, crowded bool) engine.WaitPolicy {
	switch {
	case !crowded:
		yield := func() {
			runtime.Gosched()
			yieldThread()
		}
		return engine.WaitPolicy{Spins: memorySpins, Yield: yield, YieldAgain: yieldThread, Linger: linger}
	case ranks <= fewGoroutines:
		return engine.WaitPolicy{Yield: runtime.Gosched, YieldAgain: runtime.Gosched, Linger: fewTurns}
	}
	return engine.WaitPolicy{Yield: runtime.Gosched}
}

func processManners(crowded bool, spins int) engine.WaitPolicy {
	if crowded {
		spins = 0
	}
	return engine.WaitPolicy{Spins: spins, Yield: yieldThread, YieldAgain: yieldThread, Linger: linger}
}
