package mpi

import (
	"fmt"
	"reflect"

	"github.com/tutti-mpi/tutti/internal/data/kernel"
	"github.com/tutti-mpi/tutti/internal/data/layout"
)

// The types that the built-in Ops work on.
type (
	// Integer is any integer type but uintptr.
	Integer interface {
		~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64
	}
	// Real is any type of number that has an order.
	Real interface{ Integer | ~float32 | ~float64 }
	// Number is any type of number.
	Number interface {
		Real | ~complex64 | ~complex128
	}
	// Logical is any type that can stand for true and false.
	Logical interface{ Integer | ~bool }
)

// An Op combines two values. It is a function so that a call can name one without
// its type, as in Allreduce(c, x, x, mpi.Sum), and so that an Op that does not fit
// the type does not compile.
type Op[T any] func() Operator[T]

// An Operator is what an Op does; its fields are private.
type Operator[T any] struct {
	_      [0]func(T)
	kernel *kernel.Kernel
}

func (op Op[T]) kernel() *kernel.Kernel {
	if op == nil {
		return nil
	}
	return op().kernel
}

// builtIn is an Op on elements T that hold scalars S.
func builtIn[T, S any](op kernel.Op) Operator[T] {
	return Operator[T]{kernel: kernel.For(op, kernel.ScalarOf(reflect.TypeFor[S]().Kind()))}
}

// Sum is a + b. Integers wrap.
func Sum[T Number]() Operator[T] { return builtIn[T, T](kernel.Sum) }

// Prod is a * b. Integers wrap. For complex numbers it rounds each product of
// parts, and fuses none with an addition.
func Prod[T Number]() Operator[T] { return builtIn[T, T](kernel.Prod) }

// Min is min(a, b): it passes a NaN on, and puts -0 below +0.
func Min[T Real]() Operator[T] { return builtIn[T, T](kernel.Min) }

// Max is max(a, b): it passes a NaN on, and puts -0 below +0.
func Max[T Real]() Operator[T] { return builtIn[T, T](kernel.Max) }

// LogicalAnd is a && b. It takes any integer but 0 as true, and gives 0 or 1.
func LogicalAnd[T Logical]() Operator[T] { return builtIn[T, T](kernel.LogicalAnd) }

// LogicalOr is a || b, with integers as in LogicalAnd.
func LogicalOr[T Logical]() Operator[T] { return builtIn[T, T](kernel.LogicalOr) }

// LogicalXor is true if just one of a and b is, with integers as in LogicalAnd.
func LogicalXor[T Logical]() Operator[T] { return builtIn[T, T](kernel.LogicalXor) }

// BitAnd is a & b.
func BitAnd[T Integer]() Operator[T] { return builtIn[T, T](kernel.BitAnd) }

// BitOr is a | b.
func BitOr[T Integer]() Operator[T] { return builtIn[T, T](kernel.BitOr) }

// BitXor is a ^ b.
func BitXor[T Integer]() Operator[T] { return builtIn[T, T](kernel.BitXor) }

// A Loc is a value and where it was found.
type Loc[V Real] struct {
	Value V
	Index int
}

// MinLoc is the Loc with the least Value. Among equal values, or among NaNs, the
// lowest Index wins.
func MinLoc[V Real]() Operator[Loc[V]] { return builtIn[Loc[V], V](kernel.MinLoc) }

// MaxLoc is the Loc with the greatest Value, with ties as in MinLoc.
func MaxLoc[V Real]() Operator[Loc[V]] { return builtIn[Loc[V], V](kernel.MaxLoc) }

// NewOp makes an Op of an associative function; a comes from the lower ranks.
// f must be pure and mean the same on every rank: any rank's f may run on any
// goroutine, several at once. Any two such Ops match.
func NewOp[T any](f func(a, b T) T) Op[T] {
	var operator Operator[T]
	if f != nil {
		operator.kernel = kernel.Custom(f)
	}
	return func() Operator[T] { return operator }
}

// Combine sets dst[i] to a[i] op b[i] on this rank alone. dst may be a or b. It
// panics unless the lengths are equal, and on what would be an error in Reduce.
func Combine[T any](dst, a, b []T, op Op[T]) {
	k, to, left, right := op.kernel(), layout.Slice(dst), layout.Slice(a), layout.Slice(b)
	switch problem := layout.Of[T]().Problem; {
	case len(a) != len(dst) || len(b) != len(dst):
		panic(fmt.Errorf("%w: Combine of %d and %d elements into %d", ErrCount, len(a), len(b), len(dst)))
	case problem != nil:
		panic(fmt.Errorf("%w: in Combine, %s", ErrType, problem.What))
	case k == nil:
		panic(fmt.Errorf("%w: Combine with a nil Op", ErrArgument))
	case layout.PartlyOverlap(to, left) || layout.PartlyOverlap(to, right):
		panic(fmt.Errorf("%w: in Combine, dst overlaps an operand but is not the same slice", ErrArgument))
	}
	layout.Combine(k, to, left, right)
}
