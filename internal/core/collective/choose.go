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
	// Staging is set if they are processes with staging areas, of two segments each.
	Staging bool
	// Crowded is set if ranks outnumber cores, so that fewer messages beat
	// fewer rounds.
	Crowded bool
	// Forced is an algorithm to use wherever it applies, for tests.
	Forced Algorithm
}

// DefaultSegment is long enough to hide a message's latency, and short enough
// for scratch memory to stay in a core's cache.
const DefaultSegment = 1 << 20

// An Algorithm is a way to do one or more collectives. Each is one bit, so that they make sets.
type Algorithm uint8

// The algorithms.
const (
	Tree Algorithm = 1 << iota
	Doubling
	Halving
	Direct
	Linear
	Ring
	Bruck
	Staged
)

// Algorithms names them, in that order.
func Algorithms() []string {
	return []string{"tree", "doubling", "halving", "direct", "linear", "ring", "bruck", "staged"}
}

// Named is the Algorithm of that name, or zero.
func Named(name string) Algorithm { return 1 << uint(slices.Index(Algorithms(), name)) }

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

// The thresholds of staging, as measured with 8 processes on two cores of an AMD EPYC. They weigh
// frames against bytes, and all ranks must have the same, so they do not follow the caches.
const (
	// stagedPerReader hides the cost of a reader's two frames. At four times as much, what is
	// staged leaves the caches before it is read, and calls take a fifth longer.
	stagedPerReader = 32 << 10
	// leastStagedSlice repays the frames that each rank sends to each other one.
	leastStagedSlice = 4 << 10
	// leastRootedSlice repays a Reduce for that too, and for making its ranks wait for each other.
	leastRootedSlice = 16 << 10
	// Up to these lengths, a second copy of a block costs less than waiting for its receiver's turn on a core.
	mostStagedToRoot = 512 << 10
	mostStagedToEach = 256 << 10
	mostStagedToAll  = 1 << 20
)

func (p *Planner) forced(among Algorithm) bool { return p.tuning.Forced&among != 0 }

func (p *Planner) oneHost() bool { return p.hosts == 1 }

func (p *Planner) severalHostsOfSeveralRanks() bool { return 1 < p.hosts && p.hosts < p.size }

// fewShareCores reports whether a few ranks share cores to reduce a short vector.
func (p *Planner) fewShareCores(n int) bool {
	return p.tuning.Crowded && 2 < p.size && p.size <= fewRanks && n <= shortBytes && p.oneHost()
}

func (p *Planner) mayReduceDirectly(op *Reduction) bool {
	return p.tuning.SharedHeap && p.oneHost() && op.builtIn()
}

// mayStage reports whether a host has staging areas, and so many ranks that one write serves several.
// Two ranks copy each byte twice either way, and overlap those copies better through their rings.
func (p *Planner) mayStage(ranks int) bool {
	return p.tuning.Staging && (ranks > 2 || ranks == 2 && p.forced(Staged))
}

// reducesBySlices reports whether every rank would get a slice of at least so many bytes.
func (p *Planner) reducesBySlices(n int, op *Reduction, least int) bool {
	return n > 0 && p.mayStage(p.size) && p.oneHost() && op.builtIn() &&
		(p.forced(Staged) || n > shortBytes && min(n, p.stagedSegment(p.size))/p.size >= least)
}

// stagesBlock is for a block that one rank reads. The sender decides alone. Shorter ones are eager anyway.
func (p *Planner) stagesBlock(to, n, most int) bool {
	return (p.tuning.Crowded && pairBytes < n && n <= most || p.forced(Staged)) &&
		p.mayStage(p.size) && p.group.Host(to) == p.group.Host(p.rank)
}

// stagedSegment is how many bytes a rank stages in one round, on a host of so many ranks. It
// is at most a quarter of an area.
func (p *Planner) stagedSegment(ranks int) int {
	return min(p.tuning.Segment/2, max(ranks, 8)*stagedPerReader)
}

// bcastPiece is shorter where the readers run meanwhile, so that they start soon.
func (p *Planner) bcastPiece(ranks int) int {
	if p.tuning.Crowded {
		return p.stagedSegment(ranks)
	}
	return min(p.tuning.Segment/2, max(ranks, 4)*stagedPerReader/4)
}

// Bcast copies the root's buf to every rank's. It ends with a Wait.
func (p *Planner) Bcast(buf layout.Buffer, root int) {
	p.bcastDown(buf, p.treeFor(root, p.radixFor(buf.Len())), root)
}

// bcastDown is Bcast with a given tree. Each host chooses for itself.
func (p *Planner) bcastDown(buf layout.Buffer, t *tree, root int) {
	if buf.Len() > shortBytes && !p.forced(Tree|Linear) || p.forced(Staged) {
		if lo, hi := p.group.Span(p.group.Host(p.rank)); p.mayStage(hi - lo) {
			p.bcastByStaging(buf, t, root)
			return
		}
	}
	p.bcastByTree(buf, t.parent, t.children)
}

// Barrier lets no later step start until every rank has come to it.
func (p *Planner) Barrier() {
	p.Allreduce(layout.Buffer{}, layout.Buffer{}, &Reduction{})
}

// Allreduce leaves the reduction of every src in every dst. It ends with a Wait.
func (p *Planner) Allreduce(dst, src layout.Buffer, op *Reduction) {
	p.agreeOnUnit(op, src.Len())
	switch p.forAllreduce(src.Len(), op) {
	case Doubling:
		p.allreduceByDoubling(dst, src, op)
	case Tree:
		root := p.orderFor(op).rankAt(0)
		p.reduceByTree(dst, src, op, root, true)
		p.Bcast(dst, root)
	case Linear:
		p.reduceLinearly(dst, src, op, 0)
		p.Bcast(dst, 0)
	case Halving:
		p.allreduceByHalving(dst, src, op)
	case Direct:
		p.reduceDirectly(dst, src, op, everyRank)
	case Staged:
		p.allreduceBySlices(dst, src, op)
	}
}

func (p *Planner) forAllreduce(n int, op *Reduction) Algorithm {
	switch direct := n > 0 && p.mayReduceDirectly(op); {
	case p.size == 1:
		return Tree
	case p.forced(Doubling | Tree | Halving), direct && p.forced(Direct), n <= shortBytes && p.forced(Linear):
		return p.tuning.Forced
	case p.reducesBySlices(n, op, leastStagedSlice):
		return Staged
	case p.fewShareCores(n):
		return Linear
	case n > shortBytes && direct && n/p.size >= leastSlice:
		return Direct
	case n > shortBytes && (p.size > 2 || n > pairBytes):
		return Halving
	case p.size > 2 && (p.tuning.Crowded || p.severalHostsOfSeveralRanks()):
		return Tree
	}
	return Doubling
}

// Reduce leaves the reduction of every src in the root's dst.
func (p *Planner) Reduce(dst, src layout.Buffer, op *Reduction, root int) {
	p.agreeOnUnit(op, src.Len())
	wantedBy := func(rank int) span {
		if rank != root {
			return span{}
		}
		return span{0, src.Len()}
	}
	switch p.forReduce(src.Len(), op) {
	case Tree:
		p.reduceByTree(dst, src, op, root, p.rank == root)
	case Linear:
		p.reduceLinearly(dst, src, op, root)
	case Halving:
		if !p.oneHost() {
			p.reduceByHalvingAndTree(dst, src, op, root)
			return
		}
		p.reduceByHalving(dst, src, op, wantedBy)
	case Staged:
		p.reduceBySlices(dst, src, op, wantedBy)
	default:
		p.reduceDirectly(dst, src, op, root)
	}
}

func (p *Planner) forReduce(n int, op *Reduction) Algorithm {
	direct := p.mayReduceDirectly(op)
	switch {
	case p.size == 1:
		return Tree
	case p.forced(Tree | Halving), direct && n > 0 && p.forced(Direct), n <= shortBytes && p.forced(Linear):
		return p.tuning.Forced
	case p.reducesBySlices(n, op, leastRootedSlice):
		return Staged
	case p.fewShareCores(n):
		return Linear
	case p.size == 2 || n <= shortBytes || p.oneHost() && min(n, p.tuning.Segment)/p.size < leastSlice:
		return Tree
	case direct:
		return Direct
	case p.tuning.Crowded:
		return Tree
	}
	return Halving
}

// ReduceScatter reduces the buffer that blocks lie in, and leaves this rank's block of the result in dst.
func (p *Planner) ReduceScatter(dst layout.Buffer, blocks *Parts, op *Reduction) {
	src := blocks.whole
	p.agreeOnUnit(op, src.Len())
	switch {
	case p.size == 1:
		p.reduceAlone(dst, blocks.Of(0), op)
	case p.size <= fewRanks && p.oneHost() && src.Len() <= shortBytes*p.size && !p.forced(Halving|Staged):
		p.reduceScatterLinearly(dst, blocks, op)
	case p.reducesBySlices(src.Len(), op, leastStagedSlice) && !p.forced(Halving):
		p.reduceBySlices(dst, src, op, blocks.spanOf)
	default:
		p.reduceByHalving(dst, src, op, blocks.spanOf)
	}
}

// Gather leaves each rank's src in its part of the root's dst.
func (p *Planner) Gather(dst, src layout.Buffer, root int) {
	parts := Even(dst, src.Len())
	if algorithm, radix := p.forGather(src.Len()); algorithm == Tree {
		p.gatherByTree(parts, src, root, radix)
	} else {
		p.Gatherv(parts, src, root, nil)
	}
}

// Scatter leaves each rank's part of the root's src in its dst.
func (p *Planner) Scatter(dst, src layout.Buffer, root int) {
	parts := Even(src, dst.Len())
	if algorithm, radix := p.forGather(dst.Len()); algorithm == Tree {
		p.scatterByTree(dst, parts, root, radix)
	} else {
		p.Scatterv(dst, parts, root, nil)
	}
}

func (p *Planner) forGather(n int) (_ Algorithm, radix int) {
	hosts, mostScratch := p.group.Hosts(), 4*p.tuning.Segment
	switch perHost := n * p.size / hosts; {
	case p.forced(Tree | Linear):
		return p.tuning.Forced, p.radixFor(0)
	case p.size <= fewRanks || n > shortBytes && p.oneHost():
	case n*p.size <= mostScratch && (perHost <= shortBytes || p.oneHost()):
		return Tree, p.radixFor(0)
	case perHost <= mostScratch && hosts < p.size:
		return Tree, p.flat()
	}
	return Linear, 0
}

// Allgather leaves each rank's src in its part of every dst.
func (p *Planner) Allgather(dst *Parts, src layout.Buffer) {
	switch p.forAllgather(dst.bytes()) {
	case Linear:
		p.allgatherLinearly(dst, src)
	case Tree:
		p.allgatherByTree(dst, src)
	case Staged:
		p.allgatherByStaging(dst, src)
	default:
		p.allgatherByRing(dst, src)
	}
}

func (p *Planner) forAllgather(total int) Algorithm {
	switch short := total <= shortBytes*p.size; {
	case p.forced(Linear | Tree | Ring):
		return p.tuning.Forced
	case p.oneHost() && p.mayStage(p.size) && (!short || p.forced(Staged)):
		return Staged
	case p.size <= 2, p.oneHost() && (!short || p.size <= fewRanks && !p.tuning.Crowded):
		return Linear
	case p.oneHost(), total <= shortBytes*p.group.Hosts():
		return Tree
	}
	return Ring
}

// Alltoall leaves part j of rank i's src in part i of rank j's dst.
func (p *Planner) Alltoall(dst, src layout.Buffer) {
	n := src.Len() / p.size
	if p.forced(Bruck) || !p.forced(Linear) && p.size > 2*fewRanks && n <= shortBlock {
		p.alltoallByBruck(Even(dst, n), Even(src, n))
	} else {
		p.Alltoallv(Even(dst, n), Even(src, n), nil)
	}
}

// radixFor is how many ways a tree branches: more for short messages, whose
// cost is the depth, and where children fetch a long one for themselves.
func (p *Planner) radixFor(n int) int {
	switch {
	case p.forced(Tree):
		return 2
	case p.forced(Linear):
		return p.flat()
	case p.oneHost() && (p.tuning.Crowded || p.tuning.SharedHeap && n > shortBytes):
		return fewRanks
	case n <= shortBytes:
		return 4
	case n > 2*p.tuning.Segment && !p.oneHost():
		return pipeline
	}
	return 2
}

// flat is the radix of a tree with one level between hosts and one within them.
func (p *Planner) flat() int { return p.size + 1 }
