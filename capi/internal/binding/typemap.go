package binding

// This file walks a datatype's type map, from the arguments of its constructors.

import (
	"iter"

	"github.com/tutti-mpi/tutti/internal/data/kernel"
)

// A block is length elements of a datatype, at an offset in bytes.
type block struct {
	offset, length int
	t              *dataType
}

// A placement is how freely a constructor or a call places blocks.
type placement uint8

// Only a list of displacements can reach from one object into another.
const (
	regular placement = iota
	byIndexes
	byAddresses
)

func (args contents) placement() (p placement) {
	switch args.combiner {
	case MPI_COMBINER_INDEXED, MPI_COMBINER_INDEXED_BLOCK:
		p = byIndexes
	case MPI_COMBINER_HVECTOR:
		if args.ints[0] == 2 { // the stride may be the distance between two variables
			p = byAddresses
		}
	case MPI_COMBINER_HINDEXED, MPI_COMBINER_HINDEXED_BLOCK, MPI_COMBINER_STRUCT:
		p = byAddresses
	}
	return p
}

// freest is the freest placement at any level of a datatype.
func (args contents) freest() placement {
	p := args.placement()
	for _, t := range args.types {
		p = max(p, t.placement)
	}
	return p
}

// isPredefined is also true of the datatypes of Fortran's kinds, which have no name.
func (t *dataType) isPredefined() bool {
	return t.contents.types == nil && t.contents.combiner != MPI_COMBINER_STRUCT
}

func (t *dataType) isScalar() bool { return t.isPredefined() && t.Pair == kernel.Invalid }

// blocks yields what one element of t, which is not a scalar, is made of.
func (t *dataType) blocks() iter.Seq[block] {
	args := t.contents
	return func(yield func(block) bool) {
		switch ints := args.ints; args.combiner {
		case MPI_COMBINER_NAMED:
			_ = yield(block{0, 1, t.value}) && yield(block{t.Data.Hi - t.index.Size, 1, t.index})
		case MPI_COMBINER_DUP, MPI_COMBINER_RESIZED:
			yield(block{0, 1, args.types[0]})
		case MPI_COMBINER_CONTIGUOUS:
			yield(block{0, ints[0], args.types[0]})
		case MPI_COMBINER_VECTOR:
			yieldStrided(yield, block{0, ints[1], args.types[0]}, ints[0], args.types[0].scaled(ints[2]))
		case MPI_COMBINER_HVECTOR:
			yieldStrided(yield, block{0, ints[1], args.types[0]}, ints[0], args.addresses[0])
		case MPI_COMBINER_SUBARRAY, MPI_COMBINER_DARRAY:
			args.yieldRows(yield)
		default:
			args.yieldListed(yield)
		}
	}
}

func yieldStrided(yield func(block) bool, b block, n, stride int) {
	for ; n > 0 && yield(b); n-- {
		b.offset += stride
	}
}

func (args contents) yieldListed(yield func(block) bool) {
	i := 0
	for b := range args.blocks() {
		if !yield(block{b.Offset, b.Length, args.types[min(i, len(args.types)-1)]}) {
			return
		}
		i++
	}
}

// runs yields the scalars of b, at offsets from its address.
func (b buffer) runs(yield func(block) bool) { block{0, b.count, b.t}.runs(yield) }

// runs yields the scalars of b in their order, as blocks of one scalar type. It reports
// whether yield asked for more.
func (b block) runs(yield func(block) bool) bool {
	switch {
	case b.length == 0 || b.t.Size == 0:
		return true
	case b.t.isScalar():
		return yield(b)
	}
	for i := range b.length {
		for inner := range b.t.blocks() {
			if inner.offset += b.offset + i*b.t.Extent(); !inner.runs(yield) {
				return false
			}
		}
	}
	return true
}
