package collective

import "github.com/tutti-mpi/tutti/internal/data/layout"

// Bcast copies the root's buf to every rank's, down a tree.
//
// Cost: at most ⌈log h⌉ + ⌈log k⌉ rounds for each segment, which overlap. Each
// rank receives n bytes, and each host's link carries them in once. In a
// pipeline, it carries them out at most twice.
func (t *Team) Bcast(buf layout.Buffer, root int) {
	tr := t.treeFor(root, t.radixFor(buf.Len()))
	t.passDown(buf, tr.parent, tr.children)
}

func (t *Team) passDown(buf layout.Buffer, parent int, children []branch) {
	for lo, hi := range t.segments(buf.Len(), 1) {
		if parent >= 0 {
			t.Recv(parent, buf.Part(lo, hi))
		}
		t.Wait()
		for _, child := range children {
			t.Send(child.rank, buf.Part(lo, hi))
		}
	}
	t.Wait()
}
