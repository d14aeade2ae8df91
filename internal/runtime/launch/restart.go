//go:build unix

package launch

import (
	"errors"
	"fmt"
	"time"

	"golang.org/x/sys/unix"
)

// killTimeout is how long killed processes that /proc does not show may take to go.
const killTimeout = 10 * time.Second

// runWithRestarts runs attempts until one need not or may not be repeated, and returns the
// supervisor of that one.
func (s *supervisor) runWithRestarts() (*supervisor, error) {
	for {
		if err := s.run(); err != nil || !s.worthRestarting() || s.job.Restarts == 0 {
			return s, err
		}
		if s.attempt > s.job.Restarts {
			s.result.Text += fmt.Sprintf("; that was the last of %d attempts", s.attempt)
			return s, nil
		}
		if err := errors.Join(s.killRemains(), s.stdin.rewind()); err != nil {
			s.result.Text += fmt.Sprintf("; the job cannot start again: %v", err)
			return s, nil
		}
		if !s.announceRestart() {
			return s, nil
		}
		s = s.newSupervisor(s.attempt + 1)
	}
}

// worthRestarting reports whether the attempt has lost a rank, and nothing else has come
// that would have ended the job.
func (s *supervisor) worthRestarting() bool {
	return s.result.lost && !s.interrupted && !s.overtime && !s.outputLost
}

// killRemains returns when nothing of the attempt runs, so that nothing writes to the files
// of the next. The watchdog dies with the group that it leads, so another takes over.
func (s *supervisor) killRemains() error {
	next, err := s.startWatchdog()
	if err != nil {
		return err
	}
	err = s.watchdog.handOver(next)
	s.watchdog, s.orphans = next, orphans{watchdog: next.group}
	if err != nil {
		return err
	}
	s.orphans.kill()
	for start := time.Now(); time.Since(start) < killTimeout; time.Sleep(childPoll) {
		if remain, err := s.orphans.remain(); !remain {
			return err
		}
	}
	return errors.New("a process that its ranks started cannot be killed")
}

// announceRestart says why the job starts again, between the output of the two attempts. It
// reports whether the job is still to do so, since a slow reader may take any time.
func (s *supervisor) announceRestart() bool {
	if !s.drainOutput() || s.endedMeanwhile() {
		return false
	}
	s.notify(fmt.Sprintf("%s; starting attempt %d of %d", s.result.Text, s.attempt+1, s.job.Restarts+1))
	return s.drainOutput() && !s.endedMeanwhile()
}

// endedMeanwhile takes in the signals and the timeout that came while no rank ran, and
// reports whether the job must end.
func (s *supervisor) endedMeanwhile() bool {
	for {
		select {
		case sig := <-s.signals:
			s.interrupted = s.interrupted || endsJob(sig.(unix.Signal))
		case <-s.timedOut:
			s.overtime = true
		default:
			return !s.worthRestarting()
		}
	}
}
