package binding

import (
	"cmp"
	"fmt"

	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/core/replay"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
)

// A transfer is a send or a receive whose arguments have been checked.
type transfer struct {
	buffer
	role         *role
	mode         mode
	peer, tag    int // as the core numbers them
	match        *engine.Match
	needsLanding bool
	misfit       *misfit // of a receive's whole buffer, which a short message may yet fit
}

type mode uint8

const (
	standard mode = iota + 1
	synchronous
	buffered
	copied // the buffer may be overwritten as soon as the send has started
	receiving
)

func (c *communicator) checkRank(class int, name string, rank int, mend string) {
	if uint(rank) >= uint(c.Peers()) {
		panic(c.noSuchRank(class, name, rank).advise("%s", mend))
	}
}

func (c *communicator) noSuchRank(class int, name string, rank int) *mistake {
	given, owner, ranks := fmt.Sprint(rank), "communicator", fmt.Sprintf("ranks are 0 to %d", c.Peers()-1)
	if constant, special := map[int]string{MPI_ANY_SOURCE: "MPI_ANY_SOURCE", MPI_ROOT: "MPI_ROOT"}[rank]; special {
		given += " (" + constant + ")"
	}
	if c.Peers() == 1 {
		ranks = "only rank is 0"
	}
	if c.IsInter() {
		owner = "remote group"
	}
	return wrong(class, "%s is %s, but the %s's %s", name, given, owner, ranks)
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
	case c.IsInter():
		c.checkRank(MPI_ERR_RANK, name, peer, "On an intercommunicator, it is a rank of the other group. MPI_Comm_remote_size counts those.")
	default:
		c.checkRank(MPI_ERR_RANK, name, peer, "Check that the job has enough ranks. At the end of a line of ranks, give MPI_PROC_NULL; "+
			"in a ring, the neighbours are (rank + 1) % size and (rank + size - 1) % size.")
	}
	if tag == MPI_ANY_TAG && receives {
		return peer, call.AnyTag
	} else if tag < 0 {
		panic(wrong(MPI_ERR_TAG, "the tag is %d", tag).advise("A tag is not negative. Only a receive or a probe may give MPI_ANY_TAG."))
	}
	return peer, tag
}

func (f *frame) sending(c *communicator, m mode, r *role, buf Address, n int, h handle, dest, tag int) (t transfer) {
	t.buffer, t.role, t.mode = r.describe(buf, n, h), r, m
	if t.peer, t.tag = c.envelope(dest, tag, false); t.peer == call.NoRank {
		t.count = 0
	}
	f.check(t.buffer, r)
	return t
}

func (f *frame) receiving(c *communicator, r *role, buf Address, n int, h handle, source, tag int) (t transfer) {
	t.buffer, t.role, t.mode = r.describe(buf, n, h), r, receiving
	if t.peer, t.tag = c.envelope(source, tag, true); t.peer == call.NoRank {
		t.count = 0
	}
	if !f.plainlyFits(t.buffer, r) {
		if t.misfit = f.inspection(r, buf).inspect(t.buffer); t.misfit != nil && t.misfit.isQuestionable() {
			f.origin.warn(t.misfit)
			t.misfit = nil
		}
	}
	t.needsLanding = t.misfit != nil || t.overlapsItself() || c.Mixed() && t.differsInGo()
	return t
}

// startTransfer starts t as r. rec is the call's.
func (r *request) startTransfer(rec *call.Record, t *transfer) {
	rec.Type, rec.Count = t.core.Element, t.size()
	switch t.mode {
	case receiving:
		r.startReceive(rec, t)
	case buffered: // r itself is done
		r.comm.sendBuffered(r.comm.sendBuffer(), rec, t)
	default:
		memory := t.memory()
		if r.comm.Crosses(t.peer) {
			memory = t.toGo(rec, memory)
		}
		r.comm.Isend(&r.core, rec, memory, t.peer, t.tag, sendModes[t.mode])
	}
	r.active = true
	r.use(t.bounds())
}

var sendModes = [...]engine.SendMode{standard: engine.Standard, synchronous: engine.Synchronous, copied: engine.Copied}

func (r *request) startReceive(rec *call.Record, t *transfer) {
	var allocate engine.Allocator
	memory := t.memory()
	if r.kind, r.mayBeFreed = receiveRequest, t.peer == call.NoRank; t.needsLanding {
		l := &landing{transfer: *t, comm: r.comm, origin: r.origin}
		memory, allocate, r.completion = layout.Buffer{}, l.allocate, &completion{finish: l.outcome, landing: l}
	}
	if t.match == nil {
		r.comm.Irecv(&r.core, rec, memory, allocate, t.peer, t.tag)
		return
	}
	rec.Kind, rec.Peer, rec.Tag = call.Recv, t.match.Source, t.match.Tag
	t.match.Irecv(&r.core, rec, memory, allocate)
}

// transferAndWait makes a blocking call of a transfer that needs a request.
func (f *frame) transferAndWait(c *communicator, t *transfer, out statuses) {
	r := f.newRequest(c)
	r.startTransfer(&f.rec, t)
	r.wait(&f.rec, out)
	r.retire().raise()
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
	t := f.sending(c, standard, sent, buf, n, h, dest, tag)
	if f.recorder != nil {
		f.recordTransfer(replay.Blocking, c, &t, MPI_STATUS_IGNORE)
		f.recorder.refuseIf(c.Engine().InFragments(t.size()))
	}
	f.send(c, &t)
}

func (f *frame) Ssend(buf Address, n int, h handle, dest, tag int, c *communicator) {
	t := f.sending(c, synchronous, sent, buf, n, h, dest, tag)
	f.transferAndWait(c, &t, MPI_STATUS_IGNORE)
}

func (f *frame) Bsend(buf Address, n int, h handle, dest, tag int, c *communicator) {
	t := f.sending(c, buffered, sent, buf, n, h, dest, tag)
	f.transferAndWait(c, &t, MPI_STATUS_IGNORE)
}

func (f *frame) Recv(buf Address, n int, h handle, source, tag int, c *communicator, out statuses) {
	t := f.receiving(c, received, buf, n, h, source, tag)
	if f.recorder != nil {
		f.recordTransfer(replay.Blocking, c, &t, out)
	}
	if t.needsLanding {
		f.transferAndWait(c, &t, out)
		return
	}
	f.rec.Type = t.core.Element
	found, err := c.Recv(&f.rec, t.memory(), t.peer, t.tag)
	out.setFrom(c, found)
	check(err)
}

// post starts a transfer for the program to wait for.
func (f *frame) post(c *communicator, t transfer, out ref) {
	out.need(out.name)
	if t.outlive(); f.recorder != nil {
		f.recordRequest(c, &t, out)
	}
	r := f.newRequest(c)
	r.startTransfer(&f.rec, &t)
	r.publish(out)
}

func (f *frame) Isend(buf Address, n int, h handle, dest, tag int, c *communicator, out ref) {
	f.post(c, f.sending(c, standard, sent, buf, n, h, dest, tag), out)
}

func (f *frame) Issend(buf Address, n int, h handle, dest, tag int, c *communicator, out ref) {
	f.post(c, f.sending(c, synchronous, sent, buf, n, h, dest, tag), out)
}

func (f *frame) Ibsend(buf Address, n int, h handle, dest, tag int, c *communicator, out ref) {
	f.post(c, f.sending(c, buffered, sent, buf, n, h, dest, tag), out)
}

func (f *frame) Irecv(buf Address, n int, h handle, source, tag int, c *communicator, out ref) {
	f.post(c, f.receiving(c, received, buf, n, h, source, tag), out)
}

func (f *frame) SendInit(buf Address, n int, h handle, dest, tag int, c *communicator, out ref) {
	t := f.sending(c, standard, sent, buf, n, h, dest, tag)
	f.persist(c, &persistentCall{transfer: t}, out)
}

func (f *frame) SsendInit(buf Address, n int, h handle, dest, tag int, c *communicator, out ref) {
	t := f.sending(c, synchronous, sent, buf, n, h, dest, tag)
	f.persist(c, &persistentCall{transfer: t}, out)
}

func (f *frame) BsendInit(buf Address, n int, h handle, dest, tag int, c *communicator, out ref) {
	t := f.sending(c, buffered, sent, buf, n, h, dest, tag)
	f.persist(c, &persistentCall{transfer: t}, out)
}

func (f *frame) RecvInit(buf Address, n int, h handle, source, tag int, c *communicator, out ref) {
	t := f.receiving(c, received, buf, n, h, source, tag)
	t.outlive()
	f.persist(c, &persistentCall{transfer: t}, out)
}

// exchange sends and receives at once.
func (f *frame) exchange(c *communicator, send, recv *transfer, out statuses) {
	sending, sendRec := f.newRequest(c), f.rec
	receiving, recvRec := f.newRequest(c), f.rec
	sending.startTransfer(&sendRec, send)
	receiving.startTransfer(&recvRec, recv)
	receiving.wait(&recvRec, out)
	sending.wait(&sendRec, MPI_STATUS_IGNORE)
	cmp.Or(receiving.retire(), sending.retire()).raise()
}

func (f *frame) Sendrecv(sendbuf Address, sendcount int, sendtype handle, dest, sendtag int,
	recvbuf Address, recvcount int, recvtype handle, source, recvtag int, c *communicator, out statuses,
) {
	if f.crossing.Replayed > 0 {
		dest = MPI_PROC_NULL
	}
	send := f.sending(c, standard, sendSide, sendbuf, sendcount, sendtype, dest, sendtag)
	recv := f.receiving(c, recvSide, recvbuf, recvcount, recvtype, source, recvtag)
	switch {
	case !recv.needsLanding && !c.Mixed() && send.core.Element == recv.core.Element && !send.mayOverlap(recv.buffer):
		if f.rec.Type = send.core.Element; f.recorder != nil {
			f.recordTransfer(replay.Blocking, c, &send, out)
			f.recordTransfer(replay.Blocking, c, &recv, out)
		}
		found, err := c.Sendrecv(&f.rec, recv.memory(), recv.peer, recv.tag, send.memory(), send.peer, send.tag)
		out.set(found, false)
		check(err)
		return
	case sendbuf == recvbuf || send.overlaps(recv.buffer):
		send.mode = copied // recvcount may be more than arrives, so an overlap need do no harm
	}
	recv.checkApartFrom(&send)
	f.exchange(c, &send, &recv, out)
}

func (f *frame) SendrecvReplace(buf Address, n int, h handle, dest, sendtag, source, recvtag int, c *communicator, out statuses) {
	send, recv := f.sending(c, copied, sent, buf, n, h, dest, sendtag), f.receiving(c, received, buf, n, h, source, recvtag)
	f.exchange(c, &send, &recv, out)
}

func (f *frame) Isendrecv(sendbuf Address, sendcount int, sendtype handle, dest, sendtag int,
	recvbuf Address, recvcount int, recvtype handle, source, recvtag int, c *communicator, out ref,
) {
	send := f.sending(c, copied, sendSide, sendbuf, sendcount, sendtype, dest, sendtag)
	recv := f.receiving(c, recvSide, recvbuf, recvcount, recvtype, source, recvtag)
	recv.checkApartFrom(&send)
	f.postExchange(c, send, recv, out)
}

func (f *frame) IsendrecvReplace(buf Address, n int, h handle, dest, sendtag, source, recvtag int, c *communicator, out ref) {
	f.postExchange(c, f.sending(c, copied, sent, buf, n, h, dest, sendtag), f.receiving(c, received, buf, n, h, source, recvtag), out)
}

// postExchange sends a copy, so that its request need only be the receive's.
func (f *frame) postExchange(c *communicator, send, recv transfer, out ref) {
	c.sendBuffered(&unmetered, new(f.rec), &send)
	f.post(c, recv, out)
}
