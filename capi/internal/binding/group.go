package binding

import (
	"slices"
	"sync"

	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
)

// A group is ranks of the world, in an order. It never changes.
type group struct {
	members []int
	index   func() map[int]int
	session *session // nil unless it has a handle
}

func newGroup(members []int) *group {
	return &group{members: members, index: sync.OnceValue(func() map[int]int {
		index := make(map[int]int, len(members))
		for rank, member := range members {
			index[member] = rank
		}
		return index
	})}
}

var emptyGroup = newGroup(nil)

func groupOf(h handle, name string) *group {
	if needRunning(); h == MPI_GROUP_EMPTY {
		return emptyGroup
	}
	return groups.get(h, name)
}

// useGroup is groupOf for a call that has no communicator, and so the error handler of the group's session.
func (f *frame) useGroup(h handle, name string) *group {
	g := groupOf(h, name)
	if f.comm == nil && g.session != nil {
		f.comm = g.session.handler
	}
	return g
}

// setGroup gives a group of the call's session.
func (f *frame) setGroup(out ref, members []int) {
	if out.setHandle(MPI_GROUP_EMPTY); len(members) == 0 {
		return
	}
	g := newGroup(members)
	if g.session = worldModel; f.comm != nil && f.comm.session != nil {
		g.session = f.comm.session
	}
	out.setHandle(groups.add(g))
}

// rankOf is where a rank of the world is in g, or MPI_UNDEFINED.
func (g *group) rankOf(member int) int {
	if rank, found := g.index()[member]; found {
		return rank
	}
	return MPI_UNDEFINED
}

func (g *group) member(rank int) int {
	if rank < 0 || rank >= len(g.members) {
		panic(wrong(MPI_ERR_RANK, "there is no rank %d in a group of %s", rank, diagnose.Plural(len(g.members), "rank")).advise("A group's ranks are numbered from 0."))
	}
	return g.members[rank]
}

// filter is the members of g that are in other, or those that are not.
func (g *group) filter(other *group, in bool) []int {
	return slices.DeleteFunc(slices.Clone(g.members), func(member int) bool { return (other.rankOf(member) != MPI_UNDEFINED) != in })
}

func (g *group) compare(other *group) int {
	switch {
	case slices.Equal(g.members, other.members):
		return MPI_IDENT
	case len(g.members) == len(other.members) && len(g.filter(other, false)) == 0:
		return MPI_SIMILAR
	}
	return MPI_UNEQUAL
}

// pick is the given ranks of g, which must be distinct.
func (g *group) pick(ranks []int) *group {
	members := make([]int, len(ranks))
	for i, rank := range ranks {
		members[i] = g.member(rank)
	}
	picked := newGroup(members)
	for i, member := range members {
		if picked.rankOf(member) != i {
			panic(wrong(MPI_ERR_RANK, "rank %d is given twice", ranks[i]).advise("Name each rank once."))
		}
	}
	return picked
}

func (g *group) listed(n int, ranks ref) *group {
	return g.pick(ranks.list(notNegative(MPI_ERR_ARG, "n", n)))
}

func (g *group) ranged(n int, ranges ref) *group {
	var ranks []int
	for i := range notNegative(MPI_ERR_ARG, "n", n) {
		first, last, stride := ranges.at(3*i), ranges.at(3*i+1), ranges.at(3*i+2)
		if stride == 0 || (last-first)*stride < 0 {
			panic(wrong(MPI_ERR_ARG, "ranges[%d] never gets from %d to %d in steps of %d", i, first, last, stride).advise("A range is {first, last, stride}."))
		}
		// One rank too many is enough for pick to name a wrong one.
		for step := 0; step <= (last-first)/stride && len(ranks) <= len(g.members); step++ {
			ranks = append(ranks, first+step*stride)
		}
	}
	return g.pick(ranks)
}

func (f *frame) CommGroup(c *communicator, out ref) { f.setGroup(out, c.Members()) }

func (f *frame) GroupCompare(a, b handle, out ref) {
	out.set(f.useGroup(a, "group1").compare(f.useGroup(b, "group2")))
}

func (f *frame) GroupTranslateRanks(a handle, n int, ranks ref, b handle, out ref) {
	from, to := f.useGroup(a, "group1"), f.useGroup(b, "group2")
	for i, rank := range ranks.list(notNegative(MPI_ERR_ARG, "n", n)) {
		if rank != MPI_PROC_NULL {
			rank = to.rankOf(from.member(rank))
		}
		out.index(i).set(rank)
	}
}

func (f *frame) GroupUnion(a, b handle, out ref) {
	first := f.useGroup(a, "group1")
	f.setGroup(out, slices.Concat(first.members, f.useGroup(b, "group2").filter(first, false)))
}

func (f *frame) GroupIntersection(a, b handle, out ref) {
	f.setGroup(out, f.useGroup(a, "group1").filter(f.useGroup(b, "group2"), true))
}

func (f *frame) GroupDifference(a, b handle, out ref) {
	f.setGroup(out, f.useGroup(a, "group1").filter(f.useGroup(b, "group2"), false))
}

func (f *frame) GroupIncl(h handle, n int, ranks, out ref) {
	f.setGroup(out, f.useGroup(h, "group").listed(n, ranks).members)
}

func (f *frame) GroupExcl(h handle, n int, ranks, out ref) {
	g := f.useGroup(h, "group")
	f.setGroup(out, g.filter(g.listed(n, ranks), false))
}

func (f *frame) GroupRangeIncl(h handle, n int, ranges, out ref) {
	f.setGroup(out, f.useGroup(h, "group").ranged(n, ranges).members)
}

func (f *frame) GroupRangeExcl(h handle, n int, ranges, out ref) {
	g := f.useGroup(h, "group")
	f.setGroup(out, g.filter(g.ranged(n, ranges), false))
}

func (f *frame) GroupFree(r ref) {
	if r.handle() == MPI_GROUP_EMPTY {
		r.setHandle(MPI_GROUP_NULL)
		return
	}
	groups.free(r)
}
