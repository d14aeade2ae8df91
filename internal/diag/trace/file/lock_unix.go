//go:build unix && !aix

package file

import (
	"errors"
	"os"

	"golang.org/x/sys/unix"
)

// lock uses flock, whose lock belongs to the open file. One from fcntl would be
// lost if the program opened and closed its own trace.
func lock(file *os.File) error {
	err := unix.Flock(int(file.Fd()), unix.LOCK_EX|unix.LOCK_NB)
	if errors.Is(err, unix.EWOULDBLOCK) {
		return errLocked
	}
	return err
}

// unlock is needed because a forked child may keep the file open.
func unlock(file *os.File) { _ = unix.Flock(int(file.Fd()), unix.LOCK_UN) }
