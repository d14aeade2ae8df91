package job

import (
	"time"

	"github.com/tutti-mpi/tutti/internal/runtime/scan"
)

const (
	// DefaultGrace is how long a program that handles signals may take to save its work. It
	// is what Slurm and Kubernetes allow between SIGTERM and SIGKILL.
	DefaultGrace = 30 * time.Second
	// exitTimeout is how long any ranks get to run their deferred calls before a failed
	// process exits.
	exitTimeout = 250 * time.Millisecond
	// unsetGrace stands for a TUTTI_GRACE that is not set.
	unsetGrace time.Duration = -1
)

// wait waits for the ranks of a job that has ended. A process that is about to exit gives
// up on those that take too long.
func (l *localRanks) wait() {
	if l.Print == nil {
		l.running.Wait()
		return
	}
	done := make(chan struct{})
	go func() {
		l.running.Wait()
		close(done)
	}()
	returnWithin := func(timeout time.Duration) bool {
		select {
		case <-done:
			return true
		case <-time.After(timeout):
			return false
		}
	}
	if !returnWithin(exitTimeout) && l.failed {
		returnWithin(l.graceAfterFailure() - exitTimeout)
	}
}

// graceAfterFailure is long by default only for a process that may be acting on a SIGTERM.
// That signal fails the job at once, if it kills the ranks that do not handle it.
func (l *localRanks) graceAfterFailure() time.Duration {
	switch {
	case l.grace != unsetGrace:
		return l.grace
	case l.launched && scan.HandlesSignals():
		return DefaultGrace
	}
	return exitTimeout
}
