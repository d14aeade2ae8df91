package kernel

import (
	"unsafe"

	"golang.org/x/sys/cpu"
)

// leastStringBytes repays the start of a string move.
const leastStringBytes = 576

// Copy is copy, for slices of one length that are the same or do not overlap.
//
// Long ones go by REP MOVSB, which writes whole cache lines without first
// fetching them from the core that read them last. That makes a message at
// least a fifth faster than the runtime's loops do.
func Copy(dst, src []byte) {
	if len(dst) < leastStringBytes {
		copy(dst, src)
		return
	}
	copyLong(dst, src[:len(dst)])
}

func copyLong(dst, src []byte) {
	// AMD's string move slows down if dst lies just ahead of src in its page.
	ahead := (uintptr(unsafe.Pointer(&dst[0])) - uintptr(unsafe.Pointer(&src[0]))) % 4096
	if RaceEnabled || !cpu.X86.HasERMS || 0 < ahead && ahead < 64 {
		copy(dst, src)
		return
	}
	for at := 0; at < len(dst); at += chunkBytes {
		copyChunk(dst[at:min(at+chunkBytes, len(dst))], src[at:])
	}
}

// copyChunk's prologue is where a long copy yields to the scheduler.
//
//go:noinline
func copyChunk(dst, src []byte) { moveString(&dst[0], &src[0], len(dst)) }

//go:noescape
func moveString(dst, src *byte, n int)
