package collective

import (
	"math/bits"

	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/data/scratch"
)

// An exposure is a rank's buffers, for the ranks on its heap to reach.
type exposure struct{ dst, src layout.Buffer }

// everyRank is the root of an Allreduce.
const everyRank = -1

// tileBytes keeps the partial results of a fold in the first-level cache.
const tileBytes = 8 << 10

// reduceDirectly is for ranks on one heap. Each takes a slice of the elements,
// folds it straight from all ranks' src, and stores it in every dst that wants
// it. Nothing is staged or packed.
//
// Cost: an Allgather of addresses and a Barrier. Each rank reads and combines n
// bytes, and writes n/p for each dst.
func (t *Team) reduceDirectly(dst, src layout.Buffer, op Reduction, root int) {
	if t.exposed == nil {
		t.exposed = new(exposure)
	}
	*t.exposed = exposure{dst, src}
	ranks, table := scratch.Of[layout.Address[exposure]](t.size)
	ranks[t.rank] = layout.AddressOf(t.exposed)
	all := layout.Slice(ranks)
	t.Allgather(Even(all, all.Len()/t.size), layout.Slice(ranks[t.rank:][:1]))
	if t.Failed() {
		return
	}

	element := op.Kernel.Size
	// Slices end on multiples of 64 elements, so that no two share a cache line.
	count := src.Len() / element
	border := func(rank int) int { return min(count, (count/t.size*rank+count%t.size*rank/t.size+63)&^63) * element }
	f := folder{order: t.orderFor(op), op: op, ranks: ranks, tile: max(1, tileBytes/element) * element}
	spare := scratch.Get(f.tile * (bits.Len(uint(t.size)) + 1))
	for lo, end := border(t.rank), border(t.rank+1); lo < end; lo += f.tile {
		f.span = span{lo, min(lo+f.tile, end)}
		// Only this last step writes a dst, which may be some rank's src.
		a, b := f.children(0, f.leaves, spare.Bytes)
		if root != everyRank {
			layout.Combine(op.Kernel, f.dstOf(root), a, b)
			continue
		}
		result, step := f.dstOf(t.rank), 1
		if _, contiguous := result.Bytes(); contiguous {
			layout.Combine(op.Kernel, result, a, b)
		} else { // copying a view costs as much as combining it
			layout.CombineTwice(op.Kernel, result, f.dstOf(t.after(t.rank, 1)), a, b)
			step++
		}
		for ; step < t.size; step++ {
			layout.Copy(f.dstOf(t.after(t.rank, step)), result)
		}
	}
	spare.Release()

	if t.Barrier(); !t.Failed() {
		*t.exposed = exposure{}
		table.Release()
	}
}

// A folder reduces one tile of all ranks' src.
type folder struct {
	order
	span
	op    Reduction
	ranks []layout.Address[exposure]
	tile  int
}

func (f *folder) dstOf(rank int) layout.Buffer { return part(f.ranks[rank].Pointer().dst, f.span) }
func (f *folder) srcOf(rank int) layout.Buffer { return part(f.ranks[rank].Pointer().src, f.span) }

// children are the results of the two halves of a subtree.
func (f *folder) children(leaf, width int, spare []byte) (a, b layout.Buffer) {
	if width == 1 {
		return f.srcOf(2 * leaf), f.srcOf(2*leaf + 1)
	}
	return f.subtree(leaf, width/2, spare), f.subtree(leaf+width/2, width/2, spare[f.tile:])
}

// subtree is the result of some leaves: a rank's src, or the start of spare.
func (f *folder) subtree(leaf, width int, spare []byte) layout.Buffer {
	if width == 1 && leaf >= f.pairs {
		return f.srcOf(f.first(leaf))
	}
	result := layout.Slice(spare[:f.len()])
	a, b := f.children(leaf, width, spare)
	layout.Combine(f.op.Kernel, result, a, b)
	return result
}
