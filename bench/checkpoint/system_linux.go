package main

import (
	"cmp"
	"os"

	"golang.org/x/sys/unix"
)

// evict drops a file from the page cache.
var evict = func(file string) error {
	f, err := os.Open(file)
	if err != nil {
		return err
	}
	return cmp.Or(unix.Fadvise(int(f.Fd()), 0, 0, unix.FADV_DONTNEED), f.Close())
}

// peakMemory is the most bytes that this process has had resident, with those that it shares.
func peakMemory() int {
	var usage unix.Rusage
	_ = unix.Getrusage(unix.RUSAGE_SELF, &usage) // it fails only for a wrong argument
	return int(usage.Maxrss) << 10
}
