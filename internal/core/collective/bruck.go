package collective

import (
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/data/scratch"
)

// alltoallByBruck is the index algorithm of Bruck, Ho, Kipnis, Upfal and
// Weathersby (1997): a block that must go d ranks on makes one hop for each bit
// that is set in d, together with all others that make that hop.
//
// Cost: ⌈log₂ p⌉ rounds of one message, each of at most pn/2 bytes; 2pn bytes
// of scratch.
func (t *Team) alltoallByBruck(dst, src *Parts) {
	n := src.each
	spare := scratch.Get(2 * t.size * n)
	room := t.size / 2 * n
	// Block d of held has yet to finish a journey of d ranks.
	held, outgoing, incoming := spare.Bytes[:t.size*n], spare.Bytes[t.size*n:][:room], spare.Bytes[t.size*n+room:][:room]
	for d := range t.size {
		layout.Copy(layout.Slice(held[d*n:][:n]), src.of(t.after(t.rank, d)))
	}
	for hop := 1; hop < t.size; hop *= 2 {
		length := 0
		for d := hop; d < t.size; d += 2 * hop {
			length += copy(outgoing[length:], held[d*n:min(d+hop, t.size)*n])
		}
		t.Send(t.after(t.rank, hop), layout.Slice(outgoing[:length]))
		t.Recv(t.after(t.rank, t.size-hop), layout.Slice(incoming[:length]))
		if t.Wait(); t.Failed() {
			return
		}
		for d, taken := hop, 0; d < t.size; d += 2 * hop {
			taken += copy(held[d*n:min(d+hop, t.size)*n], incoming[taken:])
		}
	}
	for d := range t.size {
		layout.Copy(dst.of(wrap(t.rank-d, t.size)), layout.Slice(held[d*n:][:n]))
	}
	spare.Release()
}
