package conformance

import (
	"math"
	"slices"
	"strconv"

	"github.com/tutti-mpi/tutti/mpi"
)

// argumentMistakes are those that a rank can see by itself. The call that gets
// the argument returns the error.
func argumentMistakes() []Mistake {
	return slices.Concat(
		badRanks(), badTags(), badRoots(),
		badElements(), badObjects(),
		badLengths(), badBlocks(), badOverlaps(),
		badFunctions(), badGrids(), freedCommunicators(),
		badParcels(), badBoxes(), badHalos(), badWindows(), badArrays(),
	)
}

// A use is one call, complete but for an argument of type A.
type use[A any] struct {
	call string
	with func(c *mpi.Comm, argument A) error
}

// refused has each of the ranks make each use of a bad argument.
func refused[A any](name string, ranks int, uses []use[A], argument A, want error, says ...string) []Mistake {
	return generate(len(uses), func(i int) Mistake {
		return Mistake{
			Name: uses[i].call + "-" + name, Ranks: ranks, Want: want, Says: append([]string{uses[i].call}, says...),
			Body: func(c *mpi.Comm) error { return uses[i].with(c, argument) },
		}
	})
}

// refusedCall is one wrong call on each of the ranks.
func refusedCall(call, name string, ranks int, want error, body func(*mpi.Comm) error, says ...string) Mistake {
	return mistake(call+"-"+name, ranks, want, body, append([]string{call}, says...)...)
}

func ints(n int) []int { return make([]int, n) }

func smallView() mpi.View[int] { return mpi.Strided(ints(4), 2, 1, 2) }

// An address is a peer and a tag.
type address struct{ rank, tag int }

func sendsTo() []use[address] {
	return []use[address]{
		{"Send", func(c *mpi.Comm, a address) error { return mpi.Send(c, ints(1), a.rank, a.tag) }},
		{"Isend", func(c *mpi.Comm, a address) error { return second(mpi.Isend(c, ints(1), a.rank, a.tag).Wait()) }},
		{"Issend", func(c *mpi.Comm, a address) error { return second(mpi.Issend(c, ints(1), a.rank, a.tag).Wait()) }},
		{"SendValue", func(c *mpi.Comm, a address) error { return mpi.SendValue(c, 1, a.rank, a.tag) }},
		{"SendObject", func(c *mpi.Comm, a address) error { return mpi.SendObject(c, "text", a.rank, a.tag) }},
		{"IsendObject", func(c *mpi.Comm, a address) error { return mpi.WaitAll(mpi.IsendObject(c, "text", a.rank, a.tag)) }},
		{"Sendrecv", func(c *mpi.Comm, a address) error {
			return second(mpi.Sendrecv(c, ints(1), mpi.AnySource, 0, ints(1), a.rank, a.tag))
		}},
	}
}

func receivesFrom() []use[address] {
	return []use[address]{
		{"Recv", func(c *mpi.Comm, a address) error { return second(mpi.Recv(c, ints(1), a.rank, a.tag)) }},
		{"Irecv", func(c *mpi.Comm, a address) error { return third(mpi.Irecv(c, ints(1), a.rank, a.tag).Test()) }},
		{"RecvValue", func(c *mpi.Comm, a address) error { return third(mpi.RecvValue[int](c, a.rank, a.tag)) }},
		{"RecvSlice", func(c *mpi.Comm, a address) error { return third(mpi.RecvSlice[int](c, a.rank, a.tag)) }},
		{"RecvObject", func(c *mpi.Comm, a address) error { return third(mpi.RecvObject[string](c, a.rank, a.tag)) }},
		{"Probe", func(c *mpi.Comm, a address) error { return second(c.Probe(a.rank, a.tag)) }},
		{"Iprobe", func(c *mpi.Comm, a address) error { return third(c.Iprobe(a.rank, a.tag)) }},
		{"Sendrecv", func(c *mpi.Comm, a address) error {
			return second(mpi.Sendrecv(c, ints(1), a.rank, a.tag, ints(1), mpi.NoRank, 0))
		}},
	}
}

func badRanks() []Mistake {
	return slices.Concat(
		refused("to-rank-size", 3, sendsTo(), address{3, 0}, mpi.ErrArgument, "3"),
		refused("to-rank-minus-1", 2, sendsTo(), address{-1, 0}, mpi.ErrArgument, "-1"),
		refused("to-any-source", 2, sendsTo(), address{mpi.AnySource, 0}, mpi.ErrArgument, "AnySource"),
		refused("from-rank-size", 3, receivesFrom(), address{3, 0}, mpi.ErrArgument, "3"),
		refused("from-rank-minus-1", 2, receivesFrom(), address{-1, 0}, mpi.ErrArgument, "-1"),
		refused("from-any-tag", 2, receivesFrom(), address{mpi.AnyTag, 0}, mpi.ErrArgument),
		[]Mistake{
			refusedCall("Send", "of-a-view-to-rank-7", 2, mpi.ErrArgument, func(c *mpi.Comm) error { return smallView().Send(c, 7, 0) }, "7"),
			refusedCall("Irecv", "of-a-view-from-rank-7", 2, mpi.ErrArgument, func(c *mpi.Comm) error {
				return mpi.WaitAll(smallView().Irecv(c, 7, 0))
			}, "7"),
			refusedCall("Send", "to-a-rank-of-the-parent", 4, mpi.ErrArgument, checked(func(c *mpi.Comm) {
				must(mpi.Send(must1(c.Split(c.Rank()%2, 0)), ints(1), 3, 0))
			}), "3"),
		},
	)
}

func badTags() []Mistake {
	pastLargest := math.MaxInt32
	pastLargest++ // negative where int has 32 bits, and as wrong
	return slices.Concat(
		refused("with-tag-minus-1", 2, sendsTo(), address{0, -1}, mpi.ErrArgument, "tag", "-1"),
		refused("with-too-large-a-tag", 2, sendsTo(), address{0, pastLargest}, mpi.ErrArgument, "tag", strconv.Itoa(pastLargest)),
		refused("with-any-tag", 2, sendsTo(), address{0, mpi.AnyTag}, mpi.ErrArgument, "AnyTag"),
		refused("to-no-rank-with-tag-minus-1", 1, sendsTo(), address{mpi.NoRank, -1}, mpi.ErrArgument, "tag", "-1"),
		refused("for-tag-minus-1", 2, receivesFrom(), address{0, -1}, mpi.ErrArgument, "tag", "-1"),
		refused("for-too-large-a-tag", 2, receivesFrom(), address{0, pastLargest}, mpi.ErrArgument, "tag", strconv.Itoa(pastLargest)),
		refused("for-tag-any-source", 2, receivesFrom(), address{0, mpi.AnySource}, mpi.ErrArgument, "tag"),
	)
}

func rootedCalls() []use[int] {
	each := func(c *mpi.Comm) mpi.Blocks { return mpi.Divide(c.Size(), c.Size()) }
	return []use[int]{
		{"Bcast", func(c *mpi.Comm, root int) error { return mpi.Bcast(c, ints(1), root) }},
		{"Ibcast", func(c *mpi.Comm, root int) error { return mpi.WaitAll(mpi.Ibcast(c, ints(1), root)) }},
		{"Scatter", func(c *mpi.Comm, root int) error { return mpi.Scatter(c, ints(1), ints(c.Size()), root) }},
		{"Gather", func(c *mpi.Comm, root int) error { return mpi.Gather(c, ints(c.Size()), ints(1), root) }},
		{"Scatterv", func(c *mpi.Comm, root int) error { return mpi.Scatterv(c, ints(1), ints(c.Size()), each(c), root) }},
		{"Gatherv", func(c *mpi.Comm, root int) error { return mpi.Gatherv(c, ints(c.Size()), ints(1), each(c), root) }},
		{"Reduce", func(c *mpi.Comm, root int) error { return mpi.Reduce(c, ints(1), ints(1), mpi.Sum, root) }},
		{"ReduceTo", func(c *mpi.Comm, root int) error { return smallView().ReduceTo(c, ints(2), mpi.Sum, root) }},
		{"BcastValue", func(c *mpi.Comm, root int) error { return second(mpi.BcastValue(c, 1, root)) }},
		{"ReduceValue", func(c *mpi.Comm, root int) error { return second(mpi.ReduceValue(c, 1, mpi.Sum, root)) }},
		{"BcastSlice", func(c *mpi.Comm, root int) error { return second(mpi.BcastSlice(c, ints(1), root)) }},
		{"ScatterSlices", func(c *mpi.Comm, root int) error { return second(mpi.ScatterSlices(c, make([][]int, c.Size()), root)) }},
		{"GatherSlices", func(c *mpi.Comm, root int) error { return second(mpi.GatherSlices(c, ints(1), root)) }},
		{"BcastObject", func(c *mpi.Comm, root int) error { return second(mpi.BcastObject(c, "text", root)) }},
		{"ScatterObjects", func(c *mpi.Comm, root int) error { return second(mpi.ScatterObjects(c, ints(c.Size()), root)) }},
		{"GatherObjects", func(c *mpi.Comm, root int) error { return second(mpi.GatherObjects(c, "text", root)) }},
	}
}

func badRoots() []Mistake {
	return slices.Concat(
		refused("at-root-size", 3, rootedCalls(), 3, mpi.ErrArgument, "root", "3"),
		refused("at-root-1-of-1", 1, rootedCalls(), 1, mpi.ErrArgument, "root", "1"),
		refused("at-root-minus-1", 2, rootedCalls(), -1, mpi.ErrArgument, "root", "-1"),
		refused("at-root-no-rank", 2, rootedCalls(), mpi.NoRank, mpi.ErrArgument, "root"),
	)
}

// callsOn lists the calls that take elements, for two ranks and a slice of two.
func callsOn[T any]() []use[[]T] {
	two := func() []T { return make([]T, 2) }
	op, halves := mpi.NewOp(func(a, _ T) T { return a }), mpi.Divide(2, 2)
	return []use[[]T]{
		{"Send", func(c *mpi.Comm, s []T) error { return mpi.Send(c, s, 0, 0) }},
		{"Recv", func(c *mpi.Comm, _ []T) error { return second(mpi.Recv(c, two(), 0, 0)) }},
		{"Isend", func(c *mpi.Comm, s []T) error { return mpi.WaitAll(mpi.Isend(c, s, 0, 0)) }},
		{"Issend", func(c *mpi.Comm, s []T) error { return mpi.WaitAll(mpi.Issend(c, s, 0, 0)) }},
		{"Irecv", func(c *mpi.Comm, _ []T) error { return third(mpi.WaitAny([]*mpi.Request{mpi.Irecv(c, two(), 0, 0)})) }},
		{"Sendrecv", func(c *mpi.Comm, s []T) error { return second(mpi.Sendrecv(c, two(), 0, 0, s, 0, 0)) }},
		{"Bcast", func(c *mpi.Comm, _ []T) error { return mpi.Bcast(c, two(), 0) }},
		{"Ibcast", func(c *mpi.Comm, _ []T) error { return mpi.WaitAll(mpi.Ibcast(c, two(), 0)) }},
		{"Scatter", func(c *mpi.Comm, s []T) error { return mpi.Scatter(c, two()[:1], s, 0) }},
		{"Gather", func(c *mpi.Comm, s []T) error { return mpi.Gather(c, two(), s[:1], 0) }},
		{"Allgather", func(c *mpi.Comm, s []T) error { return mpi.Allgather(c, two(), s[:1]) }},
		{"Alltoall", func(c *mpi.Comm, s []T) error { return mpi.Alltoall(c, two(), s) }},
		{"Scatterv", func(c *mpi.Comm, s []T) error { return mpi.Scatterv(c, two()[:1], s, halves, 0) }},
		{"Gatherv", func(c *mpi.Comm, s []T) error { return mpi.Gatherv(c, two(), s[:1], halves, 0) }},
		{"Allgatherv", func(c *mpi.Comm, s []T) error { return mpi.Allgatherv(c, two(), s[:1], halves) }},
		{"Alltoallv", func(c *mpi.Comm, s []T) error { return mpi.Alltoallv(c, two(), s, halves, halves) }},
		{"Reduce", func(c *mpi.Comm, s []T) error { return mpi.Reduce(c, two(), s, op, 0) }},
		{"Allreduce", func(c *mpi.Comm, s []T) error { return mpi.Allreduce(c, two(), s, op) }},
		{"Iallreduce", func(c *mpi.Comm, s []T) error { return mpi.WaitAll(mpi.Iallreduce(c, two(), s, op)) }},
		{"ReduceScatter", func(c *mpi.Comm, s []T) error { return mpi.ReduceScatter(c, two()[:1], s, op, halves) }},
		{"Scan", func(c *mpi.Comm, s []T) error { return mpi.Scan(c, two(), s, op) }},
		{"Exscan", func(c *mpi.Comm, s []T) error { return mpi.Exscan(c, two(), s, op) }},
		{"SendValue", func(c *mpi.Comm, s []T) error { return mpi.SendValue(c, s[0], 0, 0) }},
		{"RecvValue", func(c *mpi.Comm, _ []T) error { return third(mpi.RecvValue[T](c, 0, 0)) }},
		{"BcastValue", func(c *mpi.Comm, s []T) error { return second(mpi.BcastValue(c, s[0], 0)) }},
		{"ReduceValue", func(c *mpi.Comm, s []T) error { return second(mpi.ReduceValue(c, s[0], op, 0)) }},
		{"AllreduceValue", func(c *mpi.Comm, s []T) error { return second(mpi.AllreduceValue(c, s[0], op)) }},
		{"ExscanValue", func(c *mpi.Comm, s []T) error { return second(mpi.ExscanValue(c, s[0], op)) }},
		{"AllgatherValue", func(c *mpi.Comm, s []T) error { return second(mpi.AllgatherValue(c, s[0])) }},
		{"RecvSlice", func(c *mpi.Comm, _ []T) error { return third(mpi.RecvSlice[T](c, 0, 0)) }},
		{"BcastSlice", func(c *mpi.Comm, s []T) error { return second(mpi.BcastSlice(c, s, 0)) }},
		{"ScatterSlices", func(c *mpi.Comm, s []T) error { return second(mpi.ScatterSlices(c, [][]T{s, s}, 0)) }},
		{"GatherSlices", func(c *mpi.Comm, s []T) error { return second(mpi.GatherSlices(c, s, 0)) }},
		{"AllgatherSlices", func(c *mpi.Comm, s []T) error { return second(mpi.AllgatherSlices(c, s)) }},
		{"AlltoallSlices", func(c *mpi.Comm, s []T) error { return second(mpi.AlltoallSlices(c, [][]T{s, s})) }},
		{"Exchange", func(c *mpi.Comm, s []T) error { return second(mpi.Exchange(c, []mpi.Parcel[T]{{Rank: 0, Data: s}})) }},
		{"Redistribute", func(c *mpi.Comm, s []T) error {
			return mpi.Redistribute(c, two(), s, interval(2, 0, 2), interval(2, 0, 2))
		}},
		{"NewHalo", func(c *mpi.Comm, _ []T) error { return second(mpi.NewHalo[T](c, 1, []int{0})) }},
	}
}

func badElements() []Mistake {
	type labelled struct {
		weight float64
		labels [2]string
	}
	return slices.Concat(
		refused("of-strings", 2, callsOn[string](), []string{"a", "b"}, mpi.ErrType, "string"),
		refused("of-size-zero", 2, callsOn[struct{}](), make([]struct{}, 2), mpi.ErrType),
		[]Mistake{
			sendOf("row-pointers", [][]float64{{1, 2}, {3, 4}}, "[]float64", "Rows"),
			sendOf("pointers", []*int{new(1)}, "*int"),
			sendOf("maps", []map[int]int{{}}, "map[int]int"),
			sendOf("interfaces", []error{nil}, "error"),
			sendOf("channels", []chan int{nil}, "chan int"),
			sendOf("functions", []func(){nil}, "func()"),
			sendOf("structs-with-a-string", []labelled{{weight: 1, labels: [2]string{"a", "b"}}}, "labelled", "labels"),
			sendOf("no-strings", []string{}, "string"),
			sendOf("empty-arrays", make([][0]int, 3), "[0]int"),
			refusedCall("Bcast", "of-a-view-of-strings", 2, mpi.ErrType, func(c *mpi.Comm) error {
				return mpi.Rows([][]string{{"a"}, {"b"}}).Bcast(c, 0)
			}, "string"),
		},
	)
}

func sendOf[T any](name string, src []T, says ...string) Mistake {
	return refusedCall("Send", "of-"+name, 1, mpi.ErrType, func(c *mpi.Comm) error { return mpi.Send(c, src, 0, 0) }, says...)
}

// A transfer is a call from src to dst, whose root, if it has one, is rank 0.
type transfer func(c *mpi.Comm, dst, src []int) error

// transfers are those calls by name. Any that takes blocks has 3 elements a rank.
func transfers() map[string]transfer {
	threes := func(c *mpi.Comm) mpi.Blocks { return mpi.Divide(3*c.Size(), c.Size()) }
	return map[string]transfer{
		"Scatter":       func(c *mpi.Comm, dst, src []int) error { return mpi.Scatter(c, dst, src, 0) },
		"Gather":        func(c *mpi.Comm, dst, src []int) error { return mpi.Gather(c, dst, src, 0) },
		"Allgather":     mpi.Allgather[int],
		"Alltoall":      mpi.Alltoall[int],
		"Scatterv":      func(c *mpi.Comm, dst, src []int) error { return mpi.Scatterv(c, dst, src, threes(c), 0) },
		"Gatherv":       func(c *mpi.Comm, dst, src []int) error { return mpi.Gatherv(c, dst, src, threes(c), 0) },
		"Allgatherv":    func(c *mpi.Comm, dst, src []int) error { return mpi.Allgatherv(c, dst, src, threes(c)) },
		"Alltoallv":     func(c *mpi.Comm, dst, src []int) error { return mpi.Alltoallv(c, dst, src, threes(c), threes(c)) },
		"Reduce":        func(c *mpi.Comm, dst, src []int) error { return mpi.Reduce(c, dst, src, mpi.Sum, 0) },
		"Allreduce":     func(c *mpi.Comm, dst, src []int) error { return mpi.Allreduce(c, dst, src, mpi.Sum) },
		"Iallreduce":    func(c *mpi.Comm, dst, src []int) error { return mpi.WaitAll(mpi.Iallreduce(c, dst, src, mpi.Sum)) },
		"ReduceScatter": func(c *mpi.Comm, dst, src []int) error { return mpi.ReduceScatter(c, dst, src, mpi.Sum, threes(c)) },
		"Scan":          func(c *mpi.Comm, dst, src []int) error { return mpi.Scan(c, dst, src, mpi.Sum) },
		"Exscan":        func(c *mpi.Comm, dst, src []int) error { return mpi.Exscan(c, dst, src, mpi.Sum) },
		"ReduceTo": func(c *mpi.Comm, dst, src []int) error {
			return mpi.Strided(src, len(src), 1, 1).ReduceTo(c, dst, mpi.Sum, 0)
		},
		"Sendrecv": func(c *mpi.Comm, dst, src []int) error {
			return second(mpi.Sendrecv(c, dst, c.Rank(), 0, src, c.Rank(), 0))
		},
	}
}

// buffers makes a call's dst and src.
type buffers func() (dst, src []int)

// apart gives them these lengths.
func apart(dst, src int) buffers {
	return func() ([]int, []int) { return ints(dst), ints(src) }
}

// within makes them these ranges of one slice.
func within(dstLo, dstHi, srcLo, srcHi int) buffers {
	return func() ([]int, []int) {
		s := ints(max(dstHi, srcHi))
		return s[dstLo:dstHi], s[srcLo:srcHi]
	}
}

func calls(names ...string) []use[buffers] {
	return generate(len(names), func(i int) use[buffers] {
		return use[buffers]{names[i], func(c *mpi.Comm, makeBuffers buffers) error {
			dst, src := makeBuffers()
			return transfers()[names[i]](c, dst, src)
		}}
	})
}

func badLengths() []Mistake {
	reductions := calls("Reduce", "ReduceTo", "Allreduce", "Iallreduce", "Scan", "Exscan")
	perRank := []use[int]{
		{"ScatterSlices", func(c *mpi.Comm, n int) error { return second(mpi.ScatterSlices(c, make([][]int, n), 0)) }},
		{"AlltoallSlices", func(c *mpi.Comm, n int) error { return second(mpi.AlltoallSlices(c, make([][]int, n))) }},
	}
	return slices.Concat(
		refused("into-as-much-as-src", 4, calls("Scatter"), apart(28, 28), mpi.ErrCount, "28", "7"),
		refused("of-10-to-4-ranks", 4, calls("Scatter"), apart(2, 10), mpi.ErrCount, "10", "Divide", "Scatterv"),
		refused("from-nil", 2, calls("Scatter"), apart(7, 0), mpi.ErrCount, "7"),
		refused("into-one-block", 4, calls("Gather", "Allgather"), apart(7, 7), mpi.ErrCount, "7", "28"),
		refused("swapped", 4, calls("Gather", "Allgather"), apart(7, 28), mpi.ErrCount, "swapped"),
		refused("swapped", 4, calls("Scatter"), apart(28, 7), mpi.ErrCount, "swapped"),
		refused("into-too-much", 4, calls("Gather", "Allgather"), apart(29, 7), mpi.ErrCount, "29", "28"),
		refused("of-10-among-4-ranks", 4, calls("Alltoall"), apart(10, 10), mpi.ErrCount, "10"),
		refused("of-unequal-lengths", 4, calls("Alltoall"), apart(12, 16), mpi.ErrCount, "12", "16"),
		refused("into-too-little", 2, reductions, apart(16, 17), mpi.ErrCount, "16", "17"),
		refused("into-too-much", 1, reductions, apart(18, 17), mpi.ErrCount, "18", "17"),
		refused("into-nil", 2, reductions, apart(0, 17), mpi.ErrCount, "17"),
		refused("into-more-than-the-block", 2, calls("Scatterv", "ReduceScatter"), apart(5, 6), mpi.ErrCount, "5", "3"),
		refused("into-less-than-the-block", 2, calls("Scatterv", "ReduceScatter"), apart(2, 6), mpi.ErrCount, "2", "3"),
		refused("of-more-than-the-block", 2, calls("Gatherv", "Allgatherv"), apart(6, 5), mpi.ErrCount, "5", "3"),
		refused("of-less-than-the-block", 2, calls("Gatherv", "Allgatherv"), apart(6, 2), mpi.ErrCount, "2", "3"),
		refused("of-too-few-slices", 4, perRank, 3, mpi.ErrCount, "3", "4"),
		refused("of-too-many-slices", 4, perRank, 5, mpi.ErrCount, "5", "4"),
	)
}

// blockCalls lists the calls that read blocks of a slice of n, and those that write them.
func blockCalls(n int) (reads, writes []use[mpi.Blocks]) {
	// The rank's own slice and the other side's blocks fit, as far as any can.
	count := func(c *mpi.Comm, b mpi.Blocks) int {
		if c.Rank() >= len(b.Counts) {
			return 0
		}
		return min(max(b.Counts[c.Rank()], 0), n)
	}
	own := func(c *mpi.Comm, b mpi.Blocks) []int { return ints(count(c, b)) }
	other := func(c *mpi.Comm, b mpi.Blocks) ([]int, mpi.Blocks) {
		p := evenly(c, count(c, b))
		return ints(p.length), p.Blocks
	}
	reads = []use[mpi.Blocks]{
		{"Scatterv", func(c *mpi.Comm, b mpi.Blocks) error { return mpi.Scatterv(c, own(c, b), ints(n), b, 0) }},
		{"ReduceScatter", func(c *mpi.Comm, b mpi.Blocks) error { return mpi.ReduceScatter(c, own(c, b), ints(n), mpi.Sum, b) }},
		{"Alltoallv", func(c *mpi.Comm, b mpi.Blocks) error {
			dst, dstBlocks := other(c, b)
			return mpi.Alltoallv(c, dst, ints(n), dstBlocks, b)
		}},
	}
	writes = []use[mpi.Blocks]{
		{"Gatherv", func(c *mpi.Comm, b mpi.Blocks) error { return mpi.Gatherv(c, ints(n), own(c, b), b, 0) }},
		{"Allgatherv", func(c *mpi.Comm, b mpi.Blocks) error { return mpi.Allgatherv(c, ints(n), own(c, b), b) }},
		{"Alltoallv", func(c *mpi.Comm, b mpi.Blocks) error {
			src, srcBlocks := other(c, b)
			return mpi.Alltoallv(c, ints(n), src, b, srcBlocks)
		}},
	}
	return reads, writes
}

func badBlocks() []Mistake {
	reads, writes := blockCalls(24)
	mistakes := slices.Concat(
		refused("into-blocks-that-overlap", 3, writes, mpi.Blocks{Counts: []int{4, 4, 4}, Displs: []int{10, 0, 7}}, mpi.ErrArgument, "overlap"),
		refused("into-blocks-that-coincide", 2, writes, mpi.Blocks{Counts: []int{4, 4}, Displs: []int{0, 0}}, mpi.ErrArgument, "overlap"),
	)
	for _, bad := range []struct {
		name           string
		ranks          int
		counts, displs []int
		says           []string
	}{
		{"a-block-past-the-end", 7, []int{3, 3, 3, 3, 4, 4, 4}, []int{0, 3, 6, 9, 13, 17, 21}, []string{"rank 6", "25", "16", "20"}},
		{"counts-past-the-end", 2, []int{13, 13}, nil, []string{"rank 1", "26", "24"}},
		{"zero-blocks", 2, nil, nil, []string{"Counts"}},
		{"too-few-counts", 3, []int{1, 1}, nil, []string{"Counts", "2", "3"}},
		{"too-many-counts", 2, []int{1, 1, 1}, nil, []string{"Counts", "2", "3"}},
		{"too-few-displs", 3, []int{1, 1, 1}, []int{0, 1}, []string{"Displs", "2", "3"}},
		{"a-negative-count", 2, []int{1, -5}, nil, []string{"-5"}},
		{"a-negative-displ", 2, []int{1, 1}, []int{0, -5}, []string{"-5"}},
		{"a-displ-that-overflows", 2, []int{1, 2}, []int{0, math.MaxInt}, []string{"rank 1"}},
	} {
		blocks := mpi.Blocks{Counts: bad.counts, Displs: bad.displs}
		mistakes = slices.Concat(mistakes,
			refused("from-"+bad.name, bad.ranks, reads, blocks, mpi.ErrArgument, bad.says...),
			refused("into-"+bad.name, bad.ranks, writes, blocks, mpi.ErrArgument, bad.says...),
		)
	}
	return mistakes
}

func badOverlaps() []Mistake {
	alike := calls("Sendrecv", "Alltoall", "Alltoallv", "Reduce", "ReduceTo", "Allreduce", "Iallreduce", "Scan", "Exscan")
	scatters, gathers := calls("Scatter", "Scatterv", "ReduceScatter"), calls("Gather", "Gatherv", "Allgather", "Allgatherv")
	rows := func() mpi.View[int] {
		s := ints(4)
		return mpi.Rows([][]int{s[:2], ints(3), s[1:]})
	}
	twice := []use[func() mpi.View[int]]{
		{"Recv", func(c *mpi.Comm, view func() mpi.View[int]) error { return second(view().Recv(c, 0, 0)) }},
		{"Irecv", func(c *mpi.Comm, view func() mpi.View[int]) error { return second(view().Irecv(c, 0, 0).Wait()) }},
		{"Bcast", func(c *mpi.Comm, view func() mpi.View[int]) error { return view().Bcast(c, 0) }},
		{"Reduce", func(c *mpi.Comm, view func() mpi.View[int]) error { return view().Reduce(c, mpi.Sum, 0) }},
		{"Allreduce", func(c *mpi.Comm, view func() mpi.View[int]) error { return view().Allreduce(c, mpi.Sum) }},
	}
	return slices.Concat(
		refused("into-src-shifted-up", 2, alike, within(1, 7, 0, 6), mpi.ErrArgument, "dst"),
		refused("into-src-shifted-down", 2, alike, within(0, 6, 5, 11), mpi.ErrArgument, "dst"),
		refused("into-more-than-src", 1, calls("Sendrecv"), within(0, 6, 0, 3), mpi.ErrArgument, "dst"),
		refused("into-another-block", 2, scatters, within(3, 6, 0, 6), mpi.ErrArgument, "dst"),
		refused("into-parts-of-two-blocks", 2, scatters, within(1, 4, 0, 6), mpi.ErrArgument, "dst"),
		refused("from-another-block", 2, gathers, within(0, 6, 3, 6), mpi.ErrArgument, "dst"),
		refused("from-parts-of-two-blocks", 2, gathers, within(0, 6, 1, 4), mpi.ErrArgument, "dst"),
		refused("into-rows-that-overlap", 2, twice, rows, mpi.ErrArgument, "twice"),
		refused("into-strides-that-overlap", 2, twice, func() mpi.View[int] { return mpi.Strided(ints(5), 2, 3, 2) }, mpi.ErrArgument, "twice"),
		[]Mistake{refusedCall("Alltoallv", "in-place-with-swapped-blocks", 2, mpi.ErrArgument, func(c *mpi.Comm) error {
			s := ints(4)
			return mpi.Alltoallv(c, s, s, mpi.Divide(4, 2), mpi.Blocks{Counts: []int{2, 2}, Displs: []int{2, 0}})
		})},
	)
}

func badFunctions() []Mistake {
	reductions := []use[mpi.Op[int]]{
		{"Reduce", func(c *mpi.Comm, op mpi.Op[int]) error { return mpi.Reduce(c, ints(1), ints(1), op, 0) }},
		{"Allreduce", func(c *mpi.Comm, op mpi.Op[int]) error { return mpi.Allreduce(c, ints(1), ints(1), op) }},
		{"Iallreduce", func(c *mpi.Comm, op mpi.Op[int]) error { return iallreduce(1, op).andWait(c) }},
		{"Scan", func(c *mpi.Comm, op mpi.Op[int]) error { return mpi.Scan(c, ints(1), ints(1), op) }},
		{"ExscanValue", func(c *mpi.Comm, op mpi.Op[int]) error { return second(mpi.ExscanValue(c, 1, op)) }},
		{"ReduceTo", func(c *mpi.Comm, op mpi.Op[int]) error { return smallView().ReduceTo(c, ints(2), op, 0) }},
	}
	return slices.Concat(
		refused("with-a-nil-op", 2, reductions, nil, mpi.ErrArgument, "Op"),
		refused("with-a-zero-operator", 2, reductions, func() mpi.Operator[int] { return mpi.Operator[int]{} }, mpi.ErrArgument, "Op"),
		[]Mistake{refusedCall("Start", "of-nil", 2, mpi.ErrArgument, func(c *mpi.Comm) error { return second(c.Start(nil).Wait()) }, "nil")},
	)
}

func badGrids() []Mistake {
	cart := func(name string, dims []int, periodic []bool, says ...string) Mistake {
		return refusedCall("Cart", name, 6, mpi.ErrArgument, func(c *mpi.Comm) error { return second(c.Cart(dims, periodic)) }, says...)
	}
	return []Mistake{
		cart("too-small", []int{2, 2}, nil, "6"),
		cart("too-large", []int{3, 3}, nil, "6"),
		cart("that-does-not-divide", []int{4, 0}, nil, "4", "6"),
		cart("of-no-axes", nil, nil, "6"),
		cart("of-negative-lengths", []int{-2, -3}, nil, "-2"),
		cart("that-overflows", []int{math.MaxInt/2 + 2, 4, 0}, nil, "6"),
		cart("with-too-few-periodic", []int{2, 3}, []bool{true}, "periodic"),
		refusedCall("Sub", "of-one-axis-twice", 4, mpi.ErrArgument, checked(func(c *mpi.Comm) {
			must1(must1(c.Cart([]int{2, 2}, nil)).Sub(1, 1))
		}), "axis"),
	}
}

func freedCommunicators() []Mistake {
	uses := slices.Concat(callsOn[int](), objectCalls[[]int](), []use[[]int]{
		{"Barrier", func(c *mpi.Comm, _ []int) error { return c.Barrier() }},
		{"Ibarrier", func(c *mpi.Comm, _ []int) error { return mpi.WaitAll(c.Ibarrier()) }},
		{"Probe", func(c *mpi.Comm, _ []int) error { return second(c.Probe(0, 0)) }},
		{"Iprobe", func(c *mpi.Comm, _ []int) error { return third(c.Iprobe(0, 0)) }},
		{"Dup", func(c *mpi.Comm, _ []int) error { return second(c.Dup()) }},
		{"Split", func(c *mpi.Comm, _ []int) error { return second(c.Split(0, 0)) }},
		{"SplitByHost", func(c *mpi.Comm, _ []int) error { return second(c.SplitByHost()) }},
		{"Cart", func(c *mpi.Comm, _ []int) error { return second(c.Cart([]int{0}, nil)) }},
		{"Start", func(c *mpi.Comm, _ []int) error { return second(c.Start((*mpi.Comm).Barrier).Wait()) }},
		{"ExactSum", func(c *mpi.Comm, _ []int) error { return second(mpi.ExactSum(c, nil)) }},
	})
	return generate(len(uses), func(i int) Mistake {
		return refusedCall(uses[i].call, "on-a-freed-comm", 2, mpi.ErrUsage, checked(func(c *mpi.Comm) {
			dup := must1(c.Dup())
			dup.Free()
			must(uses[i].with(dup, ints(2)))
		}), "freed")
	})
}
