package comm

import (
	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/diag/trace"
	"github.com/tutti-mpi/tutti/internal/fault"
)

// Trace records the calls on c. It is nil while tracing is off.
func (c *Comm) Trace() *trace.Channel { return c.context.Trace }

// Region names the rank's time in the trace, until end is called. It does nothing on nil.
func (c *Comm) Region(name string) (end func()) {
	if c == nil {
		return func() {}
	}
	return c.Trace().Region(name)
}

// tracedCollective is collective while tracing is on. A nonblocking one shows as a Start
// does: as the call, which meets no other rank, and as the collective in the background.
func (c *Comm) tracedCollective(r *engine.Request, rec *call.Record, plan planFunc) error {
	traced, ch := *rec, c.Trace()
	if r != nil {
		traced.Kind = call.Start
	}
	defer ch.Begin(&traced).End()
	return c.context.Collective(r, rec, func(s *engine.Schedule) *fault.Problem {
		if !s.Blocking() {
			traced.Kind, ch = rec.Kind, ch.Derive(s.ChildID(-1), c.group, true)
			s.EndWith(ch.Continue(&traced))
		}
		c.given = c.given[:0]
		p := c.checkAndPlan(s, rec, plan)
		if p == nil && !s.Failed() {
			c.traceTraffic(ch, &traced)
		}
		return p
	})
}

// gives tells the trace what this rank sends or, where only the root does, gets. It is for
// collectives whose record does not say that.
func (c *Comm) gives(parts ...layout.Buffer) {
	for i := 0; c.Trace() != nil && i < len(parts); i++ {
		c.given = append(c.given, parts[i].Len())
	}
}

func (c *Comm) givesBlocks(rec *call.Record, blocks Blocks) {
	for i := 0; c.Trace() != nil && i < len(blocks.Counts); i++ {
		c.given = append(c.given, blocks.Counts[i]*rec.Type.Size)
	}
}

// traceTraffic notes whose data a collective takes to whom. That follows from what the
// call means, and not from the algorithm that serves it.
func (c *Comm) traceTraffic(ch *trace.Channel, rec *call.Record) {
	root, own := rec.Peer, rec.Count*rec.Type.Size
	switch {
	case rec.Kind == call.Alltoall:
		ch.AddBytes(rec, own*(c.Size()-1))
	case rec.Count != call.Unknown:
	case rec.Kind == call.ExactSum:
		own = 8
	case rec.Kind == call.Alltoallv, rec.Kind == call.AlltoallSlices, rec.Kind == call.AlltoallObjects:
		own = 0
		for _, bytes := range c.given {
			own += bytes
		}
	case len(c.given) == 1:
		own = c.given[0]
	default:
		own = c.given[c.rank]
	}
	ch.AddBytes(rec, own)

	switch rec.Kind {
	case call.Bcast, call.BcastSlice, call.BcastObject, call.Scatter:
		if c.rank == root {
			ch.AddTrafficToAll(own)
		}
	case call.Gather, call.Gatherv, call.GatherSlices, call.GatherObjects, call.Reduce:
		ch.AddTraffic(root, own)
	case call.Allgather, call.Allgatherv, call.AllgatherSlices, call.AllgatherObjects, call.Alltoall,
		call.Allreduce, call.AllreduceObject, call.ExactSum:
		ch.AddTrafficToAll(own)
	case call.Scan, call.Exscan:
		ch.AddTraffic(min(c.rank+1, c.Size()-1), own)
	case call.Scatterv, call.ScatterSlices, call.ScatterObjects, call.Alltoallv, call.AlltoallSlices, call.AlltoallObjects, call.ReduceScatter:
		if !rec.Kind.Rooted() || c.rank == root {
			for to, bytes := range c.given {
				ch.AddTraffic(to, bytes)
			}
		}
	}
}
