// Package group holds the tables of a communicator's ranks: their numbers in
// the world, and their hosts. A Group never changes, so ranks can share it.
package group

import (
	"sync"
)

// A Group is an ordered set of the job's ranks.
type Group struct {
	size      int
	world     []int32 // nil if the ranks keep their world numbers
	fromWorld func() map[int32]int32

	// The rest is nil if the ranks share one host. Hosts are numbered in the
	// order of their lowest ranks.
	host   []int32 // of each rank
	byHost []int32 // the ranks, sorted by host
	place  []int32 // of each rank in byHost
	starts []int32 // of each host in byHost, and the end
}

// World is all ranks of a job. Ranks with equal values in hosts share a
// machine; nil means that all do.
func World(size int, hosts []int) *Group {
	g := &Group{size: size}
	if hosts != nil {
		g.sortByHost(func(rank int) int { return hosts[rank] })
	}
	return g
}

// Subset is the given ranks of g, in that order.
func (g *Group) Subset(ranks []int32) *Group {
	sub := &Group{size: len(ranks), world: make([]int32, len(ranks))}
	for i, rank := range ranks {
		sub.world[i] = int32(g.World(int(rank)))
	}
	sub.fromWorld = sync.OnceValue(func() map[int32]int32 {
		index := make(map[int32]int32, sub.size)
		for rank, world := range sub.world {
			index[world] = int32(rank)
		}
		return index
	})
	if g.host != nil {
		sub.sortByHost(func(rank int) int { return g.Host(int(ranks[rank])) })
	}
	return sub
}

func (g *Group) sortByHost(label func(rank int) int) {
	numbers := map[int]int32{}
	host := make([]int32, g.size)
	var members [][]int32
	for rank := range host {
		number, known := numbers[label(rank)]
		if !known {
			number = int32(len(members))
			numbers[label(rank)] = number
			members = append(members, nil)
		}
		host[rank] = number
		members[number] = append(members[number], int32(rank))
	}
	if len(members) == 1 {
		return
	}
	g.host, g.place, g.starts = host, make([]int32, g.size), []int32{0}
	for _, ranks := range members {
		g.byHost = append(g.byHost, ranks...)
		g.starts = append(g.starts, int32(len(g.byHost)))
	}
	for place, rank := range g.byHost {
		g.place[rank] = int32(place)
	}
}

func lookUp(table []int32, i int) int {
	if table == nil {
		return i
	}
	return int(table[i])
}

// Size is the number of ranks.
func (g *Group) Size() int { return g.size }

// World is a rank's number in the world.
func (g *Group) World(rank int) int { return lookUp(g.world, rank) }

// Rank undoes World.
func (g *Group) Rank(world int) int {
	if g.world == nil {
		return world
	}
	return int(g.fromWorld()[int32(world)])
}

// Hosts is the number of machines that the ranks are on.
func (g *Group) Hosts() int { return max(1, len(g.starts)-1) }

// Host is the number of a rank's machine.
func (g *Group) Host(rank int) int {
	if g.host == nil {
		return 0
	}
	return int(g.host[rank])
}

// Place is where a rank stands when the ranks are sorted by host.
func (g *Group) Place(rank int) int { return lookUp(g.place, rank) }

// At undoes Place.
func (g *Group) At(place int) int { return lookUp(g.byHost, place) }

// Span is the places of a host's ranks.
func (g *Group) Span(host int) (lo, hi int) {
	if g.host == nil {
		return 0, g.size
	}
	return int(g.starts[host]), int(g.starts[host+1])
}
