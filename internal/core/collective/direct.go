package collective

// reduceDirectly is for ranks on one heap. They exchange the addresses of their buffers.
// Then each takes a slice of the elements, reduces it straight from all ranks' src, and
// stores it in every dst that wants it. Nothing is staged or packed.
//
// Between the Allgather and the Barrier, a rank's buffers are read and written by all
// ranks, each in its own slice and under its own engine's lock. So the Op must be a
// built-in one: a program's Op runs outside that lock.
//
// Cost: an Allgather of addresses and a Barrier. Each rank reads and combines n
// bytes, and writes n/p for each dst.

import (
	"math/bits"
	"sync"

	"github.com/tutti-mpi/tutti/internal/data/kernel"
	"github.com/tutti-mpi/tutti/internal/data/layout"
)

// everyRank is the root of an Allreduce.
const everyRank = -1

// tileBytes keeps the partial results of a tile in the first-level cache.
const tileBytes = 8 << 10

// A directReduction is one rank's part in one call. Other ranks read its dst and src.
type directReduction struct {
	dst, src layout.Buffer

	kernel           *kernel.Kernel
	order            order
	rank, size, root int
	ranks            []layout.Address[directReduction]
	tileSize         int
	spare            []byte
	tile             span // in progress

	// Its methods as steps, made once so that a call allocates nothing.
	reduceStep, releaseStep func()
}

var directReductions sync.Pool

func (p *Planner) reduceDirectly(dst, src layout.Buffer, op *Reduction, root int) {
	d, ok := directReductions.Get().(*directReduction)
	if !ok {
		d = new(directReduction)
		d.reduceStep, d.releaseStep = d.reduceSlice, d.release
	}
	d.dst, d.src, d.kernel, d.order = dst, src, op.Kernel, p.orderFor(op)
	d.rank, d.size, d.root = p.rank, p.size, root
	d.tileSize = max(1, tileBytes/op.Kernel.Size) * op.Kernel.Size
	d.spare = p.s.Scratch(d.tileSize * (bits.Len(uint(p.size)) + 1))

	const addressSize = 8
	table := p.s.Scratch(p.size * addressSize)
	d.ranks = layout.Recast[layout.Address[directReduction]](table)
	d.ranks[p.rank] = layout.AddressOf(d)
	addresses := Even(layout.Slice(table), addressSize)
	p.Allgather(addresses, addresses.Of(p.rank))
	p.s.Wait()
	p.s.Run(d.reduceStep)
	p.Barrier()
	p.s.Run(d.releaseStep) // until then, this step keeps d and the buffers from the collector
}

func (d *directReduction) release() {
	*d = directReduction{reduceStep: d.reduceStep, releaseStep: d.releaseStep}
	directReductions.Put(d)
}

// border is where a rank's slice starts: at a multiple of 64 elements, so that no two
// slices share a cache line.
func (d *directReduction) border(rank int) int {
	count := d.src.Len() / d.kernel.Size
	return min(count, (count/d.size*rank+count%d.size*rank/d.size+63)&^63) * d.kernel.Size
}

func (d *directReduction) reduceSlice() {
	for lo, end := d.border(d.rank), d.border(d.rank+1); lo < end; lo += d.tileSize {
		d.tile = span{lo, min(lo+d.tileSize, end)}
		// Only this last step writes a dst, which may be some rank's src.
		a, b := d.children(0, d.order.leaves, d.spare)
		if d.root != everyRank {
			layout.Combine(d.kernel, d.dstOf(d.root), a, b)
			continue
		}
		result, step := d.dstOf(d.rank), 1
		if _, contiguous := result.Bytes(); contiguous {
			layout.Combine(d.kernel, result, a, b)
		} else { // copying a view costs as much as combining it
			layout.CombineTwice(d.kernel, result, d.dstOf((d.rank+1)%d.size), a, b)
			step++
		}
		for ; step < d.size; step++ {
			layout.Copy(d.dstOf(wrap(d.rank+step-d.size, d.size)), result)
		}
	}
}

func (d *directReduction) dstOf(rank int) layout.Buffer {
	return part(d.ranks[rank].Pointer().dst, d.tile)
}

func (d *directReduction) srcOf(rank int) layout.Buffer {
	return part(d.ranks[rank].Pointer().src, d.tile)
}

// children are the results of the two halves of a subtree.
func (d *directReduction) children(leaf, width int, spare []byte) (a, b layout.Buffer) {
	if width == 1 {
		return d.srcOf(2 * leaf), d.srcOf(2*leaf + 1)
	}
	return d.subtree(leaf, width/2, spare), d.subtree(leaf+width/2, width/2, spare[d.tileSize:])
}

// subtree is the result of some leaves: a rank's src, or the start of spare.
func (d *directReduction) subtree(leaf, width int, spare []byte) layout.Buffer {
	if width == 1 && leaf >= d.order.pairs {
		return d.srcOf(d.order.first(leaf))
	}
	result := layout.Slice(spare[:d.tile.len()])
	a, b := d.children(leaf, width, spare)
	layout.Combine(d.kernel, result, a, b)
	return result
}
