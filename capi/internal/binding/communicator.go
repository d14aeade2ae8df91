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
	pending    atomic.Bool // until the program has seen its MPI_Comm_idup done
	freed      atomic.Bool // by the program
	handle     handle
	grid       *grid.Grid   // nil unless it is Cartesian
	graph      *graph.Graph // nil unless it is from MPI_Graph_create
	errhandler atomic.Pointer[errhandler]
	name       locked[string]
	attributes attributes
	// made counts the calls of MPI_Comm_create_group, by a digest of group and tag.
	made locked[map[int]uint64]
	// users are its handle and the persistent requests that may yet start on it.
	users  atomic.Int64
	ragged [2]ragged // for what a collective sends, and what it receives
	sorted []buffer  // for checkDisjoint
	// checkedArrays is for checkPerPeer. Like ragged it needs no lock, as a communicator's collectives come one at a time.
	checkedArrays [64]uint32
}

func newCommunicator(core *comm.Comm, h *errhandler) *communicator {
	c := &communicator{Comm: core}
	c.setErrhandler(h)
	c.users.Store(1)
	return c
}

// findComm is nil for a handle that is not valid now.
func findComm(h handle) *communicator {
	switch {
	case phase() != shared.Running:
		return nil
	case h == MPI_COMM_WORLD:
		return world
	case h == MPI_COMM_SELF:
		return self
	}
	return comms.find(h)
}

// use is the communicator that a call was given.
func (f *frame) use(h handle) *communicator {
	c := findComm(h)
	if c == nil || c.pending.Load() {
		panic(badComm(h))
	}
	if f.comm == nil {
		f.comm = c
	}
	return c
}

func badComm(h handle) *mistake {
	needRunning()
	switch {
	case h == MPI_COMM_NULL:
		return nullComm()
	case comms.find(h) != nil:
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
	child := newCommunicator(core, c.errhandler.Load())
	child.handle = comms.add(child)
	out.setHandle(child.handle)
	return child
}

func (f *frame) publishOrNull(c *communicator, core *comm.Comm, out ref) {
	if core == nil {
		f.leaveOut()
	} else {
		c.publish(core, out)
	}
}

func (c *communicator) group() *group {
	members := make([]int, c.Size())
	for rank := range members {
		members[rank] = c.WorldRank(rank)
	}
	return newGroup(members)
}

func (f *frame) CommTestInter(_ *communicator, out ref) { out.setFlag(false) }
func (f *frame) CommGetParent(ref)                      { f.leaveOut() }
func (f *frame) CommGetInfo(_ *communicator, out ref)   { f.InfoCreate(out) }
func (f *frame) CommSetInfo(*communicator, handle)      {}

func (f *frame) CommSetName(c *communicator, name Address) { c.name.store(name.text("comm_name")) }

func (f *frame) CommGetName(c *communicator, out Address, length ref) {
	length.set(out.setText("comm_name", c.name.load(), MPI_MAX_OBJECT_NAME))
}

func (f *frame) CommCompare(a, b *communicator, out ref) {
	result := a.group().compare(b.group())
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
	duplicate.pending.Store(true)
	r.kind, r.active = collectiveRequest, true
	r.needCompletion().finish = func() *mistake {
		duplicate.pending.Store(false)
		return nil
	}
	r.publish(requestOut)
}

func (f *frame) CommIdupWithInfo(c *communicator, _ handle, out, requestOut ref) {
	f.CommIdup(c, out, requestOut)
}

func (f *frame) split(c *comm.Comm, color, key int) *comm.Comm {
	rec := f.rec
	core, err := c.Split(&rec, color, key)
	check(err)
	return core
}

func (f *frame) CommSplit(c *communicator, color, key int, out ref) {
	if color < 0 && color != MPI_UNDEFINED {
		panic(wrong(MPI_ERR_ARG, "color is %d", color).advise("A color is not negative. A rank that wants no communicator gives MPI_UNDEFINED."))
	}
	f.publishOrNull(c, f.split(c.Comm, color, key), out)
}

func (f *frame) CommSplitType(c *communicator, splitType, key int, _ handle, out ref) {
	rec, color := f.rec, MPI_UNDEFINED
	if splitType == MPI_COMM_TYPE_SHARED {
		color = 0
	}
	sameHost, err := c.SplitByHost(&rec)
	check(err)
	defer sameHost.Free(&rec)
	f.publishOrNull(c, f.split(sameHost, color, key), out)
}

// ranksOf is where the members of g are in c.
func (c *communicator) ranksOf(g *group) []int32 {
	own, ranks := c.group(), make([]int32, len(g.members))
	for i, member := range g.members {
		if ranks[i] = int32(own.rankOf(member)); ranks[i] == MPI_UNDEFINED {
			panic(wrong(MPI_ERR_GROUP, "the group holds rank %d of MPI_COMM_WORLD, which is not in comm", member).advise("Make the group of ranks from MPI_Comm_group(comm)."))
		}
	}
	return ranks
}

func (f *frame) CommCreate(c *communicator, h handle, out ref) {
	g, color := groupOf(h, "group"), MPI_UNDEFINED
	ranks, key := c.ranksOf(g), g.rankOf(world.Rank())
	if key != MPI_UNDEFINED {
		color = int(ranks[0])
	}
	core := f.split(c.Comm, color, key)
	if core != nil && (&communicator{Comm: core}).group().compare(g) != MPI_IDENT {
		panic(wrong(MPI_ERR_GROUP, "the ranks of the group did not all give this group").advise("Every rank of a group gives the same ranks in the same order."))
	}
	f.publishOrNull(c, core, out)
}

func (f *frame) CommCreateGroup(c *communicator, h handle, tag int, out ref) {
	g := groupOf(h, "group")
	if g.rankOf(world.Rank()) == MPI_UNDEFINED {
		f.leaveOut()
		return
	}
	var key uint64
	c.made.with(func(made *map[int]uint64) {
		if *made == nil {
			*made = map[int]uint64{}
		}
		digest := call.Digest(tag, g.members...)
		(*made)[digest]++
		key = call.Mix(uint64(tag), (*made)[digest])
	})
	c.publish(c.Among(&f.rec, c.ranksOf(g), key), out)
}

func (f *frame) CommFree(r ref) {
	c := f.use(r.handle())
	if c == world || c == self {
		panic(wrong(MPI_ERR_COMM, "%s cannot be freed", c.name.load()).advise("Free only the communicators that the program has made."))
	}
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
