package transport

import (
	"sync/atomic"
	"unsafe"

	"golang.org/x/sys/unix"
)

// The operations of futex(2), without the flag that keeps them within a process.
const (
	futexWait = 0
	futexWake = 1
)

// WakeFutex wakes a thread that waits on a word, in any process.
func WakeFutex(word *atomic.Uint32) {
	_, _, _ = unix.RawSyscall(unix.SYS_FUTEX, uintptr(unsafe.Pointer(word)), futexWake, 1)
}

// AwaitFutex blocks its thread if a word has the given value. It may return for no reason.
func AwaitFutex(word *atomic.Uint32, value uint32) {
	_, _, _ = unix.Syscall6(unix.SYS_FUTEX, uintptr(unsafe.Pointer(word)), futexWait, uintptr(value), 0, 0, 0)
}
