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
		size, machines := 1+rng.IntN([]int{17, 3 * longestSearch}[rng.IntN(2)]), rng.IntN(6)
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

// ranksOf is n ranks, the ith of which is at(i).
func ranksOf(n int, at func(i int) int) []int32 {
	ranks := make([]int32, n)
	for i := range ranks {
		ranks[i] = int32(at(i))
	}
	return ranks
}

func TestSubsetsAllocateLittle(t *testing.T) {
	const million = 1 << 20
	hosts := make([]int, 64)
	for rank := range hosts {
		hosts[rank] = rank / 16
	}
	oneHost, fourHosts := World(2*million, nil), World(len(hosts), hosts)
	for name, test := range map[string]struct {
		parent *Group
		ranks  []int32
		want   float64
	}{
		"a row":                {oneHost, ranksOf(8, func(i int) int { return 8 + i }), 1},
		"a column of millions": {oneHost, ranksOf(million, func(i int) int { return 2*i + 1 }), 1},
		"backwards":            {oneHost, ranksOf(100, func(i int) int { return 500 - 3*i }), 1},
		"a few, unevenly":      {oneHost, ranksOf(longestSearch, func(i int) int { return i * i }), 1},
		"one of four hosts":    {fourHosts, ranksOf(16, func(i int) int { return 16 + i }), 1},
		"across four hosts":    {fourHosts, ranksOf(8, func(i int) int { return i * i }), 2},
	} {
		if n := testing.AllocsPerRun(2, func() {
			g := test.parent.Subset(test.ranks)
			for rank, world := range test.ranks {
				if g.World(rank) != int(world) || g.Rank(int(world)) != rank {
					t.Fatalf("%s: rank %d is not %d in the world", name, rank, world)
				}
			}
		}); n != test.want {
			t.Errorf("%s: %v allocations, want %v", name, n, test.want)
		}
	}
}

// A search for each rank would take hours.
func TestAMillionRanksInAnyOrder(t *testing.T) {
	const n = 1 << 20
	order := rand.New(rand.NewPCG(1, 2)).Perm(n)
	g := World(n, nil).Subset(ranksOf(n, func(i int) int { return order[i] }))
	for rank, world := range order {
		if g.World(rank) != world || g.Rank(world) != rank {
			t.Fatalf("rank %d is not %d in the world", rank, world)
		}
	}
}
