package job

import (
	"context"
	"runtime/pprof"
	"sync"
	"time"

	"github.com/tutti-mpi/tutti/internal/core/collective"
	"github.com/tutti-mpi/tutti/internal/core/comm"
	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/data/group"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
	"github.com/tutti-mpi/tutti/internal/fault"
)

// A localCrew is the ranks of a job that run in this process.
type localCrew struct {
	settings
	job     comm.Job
	cancel  context.CancelCauseFunc
	badge   badge
	engines []*engine.Engine
	running sync.WaitGroup
}

func newLocalCrew(ctx context.Context, s settings, tuning collective.Tuning, groups *group.Shared) *localCrew {
	tuning.Segment, tuning.Forced = s.Segment, collective.Algorithm(s.Algorithm)
	c := &localCrew{settings: s, job: comm.Job{Tuning: tuning, Groups: groups}, badge: newBadge()}
	// The ranks' context ends after their engines have halted, and not before,
	// so that a rank that sees it done gets errors from its calls.
	c.job.Context, c.cancel = context.WithCancelCause(c.badge.on(context.WithoutCancel(ctx)))
	return c
}

func (c *localCrew) options(manners engine.WaitPolicy, report func(engine.Failure)) engine.Options {
	options := engine.Options{WaitPolicy: manners, Report: report}
	if c.Strict {
		options.Claims = new(layout.Claims)
	}
	return options
}

// start runs a rank on a goroutine of its own, which lasts until the job ends.
func (c *localCrew) start(world *comm.Comm, e *engine.Engine, body Body, returned func()) {
	c.running.Add(1)
	go func() {
		pprof.SetGoroutineLabels(c.job.Context)
		world.Trace().Enter()
		fault.Guard(world.Rank(), func() error { return body(world) }, func(err error) {
			defer c.running.Done()
			world.Trace().Return(err)
			e.Return(err)
			returned()
			e.AwaitEnd()
			e.AwaitBodies()
		})
	}()
}

func (c *localCrew) Activity() (sum engine.Activity) {
	for _, e := range c.engines {
		if sum.Add(e.Activity()); sum.Busy > 0 {
			break
		}
	}
	return sum
}

func (c *localCrew) Alone() bool {
	p := c.Activity()
	if c.InC {
		return p.Asleep >= len(c.engines)+p.Bodies
	}
	return c.badge.allAsleep(len(c.engines) + p.Bodies)
}

func (c *localCrew) Snapshot() (s diagnose.Snapshot) {
	for _, e := range c.engines {
		s = append(s, e.Snapshot())
	}
	return s
}

func (c *localCrew) halt() {
	for _, e := range c.engines {
		e.Halt()
	}
}

func (c *localCrew) end(v engine.Result) {
	c.cancel(v.Cause)
	for _, e := range c.engines {
		e.End(v)
	}
}

// conclude ends a job that has no other ranks.
func (c *localCrew) conclude(v engine.Result) error {
	c.halt()
	defer c.end(v)
	defer c.finishTrace(v.Cause)
	return c.tell(v.Cause)
}

// exitPatience is time for ranks to run their deferred calls before a failed
// process exits.
const exitPatience = 250 * time.Millisecond

// wait waits for the ranks of a job that has ended.
func (c *localCrew) wait() {
	if c.Print == nil {
		c.running.Wait()
		return
	}
	done := make(chan struct{})
	go func() {
		c.running.Wait()
		close(done)
	}()
	select {
	case <-done:
	case <-time.After(exitPatience):
	}
}
