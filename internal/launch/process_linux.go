package launch

import (
	"os"
	"slices"
	"strconv"
	"syscall"

	"golang.org/x/sys/unix"
)

// memberOf puts a child in the job's group, and has it die with the launcher. A
// session for each rank would not do: the scheduler groups by session, and ranks
// that share a core could no longer yield to each other.
func memberOf(group int) *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Setpgid: true, Pgid: group, Pdeathsig: unix.SIGKILL}
}

// lendStdin gives a child standard input itself. If that is the launcher's
// terminal the child detaches from it, and may then read it though its group is
// not in the foreground.
func lendStdin(child *syscall.SysProcAttr) (uintptr, error) {
	owner, err := unix.IoctlGetUint32(unix.Stdin, unix.TIOCGSID)
	session, _ := unix.Getsid(0)
	child.Noctty = err == nil && int(owner) == session
	return uintptr(unix.Stdin), nil
}

// adoptOrphans makes the launcher the parent of whatever its ranks leave behind,
// in any group or session, and returns a function that kills all of that.
func adoptOrphans() (kill func()) {
	spared := children() // as a shell leaves them in: tutti run prog > >(tee log)
	_ = unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
	return func() {
		for more := true; more; { // each death may hand over more orphans
			more = false
			for _, pid := range children() {
				if !slices.Contains(spared, pid) && unix.Kill(pid, unix.SIGKILL) == nil {
					_, _ = unix.Wait4(pid, nil, 0, nil)
					more = true
				}
			}
		}
	}
}

// children lists this process's, reading /proc only if it has any.
func children() (pids []int) {
	const peek = unix.WEXITED | unix.WNOHANG | unix.WNOWAIT
	if unix.Waitid(unix.P_ALL, 0, new(unix.Siginfo), peek, nil) != nil {
		return nil
	}
	entries, _ := os.ReadDir("/proc")
	for _, entry := range entries {
		// Only a child can be waited for.
		pid, err := strconv.Atoi(entry.Name())
		if err == nil && unix.Waitid(unix.P_PID, pid, new(unix.Siginfo), peek, nil) == nil {
			pids = append(pids, pid)
		}
	}
	return pids
}
