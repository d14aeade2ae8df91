package job

import (
	"context"
	"fmt"

	"github.com/tutti-mpi/tutti/internal/transport"
	"github.com/tutti-mpi/tutti/internal/transport/hybrid"
	"github.com/tutti-mpi/tutti/internal/transport/network"
	"github.com/tutti-mpi/tutti/internal/transport/shm"
	"github.com/tutti-mpi/tutti/internal/transport/tcp"
)

// A processLink is the transport of a rank that is a process, with the number of polls
// that are worth making on it before a wait yields.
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

// openLink opens shared memory to the ranks of this host and TCP to the others, unless
// the job uses TCP or the native transport for all ranks.
func (w *wireUp) openLink(ctx context.Context, s *settings) (*processLink, error) {
	l, hostRanks := &processLink{spins: socketSpins, closers: []func(){w.endpoint.Close}}, w.hostRanks()
	bell := transport.NewBell()
	// The system's MPI library may not encrypt, so a job that demands encryption avoids it.
	if w.NativeTransport != nil && !w.plan.ForceTCP && s.encryption != network.Always {
		l.Transport, l.spins = w.NativeTransport(bell, w.nativeFailed), nativeSpins
		return l, nil
	}

	var err error
	var memory *shm.Mapping
	if !w.plan.ForceTCP && (len(hostRanks) > 1 || w.Size == 1) {
		if memory, err = w.mapMemory(ctx, hostRanks, s.mappedRoute(w.oversubscribed())); err != nil {
			if openFilesAdvice(err) == "" { // TCP would need more files still
				err = fmt.Errorf("%w\nTUTTI_TRANSPORT=tcp needs no shared memory", err)
			}
			return nil, err
		}
		l.Transport, l.closers, bell = memory.Link, append(l.closers, memory.Close), memory.Bell()
		if len(hostRanks) == w.Size {
			l.spins = memorySpins
			return l, nil
		}
	}

	sockets, err := tcp.New(tcp.Config{Endpoint: w.endpoint, Bell: bell, Lost: w.peerLost, Full: w.warnOfFiles(s)})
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
