//go:build unix

package launch

import (
	"os/signal"
	"time"

	"golang.org/x/sys/unix"
)

// endingEarly reports whether a failure, a timeout or a signal is ending the job early.
func (s *supervisor) endingEarly() bool { return s.deadline != nil }

// recordCause offers c to the job's result, unless c is the zero cause. The first cause
// that is not late sets the deadline.
func (s *supervisor) recordCause(c cause) {
	if c.Failure == nil {
		return
	}
	s.result.consider(c)
	switch {
	case c.late && s.lateFailure == nil:
		s.lateFailure = time.After(noticeAfter)
	case !c.late && !s.endingEarly():
		s.deadline = time.After(failureGrace)
	}
}

// stop shows where the ranks stand, signals the job's processes to end, and gives them
// grace to do so. It closes the result, because any later failure is an effect of the signal.
func (s *supervisor) stop(why cause, sig unix.Signal, grace time.Duration) {
	signal.Ignore(unix.SIGPIPE) // a reader that leaves now must not cut the grace short, or hide the cause
	var meanwhile []unix.Signal
	if !s.endingEarly() {
		if len(s.running) > 0 {
			meanwhile = s.showStatus()
		}
		earlier := s.result.cause
		if s.result.consider(why); earlier.late && s.result.cause != earlier {
			s.notify(earlier.Text) // or the status would hide it
		}
		s.deadline = time.After(grace)
	}
	s.result.closed, s.stopped = true, true
	s.signalAll(sig)
	for _, sig := range meanwhile {
		s.forwardSignal(sig)
	}
}

func (s *supervisor) timeOut() {
	s.overtime = true
	s.stop(timeoutCause(s.job.Timeout), unix.SIGTERM, failureGrace)
}

// kill kills the ranks one by one and not as a group, because the group holds the
// watchdog, which must be the last to exit.
func (s *supervisor) kill() {
	s.result.closed, s.killed = true, true
	for pid := range s.running {
		_ = unix.Kill(pid, unix.SIGKILL)
	}
}
