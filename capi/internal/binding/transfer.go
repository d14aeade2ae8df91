package binding

import (
	"fmt"
	"runtime/debug"

	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
)

// A transfer is a send or a receive whose arguments have been checked.
type transfer struct {
	buffer
	role      *role
	mode      mode
	peer, tag int // as the core numbers them
	match     *engine.Match
	// wary is set for a receive that looks at its message before it takes it:
	// one whose errors must not end the job, whose buffer is sound only in part,
	// which does no harm if the message is short, or that may have to convert it.
	wary bool
}

type mode uint8

const (
	standard mode = iota + 1
	synchronous
	buffered
	copied // sent from a copy, since the buffer is received into
	receiving
)

func (c *communicator) checkRank(class int, name string, rank int, mend string) {
	if uint(rank) >= uint(c.Size()) {
		panic(c.noSuchRank(class, name, rank).advise("%s", mend))
	}
}

func (c *communicator) noSuchRank(class int, name string, rank int) *mistake {
	given, ranks := fmt.Sprint(rank), fmt.Sprintf("ranks are 0 to %d", c.Size()-1)
	if rank == MPI_ANY_SOURCE {
		given += " (MPI_ANY_SOURCE)"
	}
	if c.Size() == 1 {
		ranks = "only rank is 0"
	}
	return wrong(class, "%s is %s, but the communicator's %s", name, given, ranks)
}

// envelope checks a peer and a tag, and gives them as the core numbers them.
func (c *communicator) envelope(peer, tag int, receives bool) (int, int) {
	name := "dest"
	if receives {
		name = "source"
	}
	switch {
	case peer == MPI_PROC_NULL:
		peer = call.NoRank
	case peer == MPI_ANY_SOURCE && receives:
		peer = call.AnySource
	default:
		c.checkRank(MPI_ERR_RANK, name, peer, "Check that the job has enough ranks. At the end of a line of ranks, give MPI_PROC_NULL; in a ring, wrap with (rank + size) % size.")
	}
	if tag == MPI_ANY_TAG && receives {
		return peer, call.AnyTag
	} else if tag < 0 {
		panic(wrong(MPI_ERR_TAG, "the tag is %d", tag).advise("A tag is not negative. Only a receive or a probe may give MPI_ANY_TAG."))
	}
	return peer, tag
}

func (c *communicator) sending(m mode, r *role, buf Address, n int, h handle, dest, tag int) (t transfer) {
	t.buffer, t.role, t.mode = r.describe(buf, n, h), r, m
	if t.peer, t.tag = c.envelope(dest, tag, false); t.peer == call.NoRank {
		t.count = 0
	}
	t.check(r)
	return t
}

func (c *communicator) receiving(r *role, buf Address, n int, h handle, source, tag int) (t transfer) {
	t.buffer, t.role, t.mode = r.describe(buf, n, h), r, receiving
	if t.peer, t.tag = c.envelope(source, tag, true); t.peer == call.NoRank {
		t.count = 0
	}
	t.wary = !c.errhandler.Load().ends() || t.flaw(r) != nil || c.Mixed() && t.differsInGo()
	return t
}

// start starts a request's transfer.
func (r *request) start() {
	t, c := &r.transfer, r.comm
	r.rec.Type, r.rec.Count = t.core.Element, t.size()
	memory := t.memory()
	switch t.mode {
	case receiving:
		if t.wary {
			memory = layout.Buffer{}
			r.core.Into(r.land)
		}
		if t.match != nil {
			r.rec.Kind, r.rec.Peer, r.rec.Tag = call.Recv, t.match.Source, t.match.Tag
			t.match.Take(&r.core, &r.rec, memory)
		} else {
			c.Irecv(&r.core, &r.rec, memory, t.peer, t.tag)
		}
		return
	case buffered:
		r.sendBuffered()
		return
	case synchronous:
		r.core.Synchronous()
	case copied:
		spare := layout.Slice(make([]byte, t.size()))
		layout.Copy(spare, memory)
		memory = spare
	}
	if c.Crosses(t.peer) {
		memory = t.toGo(&r.rec, memory)
	}
	c.Isend(&r.core, &r.rec, memory, t.peer, t.tag)
}

// land is where a message goes that has matched a wary receive.
func (r *request) land(size int) layout.Buffer {
	if r.comm.Crosses(r.core.Source()) && r.transfer.differsInGo() {
		return r.landFromGo(size)
	}
	return r.landPacked(size)
}

func (r *request) landPacked(size int) layout.Buffer {
	t := &r.transfer
	reached := t.buffer
	if t.size() > 0 {
		reached.count = min(t.count, (size+t.t.Size-1)/t.t.Size)
	}
	debug.SetPanicOnFault(true) // on whichever goroutine makes progress
	if r.mistake = reached.flaw(t.role); r.mistake == nil && size <= t.size() {
		return reached.memory()
	}
	spill := make([]byte, size)
	if r.mistake == nil {
		r.spill = spill[:t.size()]
		r.mistake = wrong(MPI_ERR_TRUNCATE, "the message has %d bytes, and %s has room for %v, which are %d", size, t.role.buf, t.buffer, t.size()).
			advise("Give a longer buffer. MPI_Probe and MPI_Get_count tell a message's length beforehand.")
	}
	return layout.Slice(spill)
}

// carry makes a blocking call of a transfer that needs a request.
func (f *frame) carry(c *communicator, t *transfer, out statuses) {
	r := f.spareRequest(c)
	r.transfer = *t
	r.begin()
	r.wait(&r.rec)
	r.conclude(out).raise()
}

func (f *frame) send(c *communicator, t *transfer) {
	rec := f.rec
	rec.Type = t.core.Element
	memory := t.memory()
	if c.Crosses(t.peer) {
		memory = t.toGo(&rec, memory)
	}
	check(c.Send(&rec, memory, t.peer, t.tag))
}

func (f *frame) Send(buf Address, n int, h handle, dest, tag int, c *communicator) {
	t := c.sending(standard, sent, buf, n, h, dest, tag)
	f.send(c, &t)
}

func (f *frame) Ssend(buf Address, n int, h handle, dest, tag int, c *communicator) {
	t := c.sending(synchronous, sent, buf, n, h, dest, tag)
	f.carry(c, &t, MPI_STATUS_IGNORE)
}

func (f *frame) Bsend(buf Address, n int, h handle, dest, tag int, c *communicator) {
	t := c.sending(buffered, sent, buf, n, h, dest, tag)
	f.carry(c, &t, MPI_STATUS_IGNORE)
}

func (f *frame) Recv(buf Address, n int, h handle, source, tag int, c *communicator, out statuses) {
	t := c.receiving(received, buf, n, h, source, tag)
	if t.wary {
		f.carry(c, &t, out)
		return
	}
	f.rec.Type = t.core.Element
	found, err := c.Recv(&f.rec, t.memory(), t.peer, t.tag)
	check(err)
	out.setFrom(c, found)
}

// post starts a transfer for the program to wait for.
func (f *frame) post(c *communicator, t transfer, out ref) {
	out.need(out.name)
	r := f.spareRequest(c)
	r.transfer = t
	r.begin()
	r.publish(out)
}

func (f *frame) Isend(buf Address, n int, h handle, dest, tag int, c *communicator, out ref) {
	f.post(c, c.sending(standard, sent, buf, n, h, dest, tag), out)
}

func (f *frame) Issend(buf Address, n int, h handle, dest, tag int, c *communicator, out ref) {
	f.post(c, c.sending(synchronous, sent, buf, n, h, dest, tag), out)
}

func (f *frame) Ibsend(buf Address, n int, h handle, dest, tag int, c *communicator, out ref) {
	f.post(c, c.sending(buffered, sent, buf, n, h, dest, tag), out)
}

func (f *frame) Irecv(buf Address, n int, h handle, source, tag int, c *communicator, out ref) {
	f.post(c, c.receiving(received, buf, n, h, source, tag), out)
}

func (f *frame) SendInit(buf Address, n int, h handle, dest, tag int, c *communicator, out ref) {
	t := c.sending(standard, sent, buf, n, h, dest, tag)
	f.persist(c, out).transfer = t
}

func (f *frame) SsendInit(buf Address, n int, h handle, dest, tag int, c *communicator, out ref) {
	t := c.sending(synchronous, sent, buf, n, h, dest, tag)
	f.persist(c, out).transfer = t
}

func (f *frame) BsendInit(buf Address, n int, h handle, dest, tag int, c *communicator, out ref) {
	t := c.sending(buffered, sent, buf, n, h, dest, tag)
	f.persist(c, out).transfer = t
}

func (f *frame) RecvInit(buf Address, n int, h handle, source, tag int, c *communicator, out ref) {
	t := c.receiving(received, buf, n, h, source, tag)
	f.persist(c, out).transfer = t
}

// exchange sends and receives at once.
func (f *frame) exchange(c *communicator, send, recv *transfer, out statuses) {
	sending, receiving := f.spareRequest(c), f.spareRequest(c)
	sending.transfer, receiving.transfer = *send, *recv
	sending.begin()
	receiving.begin()
	receiving.wait(&receiving.rec)
	sending.wait(&sending.rec)
	sending.conclude(MPI_STATUS_IGNORE)
	receiving.conclude(out).raise()
}

func (f *frame) Sendrecv(sendbuf Address, sendcount int, sendtype handle, dest, sendtag int,
	recvbuf Address, recvcount int, recvtype handle, source, recvtag int, c *communicator, out statuses,
) {
	send := c.sending(standard, sendSide, sendbuf, sendcount, sendtype, dest, sendtag)
	recv := c.receiving(recvSide, recvbuf, recvcount, recvtype, source, recvtag)
	switch {
	case !recv.wary && !c.Mixed() && send.core.Element == recv.core.Element && !send.mayOverlap(recv.buffer):
		f.rec.Type = send.core.Element
		found, err := c.Sendrecv(&f.rec, recv.memory(), recv.peer, recv.tag, send.memory(), send.peer, send.tag)
		check(err)
		out.set(found, false)
		return
	case sendbuf == recvbuf || send.overlaps(recv.buffer):
		send.mode = copied // recvcount may be more than arrives, so an overlap proves no mistake
	}
	f.exchange(c, &send, &recv, out)
}

func (f *frame) SendrecvReplace(buf Address, n int, h handle, dest, sendtag, source, recvtag int, c *communicator, out statuses) {
	send, recv := c.sending(copied, sent, buf, n, h, dest, sendtag), c.receiving(received, buf, n, h, source, recvtag)
	f.exchange(c, &send, &recv, out)
}

// Isendrecv sends a copy, so that its request need only be the receive's.
func (f *frame) Isendrecv(sendbuf Address, sendcount int, sendtype handle, dest, sendtag int,
	recvbuf Address, recvcount int, recvtype handle, source, recvtag int, c *communicator, out ref,
) {
	send := c.sending(copied, sendSide, sendbuf, sendcount, sendtype, dest, sendtag)
	recv := c.receiving(recvSide, recvbuf, recvcount, recvtype, source, recvtag)
	sendDetached(c, &f.rec, send, 0)
	f.post(c, recv, out)
}

func (f *frame) IsendrecvReplace(buf Address, n int, h handle, dest, sendtag, source, recvtag int, c *communicator, out ref) {
	f.Isendrecv(buf, n, h, dest, sendtag, buf, n, h, source, recvtag, c, out)
}
