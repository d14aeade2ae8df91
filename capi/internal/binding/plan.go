package binding

import (
	"github.com/tutti-mpi/tutti/internal/core/comm"
	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/data/kernel"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
)

// A plan is a collective whose arguments have been checked. It runs at once, in
// the background, or at each MPI_Start.
type plan struct {
	kind     call.Kind
	root     int // as the core takes it
	isRoot   bool
	element  *layout.Type
	dst, src side
	// inPlace is set if a rank's own block, or all of its operand, lies in the
	// other side already.
	inPlace bool
	kernel  *kernel.Kernel
	counts  []int // the bytes of each rank's share of a reduction
}

// A side is what a rank sends or receives in a collective: one buffer, or a part
// for each peer. It is empty where the call ignores it.
type side struct {
	buffer
	ragged
}

// ragged is a part for each peer, and room to show them to the core.
type ragged struct {
	parts       []buffer
	comm.Blocks // in bytes
}

// raggedFor is storage for n parts, for the side of a collective that has a role. A blocking
// call uses the communicator's own.
func (f *frame) raggedFor(c *communicator, r *role, n int) ragged {
	kept := &c.ragged[number(r.written)]
	if f.form == blocking && kept.parts != nil && len(kept.parts) >= n {
		return ragged{kept.parts[:n], comm.Blocks{Counts: kept.Counts[:n], Displs: kept.Displs[:n]}}
	}
	made := ragged{make([]buffer, n), comm.Blocks{Counts: make([]int, n), Displs: make([]int, n)}}
	if f.form == blocking {
		*kept = made
	}
	return made
}

type form uint8

const (
	blocking form = iota
	nonblocking
	persistent
)

// perform runs a plan in the form of its call.
func (f *frame) perform(c *communicator, p *plan) {
	if p.checkSelfOverlap(c); c.IsInter() && p.kind.MovesBlocks() {
		p.checkBlocksApart(p.remotePartners(c.Comm))
	}
	switch f.form {
	case blocking:
		if f.recorder != nil {
			f.recorder.recordCollective(c, p)
		}
		finish, err := p.start(c.Comm, nil, &f.rec)
		if check(err); finish != nil {
			f.recorder.refuseIf(true)
			finish().raise()
		}
	case nonblocking:
		f.request.need(f.request.name)
		r := f.newRequest(c)
		if f.recorder != nil {
			f.recordHandle(c, collectiveRequest, f.request)
			f.recorder.recordCollective(c, p)
		}
		r.startCollective(c.Comm, &f.rec, p)
		f.recorder.refuseIf(r.completion != nil)
		r.publish(f.request)
	default:
		f.request.need(f.request.name)
		kept := *p
		f.persist(c, &persistentCall{plan: &kept, private: f.dupForInit(c)}, f.request)
	}
}

// dupForInit is the communicator of a persistent collective, which the program never sees.
func (f *frame) dupForInit(c *communicator) *comm.Comm {
	rec := f.rec
	private, err := c.HiddenDup(&rec)
	check(err)
	return private
}

func (r *request) startCollective(c *comm.Comm, rec *call.Record, p *plan) {
	finish, err := p.start(c, &r.core, rec)
	check(err)
	if r.kind, r.active = collectiveRequest, true; finish != nil {
		r.completion = &completion{finish: finish}
	}
	r.use(p.dst.bounds(), p.src.bounds())
}

func (s *side) memory() layout.Buffer {
	if s.t == nil {
		return layout.Buffer{}
	}
	return s.buffer.memory()
}

func bytesAt(address Address, n int) buffer {
	t := predefined[handle(MPI_BYTE).typeIndex()]
	return buffer{address, n, t, t.committed.Load()}
}

func (g *ragged) partOf(whole layout.Buffer, rank int) layout.Buffer {
	return whole.Part(g.Displs[rank], g.Displs[rank]+g.Counts[rank])
}

// block is a rank's, of a side that has one for each of so many.
func (g *ragged) block(whole layout.Buffer, rank, ranks int) layout.Buffer {
	if g.parts != nil {
		return g.partOf(whole, rank)
	}
	each := whole.Len() / ranks
	return whole.Part(rank*each, (rank+1)*each)
}

// start makes the core's call, which is blocking if r is nil. Once that is done, the caller
// calls finish, unless it is nil.
func (p *plan) start(c *comm.Comm, r *engine.Request, rec *call.Record) (finish func() *mistake, err error) {
	switch {
	case c.IsInter():
		return p.startBetweenGroups(c, r, rec)
	case c.Mixed() && p.differsInGo():
		return p.startOnImages(c, r, rec)
	}
	return p.startAsIs(c, r, rec)
}

func (p *plan) startAsIs(c *comm.Comm, r *engine.Request, rec *call.Record) (finish func() *mistake, err error) {
	rec.Type = p.element
	var to, from stage
	switch p.kind {
	case call.Barrier:
		err = c.Barrier(r, rec)
	case call.Bcast:
		err = c.Bcast(r, rec, p.dst.memory(), p.root)
	case call.Reduce, call.Allreduce, call.Scan, call.Exscan:
		err = p.reduce(c, r, rec, &to, &from)
	case call.ReduceScatter:
		err = c.ReduceScatter(r, rec, p.shareRoom(&to), from.open(&p.src, true), p.kernelFor(r), comm.Blocks{Counts: p.counts})
	case call.NeighborAllgather, call.NeighborAllgatherv, call.NeighborAlltoall, call.NeighborAlltoallv:
		err = p.moveAmongNeighbors(c, r, rec)
	default:
		err = p.move(c, r, rec, &to, &from)
	}
	if err != nil || to.copy == nil && from.copy == nil {
		return nil, err
	}
	return closeStages(to, from, p.dst), nil
}

func closeStages(to, from stage, dst side) func() *mistake {
	return func() *mistake {
		to.close(&dst)
		from.close(nil)
		return nil
	}
}

// kernelFor makes the arithmetic that another thread may do round as the calling thread's
// would. A program built with -Ofast flushes denormals on its own threads only.
func (p *plan) kernelFor(r *engine.Request) *kernel.Kernel {
	if r == nil && threadLevel() != MPI_THREAD_MULTIPLE {
		return p.kernel
	}
	return p.kernel.AsCaller()
}

// shareRoom is where a rank's share of a reduction goes. In place, its operand is still there.
func (p *plan) shareRoom(to *stage) layout.Buffer {
	if p.inPlace {
		return to.borrow(p.dst.size())
	}
	return to.open(&p.dst, false)
}

func (p *plan) reduce(c *comm.Comm, r *engine.Request, rec *call.Record, to, from *stage) error {
	dst, src := p.dst.memory(), p.src.memory()
	// The core's own kernels work across gaps; any other needs each element in one piece.
	direct := p.kernel.Op < kernel.MinLoc
	_, flat := src.Bytes()
	switch {
	case p.dst.t == nil && !direct:
		src = from.open(&p.src, true)
	case p.dst.t == nil || flat:
	case !direct:
		src = to.open(&p.src, true)
		dst = src
	case !p.inPlace:
		layout.Copy(dst, src)
		src = dst
	}
	switch p.kind {
	case call.Reduce:
		return c.Reduce(r, rec, dst, src, p.kernelFor(r), p.root)
	case call.Allreduce:
		return c.Allreduce(r, rec, dst, src, p.kernelFor(r))
	}
	if p.dst.t == nil { // C leaves the first rank's recvbuf as it is
		dst = to.borrow(src.Len())
	}
	return c.Scan(r, rec, p.kind, dst, src, p.kernelFor(r))
}

func (p *plan) move(c *comm.Comm, r *engine.Request, rec *call.Record, to, from *stage) error {
	lenient := c.Leniency() == call.Lenient // and then the end of a slot may have to stay as it is
	dst, src := to.open(&p.dst, p.inPlace || lenient), from.open(&p.src, true)
	switch {
	case !p.inPlace:
	case p.kind == call.Scatter || p.kind == call.Scatterv:
		dst = p.src.block(src, c.Rank(), c.Size())
	case p.kind == call.Alltoall || p.kind == call.Alltoallv:
		src, p.src.Blocks = dst, p.dst.Blocks
	default:
		src = p.dst.block(dst, c.Rank(), c.Size())
	}
	if lenient {
		return c.MoveLeniently(r, rec, p.kind, dst, src, p.dst.Blocks, p.src.Blocks, p.root)
	}
	switch p.kind {
	case call.Scatter:
		return c.Scatter(r, rec, dst, src, p.root)
	case call.Scatterv:
		return c.Scatterv(r, rec, dst, src, p.src.Blocks, p.root)
	case call.Gather:
		return c.Gather(r, rec, dst, src, p.root)
	case call.Gatherv:
		return c.Gatherv(r, rec, dst, src, p.dst.Blocks, p.root)
	case call.Allgather:
		return c.Allgather(r, rec, dst, src)
	case call.Allgatherv:
		return c.Allgatherv(r, rec, dst, src, p.dst.Blocks)
	case call.Alltoall:
		return c.Alltoall(r, rec, dst, src)
	}
	return c.Alltoallv(r, rec, dst, src, p.dst.Blocks, p.src.Blocks)
}
