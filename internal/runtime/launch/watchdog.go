//go:build unix

package launch

import (
	"crypto/rand"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// The watchdog is a second process that cleans up if the launcher is killed. It reads
// its standard input, the death pipe, to the end. Only the launcher can write to that
// pipe, so the end comes when the launcher dies. The only data ever written is the name
// of the job's temporary directory.
//
// The watchdog leads the process group of the ranks and the compiler. So the group's id
// cannot be reused while the watchdog lives, and a signal to the group never reaches an
// unrelated process.

// A watchdog is the launcher's handle on that process.
type watchdog struct {
	group     int
	deathPipe io.WriteCloser
	process   *exec.Cmd
	dir       string // for built programs; empty until one is needed
}

func ownExecutable() (string, error) {
	self, err := os.Executable()
	if err != nil {
		return "", failure(statusFailed, "cannot find tutti's own executable: %v", err)
	}
	return self, nil
}

func (s *supervisor) startWatchdog() (*watchdog, error) {
	self, err := ownExecutable()
	if err != nil {
		return nil, err
	}
	w := &watchdog{process: &exec.Cmd{Path: self, Args: []string{WatchdogName}, SysProcAttr: &syscall.SysProcAttr{Setpgid: true}}}
	if w.deathPipe, err = w.process.StdinPipe(); err == nil {
		// Another thread forks it, so that on Linux the main thread's children are the job's alone.
		started := make(chan error)
		go func() { started <- w.process.Start() }()
		err = <-started
	}
	if err != nil {
		return nil, s.startFailure(WatchdogName, err)
	}
	w.group = w.process.Process.Pid
	return w, nil
}

// tempDir returns a private directory that is removed when the job ends. The watchdog
// learns its name before it is created, so it is removed whenever the launcher dies.
func (w *watchdog) tempDir() (string, error) {
	if w.dir != "" {
		return w.dir, nil
	}
	dir, err := filepath.Abs(filepath.Join(os.TempDir(), "tutti-"+rand.Text()))
	if err != nil {
		return "", err
	}
	if _, err := io.WriteString(w.deathPipe, dir); err != nil {
		return "", err
	}
	w.dir = dir
	return dir, os.Mkdir(dir, 0o700)
}

// handOver leaves the directory to next, and kills the process group.
func (w *watchdog) handOver(next *watchdog) error {
	next.dir, w.dir = w.dir, ""
	_, err := io.WriteString(next.deathPipe, next.dir)
	w.close()
	return err
}

// close removes the directory and kills the process group, the watchdog included.
func (w *watchdog) close() {
	os.RemoveAll(w.dir)
	_ = unix.Kill(-w.group, unix.SIGKILL)
	_ = w.process.Wait() // it was killed
}

// RunWatchdog is the watchdog's main function. It ends by killing the group that it
// leads.
func RunWatchdog() {
	signal.Ignore()
	group := os.Getpid()
	if dir, _ := io.ReadAll(os.Stdin); len(dir) > 0 {
		// A compiler may be adding files, and goes on until the signal reaches it.
		_ = unix.Kill(-group, unix.SIGTERM)
		for range 3 {
			time.Sleep(50 * time.Millisecond)
			os.RemoveAll(string(dir))
		}
	}
	_ = unix.Kill(-group, unix.SIGKILL)
}
