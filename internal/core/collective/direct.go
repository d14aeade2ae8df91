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
	"sync"

	"github.com/tutti-mpi/tutti/internal/data/layout"
)

// everyRank is the root of an Allreduce.
const everyRank = -1

// A directReduction is one rank's part in one call. Other ranks read its dst and src.
type directReduction struct {
	dst, src layout.Buffer

	tiledReduction
	rank, size, root int
	ranks            []layout.Address[directReduction]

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
	d.prepare(p, op)
	d.dst, d.src, d.rank, d.size, d.root = dst, src, p.rank, p.size, root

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
	d.forget()
	d.dst, d.src, d.ranks = layout.Buffer{}, layout.Buffer{}, nil
	directReductions.Put(d)
}

func (d *directReduction) reduceSlice() {
	for rank, address := range d.ranks {
		d.operands[rank] = address.Pointer().src
	}
	slice := sliceAmong(d.src.Len(), d.rank, d.size, d.kernel.Size)
	for lo := slice.lo; lo < slice.hi; lo += d.tileSize {
		a, b := d.halves(lo, slice.hi)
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
