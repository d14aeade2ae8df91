package hardware

import (
	"fmt"
	"testing"
	"testing/fstest"
)

// machine has 2 packages of 16 cores. CPUs n and n+32 are the threads of one core, so masks take two words.
func machine(allowed string) fstest.MapFS {
	files := fstest.MapFS{"proc/self/status": {Data: []byte("Name:\tsolve\nCpus_allowed:\t" + allowed + "\nCpus_allowed_list:\t0\n")}}
	for cpu := range 64 {
		core, socket := fmt.Sprintf("%08x,%08[1]x", 1<<(cpu%32)), fmt.Sprintf("%08x,%08[1]x", 0xffff<<(cpu%32/16*16))
		for name, text := range map[string]string{
			"topology/thread_siblings": core, "topology/core_siblings": socket, fmt.Sprint("node", cpu%32/16, "/cpumap"): socket,
			"cache/index0/level": "1", "cache/index0/shared_cpu_map": core, "cache/index3/level": "3", "cache/index3/shared_cpu_map": socket,
		} {
			files[fmt.Sprintf("sys/devices/system/cpu/cpu%d/%s", cpu, name)] = &fstest.MapFile{Data: []byte(text + "\n")}
		}
	}
	return files
}

func TestAProcessIsBoundToTheResourcesThatHoldAllItsCPUs(t *testing.T) {
	const unbound = -1
	for allowed, wants := range map[string]map[string]int{
		"ffffffff,ffffffff": {"Machine": 0, "Package": unbound, "NUMANode": unbound, "PU": unbound},
		"00000000,00030000": {"Package": 16, "numanode": 16, "L3Cache": 16, "L1Cache": unbound, "Core": unbound},
		"00000008,00000008": {"Package": 0, "Core": 3, "L1Cache": 3, "L2Cache": unbound, "PU": unbound},
		"00000008,00000000": {"Core": 3, "PU": 35, "Teapot": unbound},
		"":                  {"Machine": 0, "Core": unbound, "PU": unbound},
	} {
		root := machine(allowed)
		for name, want := range wants {
			if got, bound := instanceIn(root, name); bound != (want != unbound) || bound && got != want {
				t.Errorf("on CPUs %q, the %s is %d, %v; want %d", allowed, name, got, bound, want)
			}
		}
	}
}
