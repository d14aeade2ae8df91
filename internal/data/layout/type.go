// Package layout describes memory to the core. A Type says what the elements of a call
// are, and its Signature goes with each message so that the receiver can check them. A
// Buffer says where the elements lie, which need not be contiguous.
package layout

import (
	"math/bits"
	"reflect"
	"sync"
	"sync/atomic"

	"github.com/tutti-mpi/tutti/internal/data/kernel"
	"github.com/tutti-mpi/tutti/internal/fault"
)

// A Type is an element type.
type Type struct {
	Name      string
	Size      int
	Signature Signature
	// Problem says why the type cannot be an element, if it cannot.
	Problem *fault.Problem

	// Rounds is set for floating-point types, whose sums depend on their order.
	Rounds bool
	// Prefix gives the Signature of the first size bytes of an array of this type. It is set
	// for a C datatype of several scalar types, as a message may end inside such an element.
	Prefix func(size int) Signature
	// Scalar is the type itself if that is a scalar, or the one scalar type that a C datatype
	// consists of. Otherwise it is Invalid.
	Scalar kernel.Scalar
	// MakeAcross computes the result of Across. If it is nil, Across returns the Type itself.
	MakeAcross func() *Type

	reflected reflect.Type
	key       atomic.Uintptr       // in the cache of Of
	part      atomic.Pointer[Type] // the last argument for which MadeOf was true
}

// None is the type of calls that carry no data.
var None = &Type{Size: 1}

// Count is the number of elements in so many bytes. If the type has size zero, it is bytes.
func (t *Type) Count(bytes int) int {
	if t.Size&(t.Size-1) == 0 { // a division takes a tenth of a small call
		return bytes >> (bits.TrailingZeros(uint(t.Size)) % bits.UintSize)
	}
	return bytes / t.Size
}

// describe makes the Type of t. The caller holds the registry's lock.
func describe(t reflect.Type) *Type {
	scalar := kernel.ScalarOf(t.Kind())
	d := &Type{Name: t.String(), Size: int(t.Size()), Rounds: scalar >= kernel.Float32, Scalar: scalar, reflected: t}
	if d.Problem = elementProblem(t); d.Problem == nil {
		d.Signature = register(d.Name, fingerprint(t))
		d.MakeAcross = sync.OnceValue(func() *Type { return inC(t) })
	}
	return d
}
