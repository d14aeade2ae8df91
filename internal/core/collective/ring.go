package collective

import "github.com/tutti-mpi/tutti/internal/data/layout"

// allgatherByRing gathers each host's blocks on its first rank, passes them
// around a ring of those ranks, and broadcasts the whole within each host.
//
// Cost: h-1 rounds between hosts. Each host's link carries each foreign block
// in once, which is the least there can be.
func (p *Planner) allgatherByRing(dst *Parts, src layout.Buffer) {
	g := p.group
	hosts, host := g.Hosts(), g.Host(p.rank)
	blocksOf := func(slot, host int) layout.Buffer {
		lo, hi := g.Span(wrap(host, hosts))
		return p.join(slot, dst, lo, hi, g.At)
	}
	leaderOf := func(host int) int {
		lo, _ := g.Span(wrap(host, hosts))
		return g.At(lo)
	}

	local := *p.treeFor(leaderOf(host), 2)
	for len(local.children) > 0 && g.Host(local.children[0].rank) != host {
		local.children = local.children[1:]
	}
	p.gatherUp(&local, dst, src)
	for step := 0; local.parent < 0 && step < hosts-1; step++ {
		p.s.Send(leaderOf(host+1-hosts), blocksOf(0, host-step))
		p.s.Recv(leaderOf(host-1), blocksOf(1, host-step-1))
		p.s.Wait()
	}
	p.bcastDown(p.join(0, dst, 0, p.size, itself), &local, leaderOf(host))
}
