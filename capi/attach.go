//go:build cgo && linux

package main

// This file is Go's part in readying a thread of the program (cross.c).

import "C"

import (
	"runtime"
	"runtime/debug"
	"sync"
)

// spareProcessors serve the library's goroutines, two of which block in the kernel.
const spareProcessors = 3

var processors struct {
	sync.Mutex
	count int
}

// tutti_attach is for a thread that has brought those that use Go to so many. Each keeps a processor
// while it is in C. Its goroutine gets a stack of 1 MiB, on which the program's signal handlers have
// room to run. The library is built so that no stack shrinks.
//
//export tutti_attach
func tutti_attach(threads C.int) {
	descend(8)
	debug.SetPanicOnFault(true) // the binding explains a bad address
	processors.Lock()
	defer processors.Unlock()
	if needed := int(threads) + spareProcessors; needed > processors.count {
		processors.count = needed
		runtime.GOMAXPROCS(needed)
	}
}

// descend makes frames of 64 KiB each, and touches next to none of that memory.
//
//go:noinline
func descend(frames int) byte {
	if frames < 0 {
		var frame [64 << 10]byte
		frame[-frames]++
		return frame[-frames/2]
	} else if frames == 0 {
		return 0
	}
	return descend(frames - 1)
}
