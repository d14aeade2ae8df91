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

// childPoll is the longest pause between checks of the ranks' children. They are polled
// because only Linux would report their exits.
const childPoll = 200 * time.Millisecond

// A process is one that a rank started, itself or through others.
type process struct {
	pid  int
	name string
}

// awaitChildren is called once all ranks have exited. It returns when the processes
// that they left running have exited, or must be killed. Those may be writing results,
// as in prog > >(xz >out.xz), so the job fails if one has to be ended.
func (s *supervisor) awaitChildren() error {
	const ending = "ending the ranks' children"
	slow, overdue := time.After(noticeAfter), after(s.job.ChildTimeout)
	for pause := time.Millisecond; !s.killed; pause = min(2*pause, childPoll) {
		remain, err := s.orphans.remain()
		if err != nil {
			return failure(statusFailed, "cannot tell whether the ranks' children have finished: %v", err)
		}
		if !remain {
			break
		}
		select {
		case <-slow:
			s.reportChildren("the ranks have exited; waiting for their children (see --child-timeout)")
		case sig := <-s.signals:
			if endsJob(sig.(unix.Signal)) {
				s.reportChildren(ending)
			}
			s.forwardSignal(sig.(unix.Signal))
		case <-s.timedOut:
			s.reportChildren(ending)
			s.timeOut()
		case <-overdue:
			if !s.endingEarly() { // or else the grace holds
				s.reportChildren(ending)
				s.stop(childTimeoutCause(s.job.ChildTimeout), unix.SIGTERM, shortGrace)
			}
		case <-s.slowEnding:
			s.explainGrace("the ranks' children")
		case <-s.deadline:
			s.kill()
		default:
			// The pause is here and not a case of its own, so that the other cases run only right
			// after remain has found a child.
			time.Sleep(pause)
		}
	}
	return nil
}

// endChildren is awaitChildren for a job that has failed, or whose ranks were killed. A
// child that handles SIGTERM gets what is left of the grace, since it may be the program
// behind a script.
func (s *supervisor) endChildren() error {
	select {
	case <-s.relayed():
	case <-time.After(childGrace):
	}
	left, _ := s.orphans.list()
	if len(left) == 0 || s.stopped {
		return nil
	}
	s.notify("the job has failed; killing the ranks' children, whose work may be incomplete: " + nameAll(left))
	if !s.killed {
		s.askToEnd(unix.SIGTERM)
	}
	return s.awaitChildren()
}

// reportChildren prints text and the names of the ranks' children, unless the job is
// ending already.
func (s *supervisor) reportChildren(text string) {
	if s.endingEarly() {
		return
	}
	switch left, err := s.orphans.list(); {
	case err != nil:
		s.notify(fmt.Sprintf("%s: their names are unknown (%v)", text, err))
	case len(left) == 0:
		s.notify(text + ": their names are hidden")
	default:
		s.notify(text + ": " + nameAll(left))
	}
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
