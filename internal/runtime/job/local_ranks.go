package job

import (
	"context"
	"sync"

	"github.com/tutti-mpi/tutti/internal/core/collective"
	"github.com/tutti-mpi/tutti/internal/core/comm"
	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/data/group"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
	"github.com/tutti-mpi/tutti/internal/fault"
	"github.com/tutti-mpi/tutti/internal/runtime/scan"
)

// Each rank runs its body on a goroutine of its own. After the body has returned, that
// goroutine stays in the engine until the job ends, and takes in late messages so that
// they can be reported.
//
// A job ends in two steps. First halt stops every engine from touching buffers, and
// only then does end give each the result and let its calls return. So no call returns
// while another rank of this process may still use its buffers.
//
// The list of engines is complete before any rank starts or the supervisor looks, and
// never changes afterwards, so it is read without a lock.

// localRanks are the ranks of a job that run in this process. They implement
// control.Ranks.
type localRanks struct {
	settings
	ctx         context.Context // of the ranks
	cancel      context.CancelCauseFunc
	collectives collective.Tuning
	groups      *group.Shared
	goroutines  *scan.Goroutines
	engines     []*engine.Engine
	running     sync.WaitGroup
	launched    bool // a launcher started this process
	failed      bool // set by end, and read only after that
	// abandoned is closed if a thread has stopped for good in a call, perhaps with its engine's lock.
	abandoned chan struct{}
}

func newLocalRanks(ctx context.Context, s settings, tuning collective.Tuning, groups *group.Shared) *localRanks {
	tuning.Segment, tuning.Forced = s.Segment, collective.Named(s.Algorithm)
	l := &localRanks{settings: s, collectives: tuning, groups: groups, goroutines: scan.NewGoroutines(), abandoned: make(chan struct{})}
	// The ranks' context ends after their engines have halted, and not before,
	// so that a rank that sees it done gets errors from its calls.
	l.ctx, l.cancel = context.WithCancelCause(context.WithoutCancel(ctx))
	return l
}

// jobOf makes the job as a rank sees it. Each rank has its own, for its profiler labels and its buffered sends.
func (l *localRanks) jobOf(rank int) *comm.Job {
	return &comm.Job{Context: l.goroutines.Labels(l.ctx, rank), Tuning: l.collectives, Groups: l.groups, FreeMemory: freeMemory}
}

func (l *localRanks) options(policy engine.WaitPolicy, report func(engine.Failure)) engine.Options {
	options := engine.Options{WaitPolicy: policy, Report: report, Sleep: l.Sleep}
	if l.Strict {
		options.Claims = new(layout.Claims)
	}
	return options
}

// start runs body on a new goroutine, and calls returned when body has ended.
func (l *localRanks) start(world *comm.Comm, e *engine.Engine, body Body, returned func()) {
	l.running.Add(1)
	l.goroutines.Start(world.Context(), func() {
		world.Trace().Enter()
		fault.Guard(world.Rank(), func() error { return body(world) }, func(err error) {
			defer l.running.Done()
			world.Trace().Return(err)
			e.Return(err)
			returned()
			e.AwaitEnd()
			e.AwaitGoroutines()
		})
	})
}

func (l *localRanks) Activity() (sum engine.Activity) {
	for _, e := range l.engines {
		if sum.Add(e.Activity()); sum.Busy > 0 {
			break
		}
	}
	return sum
}

func (l *localRanks) Threads() diagnose.Threads {
	activity, threads := l.Activity(), diagnose.CannotCall
	switch {
	case !activity.AllBlocked(), !l.InC && !l.goroutines.AllParked(activity.Asleep):
		return diagnose.MayCall
	case l.InC && activity.Returned == 0: // no thread may call after MPI_Finalize
		threads = l.ScanThreads(activity.Asleep - activity.Bodies)
	}
	if l.Activity() != activity {
		return diagnose.MayCall
	}
	return threads
}

// StalledSnapshot leaves Go's goroutines unscanned: while any of a job's may call, its stall is no error.
func (l *localRanks) StalledSnapshot() diagnose.Snapshot {
	if !l.InC {
		return l.Snapshot()
	}
	threads := l.Threads() // first, since the calls stay the same only once no thread can make another
	s := l.Snapshot()
	s[0].Threads = threads
	return s
}

func (l *localRanks) Snapshot() (s diagnose.Snapshot) {
	for _, e := range l.engines {
		s = append(s, e.Snapshot())
	}
	return s
}

func (l *localRanks) halt() {
	l.unlessAbandoned(func() {
		for _, e := range l.engines {
			e.Halt()
		}
	})
}

// unlessAbandoned runs a step that waits for the threads in calls, and stops waiting for it if they are abandoned.
func (l *localRanks) unlessAbandoned(step func()) {
	if !l.InC {
		step()
		return
	}
	done := make(chan struct{})
	go func() {
		defer close(done)
		step()
	}()
	select {
	case <-done:
	case <-l.abandoned:
	}
}

func (l *localRanks) isAbandoned() bool {
	select {
	case <-l.abandoned:
		return true
	default:
		return false
	}
}

func (l *localRanks) end(result engine.Result) {
	l.failed = result.Cause != nil
	l.cancel(result.Cause)
	l.unlessAbandoned(func() {
		for _, e := range l.engines {
			e.End(result)
		}
	})
}

// finish ends a job that has no ranks in other processes, and returns its error.
func (l *localRanks) finish(result engine.Result) error {
	l.halt()
	defer l.end(result)
	defer l.finishTrace(result.Cause)
	return l.printError(result.Cause)
}
