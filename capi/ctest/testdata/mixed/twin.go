// Twin is the Go ranks of a job whose other ranks run twin.c.
package main

import (
	"fmt"
	"os"
	"slices"

	"github.com/tutti-mpi/tutti/mpi"
)

var world *mpi.Comm

func main() {
	mpi.Main(func(c *mpi.Comm) error {
		switch world = c; os.Args[1] {
		case "types":
			types()
		case "sizes":
			sizes()
		case "bytes":
			bytes()
		default:
			return mistake(os.Args[1])
		}
		if c.Rank() == 0 {
			fmt.Println("ok")
		}
		return nil
	})
}

func ok(err error) {
	if err != nil {
		panic(err)
	}
}

func must[T any](v T, err error) T {
	ok(err)
	return v
}

func counts(status mpi.Status, n int) {
	if status.Count != n {
		panic(fmt.Sprintf("Count is %d, want %d", status.Count, n))
	}
}

// took checks some elements, and clears them for the next call.
func took[T comparable](got, want []T) {
	if !slices.Equal(got, want) {
		panic(fmt.Sprintf("got %T %v, want %v", got, got[:min(len(got), 6)], want[:min(len(want), 6)]))
	}
	clear(got)
}

// A kind makes elements from numbers below 100.
type kind[T comparable] func(number int) T

func (k kind[T]) made(from, first, n int) []T {
	s := make([]T, n)
	for i := range s {
		s[i] = k((7*from + first + i) % 100)
	}
	return s
}

func (k kind[T]) messages(n int) {
	rank, size := world.Rank(), world.Size()
	next, last := (rank+1)%size, (rank+size-1)%size
	mine, got := k.made(rank, 0, n), make([]T, n+1)

	counts(must(mpi.Sendrecv(world, got, last, 0, mine, next, 0)), n)
	took(got[:n], k.made(last, 0, n))

	request := mpi.Irecv(world, got, mpi.AnySource, 1)
	ok(mpi.Send(world, mine, last, 1))
	counts(must(request.Wait()), n)
	took(got[:n], k.made(next, 0, n))

	request = mpi.Isend(world, mine, next, 2)
	counts(must(world.Probe(last, 2)), n)
	got, status, err := mpi.RecvSlice[T](world, last, 2)
	counts(must(status, err), n)
	took(got, k.made(last, 0, n))
	must(request.Wait())
}

// divide is the C function of that name.
func divide(n int) (blocks mpi.Blocks, at []int) {
	blocks, at = mpi.Divide(n, world.Size()), []int{0}
	for r, count := range blocks.Counts {
		at = append(at, at[r]+count)
	}
	return blocks, at
}

func (k kind[T]) collectives(n int) {
	rank, size := world.Rank(), world.Size()
	mine, got := k.made(rank, 0, n*size), make([]T, n*size)
	blocks, at := divide(n)
	own := blocks.Counts[rank]
	tookEven := func(first int) {
		for r := range size {
			took(got[r*n:][:n], k.made(r, first, n))
		}
	}
	tookBlocks := func() {
		for r, count := range blocks.Counts {
			took(got[at[r]:at[r+1]], k.made(r, 0, count))
		}
	}
	for root := range 2 {
		if rank == root {
			copy(got, mine[:n])
		}
		ok(mpi.Bcast(world, got[:n], root))
		took(got[:n], k.made(root, 0, n))
		ok(mpi.Scatter(world, got[:n], mine, root))
		took(got[:n], k.made(root, rank*n, n))
		ok(mpi.Scatterv(world, got[:own], mine[:n], blocks, root))
		took(got[:own], k.made(root, at[rank], own))
		if ok(mpi.Gather(world, got, mine[:n], root)); rank == root {
			tookEven(0)
		}
		if ok(mpi.Gatherv(world, got[:n], mine[:own], blocks, root)); rank == root {
			tookBlocks()
		}
	}
	ok(mpi.Allgather(world, got, mine[:n]))
	tookEven(0)
	ok(mpi.Allgatherv(world, got[:n], mine[:own], blocks))
	tookBlocks()
	ok(mpi.Alltoall(world, got, mine))
	tookEven(rank * n)
	ok(mpi.Alltoallv(world, got[:own*size], mine[:n], mpi.Divide(own*size, size), blocks))
	for r := range size {
		took(got[r*own:][:own], k.made(r, at[rank], own))
	}
}

func (k kind[T]) reductions(op mpi.Op[T], n int) { k.reductionsInGroups(op, n, 1) }

// reductionsInGroups scatters whole groups of so many elements.
func (k kind[T]) reductionsInGroups(op mpi.Op[T], n, group int) {
	rank, size := world.Rank(), world.Size()
	mine, got := k.made(rank, 0, n), make([]T, n)
	reduced := func(ranks int) []T {
		want := k.made(0, 0, n)
		for r := 1; r < ranks; r++ {
			mpi.Combine(want, want, k.made(r, 0, n), op)
		}
		return want
	}
	ok(mpi.Allreduce(world, got, mine, op))
	took(got, reduced(size))
	copied := k.made(rank, 0, n)
	ok(mpi.WaitAll(mpi.Iallreduce(world, got, mine, op), mpi.Ibcast(world, copied, 1)))
	took(got, reduced(size))
	took(copied, k.made(1, 0, n))
	if ok(mpi.Reduce(world, got, mine, op, 1)); rank == 1 {
		took(got, reduced(size))
	}
	ok(mpi.Scan(world, got, mine, op))
	took(got, reduced(rank+1))
	if ok(mpi.Exscan(world, got, mine, op)); rank > 0 {
		took(got, reduced(rank))
	}
	blocks, at := divide(n / group)
	for r := range size {
		blocks.Counts[r], blocks.Displs[r], at[r+1] = blocks.Counts[r]*group, at[r], at[r+1]*group
	}
	ok(mpi.ReduceScatter(world, got[:blocks.Counts[rank]], mine, op, blocks))
	took(got[:blocks.Counts[rank]], reduced(size)[at[rank]:at[rank+1]])
}

func exercise[T comparable](k kind[T], op mpi.Op[T]) {
	for _, n := range []int{0, 3, 20000} {
		k.messages(n)
		k.collectives(n)
		k.reductions(op, n)
	}
}

type (
	particle struct {
		Pos  [3]float64
		Kind int32
	}
	tagged struct {
		Tag      byte
		Particle particle
	}
	dense struct {
		Weight float32
		Kind   int32
	}
)

func number[T mpi.Real](v int) T       { return T(v - 50) }
func loc[T mpi.Real](v int) mpi.Loc[T] { return mpi.Loc[T]{Value: T(v / 10), Index: 50 - v} }
func keepLast[T any]() mpi.Op[T]       { return mpi.NewOp(func(_, b T) T { return b }) }
func particleOf(v int) particle        { return particle{[3]float64{float64(v), 0, float64(v)}, int32(-v)} }

func mergeParticles(a, b particle) particle {
	b.Pos[0], b.Kind = a.Pos[0]+b.Pos[0], a.Kind
	return b
}

func types() {
	exercise(number[byte], mpi.BitXor)
	exercise(number[byte], mpi.BitOr)
	exercise(number[int8], mpi.Min)
	exercise(number[int16], mpi.Sum)
	exercise(number[int32], mpi.Prod)
	exercise(number[int64], mpi.Max)
	exercise(number[int], mpi.Sum)
	exercise(number[uint8], mpi.Max)
	exercise(number[uint16], mpi.Min)
	exercise(number[uint32], mpi.BitAnd)
	exercise(number[uint64], mpi.Max)
	exercise(number[uint], mpi.Sum)
	exercise(number[float32], mpi.Min)
	exercise(number[float64], mpi.Sum)
	exercise(func(v int) complex64 { return complex(float32(v), 1) }, mpi.Sum)
	exercise(func(v int) complex128 { return complex(float64(v), 1) }, mpi.Prod)
	exercise(func(v int) bool { return v%3 == 0 }, mpi.LogicalXor)
	exercise(loc[int16], mpi.MinLoc)
	exercise(loc[int32], mpi.MaxLoc)
	exercise(loc[int64], mpi.MinLoc)
	exercise(loc[float32], keepLast[mpi.Loc[float32]]())
	exercise(loc[float64], mpi.MinLoc)
	exercise(particleOf, mpi.NewOp(mergeParticles))
	exercise(func(v int) tagged { return tagged{byte(v), particleOf(v)} }, keepLast[tagged]())
	exercise(func(v int) dense { return dense{float32(v), int32(-v)} }, keepLast[dense]())

	size, x := float64(world.Size()), []float64{1, 2, 3, 4, 5, 6}
	took(must(mpi.AllgatherValue(world, [3]float64(x))), slices.Repeat([][3]float64{{1, 2, 3}}, world.Size()))
	all := make([]float64, 3*world.Size())
	ok(mpi.Allgather(world, all, x[:3]))
	took(all, slices.Repeat(x[:3], world.Size()))
	ok(mpi.Strided(x, 3, 1, 2).Allreduce(world, mpi.Sum))
	took(x, []float64{size, 2, 3 * size, 4, 5 * size, 6})
}

func tripleOf(v int) [3]float64 { return [3]float64{float64(v), float64(-v), float64(2 * v)} }

func addTriples(a, b [3]float64) [3]float64 { return [3]float64{a[0] + b[0], a[1] + b[1], a[2] + b[2]} }

// sizes reduces elements that are larger than those of C. In the last reduction,
// neither size is a multiple of the other.
func sizes() {
	for _, n := range []int{0, 3, 1001, 20001, 140001} {
		kind[uint64](number[uint64]).reductions(mpi.BitOr, n)
		kind[int16](number[int16]).reductions(mpi.BitXor, n)
		kind[[3]float64](tripleOf).reductions(mpi.NewOp(addTriples), n)
		kind[[3]float64](tripleOf).reductionsInGroups(mpi.NewOp(addTriples), 2*n, 2)
	}
}

// bytes is rank 0 of 2.
func bytes() {
	k := kind[float64](number[float64])
	for _, n := range []int{4, 40000} {
		got, want := make([]float64, n+1), k.made(1, 0, n)
		view := mpi.Rows([][]float64{got[:1], got[1:]})
		for _, receive := range []func() (mpi.Status, error){
			func() (mpi.Status, error) { return mpi.Recv(world, got, 1, 0) },
			func() (mpi.Status, error) { return mpi.Irecv(world, got, 1, 0).Wait() },
			func() (mpi.Status, error) { return view.Recv(world, 1, 0) },
			func() (mpi.Status, error) { return view.Irecv(world, 1, 0).Wait() },
		} {
			counts(must(receive()), n)
			took(got[:n], want)
		}
		got, status, err := mpi.RecvSlice[float64](world, 1, 0)
		counts(must(status, err), n)
		took(got, want)
		ok(mpi.Send(world, k.made(0, 0, n), 1, 0))
		value, status, err := mpi.RecvValue[float64](world, 1, 0)
		counts(must(status, err), 1)
		took([]float64{value}, want[:1])
		ok(mpi.Bcast(world, got, 1))
		took(got, want)
	}
	ok(mpi.SendValue(world, particleOf(5), 1, 0))
}

// mistake is rank 0 of 2, whose call does not fit that of rank 1.
func mistake(name string) (err error) {
	x, far := make([]float64, 4), mpi.Loc[float64]{Value: -1, Index: 1 << 40}
	switch name {
	case "float", "long", "part", "struct":
		_, err = mpi.Recv(world, x, 1, 0)
	case "packed":
		_, err = mpi.Recv(world, make([]particle, 8), 1, 0)
	case "packed-pairs":
		_, _, err = mpi.RecvSlice[mpi.Loc[float64]](world, 1, 0)
	case "packed-doubles":
		_, err = mpi.Recv(world, make([][2]float64, 14), 1, 0)
	case "to-packed":
		err = mpi.SendValue(world, particle{}, 1, 0)
	case "object":
		_, _, err = mpi.RecvObject[string](world, 1, 0)
	case "part-slice", "part-long":
		_, _, err = mpi.RecvSlice[float64](world, 1, 0)
	case "part-value":
		_, _, err = mpi.RecvValue[float64](world, 1, 0)
	case "part-array":
		_, err = mpi.Recv(world, make([][3]float64, 2), 1, 0)
	case "to-long", "to-short", "to-pair":
		err = mpi.Send(world, x, 1, 0)
	case "index":
		err = mpi.SendValue(world, far, 1, 0)
	case "index-reduced":
		_, err = mpi.AllreduceValue(world, far, mpi.MinLoc)
	case "unlike":
		_, err = mpi.AllgatherValue(world, mpi.Loc[float64]{})
	case "sum-type", "sum-count":
		err = mpi.Allreduce(world, x, x, mpi.Sum)
	case "sign":
		_, err = mpi.AllreduceValue(world, byte(200), mpi.Max)
	case "counts":
		err = mpi.Allgatherv(world, x, x[:2], mpi.Divide(4, 2))
	}
	if err != nil {
		return err
	}
	return world.Barrier()
}
