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

// maxGoroutineRanks is the limit for one process. That many ranks need about 5 GiB.
const maxGoroutineRanks = 1 << 17

// Run runs body on ranks that are goroutines.
func Run(ctx context.Context, ranks int, body Body, config Config) error {
	s, err := settingsOf(ctx, config)
	switch {
	case err != nil:
		return config.printError(err)
	case ranks < 1 || ranks > maxGoroutineRanks:
		return config.printError(fault.New(fault.ErrArgument, ": a job of %d ranks\nA process can run from 1 to %d.", ranks, maxGoroutineRanks))
	case ctx.Err() != nil:
		return config.printError(interruption(ctx, "every rank"))
	}
	if err := s.createTrace(); err != nil {
		return config.printError(err)
	}

	local, sup, worlds := newGoroutineJob(ctx, s, ranks)
	var returned atomic.Int64
	for rank, world := range worlds {
		local.start(world, local.engines[rank], body, func() {
			if returned.Add(1) == int64(ranks) {
				sup.AllReturned()
			}
		})
	}
	defer local.wait()
	defer local.serveStatus()()
	return local.finish(sup.watch(ctx))
}

// newGoroutineJob makes a job whose ranks are all in this process. It returns the world
// communicator of each rank, and starts nothing.
func newGoroutineJob(ctx context.Context, s settings, ranks int) (*localRanks, *supervisor, []*comm.Comm) {
	cores := min(runtime.GOMAXPROCS(0), runtime.NumCPU(), wholeCPUs())
	oversubscribed := ranks > cores
	crowded, policy := oversubscribed && !s.Roomy, goroutineWaitPolicy(ranks, oversubscribed)
	if s.Roomy {
		policy.Spins = max(policy.Spins, 1)
	}
	policy.NoSpareCore = ranks >= cores
	route := s.heapRoute(crowded)
	local := newLocalRanks(ctx, s, collective.Tuning{SharedHeap: route.Direct, Staging: route.Staging > 0, Crowded: crowded}, new(group.Shared))
	sup := newSupervisor(s, local, ranks)
	options, everyone := local.options(policy, sup.Report), group.World(ranks, s.Hosts)
	options.Leniency, options.Warn = s.leniency(s.lenient), sup.Warn
	recorders := local.traceGoroutines(ranks, cores)
	var worlds []*comm.Comm
	for rank, link := range shm.OnHeap(ranks, route) {
		e := engine.New(rank, s.wrapped(rank, link), options)
		local.engines, worlds = append(local.engines, e), append(worlds, comm.World(local.jobOf(rank), e, everyone, rank, recorders[rank]))
	}
	return local, sup, worlds
}

func (s *settings) wrapped(rank int, link transport.Transport) transport.Transport {
	if s.Wrap == nil {
		return link
	}
	return s.Wrap(rank, link)
}
