package network

import (
	"math"

	"golang.org/x/sys/unix"
)

// unanswered is how many timeouts in a row the kernel has had on a connection: of data
// that it retransmits, and of keepalives and window probes. A peer whose window is
// closed answers each probe, which sets the count back to zero.
func unanswered(fd uintptr) int {
	info, err := unix.GetsockoptTCPInfo(int(fd), unix.IPPROTO_TCP, unix.TCP_INFO)
	if err != nil {
		return 0
	}
	return int(info.Retransmits) + int(info.Probes)
}

func nothingToRead(fd uintptr) bool {
	queued, err := unix.IoctlGetInt(int(fd), unix.SIOCINQ)
	return err == nil && queued == 0
}

// neverTimeOut lifts the kernel's own limits on retransmissions and keepalives, which
// would end a connection before a long host timeout does. The most it takes is 24 days.
// A short value cannot replace the monitor: it also ends a connection whose peer is slow to read.
func neverTimeOut(fd uintptr) {
	_ = unix.SetsockoptInt(int(fd), unix.IPPROTO_TCP, unix.TCP_USER_TIMEOUT, math.MaxInt32)
}
