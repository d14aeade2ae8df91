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
type processLink struct {
	transport.Transport
	spins   int
	closers []func()
}

func (l *processLink) close() {
	for _, closeOne := range l.closers {
		closeOne()
	}
}

// link opens shared memory to the ranks of this host and TCP to the others,
// unless the job is to use one transport for all.
func (w *wireUp) openLink(ctx context.Context, s *settings) (*processLink, error) {
	l, hostRanks := &processLink{spins: socketSpins, closers: []func(){w.endpoint.Close}}, w.hostRanks()
	bell := transport.NewBell()
	// Whether another library encrypts is not known, so a job that asks for it does without that library.
	if w.NativeTransport != nil && !w.plan.ForceTCP && w.encryption != network.Always {
		l.Transport, l.spins = w.NativeTransport(bell, w.nativeFailed), nativeSpins
		return l, nil
	}

	var err error
	var memory *shm.Mapping
	if !w.plan.ForceTCP && (len(hostRanks) > 1 || w.Size == 1) {
		if memory, err = w.mapMemory(ctx, hostRanks, s.route(mappedRoute)); err != nil {
			return nil, fmt.Errorf("%w\nTUTTI_TRANSPORT=tcp needs no shared memory", err)
		}
		l.Transport, l.closers, bell = memory.Link, append(l.closers, memory.Close), memory.Bell()
		if len(hostRanks) == w.Size {
			l.spins = memorySpins
			return l, nil
		}
	}

	sockets, err := tcp.New(tcp.Config{Endpoint: w.endpoint, Bell: bell, Lost: w.peerLost})
	if err != nil {
		return nil, err
	}
	l.Transport, l.closers = sockets, append(l.closers, sockets.Close)
	if memory != nil {
		period := 16
		if w.oversubscribed() {
			period = 1 // every poll is followed by a yield anyway
		}
		l.Transport, l.spins = hybrid.New(memory.Link, sockets, hostRanks, period), socketSpins*period
	}
	return l, nil
}

const networkAdvice = "Check that the hosts may connect to each other on any port, or pick the network with TUTTI_INTERFACE."

func (w *wireUp) peerLost(rank int, err error) {
	var cause error = fault.New(fault.ErrRankLost, ": rank %d cannot reach rank %d: %v\n%s", w.Rank, rank, err, networkAdvice)
	certain := errors.Is(err, network.ErrUnreachable)
	if failure, ok := errors.AsType[*network.LinkError](err); ok {
		cause, certain = control.Lost(failure), !failure.MayBeExit()
	}
	if certain {
		w.node.Report(engine.Failure{Cause: cause})
	} else {
		w.reportAfterDelay(cause)
	}
}

func (w *wireUp) nativeFailed(err error) {
	w.reportAfterDelay(fault.New(fault.ErrRankLost, ": on rank %d, %v\nTUTTI_TRANSPORT=tcp sends no messages through that library.", w.Rank, err))
}

// reportAfterDelay leaves time for the news that a rank has died, or that the job has
// ended, which is why most connections break.
func (w *wireUp) reportAfterDelay(cause error) {
	time.AfterFunc(5*time.Second, func() { w.node.Report(engine.Failure{Cause: cause}) })
}
