// Package kernel holds the inner loops of reductions.
//
// Every built-in Op has a loop in Go, its twin, which defines the result. Where
// the CPU has vector instructions, generated assembly gives the same bits
// faster; only a NaN's sign and payload may differ.
package kernel

//go:generate go run -C gen . ..

import "unsafe"

const (
	// leastVectorBytes is the least work that is worth a call into assembly.
	leastVectorBytes = 64
	// pieceBytes bounds one call into assembly, which cannot be preempted.
	pieceBytes = 64 << 10
)

// A loop sets dst to a op b over count runs of length bytes.
type loop func(dst, a, b Runs, length, count int)

// A Kernel applies one Op to one type of element.
type Kernel struct {
	Op   Op
	Size int // bytes of an element

	twin   loop
	vector loop // nil if there is none
	grain  int  // vector takes only multiples of this many bytes, a power of two
	alone  *Kernel
}

// Custom makes a Kernel of a user's function.
func Custom[T any](f func(a, b T) T) *Kernel {
	return &Kernel{Op: User, Size: sizeOf[T](), twin: elementwise(f)}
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
	if k.vector == nil || len(dst) < leastVectorBytes {
		k.twin(oneRun(dst), oneRun(a), oneRun(b), len(dst), 1)
		return
	}
	k.combineLong(oneRun(dst), oneRun(a), oneRun(b), len(dst))
}

// CombineRuns is Combine over count runs of length bytes each. It neither reads
// nor writes the memory between runs.
func (k *Kernel) CombineRuns(dst, a, b Runs, length, count int) {
	if dst.Stride == length && a.Stride == length && b.Stride == length {
		length, count = length*count, 1
	}
	switch {
	case k.vector == nil || length == k.Size || length < k.grain || length*count < leastVectorBytes:
		k.twin(dst, a, b, length, count)
	case length > pieceBytes:
		for r := range count {
			k.combineLong(dst.from(r, 0), a.from(r, 0), b.from(r, 0), length)
		}
	default:
		step := pieceBytes / length
		for r := 0; r < count; r += step {
			k.combinePiece(dst.from(r, 0), a.from(r, 0), b.from(r, 0), length, min(step, count-r))
		}
	}
}

// combineLong combines one run of any length.
func (k *Kernel) combineLong(dst, a, b Runs, length int) {
	for at := 0; at < length; at += pieceBytes {
		k.combinePiece(dst.from(0, at), a.from(0, at), b.from(0, at), min(pieceBytes, length-at), 1)
	}
}

// combinePiece gives the vector loop what it can take of each run, and the twin
// the rest. Its prologue is where a long reduction yields to the scheduler.
//
//go:noinline
func (k *Kernel) combinePiece(dst, a, b Runs, length, count int) {
	head := length &^ (k.grain - 1)
	k.vector(dst, a, b, head, count)
	if head < length {
		k.twin(dst.from(0, head), a.from(0, head), b.from(0, head), length-head, count)
	}
}

func sizeOf[T any]() int {
	var x T
	return int(unsafe.Sizeof(x))
}
