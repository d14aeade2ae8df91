//go:build unix

package launch

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"os"
	"os/signal"
	"slices"
	"sync"
	"time"

	"golang.org/x/sys/unix"

	"github.com/tutti-mpi/tutti/internal/runtime/pmi"
	"github.com/tutti-mpi/tutti/internal/runtime/status"
)

// The goroutine that calls Run is an event loop, and only it touches the supervisor's
// state. Each rank has one goroutine that serves PMI and one that relays each output
// stream, and these report to the loop through channels with room for all that they
// send. While ranks run, the loop never waits for output, so a reader that has stalled
// cannot keep a failed job alive.
//
// A job goes through these steps: build the programs, start the ranks, reap them all,
// wait for the processes that they left running, kill whatever remains, and drain the
// output. A failure, a timeout or a signal sets a deadline, at which the ranks are
// killed (stop.go).

const (
	failureGrace   = 500 * time.Millisecond // for ranks to end by themselves after a failure
	interruptGrace = 2 * time.Second        // for ranks to act on a signal to the launcher
	childGrace     = 100 * time.Millisecond // for a failed job's children, such as a tee, to finish writing
	noticeAfter    = 3 * time.Second        // a longer wait is explained
)

// A supervisor is the launcher's state for one job.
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
	disconnects chan *rank // ranks whose PMI session has ended
	writeErrors chan error
	warnings    chan string
	timedOut    <-chan time.Time
	deadline    <-chan time.Time // when to kill the ranks; nil until the job must end
	lateFailure <-chan time.Time // when to tell the user why a failed job is still running

	result      jobResult
	interrupted bool // by a signal to the launcher
	overtime    bool // the job's timeout has run out
	stopped     bool // the job's processes were asked to end, and have until the deadline
	killed      bool
}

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
		warnings:    make(chan string, 1),
	}
	s.sinks = standardSinks(s.writeErrors)
	signal.Notify(s.exits, unix.SIGCHLD)
	catchSignals(s.signals)

	var err error
	if s.watchdog, err = s.startWatchdog(); err != nil {
		return err
	}
	s.orphans = orphans{watchdog: s.watchdog.group}
	err = s.run()
	s.watchdog.close()
	s.orphans.kill()
	written := s.drainOutput()
	err = cmp.Or(err, s.result.err())
	if cause, failed := errors.AsType[*Failure](err); failed && !written {
		return s.abandonOutput(cause)
	}
	return err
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
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	status.Serve(ctx, rand.Text(), s.describeJoining)

	starter, err := s.newStarter(len(programs))
	if err != nil {
		return err
	}
	defer starter.null.Close()
	s.findOpenMPI(ctx, commands)
	s.orphans.adopt() // after the builds, whose helpers are not the ranks' children
	for _, program := range programs {
		if err := starter.start(commands[program]); err != nil {
			return err
		}
	}
	if s.job.Stdin == AllRanks {
		leaveTerminal()
		broadcast(os.Stdin, starter.inputs, func(err error) { s.print("the ranks' input ends early: " + err.Error()) })
	}
	s.timedOut = after(s.job.Timeout)
	s.watch()
	if s.result.Failure != nil && s.result.Status == 0 && !s.interrupted {
		// An abort with status 0 reads as success, so the ranks' children get to finish, as
		// they do after a success.
		s.result, s.deadline, s.killed = jobResult{}, nil, false
	}
	if !s.endingEarly() || s.stopped && !s.killed {
		return s.awaitChildren() // it kills them at the deadline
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
		case text := <-s.warnings:
			s.notify(text)
		case <-s.lateFailure:
			if !s.endingEarly() {
				s.notify("the job will fail, but its remaining ranks have left it; waiting for them to finish")
			}
		case <-s.timedOut:
			s.timeOut()
		case <-s.deadline:
			s.kill()
		}
	}
}

// reap collects every child that has exited, and records how each rank ended.
func (s *supervisor) reap() {
	for {
		var exit unix.WaitStatus
		pid, _ := unix.Wait4(-1, &exit, unix.WNOHANG, nil) // the only error is that no child is left
		if pid <= 0 {
			break
		}
		if r := s.running[pid]; r != nil {
			delete(s.running, pid)
			r.drainPMI()
			s.recordCause(causeFromExit(r.number, r.ending, exit))
		}
	}
	s.checkBarrier()
}

// checkBarrier fails a job whose ranks wait in a barrier for one that has exited.
func (s *supervisor) checkBarrier() {
	for _, r := range s.ranks {
		if r.exited && s.server.Awaits(r.number) {
			s.recordCause(causeFromAbsence(r.number, r.ending))
			return
		}
	}
}
