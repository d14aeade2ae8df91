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

// A rank's children may hold its pipes open after it has exited, so the launcher cannot
// wait for the end of a pipe. One goroutine reads, and another may call drain, after
// which reads return what the kernel has buffered and then io.EOF.
//
// drain sets its flag before it expires the deadline, and readBy sets its deadline
// before it checks the flag. So a read either sees the flag or is interrupted.

// maxBuffered is the most that is drained from a pipe that still has a writer, which
// might never stop. It is the largest default size of a pipe on Linux.
const maxBuffered = 1 << 20

// A pipeReader is the launcher's end of a pipe or a socket from a rank.
type pipeReader struct {
	*os.File
	fd       int
	draining atomic.Bool
	drained  int
}

func newPipeReader(fd int) *pipeReader {
	_ = unix.SetNonblock(fd, true) // fails only for a bad descriptor
	return &pipeReader{File: os.NewFile(uintptr(fd), "rank"), fd: fd}
}

// drain makes reads and writes, also those in progress, stop waiting.
func (r *pipeReader) drain() {
	r.draining.Store(true)
	_ = r.SetDeadline(time.Now())
}

func (r *pipeReader) Read(p []byte) (int, error) { return r.readBy(time.Time{}, p) }

// readBy returns no bytes and no error if none come by the deadline.
func (r *pipeReader) readBy(deadline time.Time, p []byte) (int, error) {
	_ = r.SetReadDeadline(deadline)
	if !r.draining.Load() {
		if n, err := r.File.Read(p); !errors.Is(err, os.ErrDeadlineExceeded) {
			return n, err
		}
	}
	// Once its deadline has expired, File.Read fails even if there are bytes to read.
	draining := r.draining.Load()
	n, _ := unix.Read(r.fd, p)
	n = max(n, 0)
	if draining {
		if r.drained += n; n == 0 || r.drained > maxBuffered && !r.hungUp() {
			return n, io.EOF
		}
	}
	return n, nil
}

// hungUp reports whether the other end is closed.
func (r *pipeReader) hungUp() bool {
	fds := []unix.PollFd{{Fd: int32(r.fd), Events: unix.POLLIN}}
	for {
		if _, err := unix.Poll(fds, 0); !errors.Is(err, unix.EINTR) {
			return fds[0].Revents&unix.POLLHUP != 0
		}
	}
}
