package conformance

import (
	"slices"

	"github.com/tutti-mpi/tutti/mpi"
)

// A collectiveCheck checks one collective, in place and not, with about n elements a rank.
type collectiveCheck struct {
	name  string
	check func(c *mpi.Comm, n, root int)
}

func collectives() []collectiveCheck {
	return []collectiveCheck{
		{"bcast", bcast},
		{"scatter", scatter},
		{"gather", gather},
		{"allgather", allgather},
		{"alltoall", alltoall},
		{"scatterv", scatterv},
		{"gatherv", gatherv},
		{"allgatherv", allgatherv},
		{"alltoallv", alltoallv},
		{"reduce", reduce},
		{"allreduce", allreduce},
		{"reduce-scatter", reduceScatter},
		{"scans", scans},
		{"value-forms", valueForms},
		{"slice-forms", sliceForms},
	}
}

func collectivePrograms() []Program {
	var programs []Program
	for _, collective := range collectives() {
		lengths := func(c *mpi.Comm) {
			for i, n := range []int{0, 1, 2, 3, 7, 8, 16, 17, 65, 257, 4099 / c.Size()} {
				collective.check(c, n, i%c.Size())
			}
		}
		large := func(c *mpi.Comm) { collective.check(c, 400_000/(c.Size()*c.Size())+1, 1) }
		programs = slices.Concat(programs, on(collective.name, lengths, 1, 2, 3, 4, 7), on("large-"+collective.name, large, 2, 3))
	}
	return slices.Concat(programs,
		on("every-collective", func(c *mpi.Comm) { everyCollective(c, 3) }, 16, 33),
		on("several-MiB", severalMiB, 2),
		on("barrier", barrier, 1, 2, 5, 8),
		on("back-to-back", backToBack, 2, 5),
		on("root-arguments-are-ignored-elsewhere", rootArgumentsAreIgnoredElsewhere, 3),
		on("read-blocks-may-overlap", readBlocksMayOverlap, 3),
	)
}

func everyCollective(c *mpi.Comm, n int) {
	for i, collective := range collectives() {
		collective.check(c, n, i%c.Size())
	}
}

func severalMiB(c *mpi.Comm) {
	const n = 1<<20 + 3
	bcast(c, n, 1)
	allreduce(c, n, 0)
}

// barrier holds each rank in turn back, until it has seen that none has left.
func barrier(c *mpi.Comm) {
	for late := range c.Size() {
		if c.Rank() != late {
			must(mpi.Send[int](c, nil, late, 0))
			must(c.Barrier())
			must(mpi.Send[int](c, nil, late, 1))
			continue
		}
		for range c.Size() - 1 {
			must1(mpi.Recv[int](c, nil, mpi.AnySource, 0))
		}
		for range 100 {
			_, left := must2(c.Iprobe(mpi.AnySource, 1))
			equal(left, false)
		}
		must(c.Barrier())
		for range c.Size() - 1 {
			must1(mpi.Recv[int](c, nil, mpi.AnySource, 1))
		}
	}
}

// backToBack lets ranks that need not wait run many calls ahead of the others.
func backToBack(c *mpi.Comm) {
	const calls = 300
	ranks := c.Size()
	for i := range calls {
		equal(must1(mpi.BcastValue(c, onRoot(c, 0, i), 0)), i)
	}
	for i := range calls {
		equal(must1(mpi.ReduceValue(c, i, mpi.Sum, 0)), onRoot(c, 0, i*ranks))
	}
	for i := range calls {
		equal(must1(mpi.ExscanValue(c, i, mpi.Sum)), i*c.Rank())
		equal(must1(mpi.BcastValue(c, i+c.Rank(), i%ranks)), i+i%ranks)
		equal(must1(mpi.AllreduceValue(c, i, mpi.Sum)), i*ranks)
	}
}

func rootArgumentsAreIgnoredElsewhere(c *mpi.Comm) {
	const root = 1
	mine, odd := items(c.Rank(), 2), blank(5)
	whole, blocks, pieces := odd.data, mpi.Blocks{Counts: []int{-1}, Displs: []int{99, 99}}, [][]int32{{1}}
	if c.Rank() == root {
		whole, blocks, pieces = make([]int32, 6), mpi.Divide(6, 3), [][]int32{items(0, 2), items(1, 2), items(2, 2)}
	}
	must(mpi.Reduce(c, whole[:len(whole)/3], mine, mpi.Sum, root))
	must(mpi.Strided(mine, 2, 1, 1).ReduceTo(c, whole[:len(whole)/3], mpi.Sum, root))
	must(mpi.Gather(c, whole, mine, root))
	must(mpi.Scatter(c, mine, whole, root))
	must(mpi.Gatherv(c, whole, mine, blocks, root))
	must(mpi.Scatterv(c, mine, whole, blocks, root))
	equalSlices(mine, items(c.Rank(), 2))
	equalNew(must1(mpi.ScatterSlices(c, pieces, root)), mine)
	equalNew(must1(mpi.BcastSlice(c, whole, root)), itemsOfAll(c, 2))
	odd.holds(nil)
}

func readBlocksMayOverlap(c *mpi.Comm) {
	const n = 4
	windows := mpi.Blocks{Counts: repeat(n, 3), Displs: []int{0, 1, 2}}
	src, dst := items(c.Rank(), n+2), blank(n)
	must(mpi.Scatterv(c, dst.data, src, windows, 0))
	dst.holds(block(items(0, n+2), windows, c.Rank()))

	all := blank(3 * n)
	must(mpi.Alltoallv(c, all.data, src, mpi.Divide(3*n, 3), mpi.Blocks{Counts: repeat(n, 3), Displs: repeat(0, 3)}))
	all.holds(itemsOfAll(c, n))
}
