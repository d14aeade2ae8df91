package collective

// alltoallByBruck is the index algorithm of Bruck, Ho, Kipnis, Upfal and
// Weathersby (1997): a block that must go d ranks on makes one hop for each bit
// that is set in d, together with all others that make that hop.
//
// Cost: ⌈log₂ p⌉ rounds of one message, each of at most pn/2 bytes; 2pn bytes
// of scratch.
func (p *Planner) alltoallByBruck(dst, src *Parts) {
	n := src.unit
	// Block d of held has yet to finish a journey of d ranks.
	held, outgoing, incoming := p.scratch(p.size*n), p.scratch(p.size/2*n), p.scratch(p.size/2*n)
	for d := range p.size {
		p.s.Copy(held.Part(d*n, (d+1)*n), src.Of(p.after(p.rank, d)))
	}
	for hop := 1; hop < p.size; hop *= 2 {
		length := 0
		for d := hop; d < p.size; d += 2 * hop {
			blocks := held.Part(d*n, min(d+hop, p.size)*n)
			p.s.Copy(outgoing.Part(length, length+blocks.Len()), blocks)
			length += blocks.Len()
		}
		p.s.Send(p.after(p.rank, hop), outgoing.Part(0, length))
		p.s.Recv(p.after(p.rank, p.size-hop), incoming.Part(0, length))
		p.s.Wait()
		for d, taken := hop, 0; d < p.size; d += 2 * hop {
			blocks := held.Part(d*n, min(d+hop, p.size)*n)
			p.s.Copy(blocks, incoming.Part(taken, taken+blocks.Len()))
			taken += blocks.Len()
		}
	}
	for d := range p.size {
		p.s.Copy(dst.Of(wrap(p.rank-d, p.size)), held.Part(d*n, (d+1)*n))
	}
}
