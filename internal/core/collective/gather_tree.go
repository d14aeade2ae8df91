package collective

import (
	"slices"

	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/data/scratch"
)

// These pass the blocks of a whole subtree in one message, which spares the
// root a message from each rank when blocks are short.
//
// Cost: at most ⌈log h⌉ + ⌈log k⌉ rounds. The root moves (p-1)n bytes, and an
// inner rank needs scratch for its subtree's. A flat tree takes two rounds, has
// the root talk to h+k-2 ranks, and takes each block across hosts once.

func (t *Team) gatherByTree(dst *Parts, src layout.Buffer, root, radix int) {
	tr := t.treeFor(root, radix)
	if t.rank == root {
		t.copyOwn(dst.of(root), src)
		t.gatherChildren(tr, dst)
		return
	}
	n := src.Len()
	spare := scratch.Get(tr.mine.len() * n)
	subtree := layout.Slice(spare.Bytes)
	layout.Copy(subtree.Part(0, n), src)
	for _, child := range tr.children {
		t.Recv(child.rank, subtree.Part((child.lo-tr.mine.lo)*n, (child.hi-tr.mine.lo)*n))
	}
	t.Wait()
	t.Send(tr.parent, subtree)
	t.settle(spare)
}

// gatherChildren receives each child's subtree into its own parts of dst.
func (t *Team) gatherChildren(tr *tree, dst *Parts) {
	for _, child := range slices.Backward(tr.children) {
		t.Recv(child.rank, dst.joined(&t.shapes[0], child.lo, child.hi, tr.rankAt))
		t.Wait()
	}
}

func (t *Team) scatterByTree(dst layout.Buffer, src *Parts, root, radix int) {
	tr := t.treeFor(root, radix)
	if t.rank == root {
		for _, child := range tr.children {
			t.Send(child.rank, src.joined(&t.shapes[0], child.lo, child.hi, tr.rankAt))
			t.Wait()
		}
		t.copyOwn(dst, src.of(root))
		return
	}
	n := dst.Len()
	spare := scratch.Get(tr.mine.len() * n)
	subtree := layout.Slice(spare.Bytes)
	t.Recv(tr.parent, subtree)
	t.Wait()
	for _, child := range tr.children {
		t.Send(child.rank, subtree.Part((child.lo-tr.mine.lo)*n, (child.hi-tr.mine.lo)*n))
	}
	t.copyOwn(dst, subtree.Part(0, n))
	t.settle(spare)
}

// allgatherByTree gathers and then broadcasts. It needs no scratch, since every
// rank has room for all blocks.
func (t *Team) allgatherByTree(dst *Parts, src layout.Buffer) {
	tr := t.treeFor(0, t.radixFor(0))
	t.copyOwn(dst.of(t.rank), src)
	t.gatherChildren(tr, dst)
	if tr.parent >= 0 {
		t.Send(tr.parent, dst.joined(&t.shapes[0], tr.mine.lo, tr.mine.hi, tr.rankAt))
		t.Wait()
	}
	t.Bcast(dst.joined(&t.shapes[0], 0, t.size, itself), 0)
}
