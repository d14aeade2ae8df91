//go:build unix

package launch

import (
	"crypto/rand"
	"os"
	"os/signal"
	"slices"
	"sync"
	"time"

	"golang.org/x/sys/unix"

	"github.com/tutti-mpi/tutti/internal/runtime/pmi"
)

const (
	failureGrace   = 500 * time.Millisecond // for ranks to end by themselves after a failure
	interruptGrace = 2 * time.Second        // for ranks to act on a signal to the launcher
	childGrace     = 100 * time.Millisecond // for a failed job's children, such as a tee, to finish writing
	noticeAfter    = 3 * time.Second        // a longer wait is explained
)

// A supervisor is one job in progress. Only Run's goroutine touches it, and it
// never waits for output, so a stalled reader cannot keep a failed job alive.
type supervisor struct {
	job      Job
	watchdog *watchdog
	orphans  orphans
	server   *pmi.Server
	ranks    []*rank
	running  map[int]*rank // by process id, until reaped
	sinks    []*sink
	relays   sync.WaitGroup
	built    map[string]string // executables, by what they were built from

	signals     chan os.Signal
	exits       chan os.Signal
	disconnects chan *rank // ranks whose PMI conversation has ended
	writeErrors chan error
	timedOut    <-chan time.Time
	deadline    <-chan time.Time // for the kill; nil until the job must end
	lateFailure <-chan time.Time // for a word on why a failed job goes on

	result      jobResult
	interrupted bool // by a signal to the launcher
	stopped     bool // the job's processes were asked to end, and have until the deadline
	killed      bool
}

// endingEarly reports whether a failure, a timeout or a signal is ending the job early.
func (s *supervisor) endingEarly() bool { return s.deadline != nil }

// Run runs a job on the process's standard streams, and returns when nothing is
// left of it. Its error is a *Failure. It takes over the process's signals, and
// reaps all its children. The main goroutine must call it, after Relaunch.
func Run(job Job) error {
	s := &supervisor{
		job:         job,
		running:     map[int]*rank{},
		built:       map[string]string{},
		signals:     make(chan os.Signal, 8),
		exits:       make(chan os.Signal, 1),
		writeErrors: make(chan error, 2),
	}
	s.sinks = standardSinks(s.writeErrors)
	signal.Notify(s.exits, unix.SIGCHLD)
	catchSignals(s.signals)

	var err error
	if s.watchdog, err = startWatchdog(); err != nil {
		return err
	}
	s.orphans = orphans{watchdog: s.watchdog.group}
	err = s.run()
	s.watchdog.close()
	s.orphans.kill()
	s.drainOutput()
	if err != nil {
		return err
	}
	return s.result.err()
}

func (s *supervisor) run() error {
	var programs []int
	commands := make([]command, len(s.job.Programs))
	for i, p := range s.job.Programs {
		var err error
		if commands[i], err = s.prepare(p); err != nil {
			return err
		}
		programs = append(programs, slices.Repeat([]int{i}, p.Ranks)...)
	}
	// The prefix tells ranks that this launcher reports dead processes itself.
	s.server = pmi.NewServer("tutti-"+rand.Text(), programs)
	s.disconnects = make(chan *rank, len(programs))

	starter, err := s.newStarter(len(programs))
	if err != nil {
		return err
	}
	defer starter.null.Close()
	s.orphans.adopt() // after the builds, whose helpers are not the ranks' children
	for _, program := range programs {
		if err := starter.start(commands[program]); err != nil {
			return err
		}
	}
	s.timedOut = after(s.job.Timeout)
	s.watch()
	if s.result.Failure != nil && s.result.Status == 0 && !s.interrupted {
		// An abort with status 0 reads as success, so it must lose no more than one.
		s.result, s.deadline, s.killed = jobResult{}, nil, false
	}
	if !s.endingEarly() || s.stopped && !s.killed {
		return s.awaitChildren() // which heeds the deadline
	}
	select {
	case <-s.relayed():
	case <-time.After(childGrace):
	}
	if left, _ := s.orphans.list(); len(left) > 0 && !s.stopped {
		s.notify("the job has failed; killing the ranks' children, whose work may be incomplete: " + nameAll(left))
	}
	return nil
}

// after is time.After, except that zero means never.
func after(timeout time.Duration) <-chan time.Time {
	if timeout == 0 {
		return nil
	}
	return time.After(timeout)
}

// watch returns when every rank has been reaped.
func (s *supervisor) watch() {
	for len(s.running) > 0 {
		select {
		case <-s.exits:
			s.reap()
		case r := <-s.disconnects:
			s.recordCause(causeFromPMI(r.number, r.ending))
		case <-s.server.BarrierOpened():
			s.checkBarrier()
		case sig := <-s.signals:
			s.forwardSignal(sig.(unix.Signal))
		case err := <-s.writeErrors:
			lost := outputCause(err)
			lost.late = s.server.Finished()
			s.recordCause(lost)
		case <-s.lateFailure:
			if !s.endingEarly() {
				s.notify("the job will fail, but its remaining ranks have left it; waiting for them to finish")
			}
		case <-s.timedOut:
			s.stop(timeoutCause(s.job.Timeout), unix.SIGTERM, failureGrace)
		case <-s.deadline:
			s.kill()
		}
	}
}

func (s *supervisor) reap() {
	for {
		var status unix.WaitStatus
		pid, _ := unix.Wait4(-1, &status, unix.WNOHANG, nil) // the only error is that no child is left
		if pid <= 0 {
			break
		}
		if r := s.running[pid]; r != nil {
			delete(s.running, pid)
			r.drainPMI()
			s.recordCause(causeFromExit(r.number, r.ending, status))
		}
	}
	s.checkBarrier()
}

// checkBarrier fails a job that waits for a rank that is gone.
func (s *supervisor) checkBarrier() {
	for _, r := range s.ranks {
		if r.exited && s.server.Awaits(r.number) {
			s.recordCause(causeFromAbsence(r.number, r.ending))
			return
		}
	}
}

// blame records a cause, if there is one. The first that is not late starts the
// job's end.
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

// stop asks the job's processes to end. Whatever they do from now on is the
// signal's effect, and not the cause.
func (s *supervisor) stop(why cause, sig unix.Signal, grace time.Duration) {
	if !s.endingEarly() {
		earlier := s.result.cause
		if s.result.consider(why); earlier.late && s.result.cause != earlier {
			s.notify(earlier.Text) // or the status would hide it
		}
		s.deadline = time.After(grace)
	}
	s.result.closed, s.stopped = true, true
	s.signalAll(sig)
}

// kill spares the rest of the group, whose keeper must be the last to go.
func (s *supervisor) kill() {
	s.result.closed, s.killed = true, true
	for pid := range s.running {
		_ = unix.Kill(pid, unix.SIGKILL)
	}
}

// notify prints a line of the launcher's own, and does not wait for its reader.
func (s *supervisor) notify(text string) {
	stderr := s.sinks[len(s.sinks)-1]
	s.relays.Go(func() { stderr.write(&relay{tag: "tutti: "}, []byte(text+"\n")) })
}

// relayed is closed once every rank's output has ended and been written.
func (s *supervisor) relayed() <-chan struct{} {
	done := make(chan struct{})
	go func() {
		s.relays.Wait()
		close(done)
	}()
	return done
}

// drainOutput waits until what the ranks wrote is out, however slow its reader,
// or until the user loses patience.
func (s *supervisor) drainOutput() {
	for _, r := range s.ranks {
		for _, pipe := range r.output {
			pipe.drain()
		}
	}
	var giveUp <-chan time.Time
	if s.interrupted {
		giveUp = time.After(interruptGrace)
	}
	for done := s.relayed(); ; {
		select {
		case <-done:
			if len(s.writeErrors) > 0 {
				s.result.consider(outputCause(<-s.writeErrors))
			}
			if s.result.Failure != nil {
				s.sinks[len(s.sinks)-1].endLine()
			}
			return
		case <-giveUp:
			return
		case sig := <-s.signals:
			if sig := sig.(unix.Signal); endsJob(sig) {
				s.result.consider(signalCause(sig))
				return
			}
		}
	}
}
