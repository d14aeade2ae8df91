package comm

import (
	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/fault"
)

// address completes and checks the record of a send, a receive or a probe.
func (c *Comm) address(rec *call.Record, kind call.Kind, buf layout.Buffer, peer, tag int) error {
	if c == nil {
		return onNil(rec)
	}
	rec.Kind, rec.Peer, rec.Tag = kind, peer, tag
	if rec.Count == 0 {
		rec.Count = count(rec, buf)
	}
	p := c.checkEnvelope(rec)
	if p == nil && kind == call.Recv {
		p = checkWritable(buf)
	}
	if p != nil {
		return c.Refuse(rec, p)
	}
	return nil
}

// Send returns when src may be reused.
func (c *Comm) Send(rec *call.Record, src layout.Buffer, to, tag int) error {
	if err := c.address(rec, call.Send, src, to, tag); err != nil {
		return err
	}
	if c.Trace() != nil {
		return c.sendTraced(rec, src)
	}
	return c.context.Send(rec, src)
}

// Recv takes a message that fits in dst.
func (c *Comm) Recv(rec *call.Record, dst layout.Buffer, from, tag int) (engine.Status, error) {
	if err := c.address(rec, call.Recv, dst, from, tag); err != nil {
		return engine.Status{}, err
	}
	if c.Trace() != nil {
		return c.recvTraced(rec, dst, nil)
	}
	return c.context.Recv(rec, dst, nil)
}

// RecvNew takes a message into the buffer that grow makes for its bytes.
func (c *Comm) RecvNew(rec *call.Record, grow Maker, from, tag int) (engine.Status, error) {
	rec.Count = call.Unknown
	if err := c.address(rec, call.Recv, layout.Buffer{}, from, tag); err != nil {
		return engine.Status{}, err
	}
	return c.recvTraced(rec, layout.Buffer{}, grow)
}

// Sendrecv sends and receives at once.
func (c *Comm) Sendrecv(rec *call.Record, dst layout.Buffer, from, recvTag int, src layout.Buffer, to, sendTag int) (engine.Status, error) {
	send := *rec
	if err := c.address(&send, call.Send, src, to, sendTag); err != nil {
		return engine.Status{}, err
	}
	if err := c.address(rec, call.Recv, dst, from, recvTag); err != nil {
		return engine.Status{}, err
	}
	if p := checkApart(dst, src); p != nil && from != call.NoRank && to != call.NoRank {
		return engine.Status{}, c.Refuse(rec, p)
	}
	if c.Trace() != nil {
		return c.sendrecvTraced(rec, dst, &send, src)
	}
	return c.context.Sendrecv(rec, dst, &send, src)
}

// Isend starts a Send in r.
func (c *Comm) Isend(r *engine.Request, rec *call.Record, src layout.Buffer, to, tag int) {
	if err := c.address(rec, call.Send, src, to, tag); err != nil {
		r.Refused(err)
		return
	}
	span := c.Trace().Begin(rec)
	c.context.Isend(r, rec, src)
	span.End()
}

// Irecv starts a Recv in r.
func (c *Comm) Irecv(r *engine.Request, rec *call.Record, dst layout.Buffer, from, tag int) {
	if err := c.address(rec, call.Recv, dst, from, tag); err != nil {
		r.Refused(err)
		return
	}
	span := c.Trace().Begin(rec)
	c.context.Irecv(r, rec, dst)
	span.End()
}

// Probe describes the message that a Recv would get, and waits for one if asked.
func (c *Comm) Probe(rec *call.Record, from, tag int, wait bool) (engine.Status, bool, error) {
	if err := c.address(rec, call.Probe, layout.Buffer{}, from, tag); err != nil {
		return engine.Status{}, false, err
	}
	span := c.Trace().Begin(rec)
	status, found, err := c.context.Probe(rec, wait)
	span.End()
	return status, found, err
}

// OneRank is the engine that serves n requests, which at gives, or nil. It is an
// error if there are several.
func OneRank(rec *call.Record, n int, at func(int) *engine.Request) (*engine.Engine, error) {
	var e *engine.Engine
	for i := range n {
		switch r := at(i); {
		case r == nil || r.Engine() == nil:
		case e == nil:
			e = r.Engine()
		case e != r.Engine():
			return nil, at(i).Refuse(rec, fault.Found(fault.ErrUsage, "the requests belong to different ranks").
				Advise("Each rank waits for its own requests. Goroutine ranks share package-level and captured variables."))
		}
	}
	return e, nil
}
