package comm

import (
	"cmp"
	"slices"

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
		c.given, c.links = c.given[:0], c.links[:0]
		p := c.checkAndPlan(s, rec, plan)
		switch {
		case p != nil || s.Failed():
		case rec.Kind.Sparse():
			c.traceMessages(ch, &traced, s)
		default:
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

// A link is the bytes that a rank sends to another, or gets from it.
type link struct {
	peer, bytes int
	incoming    bool
}

// exchanges tells the trace of this rank's blocks, in a collective that has some for only a few ranks.
func (c *Comm) exchanges(receives, sends []Block) {
	if c.Trace() == nil {
		return
	}
	for side, blocks := range [...][]Block{sends, receives} {
		for _, b := range blocks {
			if b.Peer != call.NoRank {
				c.links = append(c.links, link{b.Peer, b.Len(), side == 1})
			}
		}
	}
}

// traceMessages shows all that a sparse collective takes from one rank to another as one message.
// So the trace knows whom each rank waits for. Both ends work out the same serial number.
func (c *Comm) traceMessages(ch *trace.Channel, rec *call.Record, s *engine.Schedule) {
	slices.SortStableFunc(c.links, func(a, b link) int { return cmp.Compare(a.peer, b.peer) })
	bytes := 0
	for i, l := range c.links {
		if bytes += l.bytes; i+1 < len(c.links) && c.links[i+1].peer == l.peer && c.links[i+1].incoming == l.incoming {
			continue
		}
		switch {
		case l.peer == c.rank:
		case l.incoming:
			ch.Exchanged(rec, trace.Received, l.peer, s.ChildID(c.rank), bytes)
		default:
			ch.Exchanged(rec, trace.Sent, l.peer, s.ChildID(l.peer), bytes)
		}
		bytes = 0
	}
}

// traceLinks is traceTraffic for a collective that has told the trace what it sends to each rank.
func (c *Comm) traceLinks(ch *trace.Channel, rec *call.Record) {
	for _, l := range c.links {
		ch.AddBytes(rec, l.bytes)
		ch.AddTraffic(l.peer, l.bytes)
	}
}

// traceTraffic notes whose data a collective takes to whom. That follows from what the
// call means, and not from the algorithm that serves it.
func (c *Comm) traceTraffic(ch *trace.Channel, rec *call.Record) {
	root, own := rec.Peer, rec.Count*rec.Type.Size
	switch {
	case c.inter != nil:
		c.traceLinks(ch, rec)
		return
	case rec.Kind == call.Alltoall:
		ch.AddBytes(rec, own*(c.Size()-1))
	case rec.Count != call.Unknown:
	case rec.Kind == call.Exchange, rec.Kind == call.Redistribute:
		c.traceLinks(ch, rec)
		return
	case rec.Kind == call.NewHalo, rec.Kind == call.GridHalo:
		own = 0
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
