//go:build unix

package kernel

import (
	"os"
	"runtime/debug"
	"testing"
	"unsafe"

	"golang.org/x/sys/unix"
)

// Guard bytes catch a stray write. A stray read needs a page that faults.
func TestNothingBesideARunIsRead(t *testing.T) {
	page := os.Getpagesize()
	memory, err := unix.Mmap(-1, 0, 5*page, unix.PROT_READ|unix.PROT_WRITE, unix.MAP_ANON|unix.MAP_PRIVATE)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := unix.Munmap(memory); err != nil {
			t.Error(err)
		}
	})
	for i := 0; i < 5; i += 2 {
		if err := unix.Mprotect(memory[i*page:][:page], unix.PROT_NONE); err != nil {
			t.Fatal(err)
		}
	}
	eachKernel(t, 0, func(t *testing.T, k *Kernel, _ sample) {
		defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
		length := k.Size
		defer func() {
			if p := recover(); p != nil {
				t.Errorf("runs of %d bytes: %v", length, p)
			}
		}()
		for ; length <= 340; length += k.Size {
			for _, start := range []int{page, 2*page - length} {
				r := Runs{unsafe.Pointer(&memory[start]), 2 * page}
				k.CombineRuns(r, r, r, length, 2)
				CopyRuns(r, r, length, 2)
				if k.vector != nil && length >= leastVectorRun { // two short runs are too little work to reach it
					k.vector(r, r, r, r, length, 2)
				}
			}
		}
	})
}
