package job

import (
	"math/big"
	"unsafe"

	"golang.org/x/sys/unix"
)

// allowedCPUs has a bit for each CPU that this process may run on.
func allowedCPUs() *big.Int {
	var set unix.CPUSet
	if unix.SchedGetaffinity(0, &set) != nil {
		return everyCPU()
	}
	cpus := new(big.Int)
	for cpu := range 8 * int(unsafe.Sizeof(set)) {
		if set.IsSet(cpu) {
			cpus.SetBit(cpus, cpu, 1)
		}
	}
	return cpus
}

// yieldThread lets another thread have this core, if one wants it.
func yieldThread() { _, _, _ = unix.RawSyscall(unix.SYS_SCHED_YIELD, 0, 0, 0) }
