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
// killed (stop.go). A job that has lost a rank may go through the steps again (restart.go).

const (
	childGrace  = 100 * time.Millisecond // for a failed job's children, such as a tee, to finish writing
	noticeAfter = 3 * time.Second        // a longer wait is explained
)

// A launcher is the state that lasts through all of a job's attempts.
type launcher struct {
	job      Job
	watchdog *watchdog
	orphans  orphans
	stdin    standardInput
	sinks    []*sink
	built    map[string]string // executables, by what they were built from

	signals     chan os.Signal
	exits       chan os.Signal
	writeErrors chan error
	warnings    chan string
	timedOut    <-chan time.Time

	interrupted bool // by a signal to the launcher
	overtime    bool // the job's timeout has run out
	outputLost  bool // a sink has failed
}

// A supervisor is the launcher's state for one attempt at the job.
type supervisor struct {
	*launcher
	attempt int // counted from 1
	server  *pmi.Server
	ranks   []*rank
	running map[int]*rank // by process id, until reaped
	relays  sync.WaitGroup

	disconnects chan *rank       // ranks whose PMI session has ended
	lateFailure <-chan time.Time // when to tell the user why a failed job is still running

	result jobResult
	countdown
}

// Run runs a job on the process's standard streams, and returns when nothing is
// left of it. Its error is a *Failure. It takes over the process's signals, and
// reaps all its children. The main goroutine must call it, after Relaunch.
func Run(job Job) error {
	l := &launcher{
		job:         job,
		built:       map[string]string{},
		signals:     make(chan os.Signal, 8),
		exits:       make(chan os.Signal, 1),
		writeErrors: make(chan error, 2),
		warnings:    make(chan string, 1),
	}
	l.sinks = standardSinks(l.writeErrors)
	l.stdin = newStandardInput(job, func(err error) { l.print("the ranks' input ends early: " + err.Error()) })
	signal.Notify(l.exits, unix.SIGCHLD)
	catchSignals(l.signals)

	s := l.newSupervisor(1)
	var err error
	if l.watchdog, err = s.startWatchdog(); err != nil {
		return err
	}
	l.orphans = orphans{watchdog: l.watchdog.group}
	s, err = s.runWithRestarts()
	l.watchdog.close()
	l.orphans.kill()
	written := s.drainOutput()
	err = cmp.Or(err, s.result.err())
	if cause, failed := errors.AsType[*Failure](err); failed && !written {
		return s.abandonOutput(cause)
	}
	return err
}

func (l *launcher) newSupervisor(attempt int) *supervisor {
	return &supervisor{launcher: l, attempt: attempt, running: map[int]*rank{}}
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
	if s.attempt == 1 {
		s.findOpenMPI(ctx, commands)
	}
	s.orphans.adopt() // after the builds, whose helpers are not the ranks' children
	for _, program := range programs {
		if err := starter.start(commands[program]); err != nil {
			return err
		}
	}
	s.stdin.copyTo(starter.inputs)
	for _, pipe := range starter.inputs {
		defer pipe.Close() // as its copy may wait for input beyond this attempt
	}
	if s.attempt == 1 {
		s.timedOut = after(s.job.Timeout)
	}
	s.watch()
	if s.result.Failure != nil && s.result.Status == 0 && !s.interrupted {
		// An abort with status 0 reads as success, so the ranks' children get to finish, as
		// they do after a success.
		s.result, s.countdown = jobResult{}, countdown{}
	}
	if !s.endingEarly() || s.stopped && !s.killed {
		return s.awaitChildren() // it kills them at the deadline
	}
	return s.endChildren()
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
			s.outputLost = true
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
		case <-s.review:
			s.hurryRanks()
		case <-s.slowEnding:
			s.explainGrace(s.nameRunning())
		case <-s.deadline:
			s.endGrace()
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
