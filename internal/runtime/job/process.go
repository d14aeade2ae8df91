package job

import (
	"context"
	"sync"

	"github.com/tutti-mpi/tutti/internal/core/collective"
	"github.com/tutti-mpi/tutti/internal/core/comm"
	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/data/group"
	"github.com/tutti-mpi/tutti/internal/diag/trace"
	"github.com/tutti-mpi/tutti/internal/runtime/bootstrap"
	"github.com/tutti-mpi/tutti/internal/runtime/scan"
)

// Each Rank has one goroutine that waits until the job must end, shuts the rank down,
// and then closes ended. Only that goroutine writes cause, and others read it only
// after ended is closed.

// A Rank is the one rank of a process.
type Rank struct {
	local    *localRanks
	engine   *engine.Engine
	world    *comm.Comm
	launch   *bootstrap.Launch // nil if no launcher started the process
	returned func()
	closed   sync.Once
	settings map[string]string

	ended chan struct{}
	cause error
}

// ChecksBuffers reports whether C's buffers are to be held against the objects that they lie in.
func (r *Rank) ChecksBuffers() bool { return r.local.checkBuffers }

// LauncherSocket is the descriptor on which tutti run serves this rank PMI-1, or -1. It is for C,
// which must be able to abort when Go cannot run.
func (r *Rank) LauncherSocket() int {
	if r.launch == nil {
		return -1
	}
	return r.launch.TuttiRunSocket()
}

// Program is the place of r's program among those of the launcher's command line, if there is one that says.
func (r *Rank) Program() (index int, known bool) {
	if r.launch == nil {
		return 0, false
	}
	return r.launch.Program()
}

// wait returns the job's error once the job has ended.
func (r *Rank) wait() error {
	<-r.ended
	r.local.wait()
	return r.cause
}

// openSingleton makes a job of one rank, for a process that no launcher started.
func openSingleton(ctx context.Context, config Config) (*Rank, error) {
	s, err := settingsOf(ctx, config)
	if err == nil {
		err = s.createTrace()
	}
	if err != nil {
		return nil, config.printError(err)
	}
	local, sup, worlds := newGoroutineJob(ctx, s, 1)
	r := &Rank{local: local, engine: local.engines[0], world: worlds[0], returned: sup.AllReturned, ended: make(chan struct{})}
	go func() {
		defer close(r.ended)
		defer local.serveStatus()()
		r.cause = local.finish(sup.watch(ctx))
	}()
	return r, nil
}

// joinLaunch makes this process a rank of the launcher's job, unless ctx ends first.
func joinLaunch(ctx context.Context, launch *bootstrap.Launch, config Config) (*Rank, error) {
	type outcome struct {
		rank *Rank
		err  error
	}
	// Calls to the key-value store cannot be interrupted, so another goroutine makes them.
	done := make(chan outcome, 1)
	go func() {
		scan.Exempt()
		rank, err := openRank(ctx, launch, config)
		done <- outcome{rank, err}
	}()
	var o outcome
	select {
	case o = <-done:
	case <-ctx.Done():
		o.err = context.Cause(ctx)
	}
	if o.err != nil {
		return nil, failJoin(launch, config, o.err)
	}
	return o.rank, nil
}

// openRank does the wire-up, opens the transport and starts the rank's engine.
func openRank(ctx context.Context, launch *bootstrap.Launch, config Config) (*Rank, error) {
	launch.SetConnecting(true)
	s, badSettings := settingsOf(ctx, config)
	if badSettings == nil && launch.Rank == 0 {
		badSettings = s.createTrace()
	}
	w := &wireUp{Launch: launch}
	var link *processLink
	var recorder *trace.Recorder
	err := w.connect(ctx, &s, badSettings)
	if err == nil {
		link, err = w.openLink(ctx, &s)
	}
	if err == nil {
		recorder, err = w.traceProcess(&s)
	}
	if err != nil {
		s.abandonTrace(err)
		if config.Print == nil { // with Print, failJoin prints the cause and the process exits
			w.abandon(err)
			launch.SetConnecting(false)
		}
		return nil, err
	}
	launch.SetConnecting(false)
	s.Strict, s.Patient = w.plan.Strict, w.plan.Patient
	if !s.InC { // or else it depends on the threads that make calls
		shareCPUs(w.plan.CPUs[w.plan.Hosts[w.Rank]], len(w.hostRanks()))
	}

	local := newLocalRanks(ctx, s, collective.Tuning{Staging: link.Route(w.Rank).Staging > 0, Crowded: w.oversubscribed()}, nil)
	local.launched = true
	options := local.options(processWaitPolicy(w.oversubscribed(), w.plan.Throttled, link.spins), w.node.Report)
	options.NoSpareCore = w.plan.Throttled || len(w.hostRanks()) >= w.plan.CPUs[w.plan.Hosts[w.Rank]]
	options.InC = w.plan.InC
	options.Leniency, options.Warn = s.leniency(w.plan.Lenient), w.node.Warn
	e := engine.New(w.Rank, link.Transport, options)
	local.engines = append(local.engines, e)
	r := &Rank{
		local: local, engine: e, world: comm.World(local.jobOf(w.Rank), e, group.World(w.Size, w.plan.Hosts), w.Rank, recorder),
		launch: launch, returned: w.node.Returned, ended: make(chan struct{}),
	}
	sup := newSupervisor(s, w.node, w.Size)
	w.node.Serve(local, sup, w.plan)
	w.serveStatus(local)
	go func() {
		defer close(r.ended)
		ending := w.awaitEnding(ctx, sup)
		r.cause = ending.Cause
		w.shutDown(ending, local, link)
	}()
	return r, nil
}

// Abandon is Close for a rank whose thread has stopped for good in the middle of a call. The
// process must exit afterwards, since its engine may still be touching buffers.
func (r *Rank) Abandon(err error) error {
	close(r.local.abandoned)
	r.engine.Report(engine.Failure{Cause: err})
	return r.wait()
}

// World is the communicator of all ranks.
func (r *Rank) World() *comm.Comm { return r.world }

// Close ends a Rank that Open made, as if its body had returned err. It returns
// how the job ended.
func (r *Rank) Close(err error) error {
	r.closed.Do(func() {
		r.world.Trace().Return(err)
		r.engine.Return(err)
		r.returned()
	})
	r.engine.AwaitEnd()
	return r.wait()
}
