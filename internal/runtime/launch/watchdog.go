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

// A keeper is a second process that cleans up if the launcher is killed. It
// leads the process group of the ranks and the compiler, which also keeps that
// group's number from being reused, and it sleeps on a pipe from the launcher.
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

func startWatchdog() (*watchdog, error) {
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
		return nil, failure(statusFailed, "cannot start %s: %v", WatchdogName, err)
	}
	w.group = w.process.Process.Pid
	return w, nil
}

// tempDir is a private directory that goes with the job. The keeper learns its
// name before it exists, so no moment is unguarded.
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

// close does the keeper's work for it, which ends it too.
func (w *watchdog) close() {
	os.RemoveAll(w.dir)
	_ = unix.Kill(-w.group, unix.SIGKILL)
	_ = w.process.Wait() // it was killed
}

// Keep is the keeper's main function. It ends by killing the group that it leads.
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
