package binding

// This file holds the buffers that a program attaches for its buffered sends.

import (
	"cmp"
	"math"
	"sync/atomic"

	"github.com/tutti-mpi/tutti/capi/internal/shared"
	"github.com/tutti-mpi/tutti/internal/core/comm"
	"github.com/tutti-mpi/tutti/internal/diag/call"
)

// An attachment is such a buffer, as the program gave it.
type attachment struct {
	comm.SendBuffer
	address Address
	size    int
	maker   string // the call that attached it
}

// An attachmentPoint is that of a communicator, a session or the process.
type attachmentPoint struct{ atomic.Pointer[attachment] }

var (
	processBuffer attachmentPoint
	// unmetered is for the copies that other calls send.
	unmetered = attachment{SendBuffer: comm.SendBuffer{Size: math.MaxInt}}
)

// sendBuffer is the one that c's buffered sends use, or nil.
func (c *communicator) sendBuffer() *attachment {
	return cmp.Or(c.buffer.Load(), c.session.buffer.Load(), processBuffer.Load())
}

func (c *communicator) sendBuffered(b *attachment, rec *call.Record, t *transfer) {
	const advice = "Give %s room for all messages that may be under way, and MPI_BSEND_OVERHEAD for each."
	if t.peer == call.NoRank {
		return
	} else if b == nil && t.size() > 0 {
		panic(wrong(MPI_ERR_BUFFER, "no buffer is attached").advise(advice+" One from MPI_Comm_attach_buffer serves only its own communicator.", "MPI_Buffer_attach"))
	}
	memory := t.memory()
	if rec.Type, rec.Count = t.core.Element, t.size(); c.Crosses(t.peer) {
		memory = t.toGo(rec, memory)
	}
	b = cmp.Or(b, &unmetered)
	if room, sent := c.Bsend(&b.SendBuffer, t.size(), rec, memory, t.peer, t.tag); !sent {
		panic(wrong(MPI_ERR_BUFFER, "the message has %d bytes, and the attached buffer has room for %d", t.size(), room).advise(advice, b.maker))
	}
}

func (f *frame) attach(point *attachmentPoint, address Address, size int) {
	b := &attachment{SendBuffer: comm.SendBuffer{Size: math.MaxInt}, address: address, maker: f.rec.Name}
	if address != MPI_BUFFER_AUTOMATIC {
		f.checkLength(address, "buffer", size, 1, "the size, which is in bytes")
		b.Size, b.size = size, notNegative(MPI_ERR_ARG, "size", size)
	}
	if !point.CompareAndSwap(nil, b) {
		panic(wrong(MPI_ERR_BUFFER, "a buffer is attached already").advise("Detach it first."))
	}
}

func (f *frame) detach(point *attachmentPoint, addressOut Address, sizeOut ref) {
	f.flush(point)
	b := cmp.Or(point.Load(), new(attachment))
	pointerAt(addressOut, "buffer_addr").set(int(b.address))
	sizeOut.set(b.size)
	point.Store(nil)
}

// startFlush gives a request that is done when the messages have left that a buffer holds now.
func (f *frame) startFlush(point *attachmentPoint) *request {
	r := f.newRequest(f.comm)
	r.kind, r.active = flushRequest, true
	if b, rec := point.Load(), f.rec; b != nil && phase() == shared.Running {
		world.FlushBuffer(&r.core, &rec, &b.SendBuffer)
		r.needCompletion().finish = func() *mistake {
			world.SweepBuffered(&rec)
			return nil
		}
	}
	return r
}

func (f *frame) flush(point *attachmentPoint) {
	r := f.startFlush(point)
	r.wait(f.waiting(), MPI_STATUS_IGNORE)
	r.retire().raise()
}

func (f *frame) iflush(point *attachmentPoint, out ref) {
	needRunning()
	out.need(out.name)
	f.startFlush(point).publish(out)
}

func (f *frame) BufferAttach(address Address, size int) { f.attach(&processBuffer, address, size) }
func (f *frame) BufferDetach(addressOut Address, sizeOut ref) {
	f.detach(&processBuffer, addressOut, sizeOut)
}
func (f *frame) BufferFlush()         { f.flush(&processBuffer) }
func (f *frame) BufferIflush(out ref) { f.iflush(&processBuffer, out) }

func (f *frame) CommAttachBuffer(c *communicator, address Address, size int) {
	f.attach(&c.buffer, address, size)
}

func (f *frame) CommDetachBuffer(c *communicator, addressOut Address, sizeOut ref) {
	f.detach(&c.buffer, addressOut, sizeOut)
}

func (f *frame) CommFlushBuffer(c *communicator)           { f.flush(&c.buffer) }
func (f *frame) CommIflushBuffer(c *communicator, out ref) { f.iflush(&c.buffer, out) }

func (f *frame) SessionAttachBuffer(s *session, address Address, size int) {
	f.attach(&s.buffer, address, size)
}

func (f *frame) SessionDetachBuffer(s *session, addressOut Address, sizeOut ref) {
	f.detach(&s.buffer, addressOut, sizeOut)
}

func (f *frame) SessionFlushBuffer(s *session)           { f.flush(&s.buffer) }
func (f *frame) SessionIflushBuffer(s *session, out ref) { f.iflush(&s.buffer, out) }
