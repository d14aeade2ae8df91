package datatype

import (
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
	word := layout.Wildcard
	if !t.wild && t.Size > 0 {
		word = t.signature.Signature()
	} else if slices.Contains(t.names, "MPI_PACKED") {
		word |= layout.Packed
	}
	c := &Committed{Array: t.pattern.Array(t.Extent())}
	switch {
	case t.Size == 0:
		c.Element = layout.CType("bytes", 1, word)
	case t.Scalar != kernel.Invalid:
		c.Element = layout.CType(t.names[0], sizeOf(t.Scalar), word)
		c.Element.Scalar, c.Element.Rounds = t.Scalar, t.Scalar >= kernel.Float32
	default:
		c.Element = layout.CType("bytes of "+t.mixture(), 1, word)
		c.Element.Prefix = func(size int) layout.Signature {
			signature, _, _ := t.prefix(size)
			return signature.Signature()
		}
	}
	c.Image = sync.OnceValue(func() *Image { return t.image(c.Element) })
	c.Element.MakeAcross = func() *layout.Type { return c.Image().Element }
	return c
}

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
func (t *Type) prefix(size int) (signature layout.Sequence, count, left int) {
	if t.Size == 0 {
		return signature, 0, size
	}
	members := []member{{size/t.Size + 1, t}}
	for len(members) > 0 {
		m := members[0]
		n := min(m.count, size/m.Size)
		signature, count, size = signature.Then(m.signature.Repeat(n)), count+n*m.scalars, size-n*m.Size
		if members = members[1:]; n < m.count {
			members = m.members
		}
	}
	return signature, count, size
}

// SizeOfScalars undoes ScalarsIn.
func (t *Type) SizeOfScalars(count int) (size int) {
	if t.Size == 0 {
		return 0
	}
	for members := []member{{count/t.scalars + 1, t}}; len(members) > 0; {
		m := members[0]
		n := min(m.count, count/m.scalars)
		size, count = size+n*m.Size, count-n*m.scalars
		if members = members[1:]; n < m.count {
			members = m.members
		}
	}
	return size
}
