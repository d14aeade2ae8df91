package kernel

import (
	"math/bits"
	"reflect"
)

// An Op names a reduction.
type Op uint8

// The Ops. None is that of a call that reduces nothing.
const (
	None Op = iota
	Sum
	Prod
	Min
	Max
	LogicalAnd
	LogicalOr
	LogicalXor
	BitAnd
	BitOr
	BitXor
	MinLoc
	MaxLoc
	User
)

var opNames = [...]string{
	"no Op", "Sum", "Prod", "Min", "Max", "LogicalAnd", "LogicalOr", "LogicalXor",
	"BitAnd", "BitOr", "BitXor", "MinLoc", "MaxLoc", "a user's Op",
}

func (op Op) String() string {
	if int(op) >= len(opNames) {
		return "an unknown Op"
	}
	return opNames[op]
}

// A Scalar names a type that the built-in Ops work on.
type Scalar uint8

// The Scalars. Invalid stands for every other type.
const (
	Invalid Scalar = iota
	Bool
	Int8
	Int16
	Int32
	Int64
	Uint8
	Uint16
	Uint32
	Uint64
	Float32
	Float64
	Complex64
	Complex128
)

var scalarNames = [...]string{
	"invalid", "bool", "int8", "int16", "int32", "int64", "uint8", "uint16", "uint32", "uint64",
	"float32", "float64", "complex64", "complex128",
}

func (s Scalar) String() string {
	if int(s) >= len(scalarNames) {
		s = Invalid
	}
	return scalarNames[s]
}

// wide is 1 where int has 64 bits, and 0 where it has 32.
const wide = bits.UintSize / 64

var scalarsByKind = [...]Scalar{
	reflect.Bool:       Bool,
	reflect.Int:        Int32 + wide,
	reflect.Int8:       Int8,
	reflect.Int16:      Int16,
	reflect.Int32:      Int32,
	reflect.Int64:      Int64,
	reflect.Uint:       Uint32 + wide,
	reflect.Uint8:      Uint8,
	reflect.Uint16:     Uint16,
	reflect.Uint32:     Uint32,
	reflect.Uint64:     Uint64,
	reflect.Uintptr:    Uint32 + wide,
	reflect.Float32:    Float32,
	reflect.Float64:    Float64,
	reflect.Complex64:  Complex64,
	reflect.Complex128: Complex128,
}

// ScalarOf is the Scalar of a kind, or Invalid. Int, uint and uintptr go by
// their width.
func ScalarOf(k reflect.Kind) Scalar {
	if k >= reflect.Kind(len(scalarsByKind)) {
		return Invalid
	}
	return scalarsByKind[k]
}
