package rma

import (
	"iter"

	"github.com/tutti-mpi/tutti/internal/data/layout"
)

// A Place is the offsets of some bytes in a part. It is a layout.Pattern in four words, which the compiler keeps in
// registers. To copy a whole Pattern from call to call would take longer than a short access.
type Place struct {
	lo, hi, size int
	gapped       *layout.Pattern // whose Bounds are as far apart; nil if the bytes are one run
}

// Run is size contiguous bytes from an offset on.
func Run(offset, size int) Place { return Place{offset, offset + size, size, nil} }

// PlaceOf is the bytes of p.
func PlaceOf(p layout.Pattern) Place {
	lo, hi := p.Bounds()
	if p.Contiguous() {
		return Run(lo, hi-lo)
	}
	return Place{lo, hi, p.Len(), new(p)}
}

// Len is the number of bytes in p, without the gaps between them.
func (p Place) Len() int { return p.size }

func (p Place) isContiguous() bool { return p.gapped == nil }

func (p Place) shifted(by int) Place {
	p.lo, p.hi = p.lo+by, p.hi+by
	return p
}

func (p Place) pattern() layout.Pattern {
	if p.gapped == nil {
		return layout.Run(p.size).Shifted(p.lo)
	}
	lo, _ := p.gapped.Bounds()
	return p.gapped.Shifted(p.lo - lo)
}

// part is the bytes of the sequence from index lo up to hi.
func (p Place) part(lo, hi int) Place {
	switch {
	case hi-lo == p.size:
		return p
	case p.gapped == nil:
		return Run(p.lo+lo, hi-lo)
	}
	return PlaceOf(p.pattern().Part(lo, hi))
}

// runs yields the offset and the length of each run, in the order of the sequence.
func (p Place) runs() iter.Seq2[int, int] { return p.pattern().Runs() }

// in is the bytes of p in memory that reaches from its lowest to its highest.
func (p Place) in(memory []byte) layout.Buffer {
	if p.gapped == nil {
		return layout.Slice(memory)
	}
	return p.gapped.In(memory)
}
