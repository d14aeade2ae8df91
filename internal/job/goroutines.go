package job

import (
	"context"
	"runtime"
	"runtime/pprof"
	"sync"
	"sync/atomic"
	"time"

	"github.com/tutti-mpi/tutti/internal/collective"
	"github.com/tutti-mpi/tutti/internal/comm"
	"github.com/tutti-mpi/tutti/internal/diagnose"
	"github.com/tutti-mpi/tutti/internal/engine"
	"github.com/tutti-mpi/tutti/internal/fault"
	"github.com/tutti-mpi/tutti/internal/group"
	"github.com/tutti-mpi/tutti/internal/layout"
	"github.com/tutti-mpi/tutti/internal/transport"
	"github.com/tutti-mpi/tutti/internal/transport/shm"
)

// maxGoroutineRanks need some 5 GiB between them.
const maxGoroutineRanks = 1 << 17

var heapRoute = transport.Route{Eager: 8 << 10, Chunk: 16 << 10, Direct: true}

// Run runs body on ranks that are goroutines.
func Run(ctx context.Context, ranks int, body Body, config Config) error {
	s, err := settingsOf(ctx, config)
	switch {
	case err != nil:
		return err
	case ranks < 1 || ranks > maxGoroutineRanks:
		return fault.New(fault.ErrArgument, ": a job of %d ranks\nA process can run from 1 to %d.", ranks, maxGoroutineRanks)
	case ctx.Err() != nil:
		return interruption(ctx, "every rank")
	}

	crowded := ranks > min(runtime.GOMAXPROCS(0), runtime.NumCPU())
	world := group.World(ranks, s.Hosts)
	local := newLocalCrew(ctx, s, collective.Tuning{SharedHeap: !s.Piped, Crowded: crowded}, new(group.Shared))
	defer local.cancel(nil)
	boss := newSupervisor(s, local, ranks)
	options := local.options(goroutineManners(crowded), boss.report)
	for rank, link := range shm.OnHeap(ranks, s.route(heapRoute)) {
		local.engines = append(local.engines, engine.New(rank, s.wrapped(rank, link), options))
	}

	var returned atomic.Int64
	for rank, e := range local.engines {
		local.start(comm.World(&local.job, e, world, rank), e, body, func() {
			if returned.Add(1) == int64(ranks) {
				close(boss.returned)
			}
		})
	}
	verdict := boss.watch(ctx)
	local.halt()
	local.end(verdict)
	local.wait()
	return verdict.Cause
}

func (s *settings) wrapped(rank int, link transport.Transport) transport.Transport {
	if s.Wrap == nil {
		return link
	}
	return s.Wrap(rank, link)
}

func goroutineManners(crowded bool) engine.Manners {
	if crowded {
		return engine.Manners{Yield: runtime.Gosched}
	}
	return engine.Manners{Spins: 4000, Yield: runtime.Gosched, Linger: 300 * time.Microsecond}
}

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

func (c *localCrew) options(manners engine.Manners, report func(engine.Trouble)) engine.Options {
	options := engine.Options{Manners: manners, Report: report}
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
		fault.Guard(world.Rank(), func() error { return body(world) }, func(err error) {
			defer c.running.Done()
			e.Return(err)
			returned()
			e.AwaitEnd()
			e.AwaitBodies()
		})
	}()
}

func (c *localCrew) pulse() (sum engine.Pulse) {
	for _, e := range c.engines {
		if sum.Add(e.Pulse()); sum.Busy > 0 {
			break
		}
	}
	return sum
}

func (c *localCrew) alone() bool { return c.badge.allAsleep(len(c.engines) + c.pulse().Bodies) }

func (c *localCrew) survey() (s diagnose.Survey) {
	for _, e := range c.engines {
		s = append(s, e.Survey())
	}
	return s
}

func (c *localCrew) halt() {
	for _, e := range c.engines {
		e.Halt()
	}
}

func (c *localCrew) end(v engine.Verdict) {
	c.cancel(v.Cause)
	for _, e := range c.engines {
		e.End(v)
	}
}

// exitPatience is time for ranks to run their deferred calls before a failed
// process exits.
const exitPatience = 250 * time.Millisecond

// wait waits for the ranks of a job that has ended.
func (c *localCrew) wait() {
	if !c.Exits {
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
