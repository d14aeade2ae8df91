package job

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/tutti-mpi/tutti/internal/core/collective"
	"github.com/tutti-mpi/tutti/internal/core/comm"
	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/data/group"
	"github.com/tutti-mpi/tutti/internal/diag/trace"
	"github.com/tutti-mpi/tutti/internal/fault"
	"github.com/tutti-mpi/tutti/internal/runtime/bootstrap"
	"github.com/tutti-mpi/tutti/internal/runtime/control"
)

// A Rank is the one rank of a process.
type Rank struct {
	local    *localRanks
	engine   *engine.Engine
	world    *comm.Comm
	returned func()
	closed   sync.Once

	ended chan struct{}
	cause error
}

func (r *Rank) wait() error {
	<-r.ended
	r.local.wait()
	return r.cause
}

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
		r.cause = local.finish(sup.watch(ctx))
	}()
	return r, nil
}

func joinLaunch(ctx context.Context, launch *bootstrap.Launch, config Config) (*Rank, error) {
	type outcome struct {
		rank *Rank
		err  error
	}
	// The directory cannot be interrupted.
	done := make(chan outcome, 1)
	go func() {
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

func openRank(ctx context.Context, launch *bootstrap.Launch, config Config) (*Rank, error) {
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
		if config.Print == nil { // or else the cause is printed first, and the process exits
			w.abandon(err)
		}
		return nil, err
	}
	s.Strict, s.Patient = w.plan.Strict, w.plan.Patient
	if !s.InC || !s.Patient { // or else any number of C's threads may be in calls
		shareCPUs(w.plan.CPUs[w.plan.Hosts[w.Rank]], len(w.hostRanks()))
	}

	local := newLocalRanks(ctx, s, collective.Tuning{Crowded: w.oversubscribed()}, nil)
	options := local.options(processWaitPolicy(w.oversubscribed(), link.spins), w.node.Report)
	options.InC = w.plan.InC
	e := engine.New(w.Rank, link.Transport, options)
	local.engines = append(local.engines, e)
	r := &Rank{
		local: local, engine: e, world: comm.World(&local.job, e, group.World(w.Size, w.plan.Hosts), w.Rank, recorder),
		returned: w.node.Returned, ended: make(chan struct{}),
	}
	sup := newSupervisor(s, w.node, w.Size)
	w.node.Serve(local, sup, w.plan)
	go func() {
		defer close(r.ended)
		ending := w.awaitEnding(ctx, sup)
		r.cause = ending.Cause
		w.shutDown(ending, local, link)
	}()
	return r, nil
}

// await returns when the job must end, which rank 0 decides.
func (w *wireUp) awaitEnding(ctx context.Context, sup *supervisor) control.Ending {
	defer context.AfterFunc(ctx, func() {
		cause := interruption(ctx, fmt.Sprintf("rank %d", w.Rank))
		w.node.Report(engine.Failure{Cause: &fault.Error{Text: cause.Error(), Causes: []error{cause, control.ErrInterrupted}}})
	})()
	if w.Rank > 0 {
		return <-w.node.Endings()
	}
	result := sup.watch(context.WithoutCancel(ctx))
	if errors.Is(result.Cause, control.ErrInterrupted) {
		result.Cause = fmt.Errorf("%w\n%s", result.Cause, w.node.Snapshot().Standing())
	}
	return control.Ending{Result: result, Unreported: true}
}

// leave tells the user of a failure before any rank can exit, since a launcher
// may kill them all when one does.
func (w *wireUp) shutDown(ending control.Ending, local *localRanks, link *processLink) {
	prints := ending.Unreported && ending.Cause != nil && local.Print != nil && (!w.UnderTuttiRun || !errors.Is(ending.Cause, control.ErrDied))
	if prints {
		local.Print(ending.Cause)
	}
	local.halt()
	local.finishTrace(ending.Cause)
	w.node.End(ending.Result)
	link.close()
	// Other launchers would wait for the ranks that the verdict cannot reach.
	if prints && (w.UnderTuttiRun || control.CutOff(ending.Cause)) {
		w.Abort(fault.Status(ending.Cause))
	} else {
		w.finalizeLaunch(ending.Cause)
	}
	local.end(ending.Result)
}

// finalizeLaunch ignores errors: a launcher that is gone needs none. A Carrier's
// library would wait for ever for a rank that is lost, also one lost just now.
func (w *wireUp) finalizeLaunch(cause error) {
	timeout := time.Minute
	switch {
	case w.NativeTransport == nil && cause != nil:
		_ = w.FinalizeFailed()
		return
	case w.NativeTransport == nil:
		_ = w.Finalize()
		return
	case errors.Is(cause, control.ErrDied):
		return
	case cause != nil:
		timeout = 5 * time.Second
	}
	done := make(chan struct{})
	go func() {
		_ = w.Finalize()
		close(done)
	}()
	select {
	case <-done:
	case <-time.After(timeout):
	}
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
