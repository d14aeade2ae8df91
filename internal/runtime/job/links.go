package job

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/fault"
	"github.com/tutti-mpi/tutti/internal/runtime/control"
	"github.com/tutti-mpi/tutti/internal/transport"
	"github.com/tutti-mpi/tutti/internal/transport/hybrid"
	"github.com/tutti-mpi/tutti/internal/transport/network"
	"github.com/tutti-mpi/tutti/internal/transport/shm"
	"github.com/tutti-mpi/tutti/internal/transport/tcp"
)

var mappedRoute = transport.Route{Eager: 64 << 10, Chunk: 64 << 10}

// A link is a process's transport, with how long it is worth spinning on.
type link struct {
	transport.Transport
	spins   int
	closers []func()
}

func (l *link) close() {
	for _, closeOne := range l.closers {
		closeOne()
	}
}

// link opens shared memory to the ranks of this host and TCP to the others,
// unless the job is to use one transport for all.
func (m *meeting) link(ctx context.Context, s *settings) (*link, error) {
	l, neighbours := &link{spins: socketSpins, closers: []func(){m.endpoint.Close}}, m.neighbours()
	bell := transport.NewBell()
	// Whether another library encrypts is not known, so a job that asks for it does without that library.
	if m.Carrier != nil && !m.plan.ForceTCP && m.encryption != network.Always {
		l.Transport, l.spins = m.Carrier(bell, m.broken), carrierSpins
		return l, nil
	}

	var err error
	var near *shm.Mapping
	if !m.plan.ForceTCP && (len(neighbours) > 1 || m.Size == 1) {
		if near, err = m.mapMemory(ctx, neighbours, s.route(mappedRoute)); err != nil {
			return nil, fmt.Errorf("%w\nTUTTI_TRANSPORT=tcp needs no shared memory", err)
		}
		l.Transport, l.closers, bell = near.Link, append(l.closers, near.Close), near.Bell()
		if len(neighbours) == m.Size {
			l.spins = memorySpins
			return l, nil
		}
	}

	far, err := tcp.New(tcp.Config{Endpoint: m.endpoint, Bell: bell, Lost: m.lost})
	if err != nil {
		return nil, err
	}
	l.Transport, l.closers = far, append(l.closers, far.Close)
	if near != nil {
		period := 16
		if m.crowded() {
			period = 1 // every poll is followed by a yield anyway
		}
		l.Transport, l.spins = hybrid.New(near.Link, far, neighbours, period), socketSpins*period
	}
	return l, nil
}

const networkAdvice = "Check that the hosts may connect to each other on any port, or pick the network with TUTTI_INTERFACE."

func (m *meeting) lost(rank int, err error) {
	var cause error = fault.New(fault.ErrRankLost, ": rank %d cannot reach rank %d: %v\n%s", m.Rank, rank, err, networkAdvice)
	certain := errors.Is(err, network.ErrUnreachable)
	if failure, ok := errors.AsType[*network.LinkError](err); ok {
		cause, certain = control.Lost(failure), !failure.MayBeExit()
	}
	if certain {
		m.node.Report(engine.Failure{Cause: cause})
	} else {
		m.reportSoon(cause)
	}
}

func (m *meeting) broken(err error) {
	m.reportSoon(fault.New(fault.ErrRankLost, ": on rank %d, %v\nTUTTI_TRANSPORT=tcp sends no messages through that library.", m.Rank, err))
}

// reportSoon leaves time for the news that a rank has died, or that the job has
// ended, which is why most connections break.
func (m *meeting) reportSoon(cause error) {
	time.AfterFunc(5*time.Second, func() { m.node.Report(engine.Failure{Cause: cause}) })
}
