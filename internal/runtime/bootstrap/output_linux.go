package bootstrap

import (
	"os"
	"time"

	"golang.org/x/sys/unix"
)

// awaitReader waits up to a second for a pipe's reader to empty it.
func awaitReader(pipe *os.File) {
	if info, err := pipe.Stat(); err != nil || info.Mode()&os.ModeNamedPipe == 0 {
		return
	}
	for start := time.Now(); time.Since(start) < time.Second; time.Sleep(time.Millisecond) {
		if unread, err := unix.IoctlGetInt(int(pipe.Fd()), unix.TIOCINQ); err != nil || unread == 0 {
			return
		}
	}
}
