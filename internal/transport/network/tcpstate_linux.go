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

// fitTimers fits the kernel's timers of a connection to the timeout.
func fitTimers(fd uintptr, timeout time.Duration) {
	// A connection that tries at least twice in a timeout recovers from a shorter fault before
	// it is taken for stuck. Linux takes this from 6.15 on, and from 1 s to maxBackoff.
	if timeout > 0 {
		_ = unix.SetsockoptInt(int(fd), unix.IPPROTO_TCP, unix.TCP_RTO_MAX_MS, int(min(max(timeout/2, time.Second), maxBackoff).Milliseconds()))
	}
	// The kernel's limit on retransmissions, some 15 minutes, must not come before the timeout.
	// It is lifted only then, since it also ends closed sockets that nobody answers. A short
	// value cannot replace the monitor: it also ends a connection whose peer is slow to read.
	if timeout == 0 || timeout > 5*time.Minute {
		_ = unix.SetsockoptInt(int(fd), unix.IPPROTO_TCP, unix.TCP_USER_TIMEOUT, math.MaxInt32)
	}
}

func nothingToRead(fd uintptr) bool {
	queued, err := unix.IoctlGetInt(int(fd), unix.SIOCINQ)
	return err == nil && queued == 0
}
