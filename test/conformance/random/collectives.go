package random

import (
	"slices"

	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/mpi"
)

// A collective is one call's arguments.
type collective struct {
	payload
	kind    call.Kind
	root    int
	op      op
	shapes  []shape // by rank, for the calls that take views
	value   bool    // in the form that takes one value, if n is 1
	inPlace bool
	sparse  bool // some blocks are empty
}

var (
	reductions = []call.Kind{call.Reduce, call.Allreduce, call.ReduceScatter, call.Scan, call.Exscan}
	// counted calls are those whose ranks must agree on lengths, and typed
	// ones those that have an element type.
	counted = slices.Concat(reductions, []call.Kind{
		call.Bcast, call.Scatter, call.Gather, call.Allgather, call.Alltoall, call.Scatterv, call.Gatherv, call.Allgatherv, call.Alltoallv,
	})
	typed = slices.Concat(counted, []call.Kind{
		call.BcastSlice, call.ScatterSlices, call.GatherSlices, call.AllgatherSlices, call.AlltoallSlices,
		call.BcastObject, call.ScatterObjects, call.GatherObjects, call.AllgatherObjects, call.AlltoallObjects, call.AllreduceObject,
	})
	allKinds = slices.Concat(typed, []call.Kind{call.Barrier, call.ExactSum})
)

func (p *plan) collective(size int) *collective {
	return &collective{
		payload: p.payload(size), kind: pick(p, allKinds...), root: p.IntN(size), op: op(p.IntN(int(ops))),
		shapes: generate(size, func(int) shape { return p.shape() }),
		value:  p.oneIn(2), inPlace: p.oneIn(3), sparse: p.oneIn(2),
	}
}

func (c *collective) run(m member) error { return c.element.collective(m, c) }

// count is the length of the block that one rank has for another.
func (c *collective) count(from, to int) int {
	if c.kind.Blockwise() {
		return c.n
	}
	extra := (c.salt + from + 2*to) % 3
	if c.sparse && extra == 0 {
		return 0
	}
	return c.n + extra
}

// A part is one rank's part in a collective.
type part[T mpi.Real] struct {
	*collective
	member
	rank, size int
}

func (of[T]) collective(m member, c *collective) error {
	p := part[T]{c, m, m.Rank(), m.Size()}
	switch c.kind {
	case call.Barrier:
		return m.Barrier()
	case call.Bcast:
		return p.bcast()
	case call.BcastSlice, call.BcastObject:
		return p.bcastNew()
	case call.Scatter, call.Scatterv, call.ScatterSlices, call.ScatterObjects:
		return p.scatter()
	case call.Gather, call.Gatherv, call.GatherSlices, call.GatherObjects:
		return p.gather()
	case call.Allgather, call.Allgatherv, call.AllgatherSlices, call.AllgatherObjects:
		return p.allgather()
	case call.Alltoall, call.Alltoallv, call.AlltoallSlices, call.AlltoallObjects:
		return p.alltoall()
	case call.Reduce:
		return p.reduce()
	case call.Allreduce:
		return p.allreduce()
	case call.AllreduceObject:
		return p.allreduceObject()
	case call.ReduceScatter:
		return p.reduceScatter()
	case call.Scan, call.Exscan:
		return p.scan()
	default:
		return p.exactSum()
	}
}

func (p part[T]) verify(err error, got, want []T) error {
	return verify(p.member, p.kind.String(), err, got, want)
}

func (p part[T]) verifyEach(err error, got, want [][]T) error {
	err = verify(p.member, p.kind.String()+"'s lengths", err, packed(got).Counts, packed(want).Counts)
	return p.verify(err, slices.Concat(got...), slices.Concat(want...))
}

func (p part[T]) single() bool { return p.value && p.n == 1 }

// vector is a rank's data, where all have as much.
func (p part[T]) vector(rank, n int) []T { return values[T](p.salt+rank, n) }

func (p part[T]) block(from, to int) []T { return values[T](p.salt+from*p.size+to, p.count(from, to)) }

func (p part[T]) blocksFrom(from int) [][]T {
	return generate(p.size, func(to int) []T { return p.block(from, to) })
}

func (p part[T]) blocksTo(to int) [][]T {
	return generate(p.size, func(from int) []T { return p.block(from, to) })
}

func packed[T any](blocks [][]T) mpi.Blocks {
	return mpi.Blocks{Counts: generate(len(blocks), func(i int) int { return len(blocks[i]) })}
}

// onRoot is v on the root, and nil elsewhere.
func onRoot[S ~[]E, E any](c *collective, rank int, v S) S {
	if rank != c.root {
		return nil
	}
	return v
}

// dstFor is src itself, or as much new memory.
func (p part[T]) dstFor(src []T) []T {
	if p.inPlace {
		return src
	}
	return make([]T, len(src))
}

// gathering gives the buffers of a rank that gathers blocks.
func (p part[T]) gathering(blocks [][]T) (dst, src []T) {
	dst, src = make([]T, len(slices.Concat(blocks...))), blocks[p.rank]
	if p.inPlace {
		lo, hi := packed(blocks).Range(p.rank)
		copy(dst[lo:hi], src)
		src = dst[lo:hi]
	}
	return dst, src
}

func (p part[T]) bcast() error {
	mine, want := p.vector(p.rank, p.n), p.vector(p.root, p.n)
	if p.single() {
		got, err := mpi.BcastValue(p.Comm, mine[0], p.root)
		return p.verify(err, []T{got}, want)
	}
	if s := p.shapes[p.rank]; s != contiguous {
		v := view(s, mine)
		return v.verify(p.member, "Bcast", v.Bcast(p.Comm, p.root), want)
	}
	return p.verify(mpi.Bcast(p.Comm, mine, p.root), mine, want)
}

func (p part[T]) bcastNew() error {
	bcast := mpi.BcastSlice[T]
	if p.kind == call.BcastObject {
		bcast = mpi.BcastObject[[]T]
	}
	got, err := bcast(p.Comm, p.block(p.rank, 0), p.root)
	return p.verify(err, got, p.block(p.root, 0))
}

func (p part[T]) scatter() (err error) {
	blocks, want := onRoot(p.collective, p.rank, p.blocksFrom(p.root)), p.block(p.root, p.rank)
	dst := make([]T, len(want))
	switch src := slices.Concat(blocks...); p.kind {
	case call.Scatter:
		err = mpi.Scatter(p.Comm, dst, src, p.root)
	case call.Scatterv:
		err = mpi.Scatterv(p.Comm, dst, src, packed(blocks), p.root)
	case call.ScatterObjects:
		dst, err = mpi.ScatterObjects(p.Comm, blocks, p.root)
	default:
		dst, err = mpi.ScatterSlices(p.Comm, blocks, p.root)
	}
	return p.verify(err, dst, want)
}

func (p part[T]) gather() (err error) {
	blocks := p.blocksTo(p.root)
	dst, src := p.gathering(blocks)
	dst, blocks = onRoot(p.collective, p.rank, dst), onRoot(p.collective, p.rank, blocks)
	var got [][]T
	switch p.kind {
	case call.Gather:
		return p.verify(mpi.Gather(p.Comm, dst, src, p.root), dst, slices.Concat(blocks...))
	case call.Gatherv:
		return p.verify(mpi.Gatherv(p.Comm, dst, src, packed(blocks), p.root), dst, slices.Concat(blocks...))
	case call.GatherSlices:
		got, err = mpi.GatherSlices(p.Comm, src, p.root)
	default:
		got, err = mpi.GatherObjects(p.Comm, src, p.root)
	}
	return p.verifyEach(err, got, blocks)
}

func (p part[T]) allgather() (err error) {
	blocks := p.blocksTo(0)
	dst, src := p.gathering(blocks)
	switch {
	case p.kind == call.AllgatherSlices:
		got, err := mpi.AllgatherSlices(p.Comm, src)
		return p.verifyEach(err, got, blocks)
	case p.kind == call.AllgatherObjects:
		got, err := mpi.AllgatherObjects(p.Comm, src)
		return p.verifyEach(err, got, blocks)
	case p.kind == call.Allgatherv:
		err = mpi.Allgatherv(p.Comm, dst, src, packed(blocks))
	case p.single():
		dst, err = mpi.AllgatherValue(p.Comm, src[0])
	default:
		err = mpi.Allgather(p.Comm, dst, src)
	}
	return p.verify(err, dst, slices.Concat(blocks...))
}

func (p part[T]) alltoall() error {
	out, in := p.blocksFrom(p.rank), p.blocksTo(p.rank)
	switch src, want := slices.Concat(out...), slices.Concat(in...); p.kind {
	case call.Alltoall:
		dst := p.dstFor(src)
		return p.verify(mpi.Alltoall(p.Comm, dst, src), dst, want)
	case call.Alltoallv:
		dst := make([]T, len(want))
		return p.verify(mpi.Alltoallv(p.Comm, dst, src, packed(in), packed(out)), dst, want)
	case call.AlltoallObjects:
		got, err := mpi.AlltoallObjects(p.Comm, out)
		return p.verifyEach(err, got, in)
	default:
		got, err := mpi.AlltoallSlices(p.Comm, out)
		return p.verifyEach(err, got, in)
	}
}

// reduction gives this rank's n elements, the Op, and the result over the ranks
// below end.
func (p part[T]) reduction(n, end int) (src []T, op mpi.Op[T], want []T) {
	op, combine := operator[T](p.op)
	want = make([]T, n)
	for rank := range end {
		for i, v := range p.vector(rank, n) {
			if rank > 0 {
				v = combine(want[i], v)
			}
			want[i] = v
		}
	}
	return p.vector(p.rank, n), op, want
}

func (p part[T]) reduce() error {
	src, op, want := p.reduction(p.n, p.size)
	switch s := p.shapes[p.rank]; {
	case p.single():
		got, err := mpi.ReduceValue(p.Comm, src[0], op, p.root)
		return p.verify(err, onRoot(p.collective, p.rank, []T{got}), onRoot(p.collective, p.rank, want))
	case s != contiguous && p.inPlace:
		if p.rank != p.root {
			want = src
		}
		v := view(s, src)
		return v.verify(p.member, "Reduce", v.Reduce(p.Comm, op, p.root), want)
	case s != contiguous:
		dst := onRoot(p.collective, p.rank, p.dstFor(src))
		return p.verify(view(s, src).ReduceTo(p.Comm, dst, op, p.root), dst, onRoot(p.collective, p.rank, want))
	}
	dst := onRoot(p.collective, p.rank, p.dstFor(src))
	return p.verify(mpi.Reduce(p.Comm, dst, src, op, p.root), dst, onRoot(p.collective, p.rank, want))
}

func (p part[T]) allreduce() error {
	src, op, want := p.reduction(p.n, p.size)
	if p.single() {
		got, err := mpi.AllreduceValue(p.Comm, src[0], op)
		return p.verify(err, []T{got}, want)
	}
	if s := p.shapes[p.rank]; s != contiguous {
		v := view(s, src)
		return v.verify(p.member, "Allreduce", v.Allreduce(p.Comm, op), want)
	}
	dst := p.dstFor(src)
	return p.verify(mpi.Allreduce(p.Comm, dst, src, op), dst, want)
}

func (p part[T]) allreduceObject() error {
	got, err := mpi.AllreduceObject(p.Comm, p.block(p.rank, 0), func(a, b []T) []T { return append(a, b...) })
	return p.verify(err, got, slices.Concat(p.blocksTo(0)...))
}

func (p part[T]) reduceScatter() error {
	blocks := mpi.Blocks{Counts: generate(p.size, func(rank int) int { return p.count(0, rank) })}
	_, total := blocks.Range(p.size - 1)
	src, op, want := p.reduction(total, p.size)
	lo, hi := blocks.Range(p.rank)
	dst := p.dstFor(src[lo:hi])
	return p.verify(mpi.ReduceScatter(p.Comm, dst, src, op, blocks), dst, want[lo:hi])
}

func (p part[T]) scan() error {
	scan, end := mpi.Scan[T], p.rank+1
	if p.kind == call.Exscan {
		scan, end = mpi.Exscan[T], p.rank
	}
	src, op, want := p.reduction(p.n, end)
	if p.kind == call.Exscan && p.single() {
		got, err := mpi.ExscanValue(p.Comm, src[0], op)
		return p.verify(err, []T{got}, want)
	}
	dst := p.dstFor(src)
	return p.verify(scan(p.Comm, dst, src, op), dst, want)
}

func (p part[T]) exactSum() error {
	var want float64
	terms := part[float64](p).blocksTo(0)
	for _, v := range slices.Concat(terms...) {
		want += v
	}
	got, err := mpi.ExactSum(p.Comm, terms[p.rank])
	return verify(p.member, "ExactSum", err, []float64{got}, []float64{want})
}
