package job

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"sync"
	"time"

	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
	"github.com/tutti-mpi/tutti/internal/fault"
	"github.com/tutti-mpi/tutti/internal/runtime/control"
)

// One goroutine runs watch, and only it touches stall. Any goroutine may call Report
// and AllReturned, which do not block.
//
// The supervisor finds the end of a job as termination detection does, by reading the
// ranks' activity counters twice. The ranks are read one after another, so one sum
// proves nothing. But if two sums in a row are equal, no rank is busy, and every frame
// sent has been received, then there was a moment between them at which no rank could
// act and no frame was in flight.
//
// If every rank had returned by then, the job is over. If not, it has stalled (stall.go).

// A supervisor decides when and how a job ends. It takes no part in messages: it is
// told of failures, and otherwise polls the ranks' activity counters.
type supervisor struct {
	settings
	ranks    control.Ranks
	size     int
	failures chan engine.Failure // holds the first failure; later ones are dropped
	returned chan struct{}       // closed when every rank has returned
	warned   sync.Map            // has a key for each source line that Warn has printed

	stall       stall
	warnAfter   time.Duration // for the next warning
	scansResume time.Time
}

const (
	// The interval between polls starts short and doubles, so that a test of a deadlock is
	// quick and a long job is hardly disturbed.
	minPollInterval = time.Millisecond
	maxPollInterval = 200 * time.Millisecond
	// mismatchGrace lets other ranks reach the call in which two ranks mismatch, so that
	// the report can show them too.
	mismatchGrace = 200 * time.Millisecond
)

func newSupervisor(s settings, ranks control.Ranks, size int) *supervisor {
	return &supervisor{settings: s, ranks: ranks, size: size, warnAfter: s.WarnAfter, failures: make(chan engine.Failure, 1), returned: make(chan struct{})}
}

// AllReturned is called once, when every rank has returned.
func (s *supervisor) AllReturned() { close(s.returned) }

// Report records a failure, unless one is recorded already. It never blocks.
func (s *supervisor) Report(failure engine.Failure) {
	select {
	case s.failures <- failure:
	default:
	}
}

// Warn prints a warning, unless a rank has had one for the same source line. Any goroutine may call it.
func (s *supervisor) Warn(w diagnose.Warning) {
	if _, again := s.warned.LoadOrStore(w.Line, true); !again {
		_, _ = fmt.Fprintln(s.Warnings, w.Text)
	}
}

// watch returns when the job must end.
func (s *supervisor) watch(ctx context.Context) engine.Result {
	pause, returned := minPollInterval, s.returned
	timer := time.NewTimer(pause)
	defer timer.Stop()
	for {
		select {
		case failure := <-s.failures:
			return s.resultOf(failure)
		case <-ctx.Done():
			return engine.Result{Cause: s.ranks.Snapshot().Interrupted(interruption(ctx, "every rank"))}
		case <-returned:
			runtime.Gosched() // lets the last rank park
			pause, returned = 20*time.Microsecond, nil
		case <-timer.C:
		}
		if result, ends := s.poll(); ends && len(s.failures) == 0 && ctx.Err() == nil {
			return result
		}
		pause = min(2*pause, maxPollInterval)
		timer.Reset(pause)
	}
}

// interruption is the error of a job that its context ended.
func interruption(ctx context.Context, who string) error {
	cause := context.Cause(ctx)
	return &fault.Error{Text: fault.Verbatim(who + ": " + cause.Error()), Causes: []error{ctx.Err(), cause}}
}

// resultOf is the result of a job that ends over failure.
func (s *supervisor) resultOf(failure engine.Failure) engine.Result {
	if failure.Mismatch == nil {
		return engine.Result{Cause: failure.Cause}
	}
	// The loop counts its pauses and does not read the clock, since ranks cannot advance
	// while the whole process is stopped.
	for pause := 20 * time.Microsecond; !s.quiescent() && pause < mismatchGrace; pause *= 2 {
		time.Sleep(pause)
	}
	return engine.Result{Cause: s.ranks.Snapshot().Mismatch(failure.Mismatch).Err(), Diagnosed: true}
}

// quiescent reports whether no rank will get any further, although halted ones may
// have left frames unread.
func (s *supervisor) quiescent() bool {
	activity := s.ranks.Activity()
	return activity.AllBlocked() && s.ranks.Activity() == activity
}

// poll reads the activity counters, and reports whether the job has finished or is
// deadlocked.
func (s *supervisor) poll() (result engine.Result, ends bool) {
	asked := time.Now()
	activity := s.ranks.Activity()
	switch {
	case !isStalled(activity):
		s.stall = stall{}
	case activity.AllBlocked() && s.ranks.Activity() != activity:
	case activity.Returned < s.size:
		if finding, ends := s.examineStall(activity, asked); ends {
			return engine.Result{Cause: finding.Err(), Stalled: true}, true
		}
	case activity.Open > 0 || activity.Waiting > 0 || activity.Balance != 0:
		return engine.Result{Cause: s.leftovers()}, true
	default:
		return result, true
	}
	return result, false
}

// leftovers is the error of a job whose ranks have all returned with something still
// open, or nil if that deserves only a warning.
func (s *supervisor) leftovers() error {
	finding := s.ranks.Snapshot().Leftovers()
	if s.InC && errors.Is(finding.Kind, fault.ErrUsage) { // other libraries let a C program leave a message unreceived
		_, _ = fmt.Fprintln(s.Warnings, finding.Warning(s.Language))
		return nil
	}
	return finding.Err()
}
