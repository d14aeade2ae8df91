package job

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"strings"
	"time"

	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/fault"
	"github.com/tutti-mpi/tutti/internal/runtime/control"
)

// A supervisor decides when and how a job ends. It takes no part in messages:
// it hears of trouble, and otherwise feels the ranks' pulse now and then.
type supervisor struct {
	settings
	crew     control.Crew
	size     int
	troubles chan engine.Failure // holds the first
	returned chan struct{}       // closed when every rank has

	stall stall
}

// A stall is a time in which no rank does anything.
type stall struct {
	pulse          engine.Activity
	since, counted time.Time
	warned         bool
}

const (
	// A young job is looked at often, so that a test of a deadlock is quick.
	firstLook = time.Millisecond
	lastLook  = 200 * time.Millisecond
	recount   = 500 * time.Millisecond
	// grace lets other ranks reach the call that two have clashed in, so that
	// the report can show them too.
	grace = 200 * time.Millisecond
)

func newSupervisor(s settings, c control.Crew, size int) *supervisor {
	return &supervisor{settings: s, crew: c, size: size, troubles: make(chan engine.Failure, 1), returned: make(chan struct{})}
}

// AllReturned is called once, when every rank has.
func (s *supervisor) AllReturned() { close(s.returned) }

// Report never blocks.
func (s *supervisor) Report(t engine.Failure) {
	select {
	case s.troubles <- t:
	default:
	}
}

// watch returns when the job must end.
func (s *supervisor) watch(ctx context.Context) engine.Result {
	pause, returned := firstLook, s.returned
	timer := time.NewTimer(pause)
	defer timer.Stop()
	for {
		select {
		case t := <-s.troubles:
			return s.judge(t)
		case <-ctx.Done():
			return engine.Result{Cause: fmt.Errorf("%w\n%s", interruption(ctx, "every rank"), s.crew.Snapshot().Standing())}
		case <-returned:
			runtime.Gosched() // for the last rank to fall asleep
			pause, returned = 20*time.Microsecond, nil
		case <-timer.C:
		}
		if v, ends := s.look(); ends && len(s.troubles) == 0 && ctx.Err() == nil {
			return v
		}
		pause = min(2*pause, lastLook)
		timer.Reset(pause)
	}
}

// interruption is the error of a job that its context ended.
func interruption(ctx context.Context, who string) error {
	cause := context.Cause(ctx)
	return &fault.Error{Text: who + ": " + cause.Error(), Causes: []error{ctx.Err(), cause}}
}

func (s *supervisor) judge(t engine.Failure) engine.Result {
	if t.Mismatch == nil {
		return engine.Result{Cause: t.Cause}
	}
	// Pauses are counted, not timed: ranks cannot come while the process stands still.
	for pause := 20 * time.Microsecond; !s.atRest() && pause < grace; pause *= 2 {
		time.Sleep(pause)
	}
	return engine.Result{Cause: s.crew.Snapshot().Mismatch(t.Mismatch), Diagnosed: true}
}

// atRest reports whether no rank will get any further, although halted ones may
// have left frames unread.
func (s *supervisor) atRest() bool {
	p := s.crew.Activity()
	return p.Busy == 0 && s.crew.Activity() == p
}

// look ends the job if nothing can happen any more. Two equal pulses, with
// every frame received, show that there was a moment at which nothing did.
func (s *supervisor) look() (v engine.Result, ends bool) {
	p := s.crew.Activity()
	// The trouble of a rank that has halted may still be on its way.
	if p.Busy > 0 || p.Halted > 0 || p.Sent != p.Received || s.crew.Activity() != p {
		return v, false
	}
	if p.Returned == s.size {
		if p.Open > 0 || p.Waiting > 0 || p.Balance != 0 {
			v.Cause = s.crew.Snapshot().Leftovers()
		}
		if s.InC && errors.Is(v.Cause, fault.ErrUsage) { // C programs that leave a message work elsewhere
			_, what, _ := strings.Cut(v.Cause.Error(), fault.ErrUsage.Error())
			_, _ = fmt.Fprintf(s.Warnings, "mpi: warning%s\n", what)
			v.Cause = nil
		}
		return v, true
	}

	if s.stall.pulse != p {
		s.stall = stall{pulse: p, since: time.Now(), warned: s.stall.warned}
	}
	if s.certain() {
		return engine.Result{Cause: s.crew.Snapshot().Stall(s.Strict), Stalled: true}, true
	}
	if !s.stall.warned && time.Since(s.stall.since) >= s.WarnAfter {
		s.stall.warned = true
		s.warn()
	}
	return v, false
}

// certain reports whether no goroutine is left that could end the stall.
// Counting goroutines is slow, so in one stall it is done ever less often.
func (s *supervisor) certain() bool {
	if s.Patient || time.Since(s.stall.counted) < min(time.Since(s.stall.since)/2, recount) {
		return false
	}
	s.stall.counted = time.Now()
	return s.crew.Alone() && s.crew.Activity() == s.stall.pulse
}

func (s *supervisor) warn() {
	why := "A goroutine that a rank started is alive and may yet communicate"
	if s.Patient {
		why = "Patient is set"
	}
	_, _ = fmt.Fprintf(s.Warnings, "mpi: warning: no rank has made progress for %v.\n%s, so the job runs on. If it is stuck, this is why:\n%v\n",
		s.WarnAfter, why, s.crew.Snapshot().Stall(s.Strict))
}
