package binding

// This file reports a datatype that overlaps itself, where a call would write a byte twice
// because of that. To send with one is legal.

import (
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
)

// overlapsItself reports whether a message that fills b would write a byte twice.
func (b buffer) overlapsItself() bool {
	if b.t.dense {
		return false
	}
	_, found := b.core.SelfOverlap(b.size())
	return found
}

// writtenTwice is the mistake, if it is one, of writing so many bytes of data to b.
func (b buffer) writtenTwice(r *role, size int) *mistake {
	if o, found := b.core.SelfOverlap(min(size, b.size())); found {
		return b.explainSelfOverlap(r, o)
	}
	return nil
}

func (b buffer) explainSelfOverlap(r *role, o layout.SelfOverlap) *mistake {
	const onlySends = "Only a send may use a datatype that overlaps itself."
	if first, second := o.First/b.t.Size, o.Second/b.t.Size; first != second {
		return wrong(MPI_ERR_TYPE, "%s overlaps itself: elements %d and %d both lie at byte %d of %s, as its extent is %d and its data span %d bytes",
			r.datatype, first, second, o.Offset, r.buf, b.t.Extent(), b.t.Data.Len()).
			advise("The extent is the distance from one element to the next, and MPI_Type_create_resized takes it in bytes. Check it and the count. %s", onlySends)
	}
	return wrong(MPI_ERR_TYPE, "%s overlaps itself: bytes %d and %d of an element's data both lie at byte %d of %s", r.datatype, o.First, o.Second, o.Offset, r.buf).
		advise("Check its strides and displacements, which go from the start of a block. Those of MPI_Type_create_hvector, _hindexed and _struct are in bytes: use sizeof and offsetof. %s", onlySends)
}

// checkSelfOverlap checks the side that a collective writes.
func (p *plan) checkSelfOverlap(c *communicator) {
	if p.dst.parts != nil || p.dst.t != nil && p.dst.overlapsItself() {
		p.checkWrites(c)
	}
}

func (p *plan) checkWrites(c *communicator) {
	r := recvSide
	switch {
	case p.kind == call.Bcast && p.isRoot, p.inPlace && c.Size() == 1: // nothing is written
		return
	case p.kind == call.Bcast:
		r = broadcastInto
	case p.kernel != nil:
		r = result
	}
	if p.dst.parts == nil {
		p.dst.writtenTwice(r, p.dst.size()).raise()
	}
	// Blocks that follow each other are one array, whose elements may overlap across them.
	var array buffer
	for _, part := range p.dst.parts {
		switch {
		case part.size() == 0 || part.t.dense:
			continue
		case array.t == part.t && array.part(array.count, 0).address == part.address && part.count <= array.t.most-array.count:
			array.count += part.count
		default:
			array = part
		}
		array.writtenTwice(r, array.size()).raise()
	}
}
