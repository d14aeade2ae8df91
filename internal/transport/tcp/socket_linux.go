package tcp

import (
	"unsafe"

	"golang.org/x/sys/unix"
)

// These calls do not block, so the scheduler need not hear of them.

func (s socket) receive(into []byte) (int, unix.Errno) {
	n, _, errno := unix.RawSyscall6(unix.SYS_RECVFROM, uintptr(s), uintptr(unsafe.Pointer(&into[0])), uintptr(len(into)), 0, 0, 0)
	return int(n), errno
}

func (s socket) send(head, body []byte) (int, unix.Errno) {
	parts := [2]unix.Iovec{{Base: unsafe.SliceData(head)}, {Base: unsafe.SliceData(body)}}
	parts[0].SetLen(len(head))
	parts[1].SetLen(len(body))
	message := unix.Msghdr{Iov: &parts[0], Iovlen: 2}
	n, _, errno := unix.RawSyscall(unix.SYS_SENDMSG, uintptr(s), uintptr(unsafe.Pointer(&message)), unix.MSG_NOSIGNAL)
	return int(n), errno
}

func (s socket) unsent() (int, error) {
	n, err := unix.IoctlGetUint32(int(s), unix.SIOCOUTQNSD)
	return int(n), err
}

// tuneForLoopback picks the plainest congestion control, which any user may.
// Nothing is congested within a host, and BBR would pace the packets by timers.
func (s socket) tuneForLoopback() {
	_ = unix.SetsockoptString(int(s), unix.IPPROTO_TCP, unix.TCP_CONGESTION, "reno")
}
