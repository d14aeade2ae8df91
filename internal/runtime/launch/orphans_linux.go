package launch

import (
	"os"
	"runtime"

	"golang.org/x/sys/unix"
)

// The main goroutine stays on the main thread, because the kernel ties children to
// threads. It gives orphans to the main thread, and sends the parent-death signal when
// the thread that forked exits.
func init() { runtime.LockOSThread() }

// orphans are the processes that ranks leave behind, in any group or session.
type orphans struct{ watchdog int }

// adopt makes the launcher their parent.
func (orphans) adopt() { _ = unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) }

// remain reports whether any still runs. The ranks must have been reaped.
func (orphans) remain() (bool, error) { return hasChildren(), nil }

// hasChildren reaps the calling thread's children, and reports whether any still runs.
// It does not count the watchdog, which is another thread's child.
func hasChildren() bool {
	for {
		if pid, err := unix.Wait4(-1, nil, unix.WNOHANG|unix.WNOTHREAD, nil); pid <= 0 {
			return err != unix.ECHILD
		}
	}
}

// list gives the job's processes as far as /proc shows them, parents first.
func (o orphans) list() ([]process, error) {
	return descendants(os.DirFS("/proc"), os.Getpid(), o.watchdog)
}

// kill ends those that can be found.
func (o orphans) kill() {
	for more := true; more && hasChildren(); { // one may have forked since the list was made
		more = false
		left, _ := o.list() // without a list there is only the job's group, which has been killed
		for _, p := range left {
			if unix.Kill(p.pid, unix.SIGKILL) == nil {
				_, err := unix.Wait4(p.pid, nil, 0, nil)
				more = more || err == nil
			}
		}
	}
}
