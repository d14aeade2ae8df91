package kernel

import (
	"unsafe"

	"golang.org/x/sys/cpu"
)

// CanStream says whether Stream differs from Copy.
var CanStream = cpu.X86.HasAVX && !RaceEnabled

// Stream is Copy with non-temporal stores, which go to memory and leave dst in no cache. Like any
// others, they are visible before the stores that follow the call.
func Stream(dst, src []byte) {
	const line = 64
	if !CanStream || len(dst) < 2*line {
		Copy(dst, src)
		return
	}
	lo := int(-uintptr(unsafe.Pointer(&dst[0])) % line)
	hi := lo + (len(dst)-lo)/line*line
	copy(dst[:lo], src)
	for at := lo; at < hi; at += chunkBytes {
		streamChunk(dst[at:min(at+chunkBytes, hi)], src[at:hi])
	}
	copy(dst[hi:], src[hi:])
}

// streamChunk's prologue is where a long copy yields to the scheduler.
//
//go:noinline
func streamChunk(dst, src []byte) { streamLines(&dst[0], &src[0], len(dst)) }

// streamLines fills whole cache lines, at least one.
//
//go:noescape
func streamLines(dst, src *byte, n int)
