package collective

// These move data among the processes of a host through their staging areas, so that a rank
// writes its bytes once, however many ranks read them. They go a piece at a time, which
// bounds the memory, and lets the readers' copies overlap the writer's.

import (
	"slices"

	"github.com/tutti-mpi/tutti/internal/data/layout"
)

// bcastByStaging uses the tree only between hosts. It ends with a Wait.
//
// Cost: ⌈log h⌉ + 1 rounds for each segment, which overlap. Within a host each rank copies
// n bytes, and the first sends k-1 short frames for each piece.
func (p *Planner) bcastByStaging(buf layout.Buffer, t *tree, root int) {
	g := p.group
	host := g.Host(p.rank)
	lo, hi := g.Span(host)
	leader, remote := g.At(lo), t.children
	if host == g.Host(root) {
		leader = root
	}
	if i := slices.IndexFunc(remote, func(child branch) bool { return g.Host(child.rank) == host }); i >= 0 {
		remote = remote[:i]
	}
	p.s.SetWhole(buf.Len())
	piece := p.bcastPiece(hi - lo)
	for lo, hi := range p.segments(buf.Len(), 1) {
		segment := buf.Part(lo, hi)
		if p.rank == leader {
			p.passSegment(segment, t.parent, remote)
		}
		for lo, hi := range p.cut(segment.Len(), piece) {
			if p.rank == leader {
				p.s.SendToHost(segment.Part(lo, hi))
			} else {
				p.s.Recv(leader, segment.Part(lo, hi))
			}
			if p.rank != leader || len(remote) == 0 { // a leader must not wait for other hosts here
				p.s.Wait()
			}
		}
	}
	p.s.Wait()
}

// allgatherByStaging ends with a Wait.
//
// Cost: a round for each piece of the longest block. A rank stages n bytes, and copies out (p-1)n.
func (p *Planner) allgatherByStaging(dst *Parts, src layout.Buffer) {
	p.s.SetWhole(dst.bytes())
	longest := 0
	for rank := range p.size {
		longest = max(longest, dst.Of(rank).Len())
	}
	for lo, hi := range p.cut(longest, p.stagedSegment(p.size)) {
		own, ok := pieceOf(src, lo, hi)
		if ok {
			p.s.SendToHost(own)
			p.s.Copy(dst.Of(p.rank).Part(lo, lo+own.Len()), own)
		}
		for step := 1; step < p.size; step++ {
			from := p.after(p.rank, p.size-step)
			if piece, ok := pieceOf(dst.Of(from), lo, hi); ok {
				p.s.Recv(from, piece)
			}
		}
		p.s.Wait()
	}
}

// pieceOf is the bytes that b has from lo up to hi, and whether they make a message. The first
// piece does even if it is empty, so that ranks find out if they disagree about its length.
func pieceOf(b layout.Buffer, lo, hi int) (_ layout.Buffer, ok bool) {
	if lo > 0 && lo >= b.Len() {
		return layout.Buffer{}, false
	}
	return b.Part(lo, min(hi, b.Len())), true
}
