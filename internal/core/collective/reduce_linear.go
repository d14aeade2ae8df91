package collective

import "github.com/tutti-mpi/tutti/internal/data/layout"

// reduceLinearly gathers short vectors, and has the root climb the whole order by
// itself. Where ranks take turns on a core, each level of a tree costs a turn of all.
// It ends with a Wait.
//
// Cost: one round for each window, in which the root takes in and combines (p-1)n bytes.
func (p *Planner) reduceLinearly(dst, src layout.Buffer, op Reduction, root int) {
	if p.rank != root {
		p.Gatherv(nil, src, root, nil)
		p.s.Wait()
		return
	}
	all := Even(p.scratch(p.size*src.Len()), src.Len())
	p.Gatherv(all, src, root, nil)
	if p.s.Wait(); src.Len() == 0 {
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
