package network

import "golang.org/x/sys/unix"

func nothingToRead(fd uintptr) bool {
	queued, err := unix.GetsockoptInt(int(fd), unix.SOL_SOCKET, unix.SO_NREAD)
	return err == nil && queued == 0
}
