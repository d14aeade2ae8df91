package launch

import (
	"syscall"

	"golang.org/x/sys/unix"
)

// inProcessGroup puts a child in the job's group, and has it die with the launcher. A
// session for each rank would not do: the scheduler groups by session, and ranks
// that share a core could no longer yield to each other.
func inProcessGroup(group int) *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Setpgid: true, Pgid: group, Pdeathsig: unix.SIGKILL}
}

// passStdin gives a child standard input itself. If that is the launcher's
// terminal the child detaches from it, and may then read it though its group is
// not in the foreground.
func passStdin(child *syscall.SysProcAttr) (uintptr, error) {
	child.Noctty = stdinIsOwnTerminal()
	return uintptr(unix.Stdin), nil
}

// leaveTerminal does the same for the launcher, which is in the background after Relaunch.
// The terminal's signals go to a process group, so they still arrive. A session's leader
// stays, since leaving would hang the terminal up.
func leaveTerminal() {
	if session, _ := unix.Getsid(0); stdinIsOwnTerminal() && session != unix.Getpid() {
		_ = unix.IoctlSetInt(unix.Stdin, unix.TIOCNOTTY, 0) // it fails only for another terminal
	}
}

func stdinIsOwnTerminal() bool {
	owner, err := unix.IoctlGetUint32(unix.Stdin, unix.TIOCGSID)
	session, _ := unix.Getsid(0)
	return err == nil && int(owner) == session
}
