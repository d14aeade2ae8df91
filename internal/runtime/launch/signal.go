//go:build unix

package launch

import (
	"os"
	"os/signal"
	"slices"

	"golang.org/x/sys/unix"
)

// The ranks have a process group of their own, so that their children can be
// ended with them. The terminal's signals reach them only through the launcher.
var (
	endingSignals    = []unix.Signal{unix.SIGINT, unix.SIGTERM, unix.SIGHUP, unix.SIGQUIT}
	forwardedSignals = []unix.Signal{unix.SIGUSR1, unix.SIGUSR2, unix.SIGTSTP, unix.SIGCONT}
)

func endsJob(sig unix.Signal) bool { return slices.Contains(endingSignals, sig) }

func catchSignals(to chan<- os.Signal) {
	for _, sig := range slices.Concat(endingSignals, forwardedSignals) {
		if !signal.Ignored(sig) { // as under nohup
			signal.Notify(to, sig)
		}
	}
}

// forwardSignal passes a signal that the launcher got on to the job. A second SIGINT
// kills the ranks.
func (s *supervisor) forwardSignal(sig unix.Signal) {
	switch {
	case sig == unix.SIGINT && s.interrupted:
		s.kill()
	case endsJob(sig):
		s.interrupted = true
		s.stop(signalCause(sig), sig, s.job.graceAfter(sig))
	case sig == unix.SIGUSR1 || sig == unix.SIGUSR2:
		s.signalRanks(sig) // it would kill a daemon that does not expect it
	default:
		s.signalAll(sig)
		if sig == unix.SIGTSTP {
			_ = unix.Kill(os.Getpid(), unix.SIGSTOP)
		}
	}
}

// signalAll signals each of the job's processes once, whatever its group.
func (s *supervisor) signalAll(sig unix.Signal) {
	all, _ := s.orphans.list() // without a list, the ranks' groups are all that can be reached
	s.signalRanks(sig)
	for _, p := range all {
		if group, err := unix.Getpgid(p.pid); err == nil && group != s.watchdog.group && s.running[group] == nil {
			_ = unix.Kill(p.pid, sig)
		}
	}
}

// signalRanks signals the ranks' process groups.
func (s *supervisor) signalRanks(sig unix.Signal) {
	_ = unix.Kill(-s.watchdog.group, sig)
	for pid := range s.running {
		// Reaches only a rank that made a group of its own, as timeout(1) does.
		_ = unix.Kill(-pid, sig)
	}
}
