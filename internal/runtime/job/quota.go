package job

// This file reads the limits that control groups put on a process's CPU time. Under a quota of fewer
// CPUs than ranks, each rank may seem to have a core. But one that spins uses up the others' time.

import (
	"fmt"
	"io/fs"
	"math"
	"os"
	"sync"
)

// A quota is the CPU time of a control group, which all of its processes share.
type quota struct {
	Group string // its path in its hierarchy
	CPUs  float64
}

// cpuQuotas are the quotas of this process's groups and of those above them. Other systems than Linux have none.
func cpuQuotas() []quota { return quotasIn(os.DirFS("/")) }

// wholeCPUs is how many cores this process's quotas let it keep busy, and at least one. Go's own
// choice of GOMAXPROCS rounds up, and to at least two.
var wholeCPUs = sync.OnceValue(func() int {
	cpus := math.MaxInt
	for _, q := range cpuQuotas() {
		cpus = min(cpus, max(int(q.CPUs), 1))
	}
	return cpus
})

// quotasIn takes a file that it cannot read for one that sets no limit.
func quotasIn(root fs.FS) (quotas []quota) {
	for group, read := range controlGroups(root, "cpu") {
		var time, period float64 // the time is "max" or -1 if there is no limit
		if _, err := fmt.Sscan(read("cpu.max")+read("cpu.cfs_quota_us")+read("cpu.cfs_period_us"), &time, &period); err == nil && time > 0 {
			quotas = append(quotas, quota{group, time / period})
		}
	}
	return quotas
}

// exceedsQuota reports whether some group on a host has more ranks than CPUs.
func exceedsQuota(ranks []rankInfo) bool {
	type key struct {
		host string
		quota
	}
	members := map[key]float64{}
	for _, rank := range ranks {
		for _, q := range rank.Quotas {
			if members[key{rank.Host, q}]++; members[key{rank.Host, q}] > q.CPUs {
				return true
			}
		}
	}
	return false
}
