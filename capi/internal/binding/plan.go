package binding

import (
	"runtime/debug"

	"github.com/tutti-mpi/tutti/internal/core/comm"
	"github.com/tutti-mpi/tutti/internal/data/kernel"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/data/scratch"
	"github.com/tutti-mpi/tutti/internal/diag/call"
)

// A plan is a collective whose arguments have been checked. It runs at once, in
// the background, or at each MPI_Start.
type plan struct {
	kind     call.Kind
	root     int
	element  *layout.Type
	dst, src side
	// inPlace is set if a rank's own block, or all of its operand, lies in the
	// other side already.
	inPlace bool
	kernel  *kernel.Kernel
	counts  []int // the bytes of each rank's share of a reduction
}

// A side is what a rank sends or receives in a collective: one buffer, or a part
// for each rank. It is empty where the call ignores it.
type side struct {
	buffer
	ragged
}

// ragged is a part for each rank, and room to show them to the core.
type ragged struct {
	parts       []buffer
	comm.Blocks // in bytes
}

// raggedFor is storage for the side of a collective that has a role. A blocking
// call uses the communicator's own.
func (f *frame) raggedFor(c *communicator, r *role) ragged {
	kept := &c.ragged[number(r.written)]
	if f.form == blocking && kept.parts != nil {
		return *kept
	}
	made := ragged{make([]buffer, c.Size()), comm.Blocks{Counts: make([]int, c.Size()), Displs: make([]int, c.Size())}}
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
	if f.form == blocking {
		check(p.run(c.Comm, &f.rec))
		return
	}
	kept := *p
	if f.form == persistent {
		private := f.dup(c)
		r := f.persist(c, f.request)
		r.plan, r.private = &kept, private
		return
	}
	r := f.newRequest(c, f.request)
	r.plan = &kept
	r.begin()
}

func (r *request) startPlan() {
	c, p, rec := r.comm.Comm, r.plan, r.rec
	if r.private != nil {
		c = r.private
	}
	c.Start(&r.core, &r.rec, func(private *comm.Comm) error {
		debug.SetPanicOnFault(true)
		defer func() {
			if thrown := recover(); thrown != nil {
				(&frame{rec: rec}).caught(thrown)
			}
		}()
		return p.run(private, &rec)
	})
}

func (s *side) memory() layout.Buffer {
	if s.t == nil {
		return layout.Buffer{}
	}
	return s.buffer.memory()
}

func bytesAt(address Address, n int) buffer {
	t := predefined[MPI_BYTE-MPI_DATATYPE_NULL]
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

func (p *plan) run(c *comm.Comm, rec *call.Record) error {
	if c.Mixed() && p.differsInGo() {
		return p.runOnImages(c, rec)
	}
	return p.runAsIs(c, rec)
}

func (p *plan) runAsIs(c *comm.Comm, rec *call.Record) (err error) {
	rec.Type = p.element
	var to, from stage
	switch p.kind {
	case call.Barrier:
		return c.Barrier(rec)
	case call.Bcast:
		return c.Bcast(rec, p.dst.memory(), p.root)
	case call.Reduce, call.Allreduce, call.Scan, call.Exscan:
		err = p.reduce(c, rec, &to, &from)
	case call.ReduceScatter:
		err = c.ReduceScatter(rec, p.shareRoom(&to), from.open(&p.src, true), p.kernel, comm.Blocks{Counts: p.counts})
	default:
		err = p.move(c, rec, &to, &from)
	}
	if err == nil {
		to.close(&p.dst)
		from.close(nil)
	}
	return err
}

// shareRoom is where a rank's share of a reduction goes. In place, its operand is still there.
func (p *plan) shareRoom(to *stage) layout.Buffer {
	if p.inPlace {
		return to.borrow(p.dst.size())
	}
	return to.open(&p.dst, false)
}

func (p *plan) reduce(c *comm.Comm, rec *call.Record, to, from *stage) error {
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
		return c.Reduce(rec, dst, src, p.kernel, p.root)
	case call.Allreduce:
		return c.Allreduce(rec, dst, src, p.kernel)
	}
	if p.dst.t == nil { // C leaves the first rank's recvbuf as it is
		spare := scratch.Get(src.Len())
		defer spare.Release()
		dst = layout.Slice(spare.Bytes)
	}
	return c.Scan(rec, p.kind, dst, src, p.kernel)
}

func (p *plan) move(c *comm.Comm, rec *call.Record, to, from *stage) error {
	dst, src := to.open(&p.dst, p.inPlace), from.open(&p.src, true)
	switch {
	case !p.inPlace:
	case p.kind == call.Scatter || p.kind == call.Scatterv:
		dst = p.src.block(src, c.Rank(), c.Size())
	case p.kind == call.Alltoall || p.kind == call.Alltoallv:
		src, p.src.Blocks = dst, p.dst.Blocks
	default:
		src = p.dst.block(dst, c.Rank(), c.Size())
	}
	switch p.kind {
	case call.Scatter:
		return c.Scatter(rec, dst, src, p.root)
	case call.Scatterv:
		return c.Scatterv(rec, dst, src, p.src.Blocks, p.root)
	case call.Gather:
		return c.Gather(rec, dst, src, p.root)
	case call.Gatherv:
		return c.Gatherv(rec, dst, src, p.dst.Blocks, p.root)
	case call.Allgather:
		return c.Allgather(rec, dst, src)
	case call.Allgatherv:
		return c.Allgatherv(rec, dst, src, p.dst.Blocks)
	case call.Alltoall:
		return c.Alltoall(rec, dst, src)
	}
	return c.Alltoallv(rec, dst, src, p.dst.Blocks, p.src.Blocks)
}
