package collective

import (
	"math/bits"

	"github.com/tutti-mpi/tutti/internal/data/group"
	"github.com/tutti-mpi/tutti/internal/data/kernel"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/data/scratch"
)

// A Reduction is an Op on one type. The zero value serves for empty buffers.
type Reduction struct {
	Kernel *kernel.Kernel
	// AnyOrder is set if no order of the operands can change the result's bits.
	AnyOrder bool

	agreedUnit int // zero unless the ranks had to agree
}

// fuses reports whether the engine may combine a message as it comes in. It
// must never run a user's function, nor see an element cut by a chunk's end.
func (op Reduction) fuses() bool {
	return op.Kernel == nil || op.Kernel.Op != kernel.User && op.Kernel.Size&(op.Kernel.Size-1) == 0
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

// key tells a Team's two orders apart.
func (o order) key() int {
	if o.byHost == nil {
		return 0
	}
	return 1
}

// orderFor keeps each host's ranks together where the Op allows that.
func (t *Team) orderFor(op Reduction) order {
	o := t.order
	if (op.AnyOrder || op.Kernel == nil) && !t.oneHost() {
		o.byHost = t.group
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

// fold waits for a message, and sets dst to it combined with operand.
func (t *Team) fold(from int, dst, operand layout.Buffer, op Reduction, incomingFirst bool) {
	if op.fuses() {
		t.Fold(from, dst, op.Kernel, operand, incomingFirst)
		t.Wait()
		return
	}
	t.foldAside(from, dst, operand, op, incomingFirst)
}

// foldAside is fold by way of scratch memory. It writes dst only once all of
// the Round's sends are done.
func (t *Team) foldAside(from int, dst, operand layout.Buffer, op Reduction, incomingFirst bool) {
	spare := scratch.Get(dst.Len())
	a, b := layout.Slice(spare.Bytes), operand
	t.Recv(from, a)
	if t.Wait(); t.Failed() {
		return
	}
	if !incomingFirst {
		a, b = b, a
	}
	if op.Kernel != nil {
		layout.Combine(op.Kernel, dst, a, b)
	}
	spare.Release()
}

// alone sets dst to the reduction of src and nothing else.
func (t *Team) alone(dst, src layout.Buffer, op Reduction) {
	if op.Kernel != nil && op.Kernel.Alone() != nil && !t.Failed() {
		layout.Combine(op.Kernel.Alone(), dst, src, src)
	} else {
		t.copyOwn(dst, src)
	}
}
