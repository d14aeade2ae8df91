//go:build unix

package launch

import (
	"fmt"
	"time"

	"golang.org/x/sys/unix"

	"github.com/tutti-mpi/tutti/internal/runtime/pmi"
)

// A priority ranks the causes of a job's failure. One failure brings on others within
// microseconds, and the kernel reports them in any order. So the highest priority wins,
// and order decides only among equals.
type priority int

const (
	secondary priority = iota + 1 // a rank left the job properly, perhaps because another had failed
	ordinary                      // a failure that ranks have explained, or that they know nothing of
	primary                       // a rank died or broke the protocol while others depended on it
)

// A cause is a candidate for why the job failed. The zero cause is none.
type cause struct {
	*Failure
	priority priority
	// late is set if the job had already come to its end. No rank depends on another then,
	// so all are left to finish.
	late bool
	// lost is set if a signal from outside took a rank from a job that was going well, so
	// that another attempt may succeed.
	lost bool
}

// A jobResult is the first cause with the highest priority so far.
type jobResult struct {
	cause
	closed bool // later causes are effects of this one, or the launcher's own doing
}

func (r *jobResult) consider(c cause) {
	if !r.closed && c.priority > r.priority {
		r.cause = c
	}
}

func (r *jobResult) err() error {
	if r.Failure == nil {
		return nil
	}
	return r.Failure
}

// causeFromPMI is the cause in how a rank's PMI session ended: an abort or a protocol
// error.
func causeFromPMI(rank int, e pmi.Ending) cause {
	switch {
	case e.Err != nil:
		return cause{Failure: failure(statusFailed, "rank %d: %v", rank, e.Err), priority: primary}
	case e.Stage != pmi.Aborted:
		return cause{}
	case e.Status != 0 && uint8(e.Status) == 0:
		return cause{Failure: &Failure{Status: statusFailed}, priority: ordinary} // 256 must not read as success
	}
	return cause{Failure: &Failure{Status: int(uint8(e.Status))}, priority: ordinary}
}

// causeFromExit is the cause, if any, in how a rank's process ended.
func causeFromExit(rank int, e pmi.Ending, status unix.WaitStatus) cause {
	if c := causeFromPMI(rank, e); c.Failure != nil {
		return c
	}
	code := status.ExitStatus()
	exited := failure(max(code, statusFailed), "rank %d exited with status %d", rank, code)
	if sig := status.Signal(); status.Signaled() {
		exited = failure(statusSignal+int(sig), "rank %d was killed by %s", rank, describe(sig))
	}
	switch {
	case e.Stage == pmi.Finalized && code != 0:
		return cause{Failure: exited, priority: secondary, late: true}
	case e.Stage == pmi.Failed && isFromOutside(status.Signal()):
		return cause{Failure: exited, priority: secondary}
	case status.Signaled():
		return cause{Failure: exited, priority: primary, lost: isFromOutside(status.Signal())}
	case e.Stage == pmi.Joined:
		exited.Text += " before it had finished its part in the job"
		if code == 0 {
			exited.Text += "; a program in C or Fortran must first match MPI_Init with MPI_Finalize, and each MPI_Session_init with MPI_Session_finalize, and a rank in Go must return, not call os.Exit"
		}
		// A script around the program passes its death on as 128 plus the signal.
		return cause{Failure: exited, priority: primary, lost: isFromOutside(unix.Signal(code - statusSignal))}
	case code == 0:
		return cause{}
	case uint8(e.Explained) != 0:
		return cause{Failure: &Failure{Status: int(uint8(e.Explained))}, priority: secondary}
	case e.Stage == pmi.Failed:
		return cause{Failure: exited, priority: secondary}
	}
	return cause{Failure: exited, priority: ordinary}
}

// isFromOutside reports whether sig is one with which an operator or the system takes a
// process away. The others follow from a bug, a limit or a user's interrupt, and would come
// again or are meant to end the job.
func isFromOutside(sig unix.Signal) bool {
	return sig == unix.SIGKILL || sig == unix.SIGTERM || sig == unix.SIGHUP
}

// causeFromAbsence is the cause for a rank that has exited while others wait for it in
// a barrier.
func causeFromAbsence(rank int, e pmi.Ending) cause {
	if e.Stage == pmi.Absent {
		return cause{Failure: failure(statusFailed, "rank %d exited without joining the job, while other ranks wait for it; "+
			"every rank must call mpi.Main, mpi.Join or MPI_Init", rank), priority: ordinary}
	}
	return cause{Failure: failure(statusFailed, "rank %d left the job while other ranks wait for it", rank), priority: secondary}
}

func signalCause(sig unix.Signal) cause {
	return cause{Failure: failure(statusSignal+int(sig), "the job was ended by %s", describe(sig)), priority: ordinary}
}

func timeoutCause(timeout time.Duration) cause {
	return cause{Failure: failure(statusTimeout, "the job ran past its timeout of %v", timeout), priority: ordinary}
}

func unreadCause(timeout time.Duration) cause {
	return cause{Failure: failure(statusTimeout, "the ranks had finished, but their output's reader ran past the timeout of %v", timeout), priority: ordinary}
}

func childTimeoutCause(timeout time.Duration) cause {
	return cause{Failure: failure(statusTimeout, "the ranks' children outlasted them by %v, so their work may be incomplete; --child-timeout sets that time", timeout), priority: secondary}
}

func outputCause(err error) cause {
	return cause{Failure: failure(statusFailed, "cannot pass on the ranks' output: %v", err), priority: ordinary}
}

func describe(sig unix.Signal) string {
	if name := unix.SignalName(sig); name != "" {
		return fmt.Sprintf("signal %d (%s)", int(sig), name)
	}
	return fmt.Sprintf("signal %d", int(sig))
}
