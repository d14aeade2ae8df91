package comm

import (
	"math"

	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
)

// setMessage completes the record of a send, a receive or a probe.
func setMessage(rec *call.Record, kind call.Kind, buf layout.Buffer, peer, tag int) {
	if rec.Kind, rec.Peer, rec.Tag = kind, peer, tag; rec.Count == 0 {
		rec.Count = count(rec, buf)
	}
}

// plainlyRight is true of most messages, and cheap enough to inline. Others go to checkMessage.
func (c *Comm) plainlyRight(rec *call.Record, buf layout.Buffer) bool {
	return c != nil && c.hasPeer(rec.Peer) && uint(rec.Tag) <= math.MaxInt32 && rec.Type.Problem == nil &&
		(rec.Kind == call.Send || buf.Contiguous())
}

func (c *Comm) checkMessage(rec *call.Record, buf layout.Buffer) error {
	if c == nil {
		return onNil(rec)
	}
	p := c.checkEnvelope(rec)
	if p == nil && rec.Kind == call.Recv {
		p = checkWritable(buf)
	}
	if p != nil {
		return c.Refuse(rec, p)
	}
	return nil
}

// Send returns when src may be reused.
func (c *Comm) Send(rec *call.Record, src layout.Buffer, to, tag int) error {
	if setMessage(rec, call.Send, src, to, tag); !c.plainlyRight(rec, src) {
		if err := c.checkMessage(rec, src); err != nil {
			return err
		}
	}
	span := c.Trace().Begin(rec)
	err := c.context.Send(rec, src)
	span.End()
	return err
}

// Recv takes a message that fits in dst.
func (c *Comm) Recv(rec *call.Record, dst layout.Buffer, from, tag int) (engine.Status, error) {
	if setMessage(rec, call.Recv, dst, from, tag); !c.plainlyRight(rec, dst) {
		if err := c.checkMessage(rec, dst); err != nil {
			return engine.Status{}, err
		}
	}
	span := c.Trace().Begin(rec)
	status, err := c.context.Recv(rec, dst, nil)
	span.End()
	return status, err
}

// RecvNew takes a message of any length into the buffer that allocate gives.
func (c *Comm) RecvNew(rec *call.Record, allocate engine.Allocator, from, tag int) (engine.Status, error) {
	rec.Count = call.Unknown
	if setMessage(rec, call.Recv, layout.Buffer{}, from, tag); !c.plainlyRight(rec, layout.Buffer{}) {
		if err := c.checkMessage(rec, layout.Buffer{}); err != nil {
			return engine.Status{}, err
		}
	}
	defer c.Trace().Begin(rec).End()
	return c.context.Recv(rec, layout.Buffer{}, allocate)
}

// Sendrecv sends and receives at once.
func (c *Comm) Sendrecv(rec *call.Record, dst layout.Buffer, from, recvTag int, src layout.Buffer, to, sendTag int) (engine.Status, error) {
	send := *rec
	if setMessage(&send, call.Send, src, to, sendTag); !c.plainlyRight(&send, src) {
		if err := c.checkMessage(&send, src); err != nil {
			return engine.Status{}, err
		}
	}
	if setMessage(rec, call.Recv, dst, from, recvTag); !c.plainlyRight(rec, dst) {
		if err := c.checkMessage(rec, dst); err != nil {
			return engine.Status{}, err
		}
	}
	if p := checkApart(dst, src); p != nil && from != call.NoRank && to != call.NoRank {
		return engine.Status{}, c.Refuse(rec, p)
	}
	span := c.Trace().Begin(&send)
	rec.SpanID = send.SpanID // both are parts of one call
	c.Trace().Begin(rec)
	status, err := c.context.Sendrecv(rec, dst, &send, src)
	span.End()
	return status, err
}

// Isend starts a send, as request r.
func (c *Comm) Isend(r *engine.Request, rec *call.Record, src layout.Buffer, to, tag int, mode engine.SendMode) {
	if setMessage(rec, call.Send, src, to, tag); !c.plainlyRight(rec, src) {
		if err := c.checkMessage(rec, src); err != nil {
			r.Fail(err)
			return
		}
	}
	span := c.Trace().Begin(rec)
	c.context.Isend(r, rec, src, mode)
	span.End()
}

// Irecv starts a receive, as request r, into dst or into what allocate gives if that is not nil.
func (c *Comm) Irecv(r *engine.Request, rec *call.Record, dst layout.Buffer, allocate engine.Allocator, from, tag int) {
	if setMessage(rec, call.Recv, dst, from, tag); !c.plainlyRight(rec, dst) {
		if err := c.checkMessage(rec, dst); err != nil {
			r.Fail(err)
			return
		}
	}
	span := c.Trace().Begin(rec)
	c.context.Irecv(r, rec, dst, allocate)
	span.End()
}

// Probe describes the message that a Recv would get, and waits for one if asked.
func (c *Comm) Probe(rec *call.Record, from, tag int, wait bool) (engine.Status, bool, error) {
	if setMessage(rec, call.Probe, layout.Buffer{}, from, tag); !c.plainlyRight(rec, layout.Buffer{}) {
		if err := c.checkMessage(rec, layout.Buffer{}); err != nil {
			return engine.Status{}, false, err
		}
	}
	span := c.Trace().Begin(rec)
	status, found, err := c.context.Probe(rec, wait)
	span.End()
	return status, found, err
}

// Mprobe is a Probe, but not from NoRank, that sets the message aside.
func (c *Comm) Mprobe(rec *call.Record, from, tag int, wait bool) (*engine.Match, error) {
	if setMessage(rec, call.Probe, layout.Buffer{}, from, tag); !c.plainlyRight(rec, layout.Buffer{}) {
		if err := c.checkMessage(rec, layout.Buffer{}); err != nil {
			return nil, err
		}
	}
	defer c.Trace().Begin(rec).End()
	return c.context.Mprobe(rec, wait)
}

// OpenPartitioned makes one end of a partitioned communication, of kind call.Psend or call.Precv. Its arguments have been checked.
func (c *Comm) OpenPartitioned(rec *call.Record, kind call.Kind, buf layout.Buffer, partitions, peer, tag int) *engine.Partitioned {
	opened := *rec
	setMessage(&opened, kind, buf, peer, tag)
	return c.context.OpenPartitioned(&opened, buf, partitions)
}

// StartGeneralized makes r a request that only the program completes.
func (c *Comm) StartGeneralized(r *engine.Request, rec *call.Record) {
	c.context.StartGeneralized(r, rec)
}
