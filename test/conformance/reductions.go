package conformance

import (
	"math"
	"math/big"
	"math/rand/v2"
	"slices"

	"github.com/tutti-mpi/tutti/mpi"
)

func reductionPrograms() []Program {
	return slices.Concat(
		on("each-op", eachOp, 3),
		on("logical-ops-give-0-or-1", logicalOpsGive0Or1, 1, 2),
		on("signed-zeros", signedZeros, 2),
		on("locations", locations, 4),
		on("rank-order", rankOrder, 1, 2, 3, 6, 8, 11),
		on("bits-ignore-the-length", bitsIgnoreTheLength, 7),
		on("some-ranks-in-place", someRanksInPlace, 2, 5),
		on("combine", combine, 1),
		on("exact-sum", exactSum, 1, 2, 7),
		on("exact-sum-edges", exactSumEdges, 1, 3),
	)
}

// reduces checks a call whose dst is as long as its src, in place and not.
func reduces(c *mpi.Comm, want []int32, call func(dst, src []int32) error) {
	mine := items(c.Rank(), len(want))
	src, dst := holding(mine), blank(len(want))
	must(call(dst.data, src.data))
	dst.holds(want)
	src.holds(mine)

	must(call(src.data, src.data))
	src.holds(want)
}

func reduce(c *mpi.Comm, n, root int) {
	call := func(dst, src []int32) error { return mpi.Reduce(c, dst, src, mpi.Sum, root) }
	if c.Rank() == root {
		reduces(c, sumOfItems(c.Size(), n), call)
		return
	}
	src := holding(items(c.Rank(), n))
	must(call(nil, src.data))
	must(call(src.data, src.data))
	src.holds(items(c.Rank(), n))
}

func allreduce(c *mpi.Comm, n, _ int) {
	reduces(c, sumOfItems(c.Size(), n), func(dst, src []int32) error { return mpi.Allreduce(c, dst, src, mpi.Sum) })
}

func scans(c *mpi.Comm, n, _ int) {
	reduces(c, sumOfItems(c.Rank()+1, n), func(dst, src []int32) error { return mpi.Scan(c, dst, src, mpi.Sum) })
	reduces(c, sumOfItems(c.Rank(), n), func(dst, src []int32) error { return mpi.Exscan(c, dst, src, mpi.Sum) })
}

func reduceScatter(c *mpi.Comm, n, root int) {
	for _, p := range unevenly(c, n, root) {
		mine, want := items(c.Rank(), p.length), block(sumOfItems(c.Size(), p.length), p.Blocks, c.Rank())
		src, dst := holding(mine), blank(len(want))
		must(mpi.ReduceScatter(c, dst.data, src.data, mpi.Sum, p.Blocks))
		dst.holds(want)
		src.holds(mine)

		must(mpi.ReduceScatter(c, block(src.data, p.Blocks, c.Rank()), src.data, mpi.Sum, p.Blocks))
		copy(block(mine, p.Blocks, c.Rank()), want)
		src.holds(mine)
	}
}

// gives checks op over one of the values from each rank.
func gives[T comparable](c *mpi.Comm, op mpi.Op[T], values []T, want T) {
	equal(must1(mpi.AllreduceValue(c, values[c.Rank()], op)), want)
	equalSlices(allreduced(c, repeat(values[c.Rank()], 131), op), repeat(want, 131))
}

func eachOp(c *mpi.Comm) {
	type level int8
	type flag bool
	gives(c, mpi.Sum, []level{100, 100, 100}, 44)
	gives(c, mpi.Sum, []complex64{1, 2i, 3 - 1i}, 4+1i)
	gives(c, mpi.Prod, []uint16{300, 300, 2}, 48928)
	gives(c, mpi.Prod, []float32{1.5, -2, 4}, -12)
	gives(c, mpi.Prod, []complex128{1i, 1 + 1i, 2}, -2+2i)
	gives(c, mpi.Min, []int64{3, math.MinInt64, -1}, math.MinInt64)
	gives(c, mpi.Max, []uint8{3, 200, 127}, 200)
	gives(c, mpi.LogicalAnd, []flag{true, false, true}, false)
	gives(c, mpi.LogicalOr, []bool{false, false, true}, true)
	gives(c, mpi.LogicalXor, []uint32{256, 1 << 31, 7}, 1)
	gives(c, mpi.BitAnd, []uint{0b1110, 0b0111, 0b1111}, 0b0110)
	gives(c, mpi.BitOr, []int16{1, 4, -16}, -11)
	gives(c, mpi.BitXor, []int32{0b011, 0b110, 0b100}, 0b001)
}

// logicalOpsGive0Or1 holds also where a result comes from one rank alone.
func logicalOpsGive0Or1(c *mpi.Comm) {
	src, want := []int{6, 0, -1}, []int{1, 0, 1}
	for _, op := range []mpi.Op[int]{mpi.LogicalAnd[int], mpi.LogicalOr[int]} {
		equalSlices(allreduced(c, src, op), want)
		dst := make([]int, len(src))
		must(mpi.Reduce(c, dst, src, op, 0))
		equalSlices(onRoot(c, 0, dst), onRoot(c, 0, want))
		must(mpi.Scan(c, dst, src, op))
		equalSlices(dst, want)
		equal(must1(mpi.ExscanValue(c, 6, op)), c.Rank())
	}
}

func signedZeros(c *mpi.Comm) {
	zeros := generate(37, func(i int) float64 { return math.Copysign(0, float64((i+c.Rank())%2)-0.5) })
	least, most := allreduced(c, zeros, mpi.Min), allreduced(c, zeros, mpi.Max)
	for i := range zeros {
		equal(math.Float64bits(least[i]), 1<<63)
		equal(math.Float64bits(most[i]), 0)
	}
}

func locations(c *mpi.Comm) {
	indexes := []int{30, 20, 10, -40}
	winner := func(op mpi.Op[mpi.Loc[float32]], values ...float32) int {
		return must1(mpi.AllreduceValue(c, mpi.Loc[float32]{Value: values[c.Rank()], Index: indexes[c.Rank()]}, op)).Index
	}
	nan := float32(math.NaN())
	equal(winner(mpi.MinLoc, 1, 1, 2, 3), 20)
	equal(winner(mpi.MaxLoc, 5, 1, 2, 3), 30)
	equal(winner(mpi.MaxLoc, 3, 1, 2, 3), -40)
	equal(winner(mpi.MinLoc, nan, 1, nan, 0), 10)
	equal(winner(mpi.MaxLoc, nan, nan, 9, 0), 20)
}

// A stretch stands for the ranks from first to last, combined in order.
type stretch struct{ first, last, element int32 }

// join is associative, and spoils its result unless b comes right after a.
func join(a, b stretch) stretch {
	if a.last+1 != b.first || a.element != b.element {
		a.element = guard
	}
	a.last = b.last
	return a
}

func rankOrder(c *mpi.Comm) {
	op, rank, last := mpi.NewOp(join), c.Rank(), c.Size()-1
	for _, n := range []int{1, 13, 3001} {
		over := func(first, last int) []stretch {
			return generate(n, func(i int) stretch { return stretch{int32(first), int32(last), int32(i)} })
		}
		src, want, dst := over(rank, rank), over(0, last), make([]stretch, n)
		equalSlices(allreduced(c, src, op), want)
		for root := range c.Size() {
			must(mpi.Reduce(c, onRoot(c, root, dst), src, op, root))
		}
		equalSlices(dst, want)

		blocks := mpi.Divide(n, c.Size())
		share := make([]stretch, blocks.Counts[rank])
		must(mpi.ReduceScatter(c, share, src, op, blocks))
		equalSlices(share, block(want, blocks, rank))

		must(mpi.Scan(c, dst, src, op))
		equalSlices(dst, over(0, rank))
		must(mpi.Exscan(c, dst, src, op))
		if rank == 0 {
			equalSlices(dst, make([]stretch, n))
		} else {
			equalSlices(dst, over(0, rank-1))
		}
	}
}

// bitsIgnoreTheLength sums numbers that round differently in each order.
func bitsIgnoreTheLength(c *mpi.Comm) {
	random := rand.New(rand.NewPCG(1, uint64(c.Rank())))
	terms := generate(16, func(int) float32 { return float32(math.Ldexp(random.NormFloat64(), random.IntN(8))) })
	for _, call := range []func(*mpi.Comm, []float32, []float32, mpi.Op[float32]) error{mpi.Allreduce[float32], mpi.Scan[float32], mpi.Exscan[float32]} {
		want := make([]float32, len(terms))
		for i := range terms {
			must(call(c, want[i:i+1], terms[i:i+1], mpi.Sum))
		}
		for _, times := range []int{1, 50, 3000} {
			sums := slices.Repeat(terms, times)
			must(call(c, sums, sums, mpi.Sum))
			equalSlices(sums, slices.Repeat(want, times))
		}
	}
}

func someRanksInPlace(c *mpi.Comm) {
	sent, received := letters(c)
	for _, n := range []int{1, 100, 10_000} {
		run := func(mine, want []int32, call func(dst, src []int32) error) {
			src := holding(mine)
			dst := []fenced{src, blank(len(mine))}[c.Rank()%2]
			must(call(dst.data, src.data))
			dst.holds(want)
		}
		mine := items(c.Rank(), n)
		run(mine, sumOfItems(c.Size(), n), func(dst, src []int32) error { return mpi.Allreduce(c, dst, src, mpi.Sum) })
		run(mine, sumOfItems(c.Rank(), n), func(dst, src []int32) error { return mpi.Exscan(c, dst, src, mpi.Sum) })
		run(evenly(c, n).filled(sent), evenly(c, n).filled(received), func(dst, src []int32) error { return mpi.Alltoall(c, dst, src) })
	}
}

func combine(*mpi.Comm) {
	for _, n := range []int{0, 1, 67} {
		dst, a, b := blank(n), holding(items(0, n)), holding(items(1, n))
		mpi.Combine(dst.data, a.data, b.data, mpi.Sum)
		dst.holds(sumOfItems(2, n))
		mpi.Combine(dst.data, dst.data, a.data, mpi.NewOp(func(a, b int32) int32 { return a - b }))
		dst.holds(items(1, n))
		mpi.Combine(b.data, a.data, b.data, mpi.Sum)
		b.holds(sumOfItems(2, n))
		a.holds(items(0, n))
	}
	two, three := make([]int, 2), make([]int, 3)
	panics(func() { mpi.Combine(two, three, three, mpi.Sum) })
	panics(func() { mpi.Combine(three, two, three, mpi.Sum) })
	panics(func() { mpi.Combine(two, two, three, mpi.Sum) })
}

// exactlySummed shares the terms out evenly, and sums them.
func exactlySummed(c *mpi.Comm, terms ...float64) float64 {
	return must1(mpi.ExactSum(c, block(terms, mpi.Divide(len(terms), c.Size()), c.Rank())))
}

func exactSum(c *mpi.Comm) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, spread := range []int{1, 60, 1000} {
		terms := generate(500, func(int) float64 { return math.Ldexp(random.NormFloat64(), random.IntN(2*spread)-spread) })
		for _, term := range terms {
			if math.Abs(term) > 1 {
				terms = append(terms, -term) // so that the small terms decide
			}
		}
		total := new(big.Float).SetPrec(2200)
		for _, term := range terms {
			total.Add(total, big.NewFloat(term))
		}
		want, _ := total.Float64()

		equal(exactlySummed(c, terms...), want)
		random.Shuffle(len(terms), func(i, j int) { terms[i], terms[j] = terms[j], terms[i] })
		equal(exactlySummed(c, terms...), want)
		equal(must1(mpi.ExactSum(c, onRoot(c, c.Size()-1, terms))), want)
	}
}

func exactSumEdges(c *mpi.Comm) {
	const huge, tiny = math.MaxFloat64, math.SmallestNonzeroFloat64
	inf := math.Inf(1)
	equal(exactlySummed(c), 0)
	equal(exactlySummed(c, 1e16, 1, -1e16), 1)
	equal(exactlySummed(c, huge, huge, -huge), huge)
	equal(exactlySummed(c, huge, tiny, -huge), tiny)
	equal(exactlySummed(c, 1, 0x1p-53), 1)
	equal(exactlySummed(c, 1, 0x1p-53, tiny), 1+0x1p-52)
	equal(exactlySummed(c, huge, huge), inf)
	equal(exactlySummed(c, huge, huge, -inf), -inf)
	equal(math.IsNaN(exactlySummed(c, inf, 1, -inf)), true)
	equal(math.IsNaN(exactlySummed(c, 1, 2, math.NaN())), true)
}
