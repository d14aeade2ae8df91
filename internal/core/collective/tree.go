package collective

import (
	"github.com/tutti-mpi/tutti/internal/data/group"
)

// A tree is one rank's view of a k-nomial tree over the hosts, with another over
// the ranks of each host, so that every host is entered once. Its ranks have
// positions: the root's is 0, and a subtree's are consecutive.
type tree struct {
	group *group.Group
	// The root's place, and the places of its host.
	rootPlace, rootLo, rootHi int

	parent   int // a rank, or -1
	mine     span
	children []branch // the largest first
}

// A span is the numbers from lo up to hi.
type span struct{ lo, hi int }

func (s span) len() int { return s.hi - s.lo }

func (s span) meet(other span) span {
	lo := max(s.lo, other.lo)
	return span{lo, max(lo, min(s.hi, other.hi))}
}

// A branch is a child, and the positions of its subtree.
type branch struct {
	rank int
	span
}

func (t *Team) treeFor(root, radix int) *tree {
	tr, known := t.trees.at(root, radix)
	if !known {
		t.plant(tr, root, radix)
	}
	return tr
}

func (t *Team) plant(tr *tree, root, radix int) {
	g := t.group
	tr.group, tr.rootPlace, tr.parent, tr.children = g, g.Place(root), -1, tr.children[:0]
	tr.rootLo, tr.rootHi = g.Span(g.Host(root))

	hosts := g.Hosts()
	host := wrap(g.Host(t.rank)-g.Host(root), hosts)
	hostStart := func(host int) int {
		if host == hosts {
			return t.size
		}
		lo, _ := g.Span(wrap(g.Host(root)+host-hosts, hosts))
		return wrap(lo-tr.rootLo, t.size)
	}
	start, position := hostStart(host), tr.positionOf(t.rank)
	tr.mine = span{position, position}
	if position == start && hosts > 1 {
		tr.graft(host, hosts, radix, hostStart)
	}
	tr.graft(position-start, hostStart(host+1)-start, radix, func(i int) int { return start + i })
}

// graft adds the edges of node i in a k-nomial tree of n nodes, each of which
// stands for the positions from its own up to the next node's.
func (tr *tree) graft(i, n, radix int, position func(node int) int) {
	if radix == pipeline {
		tr.graftPipeline(i, n, position)
		return
	}
	reach := 1 // the nodes that i's subtree has room for
	for reach < n && i%(reach*radix) == 0 {
		reach *= radix
	}
	if i > 0 {
		tr.parent = tr.rankAt(position(i - i%(reach*radix)))
	}
	end := min(i+reach, n)
	tr.mine.hi = max(tr.mine.hi, position(end))
	for step := reach / radix; step > 0; step /= radix {
		for child := i + step; child < min(i+step*radix, end); child += step {
			lo := position(child)
			tr.children = append(tr.children, branch{tr.rankAt(lo), span{lo, position(min(child+step, end))}})
		}
	}
}

// pipeline is in place of a radix, for a tree in which no node has more than two
// children. Its branches have no spans.
const pipeline = 0

func (tr *tree) graftPipeline(i, n int, position func(node int) int) {
	if i > 0 {
		tr.parent = tr.rankAt(position((i - 1) / 2))
	}
	for child := 2*i + 1; child < min(2*i+3, n); child++ {
		tr.children = append(tr.children, branch{rank: tr.rankAt(position(child))})
	}
}

func (tr *tree) rankAt(position int) int {
	if local := tr.rootHi - tr.rootLo; position < local {
		return tr.group.At(tr.rootLo + wrap(tr.rootPlace-tr.rootHi+position, local))
	}
	return tr.group.At(wrap(tr.rootLo+position-tr.group.Size(), tr.group.Size()))
}

func (tr *tree) positionOf(rank int) int {
	place := tr.group.Place(rank)
	if tr.rootLo <= place && place < tr.rootHi {
		return wrap(place-tr.rootPlace, tr.rootHi-tr.rootLo)
	}
	return wrap(place-tr.rootLo, tr.group.Size())
}

// wrap is i modulo n, for i from -n up to n.
func wrap(i, n int) int {
	if i < 0 {
		return i + n
	}
	return i
}
