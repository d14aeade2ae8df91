package random

import "github.com/tutti-mpi/tutti/mpi"

// An element makes a program's calls with one element type, which a plan can so
// choose at run time.
type element interface {
	collective(member, *collective) error
	start(member, *collective, *pending)
	send(member, *message, *pending) error
	receive(member, *message, *pending) error
	deliver(member, delivery) error
	redistribute(member, redistribution) error
	restart(m member, r restart, file string) error
	halo(member, halo) error
	window(p *plan, size, depth int) step
}

type of[T mpi.Real] struct{}

// No two of these types match, so any other one makes a type mistake.
var elements = []element{of[uint8]{}, of[int32]{}, of[int64]{}, of[float32]{}, of[float64]{}}

// A payload says which data a step moves, and from where.
type payload struct {
	element element
	salt    int
	n       int
}

func (p *plan) payload(size int) payload {
	return payload{element: pick(p, elements...), salt: p.IntN(1000), n: p.length(size)}
}

// values are small, so that every sum of them is exact.
func values[T mpi.Real](salt, n int) []T {
	return generate(n, func(i int) T { return T(1 + (salt*31+i*7+i/97)%101) })
}

// A shape is a way to lay a buffer out.
type shape int

const (
	contiguous shape = iota
	strided
	field
	subarray
	rows
	indexed
	shapes
)

func (p *plan) shape() shape { return pick(p, contiguous, shape(p.IntN(int(shapes)))) }

// place is where element i of n lies. Only an Indexed view takes them out of order:
// by turns from the back and from the front.
func (s shape) place(i, n int) int {
	switch {
	case s != indexed:
		return i
	case i%2 == 0:
		return n - 1 - i/2
	}
	return i / 2
}

// spread puts a zero before each element, where no call may write.
func spread[T mpi.Real](s shape, data []T) [][2]T {
	memory := make([][2]T, len(data))
	for i, v := range data {
		memory[s.place(i, len(data))][1] = v
	}
	return memory
}

// A viewWithMemory is a view of some data, with the memory that it lies in.
type viewWithMemory[T mpi.Real] struct {
	mpi.View[T]
	shape  shape
	memory [][2]T
}

func view[T mpi.Real](s shape, data []T) viewWithMemory[T] {
	n, memory := len(data), spread(s, data)
	v, flat := viewWithMemory[T]{shape: s, memory: memory}, mpi.Flat[T](memory)
	switch s {
	case strided:
		v.View = mpi.Strided(flat[min(n, 1):], n, 1, 2)
	case field:
		v.View = mpi.Field[T](memory, func(pair *[2]T) *T { return &pair[1] })
	case subarray:
		v.View = mpi.Subarray(flat, []int{n, 2}, []int{0, 1}, []int{n, 1})
	case indexed:
		v.View = mpi.Indexed(flat, generate(n, func(i int) int { return 2*s.place(i, n) + 1 }))
	default:
		v.View = mpi.Rows(generate(n, func(i int) []T { return memory[i][1:] }))
	}
	return v
}

func (v viewWithMemory[T]) verify(m member, call string, err error, want []T) error {
	return verify(m, call+" of a view", err, v.memory, spread(v.shape, want))
}

// An op is a way to reduce.
type op int

const (
	sum op = iota
	greatest
	least
	first // which is not commutative
	ops
)

func operator[T mpi.Real](o op) (mpi.Op[T], func(a, b T) T) {
	switch o {
	case sum:
		return mpi.Sum[T], func(a, b T) T { return a + b }
	case greatest:
		return mpi.Max[T], func(a, b T) T { return max(a, b) }
	case least:
		return mpi.Min[T], func(a, b T) T { return min(a, b) }
	}
	f := func(a, _ T) T { return a }
	return mpi.NewOp(f), f
}
