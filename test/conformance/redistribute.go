package conformance

import (
	"slices"

	"github.com/tutti-mpi/tutti/mpi"
	"github.com/tutti-mpi/tutti/test/conformance/serial"
)

func redistributePrograms() []Program {
	return slices.Concat(
		on("drawn-redistributions", func(c *mpi.Comm) { drawnRedistributions(c, 6+48/c.Size(), 0) }, 1, 2, 3, 5, 12),
		on("large-drawn-redistributions", func(c *mpi.Comm) { drawnRedistributions(c, 4, longFace) }, 3),
		on("matrix-through-blocks-and-slabs", func(c *mpi.Comm) { matrixThroughBlocksAndSlabs(c, 5, 7) }, 1, 4, 6),
		on("large-matrix-through-blocks-and-slabs", func(c *mpi.Comm) { matrixThroughBlocksAndSlabs(c, 301, 403) }, 2),
		on("redistribute-beside-a-receive-into-a-ghost", redistributeBesideAReceiveIntoAGhost, 1),
		on("redistribute-nothing", func(c *mpi.Comm) { must(mpi.Redistribute[int](c, nil, nil, mpi.Box{}, mpi.Box{})) }, 1, 3),
	)
}

func (e elementType[T]) redistributes(c *mpi.Comm, r serial.Redistribution, seed int) {
	rank, values, before := c.Rank(), e.values(seed), e.values(-1)
	to, from := r.To[rank], r.From[rank]
	dst, dstHolds := surrounded(before, rank, to.Len())
	src, srcHolds := surrounded(values, rank, from.Len())
	must(mpi.Redistribute(c, dst, src, to, from))
	srcHolds(values.On(rank, len(src)))
	clear(src) // which spoils any data that the call is still to read
	dstHolds(values.Redistributed(r, rank, before))
}

func drawnRedistributions(c *mpi.Comm, count, extra int) {
	eachDrawn(c, count, extra, serial.DrawRedistribution, func(i int, r serial.Redistribution) { nthType(i).redistributes(c, r, i) })
}

// matrixThroughBlocksAndSlabs scatters a matrix from one rank, goes from row slabs to column
// slabs, and gathers it on another. Each element is its own index.
func matrixThroughBlocksAndSlabs(c *mpi.Comm, rows, columns int) {
	shape := []int{rows, columns}
	whole := mpi.Box{Shape: shape, Start: ints(2), Size: shape}
	divided := func(dims ...int) mpi.Box { return must1(c.Cart(dims, nil)).Divide(shape) }
	from, src := onRoot(c, 0, whole), onRoot(c, 0, ramp(0, 1, rows*columns))
	for _, to := range []mpi.Box{divided(0, 0), divided(0), divided(1, 0), onRoot(c, c.Size()-1, whole)} {
		dst := blank(to.Len())
		must(mpi.Redistribute(c, dst.data, src, to, from))
		var want []int32
		for _, cell := range serial.Cells(to) {
			want = append(want, int32((to.Start[0]+cell.At[0])*columns+to.Start[1]+cell.At[1]))
		}
		dst.holds(want)
		from, src = to, dst.data
	}
}

func redistributeBesideAReceiveIntoAGhost(c *mpi.Comm) {
	dst := make([]int, 4)
	ghost := mpi.Irecv(c, dst[:1], 0, 0)
	must(mpi.Redistribute(c, dst, []int{1, 2}, interval(2, 0, 2, 1), interval(2, 0, 2)))
	must(mpi.SendValue(c, 7, 0, 0))
	must1(ghost.Wait())
	equalSlices(dst, []int{7, 1, 2, 0})
}
