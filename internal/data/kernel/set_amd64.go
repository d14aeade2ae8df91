package kernel

import "golang.org/x/sys/cpu"

// vectorSets is the sets that this CPU has, the best first.
func vectorSets() (sets []*set) {
	if x := &cpu.X86; x.HasAVX512F && x.HasAVX512BW && x.HasAVX512DQ && x.HasAVX512VL {
		sets = append(sets, avx512Set())
	}
	if cpu.X86.HasAVX2 {
		sets = append(sets, avx2Set())
	}
	return sets
}
