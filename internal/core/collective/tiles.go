package collective

import (
	"math/bits"

	"github.com/tutti-mpi/tutti/internal/data/kernel"
	"github.com/tutti-mpi/tutti/internal/data/layout"
)

// tileBytes keeps the partial results of a tile in the first-level cache.
const tileBytes = 8 << 10

// A tiledReduction climbs the whole order on one rank, which can read every rank's operand. It
// goes a tile at a time, so each operand is read once and no partial result leaves the cache.
type tiledReduction struct {
	kernel   *kernel.Kernel
	order    order
	operands []layout.Buffer // by rank
	tileSize int
	spare    []byte // a tile for each level
	tile     span   // in progress
}

// prepare readies t for a call. Its operands are yet to be set.
func (t *tiledReduction) prepare(p *Planner, op *Reduction) {
	t.kernel, t.order = op.Kernel, p.order
	t.operands = append(t.operands, make([]layout.Buffer, p.size)...)
	t.tileSize = max(1, tileBytes/op.Kernel.Size) * op.Kernel.Size
	t.spare = p.s.Scratch(t.tileSize * (bits.Len(uint(p.size)) + 1))
}

// forget keeps a spare t from holding on to the program's memory.
func (t *tiledReduction) forget() {
	clear(t.operands)
	t.operands, t.spare = t.operands[:0], nil
}

// halves goes on to the tile from lo, and gives the two operands of its last step. That
// is left to the caller, which may write the result over one of the ranks' operands.
func (t *tiledReduction) halves(lo, end int) (a, b layout.Buffer) {
	t.tile = span{lo, min(lo+t.tileSize, end)}
	return t.children(0, t.order.leaves, t.spare)
}

// children are the results of the two halves of a subtree.
func (t *tiledReduction) children(leaf, width int, spare []byte) (a, b layout.Buffer) {
	if width == 1 {
		return part(t.operands[2*leaf], t.tile), part(t.operands[2*leaf+1], t.tile)
	}
	return t.subtree(leaf, width/2, spare), t.subtree(leaf+width/2, width/2, spare[t.tileSize:])
}

// subtree is the result of some leaves: a rank's operand, or the start of spare.
func (t *tiledReduction) subtree(leaf, width int, spare []byte) layout.Buffer {
	if width == 1 && leaf >= t.order.pairs {
		return part(t.operands[t.order.first(leaf)], t.tile)
	}
	result := layout.Slice(spare[:t.tile.len()])
	a, b := t.children(leaf, width, spare)
	layout.Combine(t.kernel, result, a, b)
	return result
}

// sliceAmong is a rank's share of n bytes, when all ranks take one. Slices start at multiples
// of 64 units, so that no two share a cache line.
func sliceAmong(n, rank, ranks, unit int) span {
	count := (n + unit - 1) / unit
	border := func(rank int) int { return min(n, ((count/ranks*rank+count%ranks*rank/ranks+63)&^63)*unit) }
	return span{border(rank), border(rank + 1)}
}
