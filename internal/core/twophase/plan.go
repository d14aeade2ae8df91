// Package twophase is collective I/O by the two-phase method of del Rosario, Bordawekar and
// Choudhary (1993). Checkpoints and MPI-IO both use it.
//
// A range of the file is cut into contiguous domains, one for each of some ranks, the aggregators. Each rank
// tells an aggregator once where its bytes lie in that domain. Then the aggregators go through their domains
// side by side, a window in each round. To write, they gather a window from the ranks and store it in long runs.
// To read, they load it and scatter it.
//
// Cost: one Exchange, and in each round a message between each aggregator and each rank that has bytes in
// its window. An aggregator holds one window. Rounds in which a rank has nothing to do cost it nothing.
package twophase

import (
	"slices"
	"sort"

	"github.com/tutti-mpi/tutti/internal/data/group"
	"github.com/tutti-mpi/tutti/internal/data/layout"
)

// An Access is one rank's bytes. The zero Access has none.
type Access struct {
	Place  layout.Pattern // in the file; it must ascend
	Memory layout.Buffer  // as many bytes, in the same order
}

// A Plan is what all ranks of a collective access share.
type Plan struct {
	Lo, Hi      int   // the range of the file, which holds every Place
	Aggregators []int // at least one rank, in ascending order
	Window      int   // the most bytes of one read or write

	// Whole makes the aggregators read or write every byte of the range, once and in order.
	// To write, the Places must then tile it.
	Whole bool
	// Exclusive makes it an error, an *Overlap, if two ranks write the same byte.
	Exclusive bool
}

// DefaultWindow is a Window for the ranks of g. On one host, files mostly lie in the page cache, and a window
// should stay in the processor's caches between its two copies. A cluster's file system wants long requests.
func DefaultWindow(g *group.Group) int {
	if g.Hosts() == 1 {
		return 1 << 20
	}
	return 16 << 20
}

// Aggregators chooses at most so many of the ranks for which hasFile holds, from each host in turn.
func Aggregators(g *group.Group, most int, hasFile func(rank int) bool) (ranks []int) {
	// More would only queue for one host's disk or network, and add messages.
	const mostOnHost = 8
	candidates := make([][]int, g.Hosts())
	for rank := range g.Size() {
		if hasFile(rank) {
			candidates[g.Host(rank)] = append(candidates[g.Host(rank)], rank)
		}
	}
	for turn := range mostOnHost {
		for _, onHost := range candidates {
			if turn < len(onHost) && len(ranks) < most {
				ranks = append(ranks, onHost[turn*len(onHost)/min(len(onHost), mostOnHost)])
			}
		}
	}
	slices.Sort(ranks)
	return ranks
}

// domain is the range of the aggregator at an index. The domains follow one another, and some may be empty.
func (p *Plan) domain(index int) (lo, hi int) { return p.cut(index), p.cut(index + 1) }

// cut is where a domain starts. That is a multiple of a page or, if that costs little balance, of the
// Window, so that two aggregators do not contend for one block of the file.
func (p *Plan) cut(index int) int {
	const page = 4096
	if index == 0 {
		return p.Lo
	}
	share, unit := (p.Hi-p.Lo)/len(p.Aggregators)+1, min(page, p.Window)
	if share/8 >= p.Window {
		unit = p.Window
	}
	if index == len(p.Aggregators) {
		return p.Hi
	}
	return min(max((p.Lo+index*share)/unit*unit, p.Lo), p.Hi)
}

// domainAt is the index of the domain that holds an offset.
func (p *Plan) domainAt(offset int) int {
	return sort.Search(len(p.Aggregators), func(i int) bool { return p.cut(i+1) > offset })
}
