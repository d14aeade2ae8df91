package conformance

import (
	"slices"
	"strconv"

	"github.com/tutti-mpi/tutti/mpi"
)

func typePrograms() []Program {
	return slices.Concat(
		on("element-types", elementTypes, 3),
		on("names-do-not-count", namesDoNotCount, 2),
		on("empty-matches-any-type", emptyMatchesAnyType, 2),
		on("flat", flat, 2),
	)
}

func elementTypes(c *mpi.Comm) {
	type padded struct {
		a int8
		b float64
		c int8
	}
	type nested struct {
		flag  bool
		inner [2]padded
		z     complex64
	}
	pad := func(i int) padded { return padded{int8(i), float64(i) / 3, int8(-i)} }
	travels(c, 3, pad)
	travels(c, 3000, pad)
	travels(c, 5000, func(i int) bool { return i%3 == 0 })
	travels(c, 5000, func(i int) [3]byte { return [3]byte{byte(i), byte(i >> 8), 7} })
	travels(c, 500, func(i int) complex128 { return complex(float64(i), -1) })
	travels(c, 500, func(i int) nested { return nested{i%2 == 0, [2]padded{pad(i), pad(-i)}, 1i} })
	travels(c, 2, func(i int) [20_001]int32 { return [20_001]int32(items(i, 20_001)) }) // larger than a chunk
}

// travels takes n elements a rank through each family of calls.
func travels[T comparable](c *mpi.Comm, n int, element func(i int) T) {
	all := generate(c.Size()*n, element)
	of := func(rank int) []T { return all[rank*n:][:n] }
	previous, next := neighbours(c)

	dst := make([]T, n)
	equal(must1(mpi.Sendrecv(c, dst, previous, 0, of(c.Rank()), next, 0)), status(previous, 0, n))
	equalSlices(dst, of(previous))
	equalNew(must1(mpi.BcastSlice(c, of(c.Rank()), 1)), of(1))
	equal(must1(mpi.BcastValue(c, of(c.Rank())[0], 1)), of(1)[0])

	gathered := make([]T, len(all))
	must(mpi.Allgather(c, gathered, of(c.Rank())))
	equalSlices(gathered, all)

	first, last := mpi.NewOp(func(a, _ T) T { return a }), mpi.NewOp(func(_, b T) T { return b })
	equalSlices(allreduced(c, of(c.Rank()), last), of(c.Size()-1))
	must(mpi.Scan(c, dst, of(c.Rank()), first))
	equalSlices(dst, of(0))
}

func namesDoNotCount(c *mpi.Comm) {
	type celsius float64
	type point struct{ x, y float64 }
	type span struct {
		ends struct{ from, to celsius }
	}
	matches(c, 1.5, celsius(1.5))
	matches(c, point{1, 2}, [2]float64{1, 2})
	matches(c, [2]float64{1, 2}, span{struct{ from, to celsius }{1, 2}})
	matches(c, [1]int16{4}, int16(4))
	matches(c, [2][2]uint8{{1, 2}, {3, 4}}, [4]byte{1, 2, 3, 4})
	if strconv.IntSize == 64 {
		matches(c, -5, int64(-5))
		matches(c, uint64(5), uint(5))
	}

	if c.Rank() == 0 {
		equal(must1(mpi.AllreduceValue(c, 1.5, mpi.Sum)), 4)
	} else {
		equal(must1(mpi.AllreduceValue(c, celsius(2.5), mpi.Sum)), 4)
	}
}

// matches has rank 0 pass an A where rank 1 expects a B.
func matches[A, B comparable](c *mpi.Comm, sent A, want B) {
	if c.Rank() == 0 {
		must(mpi.SendValue(c, sent, 1, 0))
		must1(mpi.BcastValue(c, sent, 0))
		return
	}
	got, _ := must2(mpi.RecvValue[B](c, 0, 0))
	equal(got, want)
	var zero B
	equal(must1(mpi.BcastValue(c, zero, 0)), want)
}

func emptyMatchesAnyType(c *mpi.Comm) {
	if c.Rank() == 0 {
		for tag := range 4 {
			must(mpi.Send(c, []complex128{}, 1, tag))
		}
		return
	}
	dst := blank(2)
	equal(must1(mpi.Recv(c, dst.data, 0, 0)), status(0, 0, 0))
	dst.holds(nil)
	value, _ := must2(mpi.RecvValue[bool](c, 0, 1))
	equal(value, false)
	slice, _ := must2(mpi.RecvSlice[int8](c, 0, 2))
	equalNew(slice, nil)
	object, st := must2(mpi.RecvObject[string](c, 0, 3))
	equal(object, "")
	equal(st, status(0, 3, 0))
}

func flat(c *mpi.Comm) {
	type segment struct {
		from [2]int32
		to   struct{ x, y int32 }
	}
	segments := make([]segment, 5)
	numbers := mpi.Flat[int32](segments)
	equal(len(numbers), 20)
	copy(numbers, items(c.Rank(), 20))
	must(mpi.Allreduce(c, numbers, numbers, mpi.Sum))
	equalSlices(segments[0].from[:], sumOfItems(2, 2))
	equal(segments[4].to.y, sumOfItems(2, 20)[19])

	equal(len(mpi.Flat[[2]int32](make([][3][2]int32, 2))), 6)
	equal(len(mpi.Flat[float64]([][3]float64(nil))), 0)
	panics(func() { mpi.Flat[float32](segments) })
	panics(func() { mpi.Flat[int64](segments) })
	panics(func() { mpi.Flat[int](make([][]int, 1)) })
}
