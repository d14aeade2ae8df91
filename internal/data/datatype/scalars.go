package datatype

import "github.com/tutti-mpi/tutti/internal/data/kernel"

// The scalar types that C or Fortran has, and Go lacks. Half and Quad are IEEE's floats of 2 and 16 bytes.
const (
	LongDouble = kernel.Complex128 + 1 + iota
	Half
	Quad
	LongComplex
	HalfComplex
	QuadComplex
	Int128
	// Byte matches any other.
	Byte
	// These are a Type's Pair if its index is a real number like its value, as in Fortran.
	Float32Pair
	Float64Pair
)

// InGo reports whether Go has a scalar type, and so package kernel its Ops.
func InGo(s kernel.Scalar) bool { return s <= kernel.Complex128 }

// IsComplex reports whether a scalar is two real numbers.
func IsComplex(s kernel.Scalar) bool {
	return s == kernel.Complex64 || s == kernel.Complex128 || LongComplex <= s && s <= QuadComplex
}

// IsFloating reports whether a scalar is a real or a complex number.
func IsFloating(s kernel.Scalar) bool { return kernel.Float32 <= s && s <= QuadComplex }

// Takes reports whether an Op works on a scalar that Go lacks or, for MinLoc and MaxLoc, on such a Pair. If so, it gives their size.
func Takes(s kernel.Scalar, op kernel.Op) (size int, ok bool) {
	switch {
	case op >= kernel.MinLoc:
		if s == LongDouble || s == Float32Pair || s == Float64Pair {
			return pairSize(s), op != kernel.User
		}
	case s == Int128, !InGo(s) && IsFloating(s) && (op <= kernel.Prod || op <= kernel.Max && !IsComplex(s)):
		return sizeOf(s), true
	}
	return 0, false
}

// pairSize is that of a Pair's value and index, without a gap.
func pairSize(pair kernel.Scalar) int {
	switch pair {
	case Float32Pair:
		return 8
	case Float64Pair:
		return 16
	}
	return sizeOf(pair) + sizeOf(kernel.Int32)
}

func sizeOf(s kernel.Scalar) int {
	switch s {
	case kernel.Bool, Byte:
		return 1
	case Half:
		return 2
	case HalfComplex:
		return 4
	case LongDouble, Quad, Int128:
		return 16
	case LongComplex, QuadComplex:
		return 32
	}
	return kernel.For(kernel.Sum, s).Size
}
