//go:build unix

package pmi

import "golang.org/x/sys/unix"

// claimSocket checks that fd is a connected socket, and keeps it from children.
func claimSocket(fd int) error {
	if _, err := unix.Getpeername(fd); err != nil {
		return err
	}
	unix.CloseOnExec(fd)
	return nil
}
