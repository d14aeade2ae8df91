package collective

import "github.com/tutti-mpi/tutti/internal/data/layout"

// Bcast copies the root's buf to every rank's, down a tree. It ends with a Wait.
//
// Cost: at most ⌈log h⌉ + ⌈log k⌉ rounds for each segment, which overlap. Each
// rank receives n bytes, and each host's link carries them in once. In a
// pipeline, it carries them out at most twice.
func (p *Planner) Bcast(buf layout.Buffer, root int) {
	t := p.treeFor(root, p.radixFor(buf.Len()))
	p.bcastByTree(buf, t.parent, t.children)
}

func (p *Planner) bcastByTree(buf layout.Buffer, parent int, children []branch) {
	for lo, hi := range p.segments(buf.Len(), 1) {
		if parent >= 0 {
			p.s.Recv(parent, buf.Part(lo, hi))
		}
		p.s.Wait()
		for _, child := range children {
			p.s.Send(child.rank, buf.Part(lo, hi))
		}
	}
	p.s.Wait()
}
