package binding

// This file holds the blocks of a collective that has some for only some ranks: the neighbors, or those of the remote
// group. Its two sides often lie in one array, as the cells and the ghost cells of a halo do.

import (
	"cmp"
	"iter"
	"slices"

	"github.com/tutti-mpi/tutti/internal/data/datatype"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/data/scratch"
	"github.com/tutti-mpi/tutti/internal/diag/call"
)

// partners are the peers that a rank receives from, and those that it sends to.
type partners struct{ sources, destinations peers }

// sentTo is the block for the destination with an index.
func (p *plan) sentTo(n partners, i int) buffer {
	if p.kind == call.NeighborAllgather || p.kind == call.NeighborAllgatherv || p.kind == call.Allgather || p.kind == call.Allgatherv {
		return p.src.buffer
	}
	return p.src.nth(i, n.destinations.count)
}

// receivedFrom is the block for the source with an index.
func (p *plan) receivedFrom(n partners, i int) buffer { return p.dst.nth(i, n.sources.count) }

// nth is one of the blocks of a side that has so many.
func (s *side) nth(i, blocks int) buffer {
	if s.parts != nil {
		return s.parts[i]
	}
	each := s.count / blocks
	return s.part(i*each, each)
}

// elements are the types of what a rank sends and receives. A side that is empty has that of the other.
func (p *plan) elements() (sent, received *layout.Type) {
	sent, received = commonElement(p.src.buffers()), commonElement(p.dst.buffers())
	switch {
	case p.src.bounds().Len() == 0:
		return received, received
	case p.dst.bounds().Len() == 0:
		return sent, sent
	}
	return sent, received
}

func (p *plan) checkBlocksApart(n partners) {
	if strict {
		p.checkAllBlocksApart(n)
	} else if meet(p.src.bounds(), p.dst.bounds()) {
		p.checkDenseBlocksApart(n)
	}
}

// A blockName is a peer's index, among the sources if the block is written and else among the destinations.
type blockName struct {
	index   int
	written bool
}

// blocks yields those that hold anything, the written ones first.
func (p *plan) blocks(n partners) iter.Seq2[blockName, buffer] {
	return func(yield func(blockName, buffer) bool) {
		for i := range n.sources.count {
			if b := p.receivedFrom(n, i); !n.sources.lacks(i) && b.size() > 0 && !yield(blockName{i, true}, b) {
				return
			}
		}
		for i := range n.destinations.count {
			if b := p.sentTo(n, i); !n.destinations.lacks(i) && b.size() > 0 && !yield(blockName{i, false}, b) {
				return
			}
		}
	}
}

// checkDenseBlocksApart holds the blocks of one side that have no gaps against those of the other.
func (p *plan) checkDenseBlocksApart(n partners) {
	type placed struct {
		datatype.Range
		blockName
	}
	all, memory := scratch.Of[placed](n.sources.count + n.destinations.count)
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
			panic(n.blocksOverlap(b.blockName, other.blockName))
		}
		if b.Hi > own.Hi {
			*own = b
		}
	}
}

// checkAllBlocksApart is exact for blocks with gaps too, and takes time for each byte.
func (p *plan) checkAllBlocksApart(n partners) {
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
				panic(n.blocksOverlap(earlier, name))
			}
		}
	}
}

// blocksOverlap is the mistake of two blocks, of which at least one is written.
func (n partners) blocksOverlap(a, b blockName) *mistake {
	const inBytes = "In a call that ends in w, the displacements are in bytes."
	if !a.written {
		a, b = b, a
	}
	if b.written {
		return wrong(MPI_ERR_ARG, "the blocks of %ss %d and %d overlap in recvbuf", n.sources.noun, a.index, b.index).
			advise("Give each element to one block. A corner of a halo belongs to its row or to its column. " + inBytes)
	}
	return wrong(MPI_ERR_BUFFER, "the block of recvbuf for %s %d overlaps the block of sendbuf for %[1]s %[3]d", n.sources.noun, a.index, b.index).
		advise("Receive into memory that the call does not send. " + inBytes)
}
