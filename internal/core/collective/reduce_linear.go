package collective

// These send short vectors straight to the rank that wants their result, which climbs the
// whole order by itself. That takes one round where a tree takes several, and where ranks
// take turns on a core, each round costs a turn of all.

import "github.com/tutti-mpi/tutti/internal/data/layout"

// reduceLinearly ends with a Wait.
//
// Cost: one round for each window, in which the root takes in and combines (p-1)n bytes.
func (p *Planner) reduceLinearly(dst, src layout.Buffer, op *Reduction, root int) {
	if p.rank != root {
		p.Gatherv(nil, src, root, nil)
		p.s.Wait()
		return
	}
	all := Even(p.scratch(p.size*src.Len()), src.Len())
	p.Gatherv(all, src, root, nil)
	p.s.Wait()
	p.reduceGathered(dst, all, op)
}

// reduceScatterLinearly makes every rank the root for its own block.
//
// Cost: one round, in which a rank sends and receives p-1 messages.
func (p *Planner) reduceScatterLinearly(dst layout.Buffer, blocks *Parts, op *Reduction) {
	if other := 1 - p.rank; p.size == 2 { // whose one message needs no scratch
		p.s.SendCopy(other, blocks.Of(other)) // in place, the blocks may overlap
		p.recvReduceAndWait(other, dst, blocks.Of(p.rank), op, other < p.rank)
		return
	}
	all := Even(p.scratch(p.size*dst.Len()), dst.Len())
	for step := 1; step < p.size; step++ {
		to, from := p.after(p.rank, step), p.after(p.rank, p.size-step)
		p.s.Send(to, blocks.Of(to))
		p.s.Recv(from, all.Of(from))
	}
	p.s.Copy(all.Of(p.rank), blocks.Of(p.rank))
	p.s.Wait()
	p.reduceGathered(dst, all, op)
}

// reduceGathered sets dst to the reduction of all ranks' operands, which it overwrites.
func (p *Planner) reduceGathered(dst layout.Buffer, all *Parts, op *Reduction) {
	if dst.Len() == 0 {
		return
	}
	o := p.order
	join := func(left, right int) { p.s.Reduce(op.Kernel, all.Of(left), all.Of(left), all.Of(right)) }
	for leaf := range o.pairs {
		join(2*leaf, 2*leaf+1)
	}
	for width := 1; width < o.leaves; width *= 2 {
		for leaf := 0; leaf < o.leaves; leaf += 2 * width {
			join(o.first(leaf), o.first(leaf+width))
		}
	}
	p.s.Copy(dst, all.Of(0))
}
