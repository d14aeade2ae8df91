package conformance

import (
	"math"
	"runtime"
	"slices"
	"strconv"

	"github.com/tutti-mpi/tutti/mpi"
)

func viewPrograms() []Program {
	return slices.Concat(
		on("views-point-to-point", viewsPointToPoint, 2),
		on("views-to-self", viewsToSelf, 1),
		on("views-in-collectives", viewsInCollectives, 1, 2, 3, 7),
		on("large-views", largeViews, 2),
		on("views-keep-rank-order", viewsKeepRankOrder, 5),
		on("fields-beside-pointers", fieldsBesidePointers, 3),
		on("gaps-are-not-touched", gapsAreNotTouched, 3),
		on("interleaved-views", interleavedViews, 2),
		on("read-views-may-repeat", readViewsMayRepeat, 2),
		on("indexed-views", indexedViews, 1, 2, 5),
		on("indexed-views-of-any-element", indexedViewsOfAnyElement, 3),
		on("indexed-halo", indexedHalo, 3),
		on("view-shapes", viewShapes, 1),
	)
}

func viewsPointToPoint(c *mpi.Comm) {
	for _, from := range arrangements() {
		for _, into := range arrangements() {
			for _, n := range []int{0, 6, 48, 1002, 6000} {
				passes(c, from, into, n, 0)
			}
			passes(c, from, into, 12, 6)
			passes(c, from, into, 3000, 606)
		}
	}
}

// passes sends n elements from rank 0 into a sequence that has some to spare.
func passes(c *mpi.Comm, from, into arrangement, n, spare int) {
	data := items(n, n)
	if c.Rank() == 0 {
		src := from(n).holding(data)
		must(src.Send(c, 1, 0))
		src.holds(data)
		return
	}
	dst := into(n + spare)
	equal(must1(dst.Recv(c, 0, 0)), status(0, 0, n))
	dst.holds(data)
}

func viewsToSelf(c *mpi.Comm) {
	for i, from := range arrangements() {
		for j, into := range arrangements() {
			for _, n := range []int{6, 3000} {
				src, dst := from(n).holding(items(i, n)), into(n)
				if j%2 == 0 {
					must(mpi.WaitAll(src.Isend(c, 0, 0), dst.Irecv(c, 0, 0)))
				} else {
					must(mpi.WaitAll(dst.Irecv(c, 0, 0), src.Isend(c, 0, 0)))
				}
				dst.holds(items(i, n))
			}
		}
	}
}

// viewsInCollectives has ranks arrange their data alike, and each in another way.
func viewsInCollectives(c *mpi.Comm) {
	all := arrangements()
	for first := range all {
		for _, n := range []int{0, 6, 102, 3006} {
			viewCollectives(c, all[first], n, first%c.Size())
			viewCollectives(c, all[(first+c.Rank())%len(all)], n, first%c.Size())
		}
	}
}

func largeViews(c *mpi.Comm) {
	const n = 6 * 7001
	all := append(arrangements(), byIndex(c.Rank()))
	for i := range all {
		passes(c, all[i], all[(i+1)%len(all)], n, 0)
		viewCollectives(c, all[(i+c.Rank()*(i%2))%len(all)], n, i/2%2)
	}
}

func viewCollectives(c *mpi.Comm, arrange arrangement, n, root int) {
	mine, sum := items(c.Rank(), n), sumOfItems(c.Size(), n)
	view, dst := arrange(n).holding(mine), blank(n)
	must(view.ReduceTo(c, onRoot(c, root, dst.data), mpi.Sum, root))
	dst.holds(onRoot(c, root, sum))
	view.holds(mine)

	must(view.Reduce(c, mpi.Sum, root))
	if c.Rank() == root {
		view.holds(sum)
	} else {
		view.holds(mine)
	}

	must(view.holding(mine).Allreduce(c, mpi.Sum))
	view.holds(sum)

	must(view.holding(mine).Bcast(c, root))
	view.holds(items(root, n))
}

func viewsKeepRankOrder(c *mpi.Comm) {
	type record struct {
		mark  byte
		ranks stretch
	}
	over := func(first, last int) []record {
		return generate(2001, func(i int) record { return record{byte(c.Rank()), stretch{int32(first), int32(last), int32(i)}} })
	}
	records := over(c.Rank(), c.Rank())
	must(mpi.Field[stretch](records, func(r *record) *stretch { return &r.ranks }).Allreduce(c, mpi.NewOp(join)))
	equalSlices(records, over(0, c.Size()-1))
}

func fieldsBesidePointers(c *mpi.Comm) {
	type vector struct{ x, y float64 }
	type body struct {
		name  string
		force [2]vector
		peer  *mpi.Comm
	}
	scaled := func(k float64) []body {
		return generate(3000, func(i int) body { return body{strconv.Itoa(i), [2]vector{{k, 2 * k}, {3 * k, k * float64(i)}}, c} })
	}
	bodies := scaled(float64(c.Rank() + 1))
	forces := mpi.Field[float64](bodies, func(b *body) *[2]vector { return &b.force })
	equal(forces.Len(), 4*len(bodies))
	must(forces.Allreduce(c, mpi.Sum))
	runtime.GC()
	equalSlices(bodies, scaled(6))
}

// gapsAreNotTouched counts in one field while another is reduced and broadcast.
// A call that wrote a gap back would lose a count.
func gapsAreNotTouched(c *mpi.Comm) {
	type record struct{ shared, count int32 }
	const rounds = 30
	records := make([]record, 2000)
	shared := mpi.Field[int32](records, func(r *record) *int32 { return &r.shared })
	together(c, 2, func(worker int) {
		for range rounds {
			if worker == 0 {
				must(shared.Allreduce(c, mpi.Max))
				must(shared.Bcast(c, 1))
				continue
			}
			for i := range records {
				records[i].count++
			}
			runtime.Gosched()
		}
	})
	equalSlices(records, repeat(record{0, rounds}, len(records)))
}

// interleavedViews share a range of memory but no element, so all may be in use at once.
func interleavedViews(c *mpi.Comm) {
	peer := 1 - c.Rank()
	for _, n := range []int{2, 9000} {
		matrix, theirs := holding(items(c.Rank(), 3*n)), items(peer, 3*n)
		column := func(j int) mpi.View[int32] { return mpi.Strided(matrix.data[j:], n, 1, 3) }
		must(mpi.WaitAll(
			column(0).Irecv(c, peer, 0), column(2).Irecv(c, peer, 1),
			column(1).Isend(c, peer, 0), column(1).Isend(c, peer, 1),
		))
		want := items(c.Rank(), 3*n)
		for i := 1; i < len(want); i += 3 {
			want[i-1], want[i+1] = theirs[i], theirs[i]
		}
		matrix.holds(want)
	}
}

func readViewsMayRepeat(c *mpi.Comm) {
	row := []int32{1, 2, 3}
	for _, test := range []struct {
		view mpi.View[int32]
		want []int32
	}{
		{mpi.Rows([][]int32{row, row[1:]}), []int32{1, 2, 3, 2, 3}},
		{mpi.Strided(row, 2, 2, 1), []int32{1, 2, 2, 3}},
		{mpi.Indexed(row, []int{2, 0, 2, 2}), []int32{3, 1, 3, 3}},
	} {
		dst := blank(len(test.want))
		must(mpi.WaitAll(test.view.Isend(c, 1-c.Rank(), 0), mpi.Irecv(c, dst.data, 1-c.Rank(), 0)))
		dst.holds(test.want)

		dst = blank(len(test.want))
		must(test.view.ReduceTo(c, dst.data, mpi.Max, 0))
		dst.holds(onRoot(c, 0, test.want))
	}
}

func viewShapes(c *mpi.Comm) {
	var none mpi.View[int32]
	equal(none.Len(), 0)
	must(none.Allreduce(c, mpi.Sum))

	s := make([]int32, 12, 100)
	equal(mpi.Strided(s, 3, 2, 5).Len(), 6)
	equal(mpi.Strided(s[:0], 0, 2, 5).Len(), 0)
	for _, shape := range [][3]int{{3, 3, 5}, {1, 13, 13}, {-1, 1, 1}, {1, -1, 1}, {2, 1, -1}, {math.MaxInt/2 + 2, 1, 4}, {3, 1, math.MaxInt}} {
		panics(func() { mpi.Strided(s, shape[0], shape[1], shape[2]) })
	}

	equal(mpi.Subarray(s, []int{12}, []int{2}, []int{10}).Len(), 10)
	equal(mpi.Subarray(s, []int{3, 4}, []int{3, 0}, []int{0, 4}).Len(), 0)
	for _, box := range [][3][]int{
		{{4, 4}, {0, 0}, {4, 4}},
		{{3, 4}, {0, 3}, {1, 2}},
		{{3, 4}, {1, -1}, {1, 1}},
		{{3, 4}, {1, 1}, {1, -1}},
		{{3, 4}, {0}, {1, 1}},
		{{3, 4}, {0, 0}, {1}},
		{{-3, -4}, {0, 0}, {0, 0}},
		{{3, 4}, {0, 1}, {1, math.MaxInt}},
		{{math.MaxInt/2 + 4, 4}, {5, 0}, {1, 1}},
	} {
		panics(func() { mpi.Subarray(s, box[0], box[1], box[2]) })
	}

	equal(mpi.Indexed(s, []int{11, 0}).Len(), 2)
	equal(mpi.Indexed(s[:0], nil).Len(), 0)
	for _, bad := range []int{-1, 12, math.MaxInt, math.MinInt} {
		panics(func() { mpi.Indexed(s, []int{0, bad, 1}) })
	}

	type record struct {
		a, b    int32
		outside *int32
	}
	records := repeat(record{outside: new(int32)}, 2)
	equal(mpi.Field[int32](records[:0], func(r *record) *int32 { return &r.b }).Len(), 0)
	panics(func() { mpi.Field[float32](records, func(r *record) *int32 { return &r.a }) })
	panics(func() { mpi.Field[int32](records, func(r *record) *record { return r }) })
	panics(func() { mpi.Field[int32](records, func(r *record) *int32 { return r.outside }) })
	panics(func() { mpi.Field[int32](records, func(*record) *int32 { return nil }) })
}
