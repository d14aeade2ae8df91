package cache

import "golang.org/x/sys/unix"

func reported() Sizes {
	size := func(name string) int {
		bytes, _ := unix.SysctlUint64(name) // a level that the machine lacks is zero
		return int(bytes)
	}
	l2 := size("hw.l2cachesize")
	return Sizes{L1: size("hw.l1dcachesize"), L2: l2, Last: max(l2, size("hw.l3cachesize"))}
}
