package launch

import (
	"fmt"
	"os"

	"golang.org/x/sys/unix"
)

// A binder assigns the cores that the launcher may use to the ranks, round robin. It
// binds the calling thread, whose affinity a child inherits, so the child is bound from
// its first instruction.
type binder struct {
	allowed unix.CPUSet
	cores   []unix.CPUSet
}

func newBinder() (*binder, error) {
	b := new(binder)
	if err := unix.SchedGetaffinity(0, &b.allowed); err != nil {
		return nil, err
	}
	b.cores = cores(b.allowed, func(cpu int) string {
		siblings, err := os.ReadFile(fmt.Sprintf("/sys/devices/system/cpu/cpu%d/topology/thread_siblings_list", cpu))
		if err != nil {
			return fmt.Sprint(cpu)
		}
		return string(siblings)
	})
	return b, nil
}

// cores groups hardware threads by the name of their core.
func cores(cpus unix.CPUSet, coreOf func(cpu int) string) (sets []unix.CPUSet) {
	index := map[string]int{}
	for cpu, left := 0, cpus.Count(); left > 0; cpu++ {
		if !cpus.IsSet(cpu) {
			continue
		}
		left--
		core := coreOf(cpu)
		if _, seen := index[core]; !seen {
			index[core], sets = len(sets), append(sets, unix.CPUSet{})
		}
		sets[index[core]].Set(cpu)
	}
	return sets
}

func (b *binder) bind(rank int) error { return unix.SchedSetaffinity(0, &b.cores[rank%len(b.cores)]) }
func (b *binder) unbind()             { _ = unix.SchedSetaffinity(0, &b.allowed) }
