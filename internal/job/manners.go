package job

import (
	"math/big"
	"os"
	"runtime"
	"time"

	"github.com/tutti-mpi/tutti/internal/engine"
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

func goroutineManners(crowded bool) engine.Manners {
	if crowded {
		return engine.Manners{Yield: runtime.Gosched}
	}
	return engine.Manners{Spins: memorySpins, Linger: linger, Yield: func() {
		runtime.Gosched()
		yieldThread()
	}}
}

func processManners(crowded bool, spins int) engine.Manners {
	if crowded {
		return engine.Manners{Yield: yieldThread, Linger: linger}
	}
	return engine.Manners{Spins: spins, Yield: yieldThread, Linger: linger}
}

// shareCPUs keeps each of a host's ranks from running a thread for every core.
// Two are the least: one for the rank, and one for all that serves it.
func shareCPUs(cpus, ranks int) {
	if share := max(2, cpus/ranks); os.Getenv("GOMAXPROCS") == "" && (share < runtime.GOMAXPROCS(0) || runtime.GOMAXPROCS(0) == 1) {
		runtime.GOMAXPROCS(share)
	}
}

func everyCPU() *big.Int {
	one := big.NewInt(1)
	return new(big.Int).Sub(new(big.Int).Lsh(one, uint(min(runtime.NumCPU(), 1024))), one)
}
