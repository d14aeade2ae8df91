package binding

import (
	"sync/atomic"

	"github.com/tutti-mpi/tutti/capi/internal/shared"
	"github.com/tutti-mpi/tutti/internal/core/comm"
	"github.com/tutti-mpi/tutti/internal/core/graph"
	"github.com/tutti-mpi/tutti/internal/core/grid"
	"github.com/tutti-mpi/tutti/internal/diag/call"
)

type communicator struct {
	*comm.Comm
	state      atomic.Int32
	freed      atomic.Bool // by the program, or with its session
	session    *session
	handle     handle
	grid       *grid.Grid   // nil unless it is Cartesian
	graph      *graph.Graph // nil unless it is from MPI_Graph_create
	errhandler atomic.Pointer[errhandler]
	name       locked[string]
	attributes attributes
	buffer     attachmentPoint
	// users are its handle and the persistent requests that may yet start on it.
	users  atomic.Int64
	ragged [2]ragged // for what a collective sends, and what it receives
	sorted []buffer  // for checkDisjoint
	// checkedArrays is for checkPerPeer. Like ragged it needs no lock, as a communicator's collectives come one at a time.
	checkedArrays [64]uint32
}

// The states of a communicator.
const (
	commUsable  = iota
	commPending // until the program has seen its MPI_Comm_idup done
	commEnded   // with its session
)

func newCommunicator(core *comm.Comm, s *session, h *errhandler) *communicator {
	c := &communicator{Comm: core, session: s}
	c.setErrhandler(h)
	c.users.Store(1)
	return c
}

// findComm is nil for a handle that is not valid now.
func findComm(h handle) *communicator {
	switch {
	case phase() != shared.Running:
		return nil
	case h != MPI_COMM_WORLD && h != MPI_COMM_SELF:
		return comms.find(h)
	case facts.WorldPhase.Load() != shared.Running:
		return nil
	case h == MPI_COMM_WORLD:
		return world
	}
	return self
}

// use is the communicator that a call was given.
func (f *frame) use(h handle) *communicator {
	c := findComm(h)
	if c == nil || c.state.Load() != commUsable {
		panic(badComm(h))
	}
	if f.comm == nil {
		f.comm = c
	}
	return c
}

// useIntra is use for a call that takes no intercommunicator.
func (f *frame) useIntra(h handle) *communicator {
	c := f.use(h)
	c.needIntra()
	return c
}

func badComm(h handle) *mistake {
	if needRunning(); h == MPI_COMM_WORLD || h == MPI_COMM_SELF {
		needWorld()
	}
	switch c := comms.find(h); {
	case h == MPI_COMM_NULL:
		return nullComm()
	case c != nil && c.state.Load() == commEnded:
		return wrong(MPI_ERR_COMM, "comm has ended with the %v", c.session.endedBy).advise("Finalize only after the last use of each communicator.")
	case c != nil:
		return wrong(MPI_ERR_COMM, "comm comes from an MPI_Comm_idup that is still pending").advise("Wait for its request first.")
	}
	return comms.invalid(h, "comm")
}

// newComm readies the argument that gets a communicator, which is null unless one is made.
func newComm(out ref) ref {
	out.setHandle(MPI_COMM_NULL)
	return out
}

// publish gives the program a communicator that was made of c.
func (c *communicator) publish(core *comm.Comm, out ref) *communicator {
	child := newCommunicator(core, c.session, c.errhandler.Load())
	child.handle = comms.add(child)
	out.setHandle(child.handle)
	return child
}

// publishSplit is publish for a rank's part of a split. reason is why it has none if it gave no color.
func (f *frame) publishSplit(c *communicator, core *comm.Comm, color int, reason string, out ref) {
	switch {
	case core != nil:
		c.publish(core, out)
	case color == MPI_UNDEFINED:
		f.leaveOut(reason)
	default:
		f.leaveOut("no rank of the other group is in the same part")
	}
}

func (c *communicator) group() *group { return newGroup(c.Members()) }

func (f *frame) CommGetParent(ref)                    { f.leaveOut("it was not spawned") }
func (f *frame) CommGetInfo(_ *communicator, out ref) { out.setInfo(memoryKinds) }
func (f *frame) CommSetInfo(*communicator, handle)    {}

func (f *frame) CommSetName(c *communicator, name chars) { c.name.store(name.text("comm_name")) }

func (f *frame) CommGetName(c *communicator, out chars, length ref) {
	length.set(out.setText("comm_name", c.name.load(), MPI_MAX_OBJECT_NAME))
}

func (f *frame) CommCompare(a, b *communicator, out ref) {
	result := max(a.group().compare(b.group()), a.peerGroup().compare(b.peerGroup()))
	if result == MPI_IDENT && a != b {
		result = MPI_CONGRUENT
	}
	out.set(result)
}

// publishTwin is publish for a duplicate.
func (c *communicator) publishTwin(core *comm.Comm, out ref) *communicator {
	copies := c.attributes.copies(c.handle)
	twin := c.publish(core, out)
	twin.grid, twin.graph = c.grid, c.graph
	twin.attributes.store(copies)
	return twin
}

func (f *frame) dup(c *communicator) *comm.Comm {
	rec := f.rec
	core, err := c.Dup(nil, &rec)
	check(err)
	return core
}

func (f *frame) CommDup(c *communicator, out ref)                   { c.publishTwin(f.dup(c), out) }
func (f *frame) CommDupWithInfo(c *communicator, _ handle, out ref) { f.CommDup(c, out) }

func (f *frame) CommIdup(c *communicator, out, requestOut ref) {
	requestOut.need(requestOut.name)
	r := f.newRequest(c)
	core, err := c.Dup(&r.core, &f.rec)
	check(err)
	duplicate := c.publishTwin(core, out)
	duplicate.state.Store(commPending)
	r.kind, r.active = collectiveRequest, true
	r.needCompletion().finish = func() *mistake {
		duplicate.state.CompareAndSwap(commPending, commUsable)
		return nil
	}
	r.publish(requestOut)
}

func (f *frame) CommIdupWithInfo(c *communicator, _ handle, out, requestOut ref) {
	f.CommIdup(c, out, requestOut)
}

func (f *frame) CommFree(r ref) { f.free(f.freeable(r), r) }

// CommDisconnect waits for the requests that the program has freed, since it may then reuse their buffers.
func (f *frame) CommDisconnect(r ref) {
	c := f.freeable(r)
	f.awaitDetached(func(other *communicator) bool { return other == c })
	rec := f.rec
	check(c.Disconnect(&rec))
	f.free(c, r)
}

func (f *frame) freeable(r ref) *communicator {
	c := f.use(r.handle())
	if c == world || c == self {
		panic(wrong(MPI_ERR_COMM, "%s cannot be freed", c.name.load()).advise("Free only the communicators that the program has made."))
	}
	return c
}

func (f *frame) free(c *communicator, r ref) {
	c.attributes.clear(c.handle)
	comms.free(r)
	c.freed.Store(true)
	lastFreed.Store(new(f.origin))
	c.release(&f.rec)
}

func (c *communicator) release(rec *call.Record) {
	if c.users.Add(-1) == 0 {
		c.Free(rec)
	}
}
