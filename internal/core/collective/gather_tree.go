package collective

// These pass the blocks of a whole subtree in one message, which spares the
// root a message from each rank when blocks are short.
//
// Cost: at most ⌈log h⌉ + ⌈log k⌉ rounds. The root moves (p-1)n bytes, and an
// inner rank needs scratch for its subtree's. A flat tree takes two rounds, has
// the root talk to h+k-2 ranks, and takes each block across hosts once.

import (
	"slices"

	"github.com/tutti-mpi/tutti/internal/data/layout"
)

func (p *Planner) gatherByTree(dst *Parts, src layout.Buffer, root, radix int) {
	t := p.treeFor(root, radix)
	if p.rank == root {
		p.s.Copy(dst.Of(root), src)
		p.gatherChildren(t, dst)
		return
	}
	n := src.Len()
	subtree := p.scratch(t.mine.len() * n)
	p.s.Copy(subtree.Part(0, n), src)
	for _, child := range t.children {
		p.s.Recv(child.rank, subtree.Part((child.lo-t.mine.lo)*n, (child.hi-t.mine.lo)*n))
	}
	p.s.Wait()
	p.s.Send(t.parent, subtree)
}

// gatherChildren receives each child's subtree into its own parts of dst. It ends with a Wait.
func (p *Planner) gatherChildren(t *tree, dst *Parts) {
	for _, child := range slices.Backward(t.children) {
		p.s.Recv(child.rank, p.join(0, dst, child.lo, child.hi, t.rankAt))
		p.s.Wait()
	}
}

// gatherUp leaves the blocks of each subtree in the dst of that subtree's root. It ends with a Wait.
func (p *Planner) gatherUp(t *tree, dst *Parts, src layout.Buffer) {
	p.s.Copy(dst.Of(p.rank), src)
	p.gatherChildren(t, dst)
	if t.parent >= 0 {
		p.s.Send(t.parent, p.join(0, dst, t.mine.lo, t.mine.hi, t.rankAt))
		p.s.Wait()
	}
}

func (p *Planner) scatterByTree(dst layout.Buffer, src *Parts, root, radix int) {
	t := p.treeFor(root, radix)
	if p.rank == root {
		for _, child := range t.children {
			p.s.Send(child.rank, p.join(0, src, child.lo, child.hi, t.rankAt))
			p.s.Wait()
		}
		p.s.Copy(dst, src.Of(root))
		return
	}
	n := dst.Len()
	subtree := p.scratch(t.mine.len() * n)
	p.s.Recv(t.parent, subtree)
	p.s.Wait()
	for _, child := range t.children {
		p.s.Send(child.rank, subtree.Part((child.lo-t.mine.lo)*n, (child.hi-t.mine.lo)*n))
	}
	p.s.Copy(dst, subtree.Part(0, n))
}

// allgatherByTree gathers and then broadcasts. It needs no scratch, since every
// rank has room for all blocks.
func (p *Planner) allgatherByTree(dst *Parts, src layout.Buffer) {
	p.gatherUp(p.treeFor(0, p.radixFor(0)), dst, src)
	p.Bcast(p.join(0, dst, 0, p.size, itself), 0)
}
