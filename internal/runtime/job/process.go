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
	crew     *localCrew
	engine   *engine.Engine
	world    *comm.Comm
	returned func()
	closed   sync.Once

	ended chan struct{}
	cause error
}

func (r *Rank) wait() error {
	<-r.ended
	r.crew.wait()
	return r.cause
}

func openAlone(ctx context.Context, config Config) (*Rank, error) {
	s, err := settingsOf(ctx, config)
	if err == nil {
		err = s.createTrace()
	}
	if err != nil {
		return nil, config.tell(err)
	}
	crew, boss, worlds := onHeap(ctx, s, 1)
	r := &Rank{crew: crew, engine: crew.engines[0], world: worlds[0], returned: boss.AllReturned, ended: make(chan struct{})}
	go func() {
		defer close(r.ended)
		r.cause = crew.conclude(boss.watch(ctx))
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
		return nil, stayOut(launch, config, o.err)
	}
	return o.rank, nil
}

func openRank(ctx context.Context, launch *bootstrap.Launch, config Config) (*Rank, error) {
	s, objection := settingsOf(ctx, config)
	if objection == nil && launch.Rank == 0 {
		objection = s.createTrace()
	}
	m := &meeting{Launch: launch}
	var link *link
	var recorder *trace.Recorder
	err := m.hold(ctx, &s, objection)
	if err == nil {
		link, err = m.link(ctx, &s)
	}
	if err == nil {
		recorder, err = m.traceProcess(&s)
	}
	if err != nil {
		s.abandonTrace(err)
		if config.Print == nil { // or else the cause is printed first, and the process exits
			m.dissolve(err)
		}
		return nil, err
	}
	s.Strict, s.Patient = m.plan.Strict, m.plan.Patient
	if !s.InC || !s.Patient { // or else any number of C's threads may be in calls
		shareCPUs(m.plan.CPUs[m.plan.Hosts[m.Rank]], len(m.neighbours()))
	}

	crew := newLocalCrew(ctx, s, collective.Tuning{Crowded: m.crowded()}, nil)
	options := crew.options(processManners(m.crowded(), link.spins), m.node.Report)
	options.InC = m.plan.InC
	e := engine.New(m.Rank, link.Transport, options)
	crew.engines = append(crew.engines, e)
	r := &Rank{
		crew: crew, engine: e, world: comm.World(&crew.job, e, group.World(m.Size, m.plan.Hosts), m.Rank, recorder),
		returned: m.node.Returned, ended: make(chan struct{}),
	}
	boss := newSupervisor(s, m.node, m.Size)
	m.node.Serve(crew, boss, m.plan)
	go func() {
		defer close(r.ended)
		ending := m.await(ctx, boss)
		r.cause = ending.Cause
		m.leave(ending, crew, link)
	}()
	return r, nil
}

// await returns when the job must end, which rank 0 decides.
func (m *meeting) await(ctx context.Context, boss *supervisor) control.Ending {
	defer context.AfterFunc(ctx, func() {
		cause := interruption(ctx, fmt.Sprintf("rank %d", m.Rank))
		m.node.Report(engine.Failure{Cause: &fault.Error{Text: cause.Error(), Causes: []error{cause, control.ErrInterrupted}}})
	})()
	if m.Rank > 0 {
		return <-m.node.Endings()
	}
	v := boss.watch(context.WithoutCancel(ctx))
	if errors.Is(v.Cause, control.ErrInterrupted) {
		v.Cause = fmt.Errorf("%w\n%s", v.Cause, m.node.Snapshot().Standing())
	}
	return control.Ending{Result: v, Untold: true}
}

// leave tells the user of a failure before any rank can exit, since a launcher
// may kill them all when one does.
func (m *meeting) leave(ending control.Ending, crew *localCrew, link *link) {
	tells := ending.Untold && ending.Cause != nil && crew.Print != nil && (!m.Ours || !errors.Is(ending.Cause, control.ErrDied))
	if tells {
		crew.Print(ending.Cause)
	}
	crew.halt()
	crew.finishTrace(ending.Cause)
	m.node.End(ending.Result)
	link.close()
	// Other launchers would wait for the ranks that the verdict cannot reach.
	if tells && (m.Ours || control.CutOff(ending.Cause)) {
		m.Abort(fault.Status(ending.Cause))
	} else {
		m.sayGoodBye(ending.Cause)
	}
	crew.end(ending.Result)
}

// sayGoodBye ignores errors: a launcher that is gone needs none. A Carrier's
// library would wait for ever for a rank that is lost, also one lost just now.
func (m *meeting) sayGoodBye(cause error) {
	patience := time.Minute
	switch {
	case m.Carrier == nil && cause != nil:
		_ = m.FinalizeFailed()
		return
	case m.Carrier == nil:
		_ = m.Finalize()
		return
	case errors.Is(cause, control.ErrDied):
		return
	case cause != nil:
		patience = 5 * time.Second
	}
	done := make(chan struct{})
	go func() {
		_ = m.Finalize()
		close(done)
	}()
	select {
	case <-done:
	case <-time.After(patience):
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
