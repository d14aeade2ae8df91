package collective

import (
	"math/bits"

	"github.com/tutti-mpi/tutti/internal/data/group"
	"github.com/tutti-mpi/tutti/internal/data/kernel"
)

// A Reduction is an Op on one type. The zero value serves for empty buffers.
type Reduction struct {
	Kernel *kernel.Kernel
	// AnyOrder is set if no order of the operands can change the result's bits.
	AnyOrder bool

	agreedUnit int // zero unless the ranks had to agree
}

// builtIn reports whether the Op is no function of the program.
func (op *Reduction) builtIn() bool { return op.Kernel == nil || op.Kernel.Op != kernel.User }

// fuses reports whether the engine may combine a message as it comes in. It does that under
// its lock, and must not see an element that the end of a chunk cuts.
func (op *Reduction) fuses() bool {
	return op.Kernel == nil || op.builtIn() && op.Kernel.Size&(op.Kernel.Size-1) == 0
}

// An order is the one tree that every reduction follows, so that its bits do not
// depend on the algorithm. Of 2^k + r operands, the first 2r are combined in
// pairs; the 2^k leaves that remain are combined in a balanced tree.
type order struct {
	leaves, pairs int
	byHost        *group.Group // nil if operands are in rank order
}

func orderOf(operands int) order {
	leaves := 1 << (bits.Len(uint(operands)) - 1)
	return order{leaves: leaves, pairs: operands - leaves}
}

// key tells a Planner's two orders apart.
func (o order) key() int {
	if o.byHost == nil {
		return 0
	}
	return 1
}

// orderFor keeps each host's ranks together where the Op allows that.
func (p *Planner) orderFor(op *Reduction) order {
	o := p.order
	if (op.AnyOrder || op.Kernel == nil) && !p.oneHost() {
		o.byHost = p.group
	}
	return o
}

func (o order) rankAt(operand int) int {
	if o.byHost != nil {
		return o.byHost.At(operand)
	}
	return operand
}

func (o order) operandOf(rank int) int {
	if o.byHost != nil {
		return o.byHost.Place(rank)
	}
	return rank
}

// first is the first operand of a leaf, or the end of the operands.
func (o order) first(leaf int) int { return leaf + min(leaf, o.pairs) }

func (o order) leafOf(operand int) int { return max(operand/2, operand-o.pairs) }

// operands are those of the given number of leaves.
func (o order) operands(leaf, leaves int) span { return span{o.first(leaf), o.first(leaf + leaves)} }
