package job

import (
	"math/big"
	"os"
	"runtime"
)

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
