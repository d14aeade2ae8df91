package binding

// This file finds blocks of a neighborhood collective that overlap. Its two sides often lie
// in one array, as the cells and the ghost cells of a halo do.

import (
	"cmp"
	"iter"
	"slices"

	"github.com/tutti-mpi/tutti/internal/core/graph"
	"github.com/tutti-mpi/tutti/internal/data/datatype"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/data/scratch"
	"github.com/tutti-mpi/tutti/internal/diag/call"
)

// A blockName is a neighbor's index, among the sources if the block is written and else among the destinations.
type blockName struct {
	index   int
	written bool
}

// blocks yields those that hold anything, the written ones first.
func (p *plan) blocks(n *graph.Neighborhood) iter.Seq2[blockName, buffer] {
	return func(yield func(blockName, buffer) bool) {
		for i, source := range n.Sources {
			if b := p.receivedFrom(n, i); source.Rank != call.NoRank && b.size() > 0 && !yield(blockName{i, true}, b) {
				return
			}
		}
		for i, destination := range n.Destinations {
			if b := p.sentTo(n, i); destination.Rank != call.NoRank && b.size() > 0 && !yield(blockName{i, false}, b) {
				return
			}
		}
	}
}

// checkDenseBlocksApart holds the blocks of one side that have no gaps against those of the other.
func (p *plan) checkDenseBlocksApart(n *graph.Neighborhood) {
	type placed struct {
		datatype.Range
		blockName
	}
	all, memory := scratch.Of[placed](len(n.Sources) + len(n.Destinations))
	defer memory.Release()
	all = all[:0]
	for name, b := range p.blocks(n) {
		if b.isDense() {
			all = append(all, placed{b.span(), name})
		}
	}
	slices.SortFunc(all, func(a, b placed) int { return cmp.Compare(a.Lo, b.Lo) })
	var farthest [2]placed // of the blocks so far that are read, and of those that are written
	for _, b := range all {
		own, other := &farthest[number(b.written)], farthest[number(!b.written)]
		if b.Lo < other.Hi {
			panic(blocksOverlap(b.blockName, other.blockName))
		}
		if b.Hi > own.Hi {
			*own = b
		}
	}
}

// checkAllBlocksApart is exact for blocks with gaps too, and takes time for each byte.
func (p *plan) checkAllBlocksApart(n *graph.Neighborhood) {
	var written layout.Claims
	for name, b := range p.blocks(n) {
		if written.Take(b.memory()) {
			if !name.written {
				written.Drop(b.memory())
			}
			continue
		}
		for earlier, other := range p.blocks(n) {
			if other.mayOverlap(b) && shareBytes(other, b) {
				panic(blocksOverlap(earlier, name))
			}
		}
	}
}

// blocksOverlap is the mistake of two blocks, of which at least one is written.
func blocksOverlap(a, b blockName) *mistake {
	const inBytes = "In a call that ends in w, the displacements are in bytes."
	if !a.written {
		a, b = b, a
	}
	if b.written {
		return wrong(MPI_ERR_ARG, "the blocks of neighbors %d and %d overlap in recvbuf", a.index, b.index).
			advise("Give each element to one block. A corner of a halo belongs to its row or to its column. " + inBytes)
	}
	return wrong(MPI_ERR_BUFFER, "the block of recvbuf for neighbor %d overlaps the block of sendbuf for neighbor %d", a.index, b.index).
		advise("Receive into memory that the call does not send. " + inBytes)
}
