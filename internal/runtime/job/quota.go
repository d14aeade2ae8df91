package job

// This file reads the limits that control groups put on a process's CPU time. Under a quota of fewer
// CPUs than ranks, each rank may seem to have a core. But one that spins uses up the others' time.

import (
	"fmt"
	"io/fs"
	"math"
	"os"
	"path"
	"slices"
	"strings"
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
	read := func(name ...string) string {
		text, _ := fs.ReadFile(root, strings.TrimPrefix(path.Join(name...), "/"))
		return string(text)
	}
	for membership := range strings.Lines(read("proc/self/cgroup")) {
		fields := strings.SplitN(strings.TrimSpace(membership), ":", 3)
		if len(fields) < 3 || fields[1] != "" && !namesCPU(fields[1]) {
			continue
		}
		top, folder := cgroupMount(read("proc/self/mountinfo"), fields[1] == "")
		for group := fields[2]; folder != "" && strings.HasPrefix(group, top); group = path.Dir(group) {
			at := path.Join(folder, strings.TrimPrefix(group, top))
			var time, period float64 // the time is "max" or -1 if there is no limit
			if _, err := fmt.Sscan(read(at, "cpu.max")+read(at, "cpu.cfs_quota_us")+read(at, "cpu.cfs_period_us"), &time, &period); err == nil && time > 0 {
				quotas = append(quotas, quota{group, time / period})
			}
			if group == top {
				break
			}
		}
	}
	return quotas
}

func namesCPU(controllers string) bool {
	return slices.Contains(strings.Split(controllers, ","), "cpu")
}

// cgroupMount finds where the unified hierarchy is mounted, or else that of version 1 for the CPU.
// top is the group that the folder shows.
func cgroupMount(mountinfo string, unified bool) (top, folder string) {
	for line := range strings.Lines(mountinfo) {
		before, after, _ := strings.Cut(line, " - ")
		mount, system := strings.Fields(before), strings.Fields(after)
		if len(mount) > 4 && len(system) > 2 && (unified && system[0] == "cgroup2" || !unified && system[0] == "cgroup" && namesCPU(system[2])) {
			return mount[3], mount[4]
		}
	}
	return "", ""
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
