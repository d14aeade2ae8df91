package kernel

import (
	"math"
	"unsafe"
)

type (
	integer interface {
		int8 | int16 | int32 | int64 | uint8 | uint16 | uint32 | uint64
	}
	float   interface{ float32 | float64 }
	ordered interface{ integer | float }
)

// elementwise is the loop of f. The loops below call what it returns on the
// spot, which lets the compiler inline both the loop and f.
func elementwise[T any](f func(x, y T) T) loop {
	return func(dst, a, b Runs, length, count int) {
		d, x, y := dst.Base, a.Base, b.Base
		for ; count > 0; count-- {
			for i := 0; i < length; i += int(unsafe.Sizeof(*(*T)(d))) {
				*(*T)(unsafe.Add(d, i)) = f(*(*T)(unsafe.Add(x, i)), *(*T)(unsafe.Add(y, i)))
			}
			if count == 1 {
				return // Go allows no pointer past the end of an object
			}
			d, x, y = unsafe.Add(d, dst.Stride), unsafe.Add(x, a.Stride), unsafe.Add(y, b.Stride)
		}
	}
}

func sum[T ordered | complex64 | complex128](dst, a, b Runs, length, count int) {
	elementwise(func(x, y T) T { return x + y })(dst, a, b, length, count)
}

func prod[T ordered](dst, a, b Runs, length, count int) {
	elementwise(func(x, y T) T { return x * y })(dst, a, b, length, count)
}

// parts is a complex number. Go's own product would not do: it fuses on some
// CPUs, and works complex64 out in float64.
type parts[F float] struct{ re, im F }

func complexProd[F float](dst, a, b Runs, length, count int) {
	elementwise(func(x, y parts[F]) parts[F] {
		//nolint:unconvert // An explicit conversion rounds, and so forbids fusing.
		return parts[F]{F(x.re*y.re) - F(x.im*y.im), F(x.re*y.im) + F(x.im*y.re)}
	})(dst, a, b, length, count)
}

func minimum[T ordered](dst, a, b Runs, length, count int) {
	elementwise(func(x, y T) T { return min(x, y) })(dst, a, b, length, count)
}

func maximum[T ordered](dst, a, b Runs, length, count int) {
	elementwise(func(x, y T) T { return max(x, y) })(dst, a, b, length, count)
}

func bitAnd[T integer](dst, a, b Runs, length, count int) {
	elementwise(func(x, y T) T { return x & y })(dst, a, b, length, count)
}

func bitOr[T integer](dst, a, b Runs, length, count int) {
	elementwise(func(x, y T) T { return x | y })(dst, a, b, length, count)
}

func bitXor[T integer](dst, a, b Runs, length, count int) {
	elementwise(func(x, y T) T { return x ^ y })(dst, a, b, length, count)
}

func logicalAnd[T integer](dst, a, b Runs, length, count int) {
	elementwise(func(x, y T) T { return T(bit(x != 0) & bit(y != 0)) })(dst, a, b, length, count)
}

func logicalOr[T integer](dst, a, b Runs, length, count int) {
	elementwise(func(x, y T) T { return T(bit(x|y != 0)) })(dst, a, b, length, count)
}

func logicalXor[T integer](dst, a, b Runs, length, count int) {
	elementwise(func(x, y T) T { return T(bit(x != 0) ^ bit(y != 0)) })(dst, a, b, length, count)
}

func bit(b bool) uint8 {
	if b {
		return 1
	}
	return 0
}

// loc is laid out as mpi.Loc.
type loc[V ordered] struct {
	value V
	index int
}

func minLoc[V ordered](dst, a, b Runs, length, count int) {
	elementwise(func(x, y loc[V]) loc[V] {
		switch {
		case x.value < y.value:
			return x
		case y.value < x.value:
			return y
		}
		return breakTie(x, y, true)
	})(dst, a, b, length, count)
}

func maxLoc[V ordered](dst, a, b Runs, length, count int) {
	elementwise(func(x, y loc[V]) loc[V] {
		switch {
		case x.value > y.value:
			return x
		case y.value > x.value:
			return y
		}
		return breakTie(x, y, false)
	})(dst, a, b, length, count)
}

// breakTie chooses between values that < does not order: first a NaN, then the
// zero of the sign asked for, then the lower index.
func breakTie[V ordered](x, y loc[V], negative bool) loc[V] {
	p, q := float64(x.value), float64(y.value)
	xWins := x.index <= y.index
	switch {
	case math.IsNaN(p) != math.IsNaN(q):
		xWins = math.IsNaN(p)
	case p == q && math.Signbit(p) != math.Signbit(q):
		xWins = math.Signbit(p) == negative
	}
	if xWins {
		return x
	}
	return y
}
