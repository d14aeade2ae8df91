package launch

import (
	"os"
	"os/signal"
	"syscall"

	"golang.org/x/sys/unix"
)

// Relaunch runs this command again in a new process if Run would adopt processes
// that no rank started, and take them for the job's. Those descend from children
// inherited through exec, as in tutti run prog > >(tee log), or are any orphans at
// all if this is process 1.
//
// It reports whether it did. If so the job is over, and the error is as Run's.
func Relaunch() (bool, error) {
	if os.Getpid() != 1 && !hasChildren() {
		return false, nil
	}
	self, err := ownExecutable()
	if err != nil {
		return true, err
	}
	signals, changes := make(chan os.Signal, 8), make(chan os.Signal, 1)
	catchSignals(signals)
	signal.Notify(changes, unix.SIGCHLD)

	// In a group of its own, the new launcher gets a Ctrl-C once and not twice. That
	// group is in the background, and must write to the terminal even under stty tostop.
	signal.Ignore(unix.SIGTTOU)
	launcher, err := syscall.ForkExec(self, os.Args, &syscall.ProcAttr{Env: os.Environ(), Files: []uintptr{0, 1, 2}, Sys: inProcessGroup(0)})
	if err != nil {
		return true, failure(statusFailed, "cannot start %s: %v", self, err)
	}
	return true, follow(launcher, signals, changes)
}

// follow passes signals to the launcher, and suspends and ends when it does.
func follow(launcher int, signals, changes <-chan os.Signal) error {
	var last os.Signal
	for {
		var status unix.WaitStatus
		switch pid, _ := unix.Wait4(-1, &status, unix.WNOHANG|unix.WUNTRACED, nil); {
		case pid <= 0:
			select {
			case last = <-signals:
				_ = unix.Kill(launcher, last.(unix.Signal))
			case <-changes:
			}
		case pid != launcher:
		case status.Stopped():
			if last == unix.SIGTSTP { // whoever stops the launcher directly will resume only it
				_ = unix.Kill(os.Getpid(), unix.SIGSTOP)
			}
		case status.Signal() == unix.SIGPIPE: // as in tutti run prog | head, which needs no comment
			return &Failure{Status: statusSignal + int(unix.SIGPIPE)}
		case status.Signaled():
			return signalCause(status.Signal()).Failure
		case status.ExitStatus() != 0:
			return &Failure{Status: status.ExitStatus()}
		default:
			return nil
		}
	}
}
