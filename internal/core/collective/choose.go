package collective

import (
	"slices"

	"github.com/tutti-mpi/tutti/internal/data/layout"
)

// Tuning is what the choice of algorithms depends on besides a call's
// arguments. All ranks of a job have the same.
type Tuning struct {
	// Segment is the most bytes that an algorithm works on at a time.
	Segment int
	// SharedHeap is set if the ranks of a host can reach each other's buffers.
	SharedHeap bool
	// Crowded is set if ranks outnumber cores, so that fewer messages beat
	// fewer rounds.
	Crowded bool
	// Forced is an algorithm to use wherever it applies, for tests.
	Forced Algorithm
}

// DefaultSegment is long enough to hide a message's latency, and short enough
// for scratch memory to stay in a core's cache.
const DefaultSegment = 1 << 20

// An Algorithm names a way to do one or more collectives.
type Algorithm string

// The algorithms.
const (
	Tree     Algorithm = "tree"
	Doubling Algorithm = "doubling"
	Halving  Algorithm = "halving"
	Direct   Algorithm = "direct"
	Linear   Algorithm = "linear"
	Ring     Algorithm = "ring"
	Bruck    Algorithm = "bruck"
)

// Algorithms lists the values that Tuning.Forced can have.
func Algorithms() []string {
	return []string{string(Tree), string(Doubling), string(Halving), string(Direct), string(Linear), string(Ring), string(Bruck)}
}

// The thresholds. Ranks choose only from values that they share, never from
// whether a call is in place or a view.
const (
	// shortBytes is the length below which latency costs more than bytes do.
	shortBytes = 8 << 10
	// pairBytes is that length for two ranks, between which halving saves few bytes.
	pairBytes = 64 << 10
	// leastSlice is the least share of a vector that pays a rank for taking part.
	leastSlice = 2 << 10
	// fewRanks can all talk to each other, or to a root, in one step.
	fewRanks = 16
	// shortBlock is the longest block that is worth forwarding to save messages.
	shortBlock = 256
)

func (t *Team) forced(among ...Algorithm) bool {
	return t.Forced != "" && slices.Contains(among, t.Forced)
}

func (t *Team) oneHost() bool { return t.group.Hosts() == 1 }

// takeTurns reports whether a few ranks share cores to reduce a short vector.
func (t *Team) takeTurns(n int) bool {
	return t.Crowded && 2 < t.size && t.size <= fewRanks && n <= shortBytes && t.oneHost()
}

// Barrier returns once every rank has called it.
func (t *Team) Barrier() {
	t.Allreduce(layout.Buffer{}, layout.Buffer{}, Reduction{})
}

// Allreduce leaves the reduction of every src in every dst.
func (t *Team) Allreduce(dst, src layout.Buffer, op Reduction) {
	t.agreeOnUnit(&op, src.Len())
	switch t.forAllreduce(src.Len()) {
	case Doubling:
		t.allreduceByDoubling(dst, src, op)
	case Tree:
		root := t.orderFor(op).rankAt(0)
		t.reduceByTree(dst, src, op, root, true)
		t.Bcast(dst, root)
	case Linear:
		t.reduceLinearly(dst, src, op, 0)
		t.Bcast(dst, 0)
	case Halving:
		t.allreduceByHalving(dst, src, op)
	default:
		t.reduceDirectly(dst, src, op, everyRank)
	}
}

func (t *Team) forAllreduce(n int) Algorithm {
	direct := t.SharedHeap && t.oneHost()
	switch {
	case t.size == 1:
		return Tree
	case t.forced(Doubling, Tree, Halving), direct && n > 0 && t.forced(Direct), n <= shortBytes && t.forced(Linear):
		return t.Forced
	case t.takeTurns(n):
		return Linear
	case n > shortBytes && direct && n/t.size >= leastSlice:
		return Direct
	case n > shortBytes && (t.size > 2 || n > pairBytes):
		return Halving
	case t.size > 2 && (t.Crowded || t.group.Hosts() < t.size && !t.oneHost()):
		return Tree
	}
	return Doubling
}

// Reduce leaves the reduction of every src in the root's dst.
func (t *Team) Reduce(dst, src layout.Buffer, op Reduction, root int) {
	t.agreeOnUnit(&op, src.Len())
	switch t.forReduce(src.Len()) {
	case Tree:
		t.reduceByTree(dst, src, op, root, t.rank == root)
	case Linear:
		t.reduceLinearly(dst, src, op, root)
	case Halving:
		if !t.oneHost() {
			t.reduceByRejoining(dst, src, op, root)
			return
		}
		t.reduceByHalving(dst, src, op, func(rank int) span {
			if rank != root {
				return span{}
			}
			return span{0, src.Len()}
		})
	default:
		t.reduceDirectly(dst, src, op, root)
	}
}

func (t *Team) forReduce(n int) Algorithm {
	direct := t.SharedHeap && t.oneHost()
	switch {
	case t.size == 1:
		return Tree
	case t.forced(Tree, Halving), direct && n > 0 && t.forced(Direct), n <= shortBytes && t.forced(Linear):
		return t.Forced
	case t.takeTurns(n):
		return Linear
	case t.size == 2 || n <= shortBytes || t.oneHost() && min(n, t.Segment)/t.size < leastSlice:
		return Tree
	case direct:
		return Direct
	case t.Crowded:
		return Tree
	}
	return Halving
}

// ReduceScatter reduces src, and leaves in dst the bytes from blockOf(rank) on.
func (t *Team) ReduceScatter(dst, src layout.Buffer, op Reduction, blockOf func(rank int) (lo, hi int)) {
	t.agreeOnUnit(&op, src.Len())
	if t.size == 1 {
		t.reduceByTree(dst, src.Part(blockOf(0)), op, 0, true)
		return
	}
	t.reduceByHalving(dst, src, op, func(rank int) span {
		lo, hi := blockOf(rank)
		return span{lo, hi}
	})
}

// Gather leaves each rank's src in its part of the root's dst.
func (t *Team) Gather(dst, src layout.Buffer, root int) {
	parts := Even(dst, src.Len())
	if algorithm, radix := t.forGather(src.Len()); algorithm == Tree {
		t.gatherByTree(parts, src, root, radix)
	} else {
		t.Gatherv(parts, src, root, 0)
	}
}

// Scatter leaves each rank's part of the root's src in its dst.
func (t *Team) Scatter(dst, src layout.Buffer, root int) {
	parts := Even(src, dst.Len())
	if algorithm, radix := t.forGather(dst.Len()); algorithm == Tree {
		t.scatterByTree(dst, parts, root, radix)
	} else {
		t.Scatterv(dst, parts, root, 0)
	}
}

func (t *Team) forGather(n int) (_ Algorithm, radix int) {
	hosts, mostScratch := t.group.Hosts(), 4*t.Segment
	switch perHost := n * t.size / hosts; {
	case t.forced(Tree, Linear):
		return t.Forced, t.radixFor(0)
	case t.size <= fewRanks || n > shortBytes && t.oneHost():
	case n*t.size <= mostScratch && (perHost <= shortBytes || t.oneHost()):
		return Tree, t.radixFor(0)
	case perHost <= mostScratch && hosts < t.size:
		return Tree, t.flat()
	}
	return Linear, 0
}

// Allgather leaves each rank's src in its part of every dst.
func (t *Team) Allgather(dst *Parts, src layout.Buffer) {
	switch t.forAllgather(dst.bytes()) {
	case Linear:
		t.allgatherLinearly(dst, src)
	case Tree:
		t.allgatherByTree(dst, src)
	default:
		t.allgatherByRing(dst, src)
	}
}

func (t *Team) forAllgather(total int) Algorithm {
	switch short := total <= shortBytes*t.size; {
	case t.forced(Linear, Tree, Ring):
		return t.Forced
	case t.size <= 2, t.oneHost() && (!short || t.size <= fewRanks && !t.Crowded):
		return Linear
	case t.oneHost(), total <= shortBytes*t.group.Hosts():
		return Tree
	}
	return Ring
}

// Alltoall leaves part j of rank i's src in part i of rank j's dst.
func (t *Team) Alltoall(dst, src layout.Buffer) {
	n := src.Len() / t.size
	if t.forced(Bruck) || !t.forced(Linear) && t.size > 2*fewRanks && n <= shortBlock {
		t.alltoallByBruck(Even(dst, n), Even(src, n))
	} else {
		t.Alltoallv(Even(dst, n), Even(src, n), 0)
	}
}

// radixFor is how many ways a tree branches: more for short messages, whose
// cost is the depth, and where children fetch a long one for themselves.
func (t *Team) radixFor(n int) int {
	switch {
	case t.forced(Tree):
		return 2
	case t.forced(Linear):
		return t.flat()
	case t.oneHost() && (t.Crowded || t.SharedHeap && n > shortBytes):
		return fewRanks
	case n <= shortBytes:
		return 4
	case n > 2*t.Segment && !t.oneHost():
		return pipeline
	}
	return 2
}

// flat is the radix of a tree with one level between hosts and one within them.
func (t *Team) flat() int { return t.size + 1 }
