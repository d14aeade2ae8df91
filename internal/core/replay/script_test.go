package replay

import (
	"slices"
	"testing"
	"unsafe"
)

func TestGuardsSeeJustTheirBytes(t *testing.T) {
	memory := new([4]uint64)
	bytes := (*[32]byte)(unsafe.Pointer(memory))
	for start := range bytes {
		for end := start; end <= len(bytes); end++ {
			guards := Guarding(unsafe.Pointer(&bytes[start]), end-start)
			for changed := range bytes {
				bytes[changed] ^= 0x81
				fails := slices.ContainsFunc(guards, func(g Guard) bool { return *g.Word&g.Mask != g.Value })
				if bytes[changed] ^= 0x81; fails != (start <= changed && changed < end) {
					t.Fatalf("the guards of bytes %d to %d, after a change of byte %d: failed is %v", start, end, changed, fails)
				}
			}
			bytes[start] += byte(end)
		}
	}
}
