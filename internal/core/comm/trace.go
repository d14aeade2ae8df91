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

// The calls whose speed matters most turn off to these, and pay only for that branch.

func (c *Comm) sendTraced(rec *call.Record, src layout.Buffer) error {
	defer c.Trace().Begin(rec).End()
	return c.context.Send(rec, src)
}

func (c *Comm) recvTraced(rec *call.Record, dst layout.Buffer, grow Maker) (engine.Status, error) {
	defer c.Trace().Begin(rec).End()
	return c.context.Recv(rec, dst, grow)
}

func (c *Comm) sendrecvTraced(recv *call.Record, dst layout.Buffer, send *call.Record, src layout.Buffer) (engine.Status, error) {
	defer c.Trace().Begin(send).End()
	recv.SpanID = send.SpanID
	c.Trace().Begin(recv)
	return c.context.Sendrecv(recv, dst, send, src)
}

func (c *Comm) runTraced(rec *call.Record, work func() *fault.Problem) error {
	defer c.Trace().Begin(rec).End()
	rec.Wrapped = true
	err := c.run(rec, func() *fault.Problem {
		p := work()
		if p == nil && !c.team.Failed() {
			c.account(rec)
		}
		clear(c.parts[1])
		c.parts[1] = c.parts[1][:0]
		return p
	})
	rec.Wrapped = false
	return err
}

// gives tells the trace of a ragged collective what this rank sends or, where only
// the root does, gets.
func (c *Comm) gives(parts ...layout.Buffer) {
	if c.Trace() != nil {
		c.parts[1] = append(c.parts[1], parts...)
	}
}

// account notes whose data a collective takes to whom. That follows from what the
// call means, and not from the algorithm that serves it.
func (c *Comm) account(rec *call.Record) {
	ch, root := c.Trace(), rec.Peer
	parts := c.parts[1]
	if len(parts) == 0 {
		parts = c.parts[0]
	}
	own := rec.Count * rec.Type.Size
	switch {
	case rec.Kind == call.Alltoall:
		ch.AddBytes(rec, own*(c.Size()-1))
	case rec.Count != call.Unknown:
	case rec.Kind == call.ExactSum:
		own = 8
	case rec.Kind == call.Alltoallv, rec.Kind == call.AlltoallSlices, rec.Kind == call.AlltoallObjects:
		own = 0
		for _, part := range parts {
			own += part.Len()
		}
	case len(parts) == 1:
		own = parts[0].Len()
	default:
		own = parts[c.rank].Len()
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
			for to, part := range parts {
				ch.AddTraffic(to, part.Len())
			}
		}
	}
}
