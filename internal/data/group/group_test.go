package group

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"testing"
)

// check compares g with the world numbers of its ranks, and the world's hosts.
func check(t *testing.T, g *Group, world, labels []int) {
	t.Helper()
	var seen, hosts, byHost []int
	for rank, w := range world {
		if !slices.Contains(seen, labels[w]) {
			seen = append(seen, labels[w])
		}
		hosts, byHost = append(hosts, slices.Index(seen, labels[w])), append(byHost, rank)
	}
	slices.SortStableFunc(byHost, func(a, b int) int { return cmp.Compare(hosts[a], hosts[b]) })
	if g.Size() != len(world) || g.Hosts() != len(seen) {
		t.Fatalf("%v on hosts %v: %d ranks on %d hosts", world, hosts, g.Size(), g.Hosts())
	}
	for place, rank := range byHost {
		got := [...]int{g.World(rank), g.Rank(world[rank]), g.Host(rank), g.Place(rank), g.At(place)}
		if want := [...]int{world[rank], rank, hosts[rank], place, rank}; got != want {
			t.Fatalf("%v on hosts %v: World, Rank, Host, Place and At give %v, want %v", world, hosts, got, want)
		}
		for host := range seen {
			if lo, hi := g.Span(host); lo < 0 || hi > len(world) || (lo <= place && place < hi) != (host == hosts[rank]) {
				t.Fatalf("on hosts %v, host %d spans %d to %d", hosts, host, lo, hi)
			}
		}
	}
}

func TestWorldsAndTheirSubsets(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 500 {
		size, machines := 1+rng.IntN(17), rng.IntN(6)
		world, labels := make([]int, size), make([]int, size)
		for rank := range world {
			world[rank], labels[rank] = rank, 100-7*rng.IntN(max(machines, 1))
		}
		g := World(size, labels)
		if machines == 0 {
			g = World(size, nil)
		}
		for range 3 {
			check(t, g, world, labels)
			var ranks []int32
			var chosen []int
			for _, rank := range rng.Perm(len(world))[rng.IntN(len(world)):] {
				ranks, chosen = append(ranks, int32(rank)), append(chosen, world[rank])
			}
			g, world = g.Subset(ranks), chosen
		}
	}
}
