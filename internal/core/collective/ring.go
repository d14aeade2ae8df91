package collective

import "github.com/tutti-mpi/tutti/internal/data/layout"

// allgatherByRing gathers each host's blocks on its first rank, passes them
// around a ring of those ranks, and broadcasts the whole within each host.
//
// Cost: h-1 rounds between hosts. Each host's link carries each foreign block
// in once, which is the least there can be.
func (t *Team) allgatherByRing(dst *Parts, src layout.Buffer) {
	g := t.group
	hosts, host := g.Hosts(), g.Host(t.rank)
	blocksOf := func(shape *layout.Shape, host int) layout.Buffer {
		lo, hi := g.Span(wrap(host, hosts))
		return dst.joined(shape, lo, hi, g.At)
	}
	leaderOf := func(host int) int {
		lo, _ := g.Span(wrap(host, hosts))
		return g.At(lo)
	}

	t.copyOwn(dst.of(t.rank), src)
	tr := *t.treeFor(leaderOf(host), 2)
	for len(tr.children) > 0 && g.Host(tr.children[0].rank) != host {
		tr.children = tr.children[1:]
	}
	t.gatherChildren(&tr, dst)
	if tr.parent >= 0 {
		t.Send(tr.parent, dst.joined(&t.shapes[0], tr.mine.lo, tr.mine.hi, tr.rankAt))
		t.Wait()
	} else {
		for step := range hosts - 1 {
			t.Send(leaderOf(host+1-hosts), blocksOf(&t.shapes[0], host-step))
			t.Recv(leaderOf(host-1), blocksOf(&t.shapes[1], host-step-1))
			if t.Wait(); t.Failed() {
				return
			}
		}
	}
	t.passDown(dst.joined(&t.shapes[0], 0, t.size, itself), tr.parent, tr.children)
}
