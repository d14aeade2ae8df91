package process

import (
	"unsafe"

	"golang.org/x/sys/unix"
)

// Two operations of futex(2) on a process's own memory. One compares a word, and the other
// changes one atomically. Every sandbox allows them.
const (
	compareAndRequeue = 4 | 128
	changeAndWake     = 5 | 128
	orWithZero        = 2 << 28
)

var idleFutex uint32

func kernelCanTouch(word uintptr, write bool) bool {
	var errno unix.Errno
	if write {
		_, _, errno = unix.Syscall6(unix.SYS_FUTEX, uintptr(unsafe.Pointer(&idleFutex)), changeAndWake, 0, 0, word, orWithZero)
	} else {
		_, _, errno = unix.Syscall6(unix.SYS_FUTEX, word, compareAndRequeue, 0, 0, uintptr(unsafe.Pointer(&idleFutex)), 0)
	}
	return errno != unix.EFAULT
}
