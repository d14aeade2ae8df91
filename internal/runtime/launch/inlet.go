//go:build unix

package launch

import (
	"errors"
	"io"
	"os"
	"sync/atomic"
	"time"

	"golang.org/x/sys/unix"
)

// maxBuffered is the most that is drained from a pipe that still has a writer,
// which might never stop. It is Linux's largest default size of one.
const maxBuffered = 1 << 20

// An inlet is the launcher's end of a pipe or a socket from a rank. The rank's
// children may hold the far end open, so an inlet can be told to end with what
// the kernel has buffered.
type inlet struct {
	*os.File
	fd       int
	draining atomic.Bool
	drained  int
}

func newInlet(fd int) *inlet {
	_ = unix.SetNonblock(fd, true) // fails only for a bad descriptor
	return &inlet{File: os.NewFile(uintptr(fd), "rank"), fd: fd}
}

// drain makes reads and writes, also those in progress, stop waiting.
func (in *inlet) drain() {
	in.draining.Store(true)
	_ = in.SetDeadline(time.Now())
}

func (in *inlet) Read(p []byte) (int, error) { return in.readBy(time.Time{}, p) }

// readBy returns no bytes and no error if none come by the deadline.
func (in *inlet) readBy(deadline time.Time, p []byte) (int, error) {
	_ = in.SetReadDeadline(deadline)
	if !in.draining.Load() {
		if n, err := in.File.Read(p); !errors.Is(err, os.ErrDeadlineExceeded) {
			return n, err
		}
	}
	// An expired deadline hides bytes that are there.
	draining := in.draining.Load()
	n, _ := unix.Read(in.fd, p)
	n = max(n, 0)
	if draining {
		if in.drained += n; n == 0 || in.drained > maxBuffered && !in.hungUp() {
			return n, io.EOF
		}
	}
	return n, nil
}

// hungUp reports whether the far end is closed.
func (in *inlet) hungUp() bool {
	fds := []unix.PollFd{{Fd: int32(in.fd), Events: unix.POLLIN}}
	for {
		if _, err := unix.Poll(fds, 0); !errors.Is(err, unix.EINTR) {
			return fds[0].Revents&unix.POLLHUP != 0
		}
	}
}
