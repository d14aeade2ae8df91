package bootstrap

import (
	"os"
	"time"

	"golang.org/x/sys/unix"
)

// awaitReader gives whoever reads a pipe a second to take what is in it.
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
