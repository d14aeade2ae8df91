package conformance

import (
	"math/rand/v2"
	"slices"

	"github.com/tutti-mpi/tutti/mpi"
)

// shuffled is n of the numbers below limit, in an order that depends only on the seed.
func shuffled(seed, n, limit int) []int {
	return rand.New(rand.NewPCG(uint64(seed), 0)).Perm(limit)[:n]
}

// byIndex scatters n elements in a way that differs with the seed. It spoils the list that
// it gave to Indexed, which the view must not notice.
func byIndex(seed int) arrangement {
	return func(n int) arranged {
		f, index := blank(2*n), shuffled(seed, n, 2*n)
		given := slices.Clone(index)
		view := mpi.Indexed(f.data, given)
		clear(given)
		return arranged{view, f.memory, func(i int) int { return margin + index[i] }}
	}
}

// indexedViews makes every call of View on indexed views, which meet each other and every
// other arrangement.
func indexedViews(c *mpi.Comm) {
	mine := byIndex(c.Rank())
	for i, other := range append(arrangements(), byIndex(100)) {
		for _, n := range []int{0, 6, 2400} {
			if c.Size() == 2 {
				passes(c, mine, other, n, 6)
				passes(c, other, mine, n, 6)
			}
			next, previous := (c.Rank()+1)%c.Size(), (c.Rank()+c.Size()-1)%c.Size()
			src, between, dst := mine(n).holding(items(c.Rank(), n)), other(n), mine(n)
			must(mpi.WaitAll(between.Irecv(c, previous, 0), src.Isend(c, next, 0)))
			must(mpi.WaitAll(between.Isend(c, previous, 1), dst.Irecv(c, next, 1)))
			between.holds(items(previous, n))
			dst.holds(items(c.Rank(), n))

			viewCollectives(c, []arrangement{mine, other}[c.Rank()%2], n, i%c.Size())
		}
	}
}

// indexedViewsOfAnyElement has elements that do not divide a transport's chunks.
func indexedViewsOfAnyElement(c *mpi.Comm) {
	indexedSum(c, func(k int) uint8 { return uint8(k) }, mpi.Sum)
	indexedSum(c, func(k int) int16 { return int16(k) }, mpi.Sum)
	indexedSum(c, func(k int) complex128 { return complex(float64(k), float64(-k)) }, mpi.Sum)
	indexedSum(c, func(k int) [3]int64 { return [3]int64{int64(k), 0, int64(-k)} },
		mpi.NewOp(func(a, b [3]int64) [3]int64 { return [3]int64{a[0] + b[0], a[1] + b[1], a[2] + b[2]} }))
	indexedSum(c, func(k int) [67]int32 { return [67]int32{0: int32(k), 66: int32(k)} },
		mpi.NewOp(func(a, b [67]int32) [67]int32 { return [67]int32{0: a[0] + b[0], 66: a[66] + b[66]} }))
}

// indexedSum needs element(a) op element(b) to be element(a+b).
func indexedSum[T comparable](c *mpi.Comm, element func(k int) T, op mpi.Op[T]) {
	const n = 1500
	index := shuffled(c.Rank(), n, 2*n)
	memory := repeat(element(-1), 2*n)
	want := slices.Clone(memory)
	for k, i := range index {
		memory[i], want[i] = element(k+c.Rank()), element(k*c.Size()+c.Size()*(c.Size()-1)/2)
	}
	must(mpi.Indexed(memory, index).Allreduce(c, op))
	equalSlices(memory, want)
}

// indexedHalo sends from and receives into one slice at once, as a solver on a mesh does.
// A cell may go to both neighbours.
func indexedHalo(c *mpi.Comm) {
	const n = 5000
	next, previous := (c.Rank()+1)%c.Size(), (c.Rank()+c.Size()-1)%c.Size()
	order := shuffled(0, 4*n, 4*n)
	toNext, toPrevious, fromNext, fromPrevious := order[:n], order[n/2:][:n], order[2*n:3*n], order[3*n:]
	cells, want := holding(items(c.Rank(), 4*n)), items(c.Rank(), 4*n)
	ofNext, ofPrevious := items(next, 4*n), items(previous, 4*n)
	for k := range n {
		want[fromNext[k]], want[fromPrevious[k]] = ofNext[toPrevious[k]], ofPrevious[toNext[k]]
	}
	must(mpi.WaitAll(
		mpi.Indexed(cells.data, fromNext).Irecv(c, next, 0), mpi.Indexed(cells.data, fromPrevious).Irecv(c, previous, 1),
		mpi.Indexed(cells.data, toPrevious).Isend(c, previous, 0), mpi.Indexed(cells.data, toNext).Isend(c, next, 1),
	))
	cells.holds(want)
}
