package job

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/tutti-mpi/tutti/internal/bootstrap"
	"github.com/tutti-mpi/tutti/internal/collective"
	"github.com/tutti-mpi/tutti/internal/comm"
	"github.com/tutti-mpi/tutti/internal/control"
	"github.com/tutti-mpi/tutti/internal/engine"
	"github.com/tutti-mpi/tutti/internal/fault"
	"github.com/tutti-mpi/tutti/internal/group"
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
	if o.err == nil {
		return o.rank, nil
	}

	err := &fault.Error{Text: fmt.Sprintf("mpi: rank %d cannot join the job: %v", launch.Rank, o.err), Causes: []error{fault.ErrRankLost, o.err}}
	if errors.Is(o.err, fault.ErrArgument) {
		err = &fault.Error{Text: o.err.Error(), Causes: []error{o.err}}
	}
	if config.Print != nil {
		// If all ranks fail alike, or one has died, the launcher ends the job
		// before any other says so too.
		if launch.Rank > 0 || launch.Ours && !errors.Is(o.err, fault.ErrArgument) && launch.Size > 1 {
			time.Sleep(min(time.Duration(launch.Rank)*time.Second, time.Second) + 100*time.Millisecond)
		}
		config.Print(err)
		launch.Abort(1)
	}
	return nil, err
}

func openRank(ctx context.Context, launch *bootstrap.Launch, config Config) (*Rank, error) {
	s, err := settingsOf(ctx, config)
	if err != nil {
		return nil, err
	}
	m, err := meet(ctx, launch, &s)
	if err != nil {
		return nil, err
	}
	link, err := m.link(ctx, &s)
	if err != nil {
		return nil, err
	}
	s.Strict, s.Patient = m.plan.Strict, m.plan.Patient
	if !s.Foreign {
		shareCPUs(m.plan.CPUs[m.plan.Hosts[m.Rank]], len(m.neighbours()))
	}

	crew := newLocalCrew(ctx, s, collective.Tuning{Crowded: m.crowded()}, nil)
	e := engine.New(m.Rank, link.Transport, crew.options(processManners(m.crowded(), link.spins), m.node.Report))
	crew.engines = append(crew.engines, e)
	r := &Rank{
		crew: crew, engine: e, world: comm.World(&crew.job, e, group.World(m.Size, m.plan.Hosts), m.Rank),
		returned: m.node.Returned, ended: make(chan struct{}),
	}
	boss := newSupervisor(s, m.node, m.Size)
	m.node.Serve(crew, boss, m.plan, s.hostTimeout)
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
	if m.Rank == 0 {
		return control.Ending{Verdict: boss.watch(ctx), Untold: true}
	}
	defer context.AfterFunc(ctx, func() {
		m.node.Report(engine.Trouble{Cause: interruption(ctx, fmt.Sprintf("rank %d", m.Rank))})
	})()
	return <-m.node.Endings()
}

// leave tells the user of a failure before any rank can exit, since a launcher
// may kill them all when one does.
func (m *meeting) leave(ending control.Ending, crew *localCrew, link *link) {
	tells := ending.Untold && ending.Cause != nil && crew.Print != nil && (!m.Ours || !errors.Is(ending.Cause, control.ErrDied))
	if tells {
		crew.Print(ending.Cause)
	}
	crew.halt()
	m.node.End(ending.Verdict)
	link.close()
	if tells && m.Ours {
		m.Abort(fault.Status(ending.Cause))
	} else {
		_ = m.Finalize() // a launcher that is gone needs no good-bye
	}
	crew.end(ending.Verdict)
}
