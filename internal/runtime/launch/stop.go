//go:build unix

package launch

import (
	"fmt"
	"os/signal"
	"slices"
	"time"

	"golang.org/x/sys/unix"

	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
)

const (
	// shortGrace is enough for a failure's cause to show, and for a process with nothing to
	// save to end by itself.
	shortGrace = 500 * time.Millisecond
	// interruptGrace is for ranks to act on a signal other than SIGTERM. It is short because a
	// user waits, and a script's background processes ignore SIGINT.
	interruptGrace = 2 * time.Second
)

// A countdown is the state of a job that is ending early. Until then it is zero.
type countdown struct {
	killAt     time.Time
	deadline   <-chan time.Time // fires at killAt
	review     <-chan time.Time // when to look for ranks that need not be waited for
	slowEnding <-chan time.Time // when to tell the user why the job has not ended

	stopped    bool // the job's processes were asked to end, and have until the deadline
	terminated bool // the ranks alone were, after a failure
	killed     bool
}

// endingEarly reports whether a failure, a timeout or a signal is ending the job early.
func (c *countdown) endingEarly() bool { return c.deadline != nil }

// endWithin sets the deadline, unless there is an earlier one.
func (c *countdown) endWithin(grace time.Duration) {
	killAt := time.Now().Add(grace)
	if !c.endingEarly() {
		c.review, c.slowEnding = time.Tick(shortGrace), time.After(noticeAfter)
	} else if killAt.After(c.killAt) {
		return
	}
	c.killAt, c.deadline = killAt, time.After(grace)
}

// graceAfter is how long ranks may take to end after sig.
func (j Job) graceAfter(sig unix.Signal) time.Duration {
	if sig == unix.SIGTERM || j.GraceForAll {
		return j.Grace
	}
	return interruptGrace
}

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
		s.endWithin(max(s.job.Grace, shortGrace))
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
	}
	s.endWithin(grace)
	s.result.closed, s.stopped = true, true
	s.askToEnd(sig)
	for _, sig := range meanwhile {
		s.forwardSignal(sig)
	}
}

// askToEnd signals all of the job's processes, and resumes those that are suspended, which
// could not act on it.
func (s *supervisor) askToEnd(sig unix.Signal) {
	s.signalAll(sig)
	s.signalAll(unix.SIGCONT)
}

func (s *supervisor) timeOut() {
	s.overtime = true
	s.stop(timeoutCause(s.job.Timeout), unix.SIGTERM, s.job.Grace)
}

// hurryRanks ends the ranks that have no use for the rest of the grace. It closes the
// result, because the failure's cause has had time to show.
func (s *supervisor) hurryRanks() {
	s.result.closed = true
	terminate := !s.job.GraceForAll && !s.stopped && !s.terminated
	s.terminated = s.terminated || terminate
	incomplete := len(s.running) < len(s.ranks)
	for pid, r := range s.running {
		switch {
		case incomplete && s.server.NeedsAll(r.number): // it would wait in vain
			_ = unix.Kill(pid, unix.SIGKILL)
		case terminate:
			_ = unix.Kill(pid, unix.SIGTERM)
			_ = unix.Kill(pid, unix.SIGCONT)
		}
	}
}

// explainGrace says who keeps the job from ending.
func (s *supervisor) explainGrace(who string) {
	if left := time.Until(s.killAt).Round(time.Second); left > 0 && !s.killed {
		s.notify(fmt.Sprintf("the job is ending; waiting for %s, for at most %v more (see --grace)", who, left))
	}
}

// endGrace kills the ranks that are left, and names them if they may have been saving.
func (s *supervisor) endGrace() {
	if s.reap(); len(s.running) > 0 && !s.killed {
		s.notify("the grace is over; killing " + s.nameRunning() + ", whose work may be incomplete (see --grace)")
	}
	s.kill()
}

func (s *supervisor) nameRunning() string {
	var numbers []int
	for _, r := range s.running {
		numbers = append(numbers, r.number)
	}
	slices.Sort(numbers)
	return diagnose.RankList(numbers)
}

// kill kills the ranks one by one and not as a group, because the group holds the
// watchdog, which must be the last to exit.
func (s *supervisor) kill() {
	s.result.closed, s.killed = true, true
	for pid := range s.running {
		_ = unix.Kill(pid, unix.SIGKILL)
	}
}
