package conformance

import (
	"slices"

	"github.com/tutti-mpi/tutti/mpi"
)

func block[T any](s []T, blocks mpi.Blocks, rank int) []T {
	lo, hi := blocks.Range(rank)
	return s[lo:hi]
}

// itemsOfAll is n items from each rank, in rank order.
func itemsOfAll(c *mpi.Comm, n int) []int32 { return evenly(c, n).filled(items) }

// A partition is blocks, and the length of the slice that holds them.
type partition struct {
	mpi.Blocks
	length int
}

func evenly(c *mpi.Comm, n int) partition { return packed(repeat(n, c.Size())) }

func packed(counts []int) partition {
	p := partition{Blocks: mpi.Blocks{Counts: counts}}
	_, p.length = p.Range(len(counts) - 1)
	return p
}

// gapped lays the blocks out backwards, with gaps around them.
func gapped(counts []int) partition {
	p := partition{mpi.Blocks{Counts: counts, Displs: make([]int, len(counts))}, 1}
	for rank, n := range slices.Backward(counts) {
		p.Displs[rank] = p.length
		p.length += n + rank%3
	}
	p.length++
	return p
}

// unevenCounts vary around n, and some are zero. Rank a's count for b is b's for a.
func unevenCounts(c *mpi.Comm, n, rank int) []int {
	return generate(c.Size(), func(peer int) int { return []int{n, n + 1, 0, n / 2}[(rank+peer)%4] })
}

func unevenly(c *mpi.Comm, n, rank int) []partition {
	counts := unevenCounts(c, n, rank)
	return []partition{packed(counts), gapped(counts)}
}

// filled is a slice with each rank's content in its block, and guards in the gaps.
func (p partition) filled(content func(rank, n int) []int32) []int32 {
	s := repeat(guard, p.length)
	for rank, n := range p.Counts {
		copy(block(s, p.Blocks, rank), content(rank, n))
	}
	return s
}

func bcast(c *mpi.Comm, n, root int) {
	buf := holding(items(c.Rank(), n))
	must(mpi.Bcast(c, buf.data, root))
	buf.holds(items(root, n))
}

func scatter(c *mpi.Comm, n, root int) {
	scatters(c, evenly(c, n), root, func(dst, src []int32) error { return mpi.Scatter(c, dst, src, root) })
}

func scatterv(c *mpi.Comm, n, root int) {
	for _, p := range unevenly(c, n, root) {
		scatters(c, p, root, func(dst, src []int32) error { return mpi.Scatterv(c, dst, src, onRoot(c, root, p.Blocks), root) })
	}
}

func scatters(c *mpi.Comm, p partition, root int, call func(dst, src []int32) error) {
	all, mine := p.filled(items), items(c.Rank(), p.Counts[c.Rank()])
	src, dst := holding(all), blank(len(mine))
	must(call(dst.data, onRoot(c, root, src.data)))
	dst.holds(mine)

	if c.Rank() == root {
		must(call(block(src.data, p.Blocks, root), src.data))
	} else {
		dst = blank(len(mine))
		must(call(dst.data, nil))
		dst.holds(mine)
	}
	src.holds(all)
}

func gather(c *mpi.Comm, n, root int) {
	gathers(c, evenly(c, n), c.Rank() == root, func(dst, src []int32) error { return mpi.Gather(c, dst, src, root) })
}

func gatherv(c *mpi.Comm, n, root int) {
	for _, p := range unevenly(c, n, root) {
		gathers(c, p, c.Rank() == root, func(dst, src []int32) error {
			return mpi.Gatherv(c, dst, src, onRoot(c, root, p.Blocks), root)
		})
	}
}

func allgather(c *mpi.Comm, n, _ int) {
	gathers(c, evenly(c, n), true, func(dst, src []int32) error { return mpi.Allgather(c, dst, src) })
}

func allgatherv(c *mpi.Comm, n, root int) {
	layouts := unevenly(c, n, root)
	// Ranks must agree on the counts, but may each lay the blocks out their own way.
	for _, p := range append(layouts, layouts[c.Rank()%2]) {
		gathers(c, p, true, func(dst, src []int32) error { return mpi.Allgatherv(c, dst, src, p.Blocks) })
	}
}

func gathers(c *mpi.Comm, p partition, receives bool, call func(dst, src []int32) error) {
	mine := items(c.Rank(), p.Counts[c.Rank()])
	src := holding(mine)
	if receives {
		all, dst := p.filled(items), blank(p.length)
		must(call(dst.data, src.data))
		dst.holds(all)

		dst = blank(p.length)
		own := block(dst.data, p.Blocks, c.Rank())
		copy(own, mine)
		must(call(dst.data, own))
		dst.holds(all)
	} else {
		must(call(nil, src.data))
		must(call(nil, src.data))
	}
	src.holds(mine)
}

// letters are what this rank sends to each rank, and gets from each, in an Alltoall.
func letters(c *mpi.Comm) (sent, received func(peer, n int) []int32) {
	return func(to, n int) []int32 { return items(c.Rank()*c.Size()+to, n) },
		func(from, n int) []int32 { return items(from*c.Size()+c.Rank(), n) }
}

func alltoall(c *mpi.Comm, n, _ int) {
	sent, received := letters(c)
	out, in := evenly(c, n).filled(sent), evenly(c, n).filled(received)
	src, dst := holding(out), blank(len(in))
	must(mpi.Alltoall(c, dst.data, src.data))
	dst.holds(in)
	src.holds(out)

	must(mpi.Alltoall(c, src.data, src.data))
	src.holds(in)
}

func alltoallv(c *mpi.Comm, n, _ int) {
	sent, received := letters(c)

	count := func(from, to int) int { return []int{n, 0, n + 2}[(2*from+to)%3] }
	out := packed(generate(c.Size(), func(to int) int { return count(c.Rank(), to) }))
	in := gapped(generate(c.Size(), func(from int) int { return count(from, c.Rank()) }))
	outgoing, incoming := out.filled(sent), in.filled(received)
	src, dst := holding(outgoing), blank(in.length)
	must(mpi.Alltoallv(c, dst.data, src.data, in.Blocks, out.Blocks))
	dst.holds(incoming)
	src.holds(outgoing)

	// In place, with blocks that share no element.
	both := blank(in.length + out.length)
	copy(both.data[in.length:], outgoing)
	out.Displs = generate(c.Size(), func(to int) int {
		lo, _ := out.Range(to)
		return in.length + lo
	})
	must(mpi.Alltoallv(c, both.data, both.data, in.Blocks, out.Blocks))
	both.holds(slices.Concat(incoming, outgoing))

	// In place, with equal blocks.
	p := unevenly(c, n, c.Rank())[c.Rank()%2]
	both = holding(p.filled(sent))
	must(mpi.Alltoallv(c, both.data, both.data, p.Blocks, p.Blocks))
	both.holds(p.filled(received))
}

func valueForms(c *mpi.Comm, n, root int) {
	below := func(ranks int) int { return ranks*n + ranks*(ranks-1)/2 }
	mine := n + c.Rank()
	equal(must1(mpi.BcastValue(c, mine, root)), n+root)
	equal(must1(mpi.ReduceValue(c, mine, mpi.Sum, root)), onRoot(c, root, below(c.Size())))
	equal(must1(mpi.AllreduceValue(c, mine, mpi.Sum)), below(c.Size()))
	equal(must1(mpi.ExscanValue(c, mine, mpi.Sum)), below(c.Rank()))
	equalNew(must1(mpi.AllgatherValue(c, mine)), generate(c.Size(), func(rank int) int { return n + rank }))
}

func sliceForms(c *mpi.Comm, n, root int) {
	each := func(counts []int, content func(rank, n int) []int32) [][]int32 {
		return generate(len(counts), func(rank int) []int32 { return content(rank, counts[rank]) })
	}
	counts := unevenCounts(c, n, root)
	want, all := each(counts, items), each(counts, items)
	mine := all[c.Rank()]

	equalNew(must1(mpi.BcastSlice(c, onRoot(c, root, mine), root)), want[root])
	equalNew(must1(mpi.ScatterSlices(c, onRoot(c, root, all), root)), want[c.Rank()])
	gathered := must1(mpi.GatherSlices(c, mine, root))
	equal(gathered == nil, c.Rank() != root)
	equalNewEach(gathered, onRoot(c, root, want))
	equalNewEach(must1(mpi.AllgatherSlices(c, mine)), want)
	equalSlices(mine, want[c.Rank()])

	sent, received := letters(c)
	counts = unevenCounts(c, n, c.Rank())
	out := each(counts, sent)
	equalNewEach(must1(mpi.AlltoallSlices(c, out)), each(counts, received))
	equalSlices(out[c.Rank()], sent(c.Rank(), counts[c.Rank()]))
}
