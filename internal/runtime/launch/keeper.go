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
type keeper struct {
	group    int
	lifeline io.WriteCloser
	process  *exec.Cmd
	dir      string // for built programs; empty until one is needed
}

func ownExecutable() (string, error) {
	self, err := os.Executable()
	if err != nil {
		return "", failure(statusFailed, "cannot find tutti's own executable: %v", err)
	}
	return self, nil
}

func startKeeper() (*keeper, error) {
	self, err := ownExecutable()
	if err != nil {
		return nil, err
	}
	k := &keeper{process: &exec.Cmd{Path: self, Args: []string{KeeperName}, SysProcAttr: &syscall.SysProcAttr{Setpgid: true}}}
	if k.lifeline, err = k.process.StdinPipe(); err == nil {
		// Another thread forks it, so that on Linux the main thread's children are the job's alone.
		started := make(chan error)
		go func() { started <- k.process.Start() }()
		err = <-started
	}
	if err != nil {
		return nil, failure(statusFailed, "cannot start %s: %v", KeeperName, err)
	}
	k.group = k.process.Process.Pid
	return k, nil
}

// tempDir is a private directory that goes with the job. The keeper learns its
// name before it exists, so no moment is unguarded.
func (k *keeper) tempDir() (string, error) {
	if k.dir != "" {
		return k.dir, nil
	}
	dir, err := filepath.Abs(filepath.Join(os.TempDir(), "tutti-"+rand.Text()))
	if err != nil {
		return "", err
	}
	if _, err := io.WriteString(k.lifeline, dir); err != nil {
		return "", err
	}
	k.dir = dir
	return dir, os.Mkdir(dir, 0o700)
}

// close does the keeper's work for it, which ends it too.
func (k *keeper) close() {
	os.RemoveAll(k.dir)
	_ = unix.Kill(-k.group, unix.SIGKILL)
	_ = k.process.Wait() // it was killed
}

// Keep is the keeper's main function. It ends by killing the group that it leads.
func Keep() {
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
