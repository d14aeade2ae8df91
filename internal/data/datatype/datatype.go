// Package datatype is C's datatypes: their bounds, where their bytes lie, and
// which of them match.
package datatype

import (
	"slices"

	"github.com/tutti-mpi/tutti/internal/data/kernel"
	"github.com/tutti-mpi/tutti/internal/data/layout"
)

// Limit bounds sizes and displacements, so that no sum of a few overflows.
const Limit = 1 << 58

// A Range is the offsets from Lo up to Hi.
type Range struct{ Lo, Hi int }

// Len is the distance from Lo to Hi.
func (r Range) Len() int { return r.Hi - r.Lo }

// Shift is r at an offset.
func (r Range) Shift(by int) Range { return Range{r.Lo + by, r.Hi + by} }

// Join is the least Range that holds both.
func (r Range) Join(s Range) Range { return Range{min(r.Lo, s.Lo), max(r.Hi, s.Hi)} }

// Repeat is the least Range that holds count copies of r, at least one.
func (r Range) Repeat(count, stride int) Range { return r.Join(r.Shift((count - 1) * stride)) }

// A Type never changes. The functions that make one return nil if it would pass the Limit.
type Type struct {
	Size int
	// Bounds is what one element takes up in an array, and Data where its bytes are.
	Bounds, Data Range
	// Scalar is the type of its scalars, if they all have the same one. Pair is the type of
	// the value, if it consists of pairs of a value and an index. Otherwise each is Invalid.
	Scalar, Pair kernel.Scalar

	align int
	// These are set if that end of its Bounds was given, and so takes precedence in a struct.
	fixedLo, fixedHi bool

	wildcard bool // it holds a Byte, and so matches any other Type
	pattern  layout.Pattern

	members  []member // none for a scalar
	scalars  int
	sequence layout.Sequence
	names    []string // of its first few scalars
}

// A member is count copies of a Type, as a part of another Type's sequence of scalars.
type member struct {
	count int
	*Type
}

// Named is the datatype of one scalar.
func Named(name string, s kernel.Scalar) *Type {
	size := sizeOf(s)
	t := &Type{
		Size: size, Bounds: Range{0, size}, Data: Range{0, size}, Scalar: s,
		align: size, wildcard: s == Byte, pattern: layout.Run(size), scalars: 1, names: []string{name},
	}
	if IsComplex(s) {
		t.align /= 2
	}
	t.sequence = layout.Scalar(layout.ClassInC(s), size)
	return t
}

// PairOf is the datatype of a struct of a value and an index.
func PairOf(value, index *Type) *Type {
	t := Struct(slices.Values([]Block{{0, 1, value}, {max(value.Size, index.align), 1, index}}))
	switch t.Pair = value.Scalar; index.Scalar {
	case kernel.Float32:
		t.Pair = Float32Pair
	case kernel.Float64:
		t.Pair = Float64Pair
	}
	return t
}

// Marker is MPI_LB if lower is set, and otherwise MPI_UB. It holds no data, and fixes that bound of a struct.
func Marker(lower bool) *Type { return &Type{align: 1, fixedLo: lower, fixedHi: !lower} }

// ElementSize is that of the pairs or the scalars that t consists of, without gaps. It is 1 for a mixture.
func (t *Type) ElementSize() int {
	switch {
	case t.Pair != kernel.Invalid:
		return pairSize(t.Pair)
	case t.Scalar != kernel.Invalid:
		return sizeOf(t.Scalar)
	}
	return 1
}

// Pattern is where the bytes of one element lie.
func (t *Type) Pattern() layout.Pattern { return t.pattern }

// Extent is the distance from one element to the next.
func (t *Type) Extent() int { return t.Bounds.Len() }

// Within reports whether a product lies within the Limit.
func Within(a, b int) bool {
	product := float64(a) * float64(b)
	return -Limit <= product && product <= Limit
}

func (t *Type) limited() *Type {
	if max(t.Size, t.Bounds.Hi, -t.Bounds.Lo, t.Data.Hi, -t.Data.Lo) > Limit {
		return nil
	}
	return t
}

// Contiguous is count elements of t.
func (t *Type) Contiguous(count int) *Type { return t.Repeat(count, t.Extent()) }

// Repeat is count copies of t, stride bytes apart.
func (t *Type) Repeat(count, stride int) *Type {
	switch {
	case count == 0:
		return &Type{align: 1}
	case count == 1:
		return t
	case !Within(count, t.Size) || !Within(count, stride):
		return nil
	}
	r := *t
	r.Size, r.scalars, r.members = count*t.Size, count*t.scalars, []member{{count, t}}
	r.pattern, r.sequence = t.pattern.Repeat(count, stride), t.sequence.Repeat(count)
	if t.Size > 0 {
		r.Data = t.Data.Repeat(count, stride)
	}
	if t.hasBounds() {
		r.Bounds = t.Bounds.Repeat(count, stride)
	}
	return r.limited()
}

func (t *Type) hasBounds() bool { return t.Size > 0 || t.fixedLo || t.fixedHi }

// Resized is t with other bounds.
func (t *Type) Resized(lo, extent int) *Type {
	if !Within(lo, 1) || !Within(extent, 1) {
		return nil
	}
	r := *t
	r.Bounds, r.fixedLo, r.fixedHi = Range{lo, lo + extent}, true, true
	return &r
}
