package tcp

import (
	"unsafe"

	"golang.org/x/sys/unix"
)

// These calls do not block, so they are raw system calls, which bypass Go's scheduler.

func (s socket) receive(into []byte) (int, unix.Errno) {
	n, _, errno := unix.RawSyscall6(unix.SYS_RECVFROM, uintptr(s), uintptr(unsafe.Pointer(&into[0])), uintptr(len(into)), 0, 0, 0)
	return int(n), errno
}

func (s socket) send(head, body []byte) (int, unix.Errno) {
	// Joining short parts costs less than the kernel's reading of a vector.
	if size := len(head) + len(body); size <= 512 {
		var joined [512]byte
		copy(joined[copy(joined[:], head):], body)
		n, _, errno := unix.RawSyscall6(unix.SYS_SENDTO, uintptr(s), uintptr(unsafe.Pointer(&joined)), uintptr(size), unix.MSG_NOSIGNAL, 0, 0)
		return int(n), errno
	}
	parts := [2]unix.Iovec{{Base: unsafe.SliceData(head)}, {Base: unsafe.SliceData(body)}}
	parts[0].SetLen(len(head))
	parts[1].SetLen(len(body))
	message := unix.Msghdr{Iov: &parts[0], Iovlen: 2}
	n, _, errno := unix.RawSyscall(unix.SYS_SENDMSG, uintptr(s), uintptr(unsafe.Pointer(&message)), unix.MSG_NOSIGNAL)
	return int(n), errno
}
