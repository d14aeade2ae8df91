//go:build unix

package launch

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/sys/unix"
)

// childPoll is the longest pause between looks at the ranks' children. Only Linux
// would report their exits.
const childPoll = 200 * time.Millisecond

// A process is one that a rank started, itself or through others.
type process struct {
	pid  int
	name string
}

// awaitChildren follows a job that came to its end. It returns when the processes
// that the ranks left running have exited, or must be killed. They may be writing
// results, as in prog > >(xz >out.xz), so to end one is a failure.
func (s *supervisor) awaitChildren() error {
	slow, overdue := time.After(noticeAfter), after(s.job.ChildTimeout)
	for pause := time.Millisecond; !s.killed; pause = min(2*pause, childPoll) {
		s.reap()
		left, err := s.orphans.list()
		if err != nil {
			return failure(statusFailed, "cannot tell whether the ranks' children have finished: %v", err)
		}
		if len(left) == 0 {
			break
		}
		stopping := s.deadline != nil
		select {
		case <-slow:
			if !stopping {
				s.notify("the ranks have exited; waiting for their children (see --child-timeout): " + nameAll(left))
			}
		case sig := <-s.signals:
			s.pass(sig.(unix.Signal))
		case <-s.timedOut:
			s.stop(overtime(s.job.Timeout), unix.SIGTERM, failureGrace)
		case <-overdue:
			s.stop(childOvertime(s.job.ChildTimeout), unix.SIGTERM, failureGrace)
		case <-s.deadline:
			s.kill()
		default:
			// Sleeping outside the select means that each case acts on a fresh list.
			time.Sleep(pause)
		}
		if !stopping && s.deadline != nil {
			s.notify("ending the ranks' children: " + nameAll(left))
		}
	}
	return nil
}

// nameAll lists processes as in: "tee" (pid 7), "xz" (pid 8 9).
func nameAll(processes []process) string {
	pids := map[string][]string{}
	for _, p := range processes {
		pids[p.name] = append(pids[p.name], strconv.Itoa(p.pid))
	}
	var names []string
	for _, name := range slices.Sorted(maps.Keys(pids)) {
		names = append(names, fmt.Sprintf("%q (pid %s)", name, strings.Join(pids[name], " ")))
	}
	return strings.Join(names, ", ")
}
