package layout

import (
	"math/bits"
	"reflect"

	"github.com/tutti-mpi/tutti/internal/data/kernel"
)

// A type's fingerprint is the sum of scalar·base^offset over its scalars,
// modulo a prime, with a last term for its size. So it does not depend on how
// the scalars are grouped, and an array's takes logarithmic time.
const (
	prime   = 1<<61 - 1
	base    = 0x1b873593cc9e2d51 % prime
	endMark = 251
)

func fingerprint(t reflect.Type) uint64 {
	// The last factor spreads a difference in the first scalar over all bits.
	return times(scalarSum(t, classInGo)+times(endMark, power(t.Size())), base)
}

func classInGo(s kernel.Scalar) int { return int(s) }

func scalarSum(t reflect.Type, class func(kernel.Scalar) int) uint64 {
	switch t.Kind() {
	case reflect.Array:
		return times(scalarSum(t.Elem(), class), series(power(t.Elem().Size()), t.Len()))
	case reflect.Struct:
		var sum uint64
		for field := range t.Fields() {
			sum = (sum + times(scalarSum(field.Type, class), power(field.Offset))) % prime
		}
		return sum
	default:
		return uint64(class(kernel.ScalarOf(t.Kind())))
	}
}

func times(a, b uint64) uint64 {
	hi, lo := bits.Mul64(a, b)
	return bits.Rem64(hi, lo, prime)
}

// power is base^n.
func power(n uintptr) uint64 { return raise(base, uint64(n)) }

func raise(x, n uint64) uint64 {
	result := uint64(1)
	for square := x; n > 0; n, square = n/2, times(square, square) {
		if n%2 == 1 {
			result = times(result, square)
		}
	}
	return result
}

// series is 1 + q + … + q^(n-1).
func series(q uint64, n int) uint64 {
	switch {
	case n == 0:
		return 0
	case n%2 == 1:
		return (1 + times(q, series(q, n-1))) % prime
	default:
		return times(1+q, series(times(q, q), n/2))
	}
}
