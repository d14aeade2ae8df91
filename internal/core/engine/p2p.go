package engine

// This file holds the program's own sends and receives. Their arguments have been
// checked, and the call.Record has the peer and the tag.

import (
	"github.com/tutti-mpi/tutti/internal/data/kernel"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/transport"
)

// Send returns when src may be reused.
func (c *Context) Send(rec *call.Record, src layout.Buffer) (err error) {
	e := c.engine
	e.lock()
	defer e.unlock()
	if !c.usable() {
		return c.whyUnusable(rec)
	}
	if !c.prepareAndTrySend(rec, src, OneWay) {
		_, err = c.startSend(rec, src, OneWay, 0).wait(rec)
	} else if e.helpRequests(); e.halted {
		err = c.errorAtEnd(rec, inProgressAtHalt)
	}
	return err
}

// Isend starts a send, as request r.
func (c *Context) Isend(r *Request, rec *call.Record, src layout.Buffer, mode SendMode) {
	e := c.engine
	e.lock()
	defer e.unlock()
	if !c.usable() {
		r.Fail(c.whyUnusable(rec))
		return
	}
	if c.prepareAndTrySend(rec, src, mode) {
		op := c.newOperation(rec)
		op.number = e.recentSends.count
		if r.attach(op); e.pollIsDue() {
			e.drain(inPassing)
		}
		return
	}
	var sample layout.Sample
	if mode != Copied {
		sample = src.Sample()
	}
	op := c.startSend(rec, src, mode, sample)
	r.attach(op)
	route := e.link.Route(c.peers.World(rec.Peer))
	long := src.Len() > route.Eager && !route.Direct
	if long && sample != 0 && rec.Site.InC() {
		op.own.checks.late = &lateCheck{src, e.counts.Received}
	}
	if long && !op.own.send.offered { // so the receiver cannot finish alone
		e.progressLong()
	} else {
		e.drain(inPassing)
	}
}

// prepareAndTrySend makes the header of a message, and sends that message if it is short and
// nothing is in its way, which needs no operation. If it returns false, startSend must follow,
// and finds the header in e.header.
func (c *Context) prepareAndTrySend(rec *call.Record, src layout.Buffer, mode SendMode) bool {
	if rec.Peer == call.NoRank {
		return true
	}
	e, h, to := c.engine, &c.engine.header, c.peers.World(rec.Peer)
	if c.mixed && e.crossesToC(to) {
		recordAcross(rec)
	}
	sent := e.recentSends.next()
	sent.context = c
	sent.Record = *rec
	h.Subject, h.Type, h.Tag = c.id, rec.Type.Signature, uint32(rec.Tag)
	h.Call, h.Op, h.Frame, h.Nonblocking = call.Send, kernel.None, eagerFrame, false
	// In place of a root, the header has the number of the message's sendRecord.
	h.SetRootCount(int(e.recentSends.count%call.SendNumbers), rec.Count)
	if c.Trace != nil {
		c.Trace.Sent(rec, h.Root(), src.Len())
	}
	return !e.Strict() && e.trySendEagerly(to, h, src, mode)
}

// startSend takes a sample of src if the program goes on meanwhile and so could change it, and otherwise 0.
func (c *Context) startSend(rec *call.Record, src layout.Buffer, mode SendMode, sample layout.Sample) *operation {
	e, op := c.engine, c.newOperation(rec)
	if op.number = e.recentSends.count; sample != 0 {
		op.needOwn().checks.sample = sample
	}
	if e.Strict() && mode != Copied {
		op.watchRead(src)
	}
	e.sendOrQueue(op, c.peers.World(rec.Peer), &e.header, src, mode)
	return op
}

// A sendRecord lets a report name the line of a send that has long returned.
type sendRecord struct {
	context *Context
	call.Record
}

// An Allocator gives a receive its buffer once a message has matched it. It runs under
// the engine's lock, on any goroutine, and so does filled when the message is in dst.
// filled may be nil.
type Allocator func(source, bytes int) (dst layout.Buffer, filled func())

// Recv receives into dst, or into what allocate gives if that is not nil.
func (c *Context) Recv(rec *call.Record, dst layout.Buffer, allocate Allocator) (Status, error) {
	e := c.engine
	e.lock()
	defer e.unlock()
	if !c.usable() {
		return Status{}, c.whyUnusable(rec)
	}
	if allocate == nil {
		return c.recvNext(rec, dst)
	}
	return c.recv(rec, dst, allocate, nil)
}

// recv is a blocking receive by the usual path. f is a frame that is waiting for dispatch, if any.
func (c *Context) recv(rec *call.Record, dst layout.Buffer, allocate Allocator, f *transport.Frame) (Status, error) {
	op := c.startRecv(rec, dst, allocate)
	if f != nil {
		c.engine.dispatch(f)
	} else if op.pending == 0 {
		c.engine.helpRequests()
	}
	return op.wait(rec)
}

// Irecv starts a Recv, as request r.
func (c *Context) Irecv(r *Request, rec *call.Record, dst layout.Buffer, allocate Allocator) {
	e := c.engine
	e.lock()
	defer e.unlock()
	if !c.usable() {
		r.Fail(c.whyUnusable(rec))
		return
	}
	op := c.startRecv(rec, dst, allocate)
	e.recentReceives.add(op, dst)
	if r.attach(op); op.pending > 0 && dst.Len() > longMessage {
		e.progressLong()
	}
}

// longMessage is the length beyond which a message takes much longer than waking a thread
// does, so that the progress goroutine is worth waking. The Route decides on the protocol.
const longMessage = 64 << 10

func (c *Context) startRecv(rec *call.Record, dst layout.Buffer, allocate Allocator) *operation {
	op := c.newOperation(rec)
	if rec.Peer == call.NoRank {
		op.needOwn().status = noMessage.pack()
	} else if r := c.newUserReceive(op, dst, allocate); r != nil {
		r.want = c.envelopeOf(rec)
		c.engine.post(&c.user, r)
	}
	return op
}

// newUserReceive is nil if op has failed, as dst is in use.
func (c *Context) newUserReceive(op *operation, dst layout.Buffer, allocate Allocator) *receive {
	if c.engine.Strict() && !op.claim(dst) {
		return nil
	}
	m := op.needOwn()
	m.receive.dst, m.allocate = dst, allocate
	op.pending++
	return &m.receive
}

// envelopeOf is what a receive or a probe wants.
func (c *Context) envelopeOf(rec *call.Record) envelope {
	return envelope{int32(c.worldRank(rec.Peer)), int32(rec.Tag)}
}

// Sendrecv sends src and receives into dst, which is src or lies apart from it.
func (c *Context) Sendrecv(recv *call.Record, dst layout.Buffer, send *call.Record, src layout.Buffer) (Status, error) {
	e := c.engine
	e.lock()
	defer e.unlock()
	if !c.usable() {
		return Status{}, c.whyUnusable(recv)
	}
	mode := Standard
	if layout.Same(dst, src) {
		mode = Copied
	}
	if c.prepareAndTrySend(send, src, mode) {
		return c.recvNext(recv, dst)
	}
	sending := c.startSend(send, src, mode, 0)
	status, recvErr := c.recvNext(recv, dst)
	if _, err := sending.wait(send); recvErr == nil {
		return status, err
	}
	return status, recvErr
}
