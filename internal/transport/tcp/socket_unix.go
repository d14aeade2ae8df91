//go:build linux || darwin

package tcp

import (
	"cmp"
	"io"
	"net"
	"os"

	"golang.org/x/sys/unix"
)

// A socket is the descriptor of a connection. No call on it blocks.
type socket int

const noSocket socket = -1

// detach makes a socket that outlives conn. Package net has set TCP_NODELAY.
func detach(conn *net.TCPConn) (socket, error) {
	raw, err := conn.SyscallConn()
	if err != nil {
		return noSocket, err
	}
	s := noSocket
	gone := raw.Control(func(fd uintptr) { s, err = socket(fd).duplicate() })
	return s, cmp.Or(gone, err)
}

func (s socket) duplicate() (socket, error) {
	fd, err := unix.FcntlInt(uintptr(s), unix.F_DUPFD_CLOEXEC, 0)
	return socket(fd), os.NewSyscallError("fcntl", err)
}

// file is a copy of s that Go's poller watches until it is closed.
func (s socket) file() (*os.File, error) {
	fd, err := s.duplicate()
	if err != nil {
		return nil, err
	}
	return os.NewFile(uintptr(fd), "socket"), nil
}

// read is 0 and no error if nothing has arrived.
func (s socket) read(into []byte) (int, error) {
	n, errno := s.receive(into)
	if n == 0 && errno == 0 {
		return 0, io.EOF
	}
	return outcome(n, errno)
}

// write takes as much of head and then body as there is room for.
func (s socket) write(head, body []byte) (int, error) { return outcome(s.send(head, body)) }

func outcome(n int, errno unix.Errno) (int, error) {
	switch errno {
	case 0:
		return n, nil
	case unix.EAGAIN, unix.EINTR:
		return 0, nil
	default:
		return 0, errno
	}
}

// shutdown ends both directions, and wakes whoever waits for either.
func (s socket) shutdown() { _ = unix.Shutdown(int(s), unix.SHUT_RDWR) }

func (s socket) close() { _ = unix.Close(int(s)) }
