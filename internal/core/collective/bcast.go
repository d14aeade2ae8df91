package collective

import "github.com/tutti-mpi/tutti/internal/data/layout"

// bcastByTree ends with a Wait.
//
// Cost: at most ⌈log h⌉ + ⌈log k⌉ rounds for each segment, which overlap. Each
// rank receives n bytes, and each host's link carries them in once. In a
// pipeline, it carries them out at most twice.
func (p *Planner) bcastByTree(buf layout.Buffer, parent int, children []branch) {
	for lo, hi := range p.segments(buf.Len(), 1) {
		p.passSegment(buf.Part(lo, hi), parent, children)
	}
	p.s.Wait()
}

func (p *Planner) passSegment(segment layout.Buffer, parent int, children []branch) {
	if parent >= 0 {
		p.s.Recv(parent, segment)
	}
	p.s.Wait()
	for _, child := range children {
		p.s.Send(child.rank, segment)
	}
}
