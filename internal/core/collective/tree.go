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

// from is s, counted from an origin.
func (s span) from(origin int) span { return span{s.lo - origin, s.hi - origin} }

func (s span) intersect(other span) span {
	lo := max(s.lo, other.lo)
	return span{lo, max(lo, min(s.hi, other.hi))}
}

// A branch is a child, and the positions of its subtree.
type branch struct {
	rank int
	span
}

func (p *Planner) treeFor(root, radix int) *tree {
	t, known := p.trees.at(root, radix)
	if !known {
		p.buildTree(t, root, radix)
	}
	return t
}

func (p *Planner) buildTree(t *tree, root, radix int) {
	g := p.group
	t.group, t.rootPlace, t.parent, t.children = g, g.Place(root), -1, t.children[:0]
	t.rootLo, t.rootHi = g.Span(g.Host(root))

	hosts := g.Hosts()
	host := wrap(g.Host(p.rank)-g.Host(root), hosts)
	hostStart := func(host int) int {
		if host == hosts {
			return p.size
		}
		lo, _ := g.Span(wrap(g.Host(root)+host-hosts, hosts))
		return wrap(lo-t.rootLo, p.size)
	}
	start, position := hostStart(host), t.positionOf(p.rank)
	t.mine = span{position, position}
	if position == start && hosts > 1 {
		t.addEdges(host, hosts, radix, hostStart)
	}
	t.addEdges(position-start, hostStart(host+1)-start, radix, func(i int) int { return start + i })
}

// addEdges adds the edges of node i in a k-nomial tree of n nodes, each of which
// stands for the positions from its own up to the next node's.
func (t *tree) addEdges(i, n, radix int, position func(node int) int) {
	if radix == pipeline {
		t.addPipelineEdges(i, n, position)
		return
	}
	reach := 1 // the nodes that i's subtree has room for
	for reach < n && i%(reach*radix) == 0 {
		reach *= radix
	}
	if i > 0 {
		t.parent = t.rankAt(position(i - i%(reach*radix)))
	}
	end := min(i+reach, n)
	t.mine.hi = max(t.mine.hi, position(end))
	for step := reach / radix; step > 0; step /= radix {
		for child := i + step; child < min(i+step*radix, end); child += step {
			lo := position(child)
			t.children = append(t.children, branch{t.rankAt(lo), span{lo, position(min(child+step, end))}})
		}
	}
}

// pipeline is in place of a radix, for a tree in which no node has more than two
// children. Its branches have no spans.
const pipeline = 0

func (t *tree) addPipelineEdges(i, n int, position func(node int) int) {
	if i > 0 {
		t.parent = t.rankAt(position((i - 1) / 2))
	}
	for child := 2*i + 1; child < min(2*i+3, n); child++ {
		t.children = append(t.children, branch{rank: t.rankAt(position(child))})
	}
}

func (t *tree) rankAt(position int) int {
	if local := t.rootHi - t.rootLo; position < local {
		return t.group.At(t.rootLo + wrap(t.rootPlace-t.rootHi+position, local))
	}
	return t.group.At(wrap(t.rootLo+position-t.group.Size(), t.group.Size()))
}

func (t *tree) positionOf(rank int) int {
	place := t.group.Place(rank)
	if t.rootLo <= place && place < t.rootHi {
		return wrap(place-t.rootPlace, t.rootHi-t.rootLo)
	}
	return wrap(place-t.rootLo, t.group.Size())
}

// wrap is i modulo n, for i from -n up to n.
func wrap(i, n int) int {
	if i < 0 {
		return i + n
	}
	return i
}
