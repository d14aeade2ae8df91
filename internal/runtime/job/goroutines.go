package job

import (
	"context"
	"runtime"
	"sync/atomic"

	"github.com/tutti-mpi/tutti/internal/core/collective"
	"github.com/tutti-mpi/tutti/internal/core/comm"
	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/data/group"
	"github.com/tutti-mpi/tutti/internal/fault"
	"github.com/tutti-mpi/tutti/internal/transport"
	"github.com/tutti-mpi/tutti/internal/transport/shm"
)

// maxGoroutineRanks need some 5 GiB between them.
const maxGoroutineRanks = 1 << 17

// Up to Eager, two copies through a ring measure faster than one between buffers,
// whose lines the sender must then win back from the receiver's core.
var heapRoute = transport.Route{Eager: 64 << 10, Chunk: 16 << 10, Direct: true}

// Run runs body on ranks that are goroutines.
func Run(ctx context.Context, ranks int, body Body, config Config) error {
	s, err := settingsOf(ctx, config)
	switch {
	case err != nil:
		return config.tell(err)
	case ranks < 1 || ranks > maxGoroutineRanks:
		return config.tell(fault.New(fault.ErrArgument, ": a job of %d ranks\nA process can run from 1 to %d.", ranks, maxGoroutineRanks))
	case ctx.Err() != nil:
		return config.tell(interruption(ctx, "every rank"))
	}
	if err := s.createTrace(); err != nil {
		return config.tell(err)
	}

	crew, boss, worlds := onHeap(ctx, s, ranks)
	var returned atomic.Int64
	for rank, world := range worlds {
		crew.start(world, crew.engines[rank], body, func() {
			if returned.Add(1) == int64(ranks) {
				boss.AllReturned()
			}
		})
	}
	defer crew.wait()
	return crew.conclude(boss.watch(ctx))
}

// onHeap makes a whole job in this process, and each rank's world.
func onHeap(ctx context.Context, s settings, ranks int) (*localCrew, *supervisor, []*comm.Comm) {
	crowded := ranks > min(runtime.GOMAXPROCS(0), runtime.NumCPU())
	crew := newLocalCrew(ctx, s, collective.Tuning{SharedHeap: !s.Piped, Crowded: crowded && !s.Roomy}, new(group.Shared))
	boss := newSupervisor(s, crew, ranks)
	options, everyone := crew.options(goroutineManners(ranks, crowded), boss.Report), group.World(ranks, s.Hosts)
	recorders := crew.traceGoroutines(ranks)
	var worlds []*comm.Comm
	for rank, link := range shm.OnHeap(ranks, s.route(heapRoute)) {
		e := engine.New(rank, s.wrapped(rank, link), options)
		crew.engines, worlds = append(crew.engines, e), append(worlds, comm.World(&crew.job, e, everyone, rank, recorders[rank]))
	}
	return crew, boss, worlds
}

func (s *settings) wrapped(rank int, link transport.Transport) transport.Transport {
	if s.Wrap == nil {
		return link
	}
	return s.Wrap(rank, link)
}
