package conformance

import (
	"bytes"
	"math"
	"slices"

	"github.com/tutti-mpi/tutti/mpi"
)

// casePrograms are small inputs on which MPI libraries, or their users, have failed.
func casePrograms() []Program {
	return slices.Concat(
		on("unsigned-min-and-max", unsignedMinAndMax, 2),
		on("int16-sum-wraps", int16SumWraps, 2),
		on("max-passes-nan-on", maxPassesNaNOn, 4),
		on("maxloc-of-equal-values", maxLocOfEqualValues, 4),
		on("append-digits", appendDigits, 5),
		on("one-float-sum", oneFloatSum, 6),
		on("logical-ops-on-ints", logicalOpsOnInts, 2),
		on("reduce-in-place-at-root-1", reduceInPlaceAtRoot1, 2),
		on("force-field", forceField, 2),
		on("divide", divide, 1),
		on("gatherv-with-an-empty-block", gathervWithAnEmptyBlock, 3),
		on("scatterv-twice", scattervTwice, 4),
		on("matrix-tiles", matrixTiles, 4),
		on("grid-interior", gridInterior, 2),
		[]Program{{Name: "gatherv-of-3-GiB", Ranks: 3, Long: true, Body: checked(gathervOf3GiB)}},
	)
}

// allreduced is the result of an Allreduce into a new slice.
func allreduced[T any](c *mpi.Comm, src []T, op mpi.Op[T]) []T {
	dst := make([]T, len(src))
	must(mpi.Allreduce(c, dst, src, op))
	return dst
}

func unsignedMinAndMax(c *mpi.Comm) {
	for _, pairs := range []int{1, 33} {
		src := slices.Repeat([][]uint64{{0, math.MaxUint64}, {math.MaxUint64, 0}}[c.Rank()], pairs)
		equalSlices(allreduced(c, src, mpi.Min), repeat[uint64](0, len(src)))
		equalSlices(allreduced(c, src, mpi.Max), repeat[uint64](math.MaxUint64, len(src)))
	}
}

func int16SumWraps(c *mpi.Comm) {
	for n := 1; n <= 65; n++ {
		equalSlices(allreduced(c, repeat[int16](16384, n), mpi.Sum), repeat[int16](-32768, n))
	}
}

func maxPassesNaNOn(c *mpi.Comm) {
	for odd := range c.Size() {
		v := float64(c.Rank() + 1)
		if c.Rank() == odd {
			v = math.NaN()
		}
		for _, got := range allreduced(c, repeat(v, 37), mpi.Max) {
			equal(math.IsNaN(got), true)
		}
	}
}

func maxLocOfEqualValues(c *mpi.Comm) {
	mine := mpi.Loc[float64]{Value: 1.5, Index: []int{30, 20, 10, 40}[c.Rank()]}
	equal(must1(mpi.AllreduceValue(c, mine, mpi.MaxLoc)), mpi.Loc[float64]{Value: 1.5, Index: 10})
}

func appendDigits(c *mpi.Comm) {
	op := mpi.NewOp(func(a, b int) int {
		for rest := b; rest > 0; rest /= 10 {
			a *= 10
		}
		return a + b
	})
	for root := range c.Size() {
		equal(must1(mpi.ReduceValue(c, c.Rank()+1, op, root)), onRoot(c, root, 12345))
	}
	equal(must1(mpi.AllreduceValue(c, c.Rank()+1, op)), 12345)
}

func oneFloatSum(c *mpi.Comm) {
	terms := []float64{1e16, 1, -1e16, 1, 3.3, 0.7}
	want := ((terms[0] + terms[1]) + (terms[2] + terms[3])) + (terms[4] + terms[5])
	for n := 1; n <= 100_000; n *= 10 {
		src, sums := repeat(terms[c.Rank()], n), repeat(want, n)
		equalSlices(allreduced(c, src, mpi.Sum), sums)
		dst := make([]float64, n)
		for root := range c.Size() {
			must(mpi.Reduce(c, onRoot(c, root, dst), src, mpi.Sum, root))
		}
		equalSlices(dst, sums)
	}
}

func logicalOpsOnInts(c *mpi.Comm) {
	v := 2 << c.Rank()
	equal(must1(mpi.AllreduceValue(c, v, mpi.LogicalAnd)), 1)
	equal(must1(mpi.AllreduceValue(c, v, mpi.LogicalXor)), 0)
	equal(must1(mpi.AllreduceValue(c, v, mpi.BitAnd)), 0)
}

func reduceInPlaceAtRoot1(c *mpi.Comm) {
	for _, n := range smallAndLarge() {
		buf := holding(items(c.Rank(), n))
		must(mpi.Reduce(c, onRoot(c, 1, buf.data), buf.data, mpi.Sum, 1))
		buf.holds([][]int32{items(0, n), sumOfItems(2, n)}[c.Rank()])
	}
}

func forceField(c *mpi.Comm) {
	type particle struct {
		pos, force [3]float64
		mass       float64
		kind       int32
	}
	withForces := func(scale float64) []particle {
		return generate(1000, func(i int) particle {
			x, own := float64(i), float64(c.Rank())
			return particle{[3]float64{x, own, -x}, [3]float64{scale, scale * x, -scale * x}, x + own, int32(i)}
		})
	}
	particles := withForces(float64(c.Rank() + 1))
	must(mpi.Field[float64](particles, func(p *particle) *[3]float64 { return &p.force }).Allreduce(c, mpi.Sum))
	equalSlices(particles, withForces(3))
}

func divide(*mpi.Comm) {
	equalSlices(mpi.Divide(10, 4).Counts, []int{3, 3, 2, 2})
	equalSlices(mpi.Divide(2, 4).Counts, []int{1, 1, 0, 0})
	equalSlices(mpi.Divide(0, 2).Counts, []int{0, 0})

	ranges := func(b mpi.Blocks) [][2]int {
		return generate(len(b.Counts), func(rank int) [2]int {
			lo, hi := b.Range(rank)
			return [2]int{lo, hi}
		})
	}
	packed, apart := mpi.Blocks{Counts: []int{2, 0, 1}}, mpi.Blocks{Counts: []int{2, 1}, Displs: []int{4, 1}}
	equalSlices(ranges(mpi.Divide(5, 3).Scale(10)), [][2]int{{0, 20}, {20, 40}, {40, 50}})
	equalSlices(ranges(packed.Scale(3)), [][2]int{{0, 6}, {6, 6}, {6, 9}})
	equalSlices(ranges(apart.Scale(3)), [][2]int{{12, 18}, {3, 6}})
	equalSlices(ranges(packed), [][2]int{{0, 2}, {2, 2}, {2, 3}})
	equalSlices(ranges(apart), [][2]int{{4, 6}, {1, 2}})
}

func gathervWithAnEmptyBlock(c *mpi.Comm) {
	src := [][]int{{7}, nil, {8, 9}}[c.Rank()]
	dst := onRoot(c, 0, make([]int, 3))
	must(mpi.Gatherv(c, dst, src, onRoot(c, 0, mpi.Blocks{Counts: []int{1, 0, 2}}), 0))
	equalSlices(dst, onRoot(c, 0, []int{7, 8, 9}))
}

func scattervTwice(c *mpi.Comm) {
	blocks := mpi.Blocks{Counts: []int{2, 0, 0, 1}}
	for round := range 2 {
		src, dst := items(round, 3), blank(blocks.Counts[c.Rank()])
		must(mpi.Scatterv(c, dst.data, onRoot(c, 0, src), blocks, 0))
		dst.holds(block(src, blocks, c.Rank()))
	}
}

func matrixTiles(c *mpi.Comm) {
	var sends []*mpi.Request
	if c.Rank() == 0 {
		matrix := ramp(0, 1, 16)
		sends = generate(4, func(to int) *mpi.Request {
			return mpi.Subarray(matrix, []int{4, 4}, []int{to / 2 * 2, to % 2 * 2}, []int{2, 2}).Isend(c, to, 0)
		})
	}
	tile := blank(4)
	must1(mpi.Recv(c, tile.data, 0, 0))
	tile.holds([][]int32{{0, 1, 4, 5}, {2, 3, 6, 7}, {8, 9, 12, 13}, {10, 11, 14, 15}}[c.Rank()])
	must(mpi.WaitAll(sends...))
}

func gridInterior(c *mpi.Comm) {
	for _, n := range []int{1, 2, 3, 8, 31, 32, 33, 64, 65, 129, 400} {
		side := n + 2
		grid, sent := holding(items(c.Rank(), side*side)), items(0, side*side)
		interior := mpi.Subarray(grid.data, []int{side, side}, []int{1, 1}, []int{n, n})
		if c.Rank() == 0 {
			must(interior.Send(c, 1, 0))
		} else {
			equal(must1(interior.Recv(c, 0, 0)), status(0, 0, n*n))
		}
		want := items(c.Rank(), side*side)
		for row := 1; row <= n; row++ {
			copy(want[row*side+1:][:n], sent[row*side+1:])
		}
		grid.holds(want)
	}
}

// gathervOf3GiB passes the range of 32 bits. Most of each src stays zero, and
// so takes no memory.
func gathervOf3GiB(c *mpi.Comm) {
	const n, spacing = 1<<30 + 1, 1 << 24
	mark := func(rank, at int) byte { return byte(1 + rank + 3*(at/spacing)) }
	src := make([]byte, n)
	for at := 0; at < n; at += spacing {
		src[at] = mark(c.Rank(), at)
	}
	var dst []byte
	if c.Rank() == 0 {
		dst = make([]byte, c.Size()*n)
	}
	must(mpi.Gatherv(c, dst, src, mpi.Blocks{Counts: repeat(n, c.Size())}, 0))
	for rank := range len(dst) / n {
		for at := 0; at < n; at += spacing {
			equal(dst[rank*n+at], mark(rank, at))
			dst[rank*n+at] = 0
		}
	}
	equal(bytes.Count(dst, []byte{0}), len(dst))
}
