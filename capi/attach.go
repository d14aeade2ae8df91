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
	growStack(0)
	debug.SetPanicOnFault(true) // the binding explains a bad address
	processors.Lock()
	defer processors.Unlock()
	if needed := int(threads) + spareProcessors; needed > processors.count {
		processors.count = needed
		runtime.GOMAXPROCS(needed)
	}
}

// growStack has a frame of 600 KiB, which it touches only if told to. The compiler would put a
// single array of that size on the heap.
//
//go:noinline
func growStack(touch int) byte {
	if touch == 0 {
		return 0
	}
	var a, b, c, d, e [120 << 10]byte
	a[touch], b[touch], c[touch], d[touch], e[touch] = 1, 1, 1, 1, 1
	return a[touch/2] + b[touch/2] + c[touch/2] + d[touch/2] + e[touch/2]
}
