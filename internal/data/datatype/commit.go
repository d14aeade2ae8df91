package datatype

import (
	"math"
	"slices"
	"strings"
	"sync"

	"github.com/tutti-mpi/tutti/internal/data/kernel"
	"github.com/tutti-mpi/tutti/internal/data/layout"
)

// A Committed is a Type as the core sees it.
type Committed struct {
	layout.Array
	Element *layout.Type
	// Image is made on first use, as few jobs have Go ranks too.
	Image func() *Image
}

// Commit readies t for use in calls.
func (t *Type) Commit() *Committed {
	signature := layout.Wildcard
	if !t.wildcard && t.Size > 0 {
		signature = t.sequence.Signature()
	} else if slices.Contains(t.names, "MPI_PACKED") {
		signature |= layout.Packed
	}
	c := &Committed{Array: t.pattern.Array(t.Extent())}
	switch {
	case t.Size == 0:
		c.Element = layout.CType("bytes", 1, signature)
	case t.Scalar != kernel.Invalid:
		c.Element = layout.CType(t.names[0], sizeOf(t.Scalar), signature)
		c.Element.Scalar, c.Element.Rounds = t.Scalar, IsFloating(t.Scalar)
	default:
		c.Element = layout.CType("bytes of "+t.mixture(), 1, signature)
		c.Element.Prefix = func(size int) layout.Signature {
			sequence, _, _ := t.prefix(size)
			return sequence.Signature()
		}
	}
	c.Image = sync.OnceValue(func() *Image { return t.image(c.Element) })
	c.Element.MakeAcross = func() *layout.Type { return c.Image().Element }
	return c
}

// mixture names the first few scalar types of t, for reports.
func (t *Type) mixture() string {
	names := slices.Clone(t.names)
	if len(names) > mostNames {
		names[mostNames] = "…"
	}
	return "{" + strings.Join(names, ", ") + "}"
}

// ScalarsIn is the number of scalars in the first size bytes of an array of t,
// and reports whether these end with a scalar.
func (t *Type) ScalarsIn(size int) (count int, whole bool) {
	_, count, left := t.prefix(size)
	return count, left == 0
}

// prefix is the scalars that fit in size bytes of an array of t, and the bytes left.
func (t *Type) prefix(size int) (sequence layout.Sequence, count, left int) {
	if t.Size == 0 {
		return sequence, 0, size
	}
	members := []member{{math.MaxInt, t}}
	for len(members) > 0 {
		m := members[0]
		n := min(m.count, size/m.Size)
		sequence, count, size = sequence.Then(m.sequence.Repeat(n)), count+n*m.scalars, size-n*m.Size
		if members = members[1:]; n < m.count {
			members = m.members
		}
	}
	return sequence, count, size
}

// SizeOfScalars undoes ScalarsIn.
func (t *Type) SizeOfScalars(count int) (size int) {
	if t.Size == 0 {
		return 0
	}
	for members := []member{{math.MaxInt, t}}; len(members) > 0; {
		m := members[0]
		n := min(m.count, count/m.scalars)
		size, count = size+n*m.Size, count-n*m.scalars
		if members = members[1:]; n < m.count {
			members = m.members
		}
	}
	return size
}
