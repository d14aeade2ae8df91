package network

import (
	"math"
	"time"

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

// keepalives is the most that Linux takes. The monitor gives up long before.
const keepalives = 127

// outlast lifts the kernel's limit on retransmissions, some 15 minutes, if that could end a
// connection before the timeout does. It does so only then, since the limit also ends closed
// sockets that nobody answers. A short TCP_USER_TIMEOUT cannot replace the monitor: it also
// ends a connection whose peer is slow to read.
func outlast(fd uintptr, timeout time.Duration) {
	if timeout == 0 || timeout > 5*time.Minute {
		_ = unix.SetsockoptInt(int(fd), unix.IPPROTO_TCP, unix.TCP_USER_TIMEOUT, math.MaxInt32)
	}
}

func nothingToRead(fd uintptr) bool {
	queued, err := unix.IoctlGetInt(int(fd), unix.SIOCINQ)
	return err == nil && queued == 0
}
