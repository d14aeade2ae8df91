package engine

import (
	"github.com/tutti-mpi/tutti/internal/data/kernel"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/data/scratch"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/transport"
)

// A sendRecord lets a report name the line of a send that has long returned.
type sendRecord struct {
	context *Context
	call.Record
}

// address fills in the header of a user's message. In place of a root it
// carries the number of its sendRecord.
func (c *Context) address(h *transport.Header, rec *call.Record, size int) {
	if c.mixed && rec.Peer != call.NoRank && c.e.crossesToC(c.group.World(rec.Peer)) {
		recordAcross(rec)
	}
	sent := c.e.sends.next()
	sent.context, sent.Record = c, *rec
	h.Subject, h.Type, h.Tag, h.Call, h.Op, h.Frame = c.id, rec.Type.Signature, uint32(rec.Tag), call.Send, kernel.None, eagerFrame
	h.SetRootCount(int(c.e.sends.count%call.SendNumbers), rec.Count)
	if c.Trace != nil {
		c.Trace.Sent(rec, h.Root(), size)
	}
}

// Send sends src to rec.Peer, and returns when src may be reused.
func (c *Context) Send(rec *call.Record, src layout.Buffer) error {
	if err := c.enter(rec); err != nil {
		return err
	}
	e := c.e
	var err error
	if r := c.sendOrStart(rec, src); r != nil {
		_, err = r.await(rec)
	} else if e.keepUp(); e.halted {
		err = e.outcome(rec, errand{context: c}, witness)
	}
	e.unlock()
	return err
}

// sendOrStart needs no request for a message that leaves at once.
func (c *Context) sendOrStart(rec *call.Record, src layout.Buffer) *Request {
	e := c.e
	if rec.Peer == call.NoRank {
		return nil
	}
	c.address(&e.control, rec, src.Len())
	if !e.Strict() && e.sendAtOnce(c.group.World(rec.Peer), &e.control, src) {
		return nil
	}
	r := e.requests.get()
	r.header = e.control
	c.startSend(r, rec, src)
	return r
}

func (c *Context) startSend(r *Request, rec *call.Record, src layout.Buffer) {
	r.begin(c, rec)
	r.src, r.status = src, Status{}
	if c.e.Strict() {
		r.holdBuffer()
	}
	if rec.Peer == call.NoRank {
		c.e.finish(r)
		return
	}
	c.e.send(r, c.group.World(rec.Peer), !c.e.Strict() && !r.synchronous)
}

// Isend starts a Send in r.
func (c *Context) Isend(r *Request, rec *call.Record, src layout.Buffer) {
	if err := c.enter(rec); err != nil {
		r.Refused(err)
		return
	}
	c.address(&r.header, rec, src.Len())
	c.startSend(r, rec, src)
	c.e.keepUp()
	c.e.open.push(&r.inOpen, r)
	c.e.unlock()
}

// Recv receives into dst, or into what grow makes if that is not nil.
func (c *Context) Recv(rec *call.Record, dst layout.Buffer, grow func(size int) layout.Buffer) (Status, error) {
	if err := c.enter(rec); err != nil {
		return Status{}, err
	}
	status, err := c.recv(rec, dst, grow)
	c.e.unlock()
	return status, err
}

func (c *Context) recv(rec *call.Record, dst layout.Buffer, grow func(size int) layout.Buffer) (Status, error) {
	var other *transport.Frame
	if grow == nil && rec.Peer != call.NoRank && c.user.empty() && !c.e.Strict() {
		status, caught, f := c.catch(rec, dst)
		if other = f; caught {
			return status, nil
		}
	}
	r := c.e.requests.get()
	r.grow = grow
	if c.startRecv(r, rec, dst); r.done() {
		c.e.keepUp()
	}
	c.e.drop(other)
	return r.await(rec)
}

// wanted is the envelope of a receive or a probe.
func (c *Context) wanted(rec *call.Record) envelope {
	return envelope{int32(c.worldRank(rec.Peer)), int32(rec.Tag)}
}

func (c *Context) startRecv(r *Request, rec *call.Record, dst layout.Buffer) {
	r.begin(c, rec)
	if rec.Peer == call.NoRank {
		r.status = noStatus
		c.e.finish(r)
		return
	}
	r.dst, r.wants = dst, c.wanted(rec)
	if c.e.Strict() {
		r.holdBuffer()
	}
	if !c.e.halted {
		c.e.post(&c.user, r)
	}
}

// Irecv starts a Recv in r.
func (c *Context) Irecv(r *Request, rec *call.Record, dst layout.Buffer) {
	if err := c.enter(rec); err != nil {
		r.Refused(err)
		return
	}
	c.startRecv(r, rec, dst)
	c.e.open.push(&r.inOpen, r)
	c.e.unlock()
}

// Sendrecv sends src and receives into dst, which is src or lies apart from it.
func (c *Context) Sendrecv(recv *call.Record, dst layout.Buffer, send *call.Record, src layout.Buffer) (Status, error) {
	if src.Len() > 0 && layout.Same(dst, src) {
		spare := scratch.Get(src.Len())
		defer spare.Release()
		layout.Copy(layout.Slice(spare.Bytes), src)
		src = layout.Slice(spare.Bytes)
	}
	if err := c.enter(recv); err != nil {
		return Status{}, err
	}
	defer c.e.unlock()
	sending := c.sendOrStart(send, src)
	status, err := c.recv(recv, dst, nil)
	if err == nil && sending != nil {
		_, err = sending.await(send)
	}
	return status, err
}

// Probe describes the message that a Recv would get, and waits for one if asked.
func (c *Context) Probe(rec *call.Record, wait bool) (Status, bool, error) {
	if err := c.enter(rec); err != nil {
		return Status{}, false, err
	}
	defer c.e.unlock()
	if rec.Peer == call.NoRank {
		return noStatus, true, nil
	}
	m, err := c.probe(rec, wait)
	if m == nil {
		return Status{}, false, err
	}
	return c.statusOf(&m.arrival), true, nil
}

func (c *Context) probe(rec *call.Record, wait bool) (*message, error) {
	e := c.e
	find := func() *message {
		return c.user.unexpected.find(c.wanted(rec))
	}
	arrived := func() bool { return find() != nil }
	why := errand{context: c}
	if wait {
		e.await(arrived, rec, why)
	} else {
		e.poll(arrived)
	}
	if e.halted {
		return nil, e.outcome(rec, why, witness)
	}
	return find(), nil
}

func (c *Context) statusOf(a *arrival) Status {
	return Status{Source: c.group.Rank(int(a.source)), Tag: int(a.tag), Count: a.header.Count(), Bytes: a.size}
}

// suits reports whether a user's message holds elements of type t.
func (a *arrival) suits(t *layout.Type) bool {
	return a.size == 0 || a.header.Type.Matches(t.Signature) || t.Prefix != nil && a.header.Type.Matches(t.Prefix(a.size))
}

// admit reports whether a message suits the user's receive that it matched.
func (r *Request) admit(a *arrival) bool {
	c, t := r.context, r.record.Type
	r.status, r.serial = c.statusOf(a), uint32(a.header.Root())
	if c.mixed && c.e.crosses(int(a.source)) {
		if t = t.Across(); c.e.crossesToC(int(a.source)) && !r.countOwn(a.size) {
			return false
		}
	}
	if !a.suits(t) {
		return false
	}
	if r.grow != nil {
		r.dst = r.grow(a.size)
	}
	return a.size <= r.dst.Len()
}

// reject ends the job over a message that r does not admit.
func (r *Request) reject(a *arrival) {
	r.blamed = true
	if e := r.context.e; e.crosses(int(a.source)) {
		r.rejectAcross(a)
	} else {
		e.halt(Failure{Mismatch: r.context.clashOf(a, &r.record)})
	}
}
