// Package group holds the tables of a communicator's ranks: their numbers in
// the world, and their hosts. A Group never changes, so ranks can share it.
package group

import (
	"slices"
	"sync"
)

// A Group is an ordered set of the job's ranks.
type Group struct {
	size int
	// Most groups are evenly spaced in the world, as the rows and the columns of a grid are.
	// Then rank r is first + r*stride there, and world is nil.
	first, stride int
	world         []int32
	// inverse undoes world, if that is too long to search. The first call of Rank builds it.
	inverse struct {
		sync.Once
		ranks map[int32]int32
	}
	hostTables
}

// longestSearch is the size of a Group up to which a linear search is as fast as a map.
const longestSearch = 32

// World is all ranks of a job. Ranks with equal values in hosts share a
// machine; nil means that all do.
func World(size int, hosts []int) *Group {
	g := &Group{size: size, stride: 1}
	if hosts != nil {
		g.sortByHost(func(rank int) int { return hosts[rank] })
	}
	return g
}

// Subset is the given ranks of g, in that order. They are distinct. It keeps no hold on ranks.
func (g *Group) Subset(ranks []int32) *Group {
	var sub *Group
	if first, stride, even := g.spacing(ranks); even {
		sub = &Group{size: len(ranks), first: first, stride: stride}
	} else {
		sub = newListed(len(ranks))
		for i, rank := range ranks {
			sub.world[i] = int32(g.World(int(rank)))
		}
	}
	if g.host != nil {
		sub.sortByHost(func(rank int) int { return g.Host(int(ranks[rank])) })
	}
	return sub
}

// Range is the ranks of g from lo up to hi.
func (g *Group) Range(lo, hi int) *Group {
	ranks := make([]int32, hi-lo)
	for i := range ranks {
		ranks[i] = int32(lo + i)
	}
	return g.Subset(ranks)
}

// Members are the ranks' numbers in the world.
func (g *Group) Members() []int {
	members := make([]int, g.size)
	for rank := range members {
		members[rank] = g.World(rank)
	}
	return members
}

// spacing reports whether the given ranks of g are evenly spaced in the world, and how.
func (g *Group) spacing(ranks []int32) (first, stride int, even bool) {
	if len(ranks) == 0 {
		return 0, 1, true
	}
	first, stride = g.World(int(ranks[0])), 1
	if len(ranks) > 1 {
		stride = g.World(int(ranks[1])) - first
	}
	for i, rank := range ranks {
		if g.World(int(rank)) != first+i*stride {
			return 0, 0, false
		}
	}
	return first, stride, true
}

// newListed is a Group with room for a table of world numbers. A short table shares the
// Group's allocation.
func newListed(size int) *Group {
	if size > longestSearch {
		return &Group{size: size, world: make([]int32, size)}
	}
	both := new(struct {
		Group
		table [longestSearch]int32
	})
	both.size, both.world = size, both.table[:size]
	return &both.Group
}

// Size is the number of ranks.
func (g *Group) Size() int { return g.size }

// World is a rank's number in the world.
func (g *Group) World(rank int) int {
	if g.world == nil {
		return g.first + rank*g.stride
	}
	return int(g.world[rank])
}

// Rank undoes World. The result means nothing if world is not a member.
func (g *Group) Rank(world int) int {
	if g.stride == 1 {
		return world - g.first
	}
	return g.findRank(int32(world))
}

// KeepsNumbers reports whether each rank has the number that it has in the world.
func (g *Group) KeepsNumbers() bool { return g.world == nil && g.first == 0 && g.stride == 1 }

func (g *Group) findRank(world int32) int {
	switch {
	case g.world == nil:
		return int((world - int32(g.first)) / int32(g.stride))
	case g.size <= longestSearch:
		return slices.Index(g.world, world)
	}
	g.inverse.Do(func() {
		g.inverse.ranks = make(map[int32]int32, g.size)
		for rank, world := range g.world {
			g.inverse.ranks[world] = int32(rank)
		}
	})
	return int(g.inverse.ranks[world])
}
