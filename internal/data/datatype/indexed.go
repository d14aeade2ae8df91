package datatype

import (
	"iter"
	"slices"

	"github.com/tutti-mpi/tutti/internal/data/kernel"
	"github.com/tutti-mpi/tutti/internal/data/layout"
)

// A Block is Length elements of a Type, at an offset in bytes.
type Block struct {
	Offset, Length int
	Type           *Type
}

// Indexed is the blocks in their order. There may be millions, so it goes through them
// twice, first to count them: it allocates nothing for a block but what the Type keeps.
func Indexed(blocks iter.Seq[Block]) *Type {
	count, members := countBlocks(blocks)
	t := &Type{align: 1, members: make([]member, 0, members)}
	var pattern layout.PatternBuilder
	pattern.Grow(count)
	parts := contiguousTypes{}
	for b := range blocks {
		part := parts.of(member{b.Length, b.Type})
		if part == nil || part.hasBounds() && !Within(b.Offset, 1) || t.Size > Limit {
			return nil
		}
		t.addBounds(b.Offset, part)
		if part.Size > 0 {
			t.addData(b.Offset, part)
			t.addMember(member{b.Length, b.Type})
			pattern.Append(b.Offset, part.pattern)
		}
	}
	t.pattern = pattern.Pattern()
	return t.limited()
}

// Struct is Indexed, with the padding at the end that a C compiler gives it.
func Struct(blocks iter.Seq[Block]) *Type {
	t := Indexed(blocks)
	if t != nil && !t.fixedHi {
		t.Bounds.Hi += -t.Extent() & (t.align - 1)
	}
	return t
}

// countBlocks is the number of blocks that hold data, and of the members that these make.
func countBlocks(blocks iter.Seq[Block]) (count, members int) {
	var last *Type
	for b := range blocks {
		if b.Length > 0 && b.Type.Size > 0 {
			if count++; b.Type != last {
				members, last = members+1, b.Type
			}
		}
	}
	return count, members
}

// contiguousTypes caches the results of Contiguous, so that equal blocks share one.
type contiguousTypes map[member]*Type

// mostContiguousTypes bounds the cache, in case few blocks are equal.
const mostContiguousTypes = 4096

func (known contiguousTypes) of(m member) *Type {
	if m.count == 1 {
		return m.Type
	}
	t, found := known[m]
	if !found {
		if len(known) == mostContiguousTypes {
			clear(known)
		}
		t = m.Contiguous(m.count)
		known[m] = t
	}
	return t
}

func (t *Type) addBounds(offset int, part *Type) {
	if !part.hasBounds() {
		return
	}
	bounds := part.Bounds.Shift(offset)
	if !t.hasBounds() {
		t.Bounds = bounds
	}
	joined := t.Bounds.Join(bounds)
	t.Bounds.Lo = chooseBound(t.Bounds.Lo, bounds.Lo, joined.Lo, t.fixedLo, part.fixedLo)
	t.Bounds.Hi = chooseBound(t.Bounds.Hi, bounds.Hi, joined.Hi, t.fixedHi, part.fixedHi)
	t.fixedLo, t.fixedHi = t.fixedLo || part.fixedLo, t.fixedHi || part.fixedHi
}

// chooseBound is the outer of two bounds, unless only one of them is fixed.
func chooseBound(a, b, outer int, aIsFixed, bIsFixed bool) int {
	switch {
	case aIsFixed == bIsFixed:
		return outer
	case aIsFixed:
		return a
	}
	return b
}

func (t *Type) addData(offset int, part *Type) {
	data := part.Data.Shift(offset)
	if t.Size == 0 {
		t.Data, t.Scalar, t.Pair = data, part.Scalar, part.Pair
	}
	if t.Scalar != part.Scalar {
		t.Scalar = kernel.Invalid
	}
	if t.Pair != part.Pair {
		t.Pair = kernel.Invalid
	}
	t.Size, t.Data, t.scalars = t.Size+part.Size, t.Data.Join(data), t.scalars+part.scalars
	t.align, t.wildcard = max(t.align, part.align), t.wildcard || part.wildcard
	t.sequence = t.sequence.Then(part.sequence)
}

// mostNames is the number of scalar types that a report names.
const mostNames = 4

func (t *Type) addMember(m member) {
	if last := len(t.members) - 1; last >= 0 && t.members[last].Type == m.Type {
		t.members[last].count += m.count
		return
	}
	t.members = append(t.members, m)
	t.names = slices.Compact(append(t.names, m.names...))
	t.names = t.names[:min(len(t.names), mostNames+1)]
}
