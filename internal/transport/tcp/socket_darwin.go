package tcp

import (
	"errors"

	"golang.org/x/sys/unix"
)

// macOS has system calls only through its C library.

func (s socket) receive(into []byte) (int, unix.Errno) { return withErrno(unix.Read(int(s), into)) }

func (s socket) send(head, body []byte) (int, unix.Errno) {
	return withErrno(unix.Writev(int(s), [][]byte{head, body}))
}

func withErrno(n int, err error) (int, unix.Errno) {
	errno, _ := errors.AsType[unix.Errno](err)
	return n, errno
}
