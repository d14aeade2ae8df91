package kernel

import (
	"math"
	"math/rand/v2"
	"reflect"
	"unsafe"
)

// A reference is what one built-in kernel must do, in Go's own operators.
type reference struct {
	op      Op
	scalar  Scalar
	size    int
	random  func(rng *rand.Rand, element []byte)
	combine func(dst, a, b []byte) // of one element
	same    func(a, b []byte) bool // of one element
}

func (r reference) String() string { return r.op.String() + "_" + r.scalar.String() }

func bytesOf[T any](s []T) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(s))), len(s)*sizeOf[T]())
}

func load[T any](b []byte) T {
	var x [1]T
	copy(bytesOf(x[:]), b)
	return x[0]
}

func store[T any](b []byte, x T) { copy(b, bytesOf([]T{x})) }

// A domain makes and compares the values of one type.
type domain[T any] struct {
	scalar Scalar
	random func(*rand.Rand) T
	same   func(x, y T) bool
}

func (d domain[T]) reference(op Op, f func(x, y T) T) reference {
	return reference{
		op, d.scalar, sizeOf[T](),
		func(rng *rand.Rand, element []byte) { store(element, d.random(rng)) },
		func(dst, a, b []byte) { store(dst, f(load[T](a), load[T](b))) },
		func(a, b []byte) bool { return d.same(load[T](a), load[T](b)) },
	}
}

func scalarFor[T any]() Scalar { return ScalarOf(reflect.TypeFor[T]().Kind()) }

func equal[T comparable](x, y T) bool { return x == y }

// sameValue tells the zeros apart, and the NaNs not.
func sameValue[T ordered](x, y T) bool {
	p, q := float64(x), float64(y)
	return math.IsNaN(p) && math.IsNaN(q) || x == y && math.Signbit(p) == math.Signbit(q)
}

func randomInteger[T integer](rng *rand.Rand) T {
	top := T(1) << (8*sizeOf[T]() - 1)
	edges := [...]T{0, 0, 1, 2, ^T(0), top, top - 1, top >> 1}
	if rng.IntN(2) == 0 {
		return edges[rng.IntN(len(edges))]
	}
	return T(rng.Uint64())
}

func randomFloat[F float](rng *rand.Rand) F {
	edges := [...]float64{
		0, 0, 1, math.NaN(), math.Inf(1),
		math.MaxFloat32, math.SmallestNonzeroFloat32, math.MaxFloat64, math.SmallestNonzeroFloat64,
	}
	switch rng.IntN(4) {
	case 0:
		return F(edges[rng.IntN(len(edges))])
	case 1:
		return -F(edges[rng.IntN(len(edges))])
	case 2:
		return load[F](bytesOf([]uint64{rng.Uint64()}))
	}
	return F(rng.NormFloat64())
}

func orderedReferences[T ordered](random func(*rand.Rand) T) []reference {
	values := domain[T]{scalarFor[T](), random, sameValue[T]}
	locs := domain[loc[T]]{
		values.scalar,
		func(rng *rand.Rand) loc[T] { return loc[T]{random(rng), rng.IntN(9) - 4} },
		func(x, y loc[T]) bool { return sameValue(x.value, y.value) && x.index == y.index },
	}
	// The result is the best value, at the lowest index that holds it.
	locate := func(best T, x, y loc[T]) loc[T] {
		if !sameValue(x.value, best) || sameValue(y.value, best) && y.index < x.index {
			return y
		}
		return x
	}
	return []reference{
		values.reference(Sum, func(x, y T) T { return x + y }),
		values.reference(Prod, func(x, y T) T { return x * y }),
		values.reference(Min, func(x, y T) T { return min(x, y) }),
		values.reference(Max, func(x, y T) T { return max(x, y) }),
		locs.reference(MinLoc, func(x, y loc[T]) loc[T] { return locate(min(x.value, y.value), x, y) }),
		locs.reference(MaxLoc, func(x, y loc[T]) loc[T] { return locate(max(x.value, y.value), x, y) }),
	}
}

func integerReferences[T integer]() []reference {
	d := domain[T]{scalarFor[T](), randomInteger[T], equal[T]}
	truth := map[bool]T{true: 1}
	return append(orderedReferences(d.random),
		d.reference(LogicalAnd, func(x, y T) T { return truth[x != 0 && y != 0] }),
		d.reference(LogicalOr, func(x, y T) T { return truth[x != 0 || y != 0] }),
		d.reference(LogicalXor, func(x, y T) T { return truth[(x != 0) != (y != 0)] }),
		d.reference(BitAnd, func(x, y T) T { return x & y }),
		d.reference(BitOr, func(x, y T) T { return x | y }),
		d.reference(BitXor, func(x, y T) T { return x ^ y }),
	)
}

func complexReferences[F float](s Scalar) []reference {
	d := domain[[2]F]{
		s,
		func(rng *rand.Rand) [2]F { return [2]F{randomFloat[F](rng), randomFloat[F](rng)} },
		func(x, y [2]F) bool { return sameValue(x[0], y[0]) && sameValue(x[1], y[1]) },
	}
	// A product that is itself an FMA cannot be fused into the sum.
	times := func(x, y F) F { return F(math.FMA(float64(x), float64(y), math.Copysign(0, -1))) }
	return []reference{
		d.reference(Sum, func(x, y [2]F) [2]F { return [2]F{x[0] + y[0], x[1] + y[1]} }),
		d.reference(Prod, func(x, y [2]F) [2]F {
			return [2]F{times(x[0], y[0]) - times(x[1], y[1]), times(x[0], y[1]) + times(x[1], y[0])}
		}),
	}
}

func references() []reference {
	bools := domain[bool]{Bool, func(rng *rand.Rand) bool { return rng.IntN(2) == 0 }, equal[bool]}
	all := []reference{
		bools.reference(LogicalAnd, func(x, y bool) bool { return x && y }),
		bools.reference(LogicalOr, func(x, y bool) bool { return x || y }),
		bools.reference(LogicalXor, func(x, y bool) bool { return x != y }),
	}
	for _, some := range [][]reference{
		integerReferences[int8](), integerReferences[int16](), integerReferences[int32](), integerReferences[int64](),
		integerReferences[uint8](), integerReferences[uint16](), integerReferences[uint32](), integerReferences[uint64](),
		orderedReferences(randomFloat[float32]), orderedReferences(randomFloat[float64]),
		complexReferences[float32](Complex64), complexReferences[float64](Complex128),
	} {
		all = append(all, some...)
	}
	return all
}
