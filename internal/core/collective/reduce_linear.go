package collective

import (
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/data/scratch"
)

// reduceLinearly gathers short vectors, and has the root climb the whole order by
// itself. Where ranks take turns on a core, each level of a tree costs a turn of all.
//
// Cost: one round for each window, in which the root takes in and combines (p-1)n bytes.
func (t *Team) reduceLinearly(dst, src layout.Buffer, op Reduction, root int) {
	if t.rank != root {
		t.Gatherv(nil, src, root, 0)
		return
	}
	spare := scratch.Get(t.size * src.Len())
	all := Even(layout.Slice(spare.Bytes), src.Len())
	if t.Gatherv(all, src, root, 0); t.Failed() {
		return
	}
	if src.Len() > 0 {
		o := t.order
		join := func(left, right int) { layout.Combine(op.Kernel, all.of(left), all.of(left), all.of(right)) }
		for leaf := range o.pairs {
			join(2*leaf, 2*leaf+1)
		}
		for width := 1; width < o.leaves; width *= 2 {
			for leaf := 0; leaf < o.leaves; leaf += 2 * width {
				join(o.first(leaf), o.first(leaf+width))
			}
		}
		layout.Copy(dst, all.of(0))
	}
	spare.Release()
}
