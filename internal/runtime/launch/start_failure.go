//go:build unix

package launch

import (
	"errors"
	"os"

	"golang.org/x/sys/unix"
)

// execFailure explains why the process of a rank, which what names, could not be made to run c.
func (s *supervisor) execFailure(c command, what string, err error) *Failure {
	var why string
	switch info, statErr := os.Stat(c.path); {
	case errors.Is(err, unix.ENOENT):
		why = "its interpreter or dynamic loader is missing; in a script, check the #! line, also for a carriage return"
	case errors.Is(err, unix.ENOEXEC):
		why = "it is neither a program for this machine nor a script that starts with #!"
	case errors.Is(err, unix.EACCES) && statErr == nil && info.Mode()&0o111 == 0:
		why = "it is not executable; compile source code first, as with tutti cc, and give a script chmod +x"
	case errors.Is(err, unix.EACCES):
		why = err.Error()
	default:
		f := s.startFailure(what, err)
		f.Status = StatusCannotRun
		return f
	}
	return failure(StatusCannotRun, "cannot run %s: %s", c.args[0], why)
}

// startFailure explains why a process or its descriptors could not be made, and names the limit that was reached.
func (s *supervisor) startFailure(what string, err error) *Failure {
	switch {
	case errors.Is(err, unix.EMFILE):
		var limit unix.Rlimit
		_ = unix.Getrlimit(unix.RLIMIT_NOFILE, &limit) // fails only for a bad resource
		return failure(statusFailed, "cannot start the job: the limit on open files, ulimit -n, is %d. Raise it to %d, or start fewer ranks",
			limit.Cur, int(limit.Cur)+s.filesLacking())
	case errors.Is(err, unix.EAGAIN):
		return failure(statusFailed, "cannot start %s: there are too many processes and threads. Raise ulimit -u, or a container's pids.max, or start fewer ranks", what)
	}
	return failure(statusFailed, "cannot start %s: %v", what, err)
}

// filesLacking is enough open files for what has not started yet.
func (s *supervisor) filesLacking() int {
	const spare = 24 // for the launcher's own, and the child's ends while a rank starts
	perRank := 1 + len(s.sinks)
	if s.job.Stdin == AllRanks {
		perRank++
	}
	return perRank*(s.job.Size()-len(s.ranks)) + spare
}
