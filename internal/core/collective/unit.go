package collective

import (
	"github.com/tutti-mpi/tutti/internal/data/kernel"
	"github.com/tutti-mpi/tutti/internal/data/layout"
)

// All ranks must cut a vector at the same places, and each between its own
// elements. Those may differ in size where types match by their scalars, or as
// C's MPI_BYTE does.

// widestInteger is a multiple of every element that a bitwise Op takes.
const widestInteger = 8

// unit is the number of bytes at whose multiples a vector may be cut. The vector
// itself need not end on one.
func (op *Reduction) unit() int {
	switch k := op.Kernel; {
	case op.agreedUnit > 0:
		return op.agreedUnit
	case k == nil:
		return 1
	case k.Op == kernel.BitAnd || k.Op == kernel.BitOr || k.Op == kernel.BitXor:
		return widestInteger
	default:
		return k.Size
	}
}

// agreeOnUnit readies an Op for a vector of n bytes. Only a user's can have elements
// of any size, and only between Go and C: Go compares whole elements, and the
// standard gives all ranks of C one datatype.
func (p *Planner) agreeOnUnit(op *Reduction, n int) {
	if p.s.Mixed() {
		p.agreeAcrossLanguages(op, n)
	}
}

// agreeAcrossLanguages makes the unit a multiple of every rank's element. A short vector is not
// worth the messages, and a nonblocking call cannot wait for them, so there it stays whole.
//
// Cost: an Allreduce of one number.
func (p *Planner) agreeAcrossLanguages(op *Reduction, n int) {
	if op.builtIn() {
		return
	}
	if op.agreedUnit = n; n > shortBytes && p.s.Blocking() {
		unit := []int{op.Kernel.Size}
		if p.Allreduce(layout.Slice(unit), layout.Slice(unit), &Reduction{Kernel: leastCommonMultiple}); !p.s.Failed() {
			op.agreedUnit = unit[0]
		}
	}
}

var leastCommonMultiple = kernel.Custom(func(a, b int) int {
	divisor := a
	for rest := b; rest != 0; {
		divisor, rest = rest, divisor%rest
	}
	return a / divisor * b
})
