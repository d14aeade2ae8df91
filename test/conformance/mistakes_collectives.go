package conformance

import (
	"slices"
	"strings"

	"github.com/tutti-mpi/tutti/mpi"
)

// orDeadlock is for mistakes that end in a deadlock if no send is buffered.
func orDeadlock() []error { return []error{mpi.ErrDeadlock} }

// except runs wrong on one rank, and right on the others.
func except(rank int, wrong, right func(*mpi.Comm) error) func(*mpi.Comm) error {
	return func(c *mpi.Comm) error {
		if c.Rank() == rank {
			return wrong(c)
		}
		return right(c)
	}
}

func idle(*mpi.Comm) error { return nil }

// terms are what the ranks of a collective must agree on.
type terms[T any] struct {
	n, root int
	op      mpi.Op[T]
}

// A contract is a collective, and which terms it has.
type contract[T any] struct {
	call string
	has  string // of: root op type length
	with func(*mpi.Comm, terms[T]) error
}

func contracts[T any]() []contract[T] {
	own := func(t terms[T]) []T { return make([]T, t.n) }
	whole := func(c *mpi.Comm, t terms[T]) []T { return make([]T, t.n*c.Size()) }
	blocks := func(c *mpi.Comm, t terms[T]) mpi.Blocks { return mpi.Blocks{Counts: repeat(t.n, c.Size())} }
	return []contract[T]{
		{"Bcast", "root type length", func(c *mpi.Comm, t terms[T]) error { return mpi.Bcast(c, own(t), t.root) }},
		{"Scatter", "root type length", func(c *mpi.Comm, t terms[T]) error { return mpi.Scatter(c, own(t), whole(c, t), t.root) }},
		{"Gather", "root type length", func(c *mpi.Comm, t terms[T]) error { return mpi.Gather(c, whole(c, t), own(t), t.root) }},
		{"Allgather", "type length", func(c *mpi.Comm, t terms[T]) error { return mpi.Allgather(c, whole(c, t), own(t)) }},
		{"Alltoall", "type length", func(c *mpi.Comm, t terms[T]) error { return mpi.Alltoall(c, whole(c, t), whole(c, t)) }},
		{"Scatterv", "root type length", func(c *mpi.Comm, t terms[T]) error {
			return mpi.Scatterv(c, own(t), whole(c, t), blocks(c, t), t.root)
		}},
		{"Gatherv", "root type length", func(c *mpi.Comm, t terms[T]) error {
			return mpi.Gatherv(c, whole(c, t), own(t), blocks(c, t), t.root)
		}},
		{"Allgatherv", "type length", func(c *mpi.Comm, t terms[T]) error { return mpi.Allgatherv(c, whole(c, t), own(t), blocks(c, t)) }},
		{"Alltoallv", "type length", func(c *mpi.Comm, t terms[T]) error {
			return mpi.Alltoallv(c, whole(c, t), whole(c, t), blocks(c, t), blocks(c, t))
		}},
		{"Reduce", "root op type length", func(c *mpi.Comm, t terms[T]) error { return mpi.Reduce(c, own(t), own(t), t.op, t.root) }},
		{"Allreduce", "op type length", func(c *mpi.Comm, t terms[T]) error { return mpi.Allreduce(c, own(t), own(t), t.op) }},
		{"ReduceScatter", "op type length", func(c *mpi.Comm, t terms[T]) error {
			return mpi.ReduceScatter(c, own(t), whole(c, t), t.op, blocks(c, t))
		}},
		{"Scan", "op type length", func(c *mpi.Comm, t terms[T]) error { return mpi.Scan(c, own(t), own(t), t.op) }},
		{"Exscan", "op type length", func(c *mpi.Comm, t terms[T]) error { return mpi.Exscan(c, own(t), own(t), t.op) }},
		{"BcastSlice", "root type", func(c *mpi.Comm, t terms[T]) error { return second(mpi.BcastSlice(c, own(t), t.root)) }},
		{"ScatterSlices", "root type", func(c *mpi.Comm, t terms[T]) error {
			return second(mpi.ScatterSlices(c, repeat(own(t), c.Size()), t.root))
		}},
		{"GatherSlices", "root type", func(c *mpi.Comm, t terms[T]) error { return second(mpi.GatherSlices(c, own(t), t.root)) }},
		{"AllgatherSlices", "type", func(c *mpi.Comm, t terms[T]) error { return second(mpi.AllgatherSlices(c, own(t))) }},
		{"AlltoallSlices", "type", func(c *mpi.Comm, t terms[T]) error { return second(mpi.AlltoallSlices(c, repeat(own(t), c.Size()))) }},
		{"BcastObject", "root type", func(c *mpi.Comm, t terms[T]) error { return second(mpi.BcastObject(c, own(t), t.root)) }},
		{"ScatterObjects", "root type", func(c *mpi.Comm, t terms[T]) error { return second(mpi.ScatterObjects(c, make([]T, c.Size()), t.root)) }},
		{"GatherObjects", "root type", func(c *mpi.Comm, t terms[T]) error { return second(mpi.GatherObjects(c, own(t), t.root)) }},
		{"AllgatherObjects", "type", func(c *mpi.Comm, t terms[T]) error { return second(mpi.AllgatherObjects(c, own(t))) }},
		{"AlltoallObjects", "type", func(c *mpi.Comm, _ terms[T]) error { return second(mpi.AlltoallObjects(c, make([]T, c.Size()))) }},
		{"AllreduceObject", "type", func(c *mpi.Comm, t terms[T]) error { return second(mpi.AllreduceObject(c, own(t), keepFirst)) }},
		{"ExactSum", "", func(c *mpi.Comm, _ terms[T]) error { return second(mpi.ExactSum(c, nil)) }},
		{"Split", "", func(c *mpi.Comm, _ terms[T]) error { return second(c.Split(0, 0)) }},
		{"SplitByHost", "", func(c *mpi.Comm, _ terms[T]) error { return second(c.SplitByHost()) }},
		{"Dup", "", func(c *mpi.Comm, _ terms[T]) error { return second(c.Dup()) }},
		{"Cart", "", func(c *mpi.Comm, _ terms[T]) error { return second(c.Cart([]int{0}, nil)) }},
		{"Start", "", func(c *mpi.Comm, _ terms[T]) error { return second(c.Start(idle).Wait()) }},
	}
}

func (k contract[T]) on(t terms[T]) func(*mpi.Comm) error {
	return func(c *mpi.Comm) error { return k.with(c, t) }
}

func brokenContracts() []Mistake { return breaches(contracts[int64](), contracts[float64]()) }

// breaches has one of five ranks break each term of each collective. Both lists
// hold the same calls.
func breaches(withInts []contract[int64], withFloats []contract[float64]) (all []Mistake) {
	const ranks, culprit, long = 5, 3, 20_000 // long takes other algorithms
	usual := terms[int64]{4, 0, mpi.Sum[int64]}
	for i, k := range withInts {
		breach := func(term, name string, wrong func(*mpi.Comm) error, want error, says ...string) {
			if strings.Contains(k.has, term) {
				all = append(all, Mistake{
					Name: k.call + "-" + name, Ranks: ranks, Want: want, Says: append(says, k.call, "rank 3", "collective 1 on world"),
					Body: except(culprit, wrong, k.on(usual)),
				})
			}
		}
		breach("", "against-a-Barrier", (*mpi.Comm).Barrier, mpi.ErrMismatch, "Barrier")
		breach("root", "with-two-roots", k.on(terms[int64]{4, culprit, mpi.Sum[int64]}), mpi.ErrMismatch, "root 0", "root 3")
		breach("root", "with-another-root", k.on(terms[int64]{4, 1, mpi.Sum[int64]}), mpi.ErrMismatch, "root 0", "root 1")
		breach("op", "with-another-Op", k.on(terms[int64]{4, 0, mpi.Max[int64]}), mpi.ErrMismatch, "Sum", "Max")
		breach("type", "of-another-type", withFloats[i].on(terms[float64]{4, 0, mpi.Sum[float64]}), mpi.ErrType, "int64", "float64")
		breach("length", "of-one-more", k.on(terms[int64]{5, 0, mpi.Sum[int64]}), mpi.ErrCount, "4", "5")
		breach("length", "of-far-more", k.on(terms[int64]{long, 0, mpi.Sum[int64]}), mpi.ErrCount, "4", "20000")
		breach("length", "of-nothing", k.on(terms[int64]{0, 0, mpi.Sum[int64]}), mpi.ErrCount, "4")
	}
	return all
}

func sumOf[T mpi.Number](n int) func(*mpi.Comm) error {
	return func(c *mpi.Comm) error { return mpi.Allreduce(c, make([]T, n), make([]T, n), mpi.Sum) }
}

func bcastOf[T any](n, root int) func(*mpi.Comm) error {
	return func(c *mpi.Comm) error { return mpi.Bcast(c, make([]T, n), root) }
}

func gridOf(dims []int, periodic ...bool) func(*mpi.Comm) error {
	return func(c *mpi.Comm) error { return second(c.Cart(dims, periodic)) }
}

// inTurn makes calls until one fails.
func inTurn(calls ...func(*mpi.Comm) error) func(*mpi.Comm) error {
	return checked(func(c *mpi.Comm) {
		for _, call := range calls {
			must(call(c))
		}
	})
}

// onHalves runs body among the even ranks, while the odd ones meet.
func onHalves(body func(*mpi.Comm) error) func(*mpi.Comm) error {
	return checked(func(c *mpi.Comm) {
		if half := must1(c.Split(c.Rank()%2, 0)); c.Rank()%2 == 0 {
			must(body(half))
		} else {
			must(half.Barrier())
		}
	})
}

func started(body func(*mpi.Comm) error) func(*mpi.Comm) error {
	return func(c *mpi.Comm) error { return second(c.Start(body).Wait()) }
}

type (
	position struct{ X, Y float32 }
	reading  struct {
		Value float32
		Count int32
	}
)

func disagreements() []Mistake {
	barrier := (*mpi.Comm).Barrier
	return []Mistake{
		{Name: "Allreduce-on-rank-0-alone", Ranks: 8, Want: mpi.ErrMismatch, Says: []string{"collective 3 on world", "Allreduce of 1 float64 with Sum", "Barrier"},
			Body: inTurn(barrier, barrier, except(0, sumOf[float64](1), barrier))},
		{Name: "Max-among-Sums", Ranks: 4, Want: mpi.ErrMismatch, Says: []string{"AllreduceValue", "Max", "Sum", "same Op"},
			Body: except(2, func(c *mpi.Comm) error { return second(mpi.AllreduceValue(c, 1.0, mpi.Max)) }, sumOf[float64](1))},
		{Name: "own-Op-among-Sums", Ranks: 3, Want: mpi.ErrMismatch, Says: []string{"Sum", "same Op"},
			Body: except(0, func(c *mpi.Comm) error {
				return second(mpi.AllreduceValue(c, 1, mpi.NewOp(func(a, b int) int { return a + b })))
			}, sumOf[int](1))},
		{Name: "int64-among-float64", Ranks: 4, Want: mpi.ErrType, Says: []string{"1 int64", "1 float64"},
			Body: except(0, sumOf[int64](1), sumOf[float64](1))},
		{Name: "structs-of-one-size", Ranks: 2, Want: mpi.ErrType, Says: []string{"position", "reading"},
			Body: except(0, bcastOf[position](2, 0), bcastOf[reading](2, 0))},
		{Name: "array-among-numbers", Ranks: 3, Want: mpi.ErrType, Says: []string{"1 [3]float64", "3 float64", "Flat"},
			Body: except(0, bcastOf[[3]float64](1, 0), bcastOf[float64](3, 0))},
		{Name: "lengths-4-and-5", Ranks: 2, Want: mpi.ErrCount, Says: []string{"4 float64", "5 float64"},
			Body: except(0, sumOf[float64](4), sumOf[float64](5))},
		{Name: "a-length-for-each-rank", Ranks: 14, Want: mpi.ErrCount, Says: []string{"1 int", "2 int"},
			Body: func(c *mpi.Comm) error { return sumOf[int](1 + c.Rank())(c) }},
		{Name: "view-of-another-length", Ranks: 3, Want: mpi.ErrCount, Says: []string{"6 int", "12 int"},
			Body: except(1, func(c *mpi.Comm) error { return mpi.Strided(ints(12), 6, 1, 2).Allreduce(c, mpi.Sum) }, sumOf[int](12))},
		{Name: "Bcast-into-nil", Ranks: 4, Want: mpi.ErrCount, Says: []string{"0 int", "BcastSlice"},
			Body: except(0, bcastOf[int](9, 0), bcastOf[int](0, 0))},
		{Name: "Gather-of-uneven-shares", Ranks: 4, Want: mpi.ErrCount, Says: []string{"3 int per rank", "2 int per rank", "Gatherv"},
			Body: func(c *mpi.Comm) error {
				n := mpi.Divide(10, 4).Counts[c.Rank()]
				return mpi.Gather(c, ints(4*n), ints(n), 0)
			}},
		{Name: "Gatherv-of-more-than-the-root-expects", Ranks: 3, Want: mpi.ErrCount, Says: []string{"sends 3 int", "expects 2 int"},
			Body: func(c *mpi.Comm) error { return mpi.Gatherv(c, ints(6), ints(2+c.Rank()/2), mpi.Divide(6, 3), 0) }},
		{Name: "Scatterv-of-a-block-that-is-not-expected", Ranks: 3, Want: mpi.ErrCount, Says: []string{"sends 2 int", "expects 0 int"},
			Body: func(c *mpi.Comm) error { return mpi.Scatterv(c, ints(2-c.Rank()/2*2), ints(6), mpi.Divide(6, 3), 0) }},
		{Name: "Alltoallv-with-one-count-wrong", Ranks: 2, Want: mpi.ErrCount, Says: []string{"sends 1 int", "expects 2 int", "dstBlocks"},
			Body: func(c *mpi.Comm) error {
				return mpi.Alltoallv(c, ints(3), ints(2), mpi.Blocks{Counts: []int{1 + c.Rank(), 1}}, mpi.Divide(2, 2))
			}},
		{Name: "Allgatherv-with-other-counts", Ranks: 3, Want: mpi.ErrCount, Says: []string{"{1, 2, 3}", "{1, 3, 2}"},
			Body: func(c *mpi.Comm) error {
				counts := []int{1, 2, 3}
				if c.Rank() == 0 {
					slices.Reverse(counts[1:])
				}
				return mpi.Allgatherv(c, ints(6), ints(counts[c.Rank()]), mpi.Blocks{Counts: counts})
			}},
		{Name: "Allgatherv-with-one-of-many-counts-wrong", Ranks: 13, Want: mpi.ErrCount, Says: []string{"counts[10]"},
			Body: func(c *mpi.Comm) error {
				counts := repeat(1, 13)
				counts[10] += c.Rank() / 12
				return mpi.Allgatherv(c, ints(14), ints(1), mpi.Blocks{Counts: counts})
			}},
		{Name: "ReduceScatter-with-other-displs", Ranks: 2, Want: mpi.ErrCount, Says: []string{"{0, 1}", "{1, 0}"},
			Body: func(c *mpi.Comm) error {
				return mpi.ReduceScatter(c, ints(1), ints(2), mpi.Sum, mpi.Blocks{Counts: []int{1, 1}, Displs: []int{c.Rank(), 1 - c.Rank()}})
			}},
		{Name: "two-roots", Ranks: 4, Want: mpi.ErrMismatch, Says: []string{"root 0", "root 2", "same root"},
			Body: func(c *mpi.Comm) error { return bcastOf[int](1, c.Rank()&2)(c) }},
		{Name: "each-its-own-root", Ranks: 3, Want: mpi.ErrMismatch, Says: []string{"same root"},
			Body: func(c *mpi.Comm) error { return second(mpi.ReduceValue(c, 1, mpi.Sum, c.Rank())) }},
		{Name: "nobody-is-the-root", Ranks: 2, Want: mpi.ErrMismatch, Says: []string{"root 0", "root 1"},
			Body: func(c *mpi.Comm) error { return bcastOf[int](1, 1-c.Rank())(c) }},
		{Name: "calls-in-another-order", Ranks: 3, Want: mpi.ErrMismatch, Says: []string{"collective 1", "Bcast", "Allreduce"},
			Body: except(0, inTurn(bcastOf[int](1, 0), sumOf[int](1)), inTurn(sumOf[int](1), bcastOf[int](1, 0)))},
		{Name: "one-round-too-few", Ranks: 3, Want: mpi.ErrMismatch, Says: []string{"collective 20", "Allreduce", "Barrier"},
			Body: except(2, inTurn(append(repeat(sumOf[int](1), 19), barrier)...), inTurn(append(repeat(sumOf[int](1), 20), barrier)...))},
		{Name: "a-root-that-has-run-ahead", Ranks: 2, Want: mpi.ErrType, Says: []string{"collective 1", "BcastSlice of int32", "BcastSlice of float32"},
			Body: except(0,
				inTurn(append([]func(*mpi.Comm) error{func(c *mpi.Comm) error { return second(mpi.BcastSlice(c, []int32{1}, 0)) }}, repeat(bcastOf[int](1, 0), 20)...)...),
				func(c *mpi.Comm) error { return second(mpi.BcastSlice[float32](c, nil, 0)) })},
		{Name: "objects-of-two-types", Ranks: 2, Want: mpi.ErrType, Says: []string{"BcastObject", "int", "string"},
			Body: except(0,
				func(c *mpi.Comm) error { return second(mpi.BcastObject(c, "text", 0)) },
				func(c *mpi.Comm) error { return second(mpi.BcastObject(c, 0, 0)) })},
		{Name: "grids-of-two-shapes", Ranks: 6, Want: mpi.ErrMismatch, Says: []string{"{2, 3}", "{3, 2}"},
			Body: except(4, gridOf([]int{2, 3}), gridOf([]int{3, 2}))},
		{Name: "a-grid-that-wraps-on-one-rank", Ranks: 2, Want: mpi.ErrMismatch, Says: []string{"periodic"},
			Body: except(0, gridOf([]int{2}, true), gridOf([]int{2}, false))},
		{Name: "subgrids-on-two-axes", Ranks: 4, Want: mpi.ErrMismatch, Says: []string{"Cart", "axes {0}", "axes {1}"},
			Body: checked(func(c *mpi.Comm) { must1(must1(c.Cart([]int{2, 2}, nil)).Sub(c.Rank() / 3)) })},
		{Name: "two-roots-in-a-Split", Ranks: 6, Want: mpi.ErrMismatch, Says: []string{"Split", "rank 4", "root 1", "root 2"},
			Body: onHalves(except(2, bcastOf[int](1, 2), bcastOf[int](1, 1)))},
		{Name: "lengths-in-a-Start", Ranks: 3, Want: mpi.ErrCount, Says: []string{"Start", "4 int", "5 int"},
			Body: started(except(1, sumOf[int](4), sumOf[int](5)))},
		{Name: "Starts-in-another-order", Ranks: 2, Want: mpi.ErrMismatch, Says: []string{"Start", "Barrier"},
			Body: except(0, inTurn(started(idle), barrier), inTurn(barrier, started(idle)))},
	}
}
