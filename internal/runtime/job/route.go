package job

// This file holds the limits for messages within one host. Most scale with the first two levels
// of cache, and were measured on AMD EPYCs with 32 KiB and 512 KiB of those, and with 48 KiB and 1 MiB.

import (
	"cmp"

	"github.com/tutti-mpi/tutti/internal/data/cache"
	"github.com/tutti-mpi/tutti/internal/transport"
	"github.com/tutti-mpi/tutti/internal/transport/shm"
)

// eagerOnHost is the same on every machine, so that a program that relies on its
// messages being buffered works on all or on none.
const eagerOnHost = 64 << 10

// fragmentOnHost and its source fit in any first-level cache. Shorter fragments gain less than their frames cost.
const fragmentOnHost = 16 << 10

// hostRoute is what goroutine ranks and processes have in common. Ranks that take turns
// on the cores have no copies to overlap, and so get the fewest frames.
func hostRoute(oversubscribed bool) transport.Route {
	if oversubscribed {
		return transport.Route{Eager: eagerOnHost, Chunk: eagerOnHost}
	}
	return transport.Route{Eager: eagerOnHost, Fragment: fragmentOnHost, Chunk: 2 * cache.OfMachine().L1}
}

// heapRoute is the route between goroutine ranks. While a message is well within the second-level
// cache, two copies through a ring measure faster than one copy between the buffers, after which
// the sender must fetch its buffer's cache lines back from the receiver's core.
func (s *settings) heapRoute(oversubscribed bool) transport.Route {
	if s.Mapped {
		return s.mappedRoute(oversubscribed)
	}
	route := hostRoute(oversubscribed)
	route.Chunk, route.Direct = cache.OfMachine().L1/2, !s.Piped
	if !oversubscribed && s.EagerLimit == 0 { // a test's short limit is there to reach the direct copy
		route.Framed = cache.OfMachine().L2 / 4
	}
	return s.tuned(route)
}

// mappedRoute is the route through memory that the processes of a host share. A piece that is
// pulled repays its system call, and stays in the second-level cache if it is to be unpacked.
func (s *settings) mappedRoute(oversubscribed bool) transport.Route {
	route := hostRoute(oversubscribed)
	route.Staging = shm.StagingSize
	if pulls, _ := SingleCopy(shm.ReadsAreSafe()); pulls { // settingsOf reports a bad value
		route.Pull = max(cache.OfMachine().L2/2, 256<<10)
	}
	return s.tuned(route)
}

// tuned is route with the limits of a test.
func (s *settings) tuned(route transport.Route) transport.Route {
	route.Eager = cmp.Or(s.EagerLimit, route.Eager)
	if s.Chunk > 0 {
		route.Fragment, route.Chunk, route.Pull = 64, s.Chunk, min(route.Pull, 2*s.Chunk)
	}
	if s.Staging > 0 && route.Staging > 0 {
		route.Staging = s.Staging
	}
	return route
}
