// Package kernel holds the inner loops of reductions and of copies, and the few
// instructions that spin locks need.
//
// Every built-in Op has a portable loop in Go, which defines the result. Where
// the CPU has vector instructions, generated assembly gives the same bits
// faster; only a NaN's sign and payload may differ.
package kernel

//go:generate go run -C gen . ..

import (
	"sync/atomic"
	"unsafe"
)

const (
	// leastVectorBytes is the least work that is worth a call into assembly.
	leastVectorBytes = 32
	// leastVectorRun is the narrowest load and store of the assembly.
	leastVectorRun = 8
	// chunkBytes bounds one call into assembly, which cannot be preempted.
	chunkBytes = 64 << 10
)

// A loop sets dst to a op b over count runs of length bytes.
type loop func(dst, a, b Runs, length, count int)

// A vectorLoop is a loop that stores its result in also too, unless that is dst.
// It takes at least one run, of at least leastVectorRun bytes.
type vectorLoop func(dst, also, a, b Runs, length, count int)

// A Kernel applies one Op to one type of element.
type Kernel struct {
	Op   Op
	Size int // bytes of an element
	// Scalar is the one that For takes for this Kernel, or Invalid if it is not from there.
	Scalar Scalar

	portable loop
	vector   vectorLoop // nil if there is none
	alone    *Kernel

	// These serve AsCaller. A Kernel that it returns is bound to a floating-point mode.
	unbound  *Kernel                 // the one that this was made of, if this is bound
	bindings atomic.Pointer[binding] // those that were made of this
}

// An fpMode is the contents of a thread's floating-point control registers.
type fpMode uint32

// A binding is an entry in a list of bound Kernels.
type binding struct {
	mode   fpMode
	kernel *Kernel
	next   *binding
}

// Custom makes a Kernel of a user's function.
func Custom[T any](f func(a, b T) T) *Kernel {
	return &Kernel{Op: User, Size: sizeOf[T](), portable: elementwise(f)}
}

// Alone is the Kernel that finishes a reduction of one operand, given as both a
// and b, or nil if the operand is already the result. Only a logical Op on
// integers needs one, to turn x into 0 or 1.
func (k *Kernel) Alone() *Kernel { return k.alone }

// Combine sets dst[i] to a[i] op b[i]. The slices are equally long and hold
// whole elements, at any alignment. dst may be a or b, but may not otherwise
// overlap them.
func (k *Kernel) Combine(dst, a, b []byte) {
	if len(a) != len(dst) || len(b) != len(dst) {
		panic("kernel: Combine of unequal lengths")
	}
	switch d, n := oneRun(dst), len(dst); {
	case k.vector == nil || n < leastVectorBytes:
		k.portable(d, oneRun(a), oneRun(b), n, 1)
	case n <= chunkBytes:
		k.vector(d, d, oneRun(a), oneRun(b), n, 1)
	default:
		k.CombineRuns(d, oneRun(a), oneRun(b), n, 1)
	}
}

// CombineRuns is Combine over count runs of length bytes each. It neither reads
// nor writes the memory between runs.
func (k *Kernel) CombineRuns(dst, a, b Runs, length, count int) {
	k.CombineRunsTwice(dst, dst, a, b, length, count)
}

// CombineRunsTwice is CombineRuns with the result stored in also too. Each of dst
// and also may be a or b. For short runs one pass is faster than combining and
// then copying; see BenchmarkTwoRanks.
func (k *Kernel) CombineRunsTwice(dst, also, a, b Runs, length, count int) {
	if dst.Stride == length && also.Stride == length && a.Stride == length && b.Stride == length {
		length, count = length*count, 1
	}
	if length*count <= chunkBytes {
		k.combineChunk(dst, also, a, b, length, count)
		return
	}
	// A chunk is several whole runs, or whole elements of one run.
	runs, span := max(chunkBytes/length, 1), max(chunkBytes/k.Size, 1)*k.Size
	for r := 0; r < count; r += runs {
		for at := 0; at < length; at += span {
			k.combineChunk(dst.from(r, at), also.from(r, at), a.from(r, at), b.from(r, at), min(span, length-at), min(runs, count-r))
		}
	}
}

// combineChunk's prologue is where a long reduction yields to the scheduler.
//
//go:noinline
func (k *Kernel) combineChunk(dst, also, a, b Runs, length, count int) {
	if k.vector != nil && length > k.Size && length >= leastVectorRun && length*count >= leastVectorBytes {
		k.vector(dst, also, a, b, length, count)
		return
	}
	k.portable(dst, a, b, length, count)
	if also.Base != dst.Base {
		CopyRuns(also, dst, length, count)
	}
}

func sizeOf[T any]() int {
	var x T
	return int(unsafe.Sizeof(x))
}
