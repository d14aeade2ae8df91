package job

import (
	"math/big"
	"os"
	"runtime"
)

// shareCPUs lowers GOMAXPROCS to this rank's share of the host's CPUs, unless the user
// has set it. The share is at least two: one for the rank, and one for the goroutines
// of the transport and the control tree.
func shareCPUs(cpus, ranks int) {
	if share := max(2, cpus/ranks); os.Getenv("GOMAXPROCS") == "" && (share < runtime.GOMAXPROCS(0) || runtime.GOMAXPROCS(0) == 1) {
		runtime.GOMAXPROCS(share)
	}
}

// everyCPU is the CPU set of a process whose affinity is unknown.
func everyCPU() *big.Int {
	one := big.NewInt(1)
	return new(big.Int).Sub(new(big.Int).Lsh(one, uint(min(runtime.NumCPU(), 1024))), one)
}
