package comm

import (
	"cmp"
	"slices"

	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
	"github.com/tutti-mpi/tutti/internal/fault"
)

// Blocks says which elements of a buffer are each rank's. With nil Displs the
// blocks follow one another.
type Blocks struct{ Counts, Displs []int }

// A blocked is a buffer with its Blocks, and their names for messages.
type blocked struct {
	Blocks
	buffer                 layout.Buffer
	bufferName, blocksName string
}

// cut checks b, and stores each rank's part in the given one of c's lists.
func (c *Comm) cut(rec *call.Record, b *blocked, list int) ([]layout.Buffer, *fault.Problem) {
	if len(b.Counts) != c.Size() {
		return nil, c.miscounted(b, "Counts", b.Counts)
	}
	if b.Displs != nil && len(b.Displs) != c.Size() {
		return nil, c.miscounted(b, "Displs", b.Displs)
	}
	size, length, start := rec.Type.Size, count(rec, b.buffer), 0
	for rank, n := range b.Counts {
		if b.Displs != nil {
			start = b.Displs[rank]
		}
		var part layout.Buffer
		if n != 0 {
			if n < 0 || start < 0 || start > length-n {
				return nil, b.outside(rank, start, length)
			}
			part = b.buffer.Part(start*size, (start+n)*size)
		}
		c.parts[list], start = append(c.parts[list], part), start+n
	}
	return c.parts[list], nil
}

func (c *Comm) miscounted(b *blocked, field string, values []int) *fault.Problem {
	return fault.Found(fault.ErrArgument, "%s.%s has %s, but the communicator has %s",
		b.blocksName, field, diagnose.Plural(len(values), "element"), diagnose.Plural(c.Size(), "rank")).
		Advise("Give one for each rank, 0 for a rank that has no share. mpi.Divide makes even blocks.")
}

func (b *blocked) outside(rank, start, length int) *fault.Problem {
	switch n := b.Counts[rank]; {
	case n < 0:
		return fault.Found(fault.ErrArgument, "%s.Counts[%d] is %d", b.blocksName, rank, n).Advise("A count cannot be negative.")
	case start < 0:
		return fault.Found(fault.ErrArgument, "%s.Displs[%d] is %d", b.blocksName, rank, start).Advise("A block must lie inside %s.", b.bufferName)
	default:
		return b.advise(fault.Found(fault.ErrArgument, "rank %d's block ends at %d, but %s has %s",
			rank, uint(start)+uint(n), b.bufferName, diagnose.Plural(length, "element")), length)
	}
}

// advise offers the packed displacements, if the blocks would fit that way.
func (b *blocked) advise(p *fault.Problem, length int) *fault.Problem {
	packed, total := make([]int, len(b.Counts)), 0
	for rank, n := range b.Counts {
		if n < 0 || n > length-total {
			return p.Advise("The counts %s add up to more than that. Counts and Displs are in elements, not bytes.", diagnose.List(b.Counts))
		}
		packed[rank], total = total, total+n
	}
	return p.Advise("Packed, the displs are %s; nil Displs means just that.", diagnose.List(packed))
}

type ownedExtent struct {
	layout.Extent
	rank    int
	written bool
}

// collision finds two ranks whose parts share an element that is written.
func (c *Comm) collision(written, read []layout.Buffer) (first, second ownedExtent, found bool) {
	c.extents = c.extents[:0]
	for i, parts := range [][]layout.Buffer{written, read} {
		for rank, part := range parts {
			if part.Len() > 0 {
				c.extents = append(c.extents, ownedExtent{part.Extent(), rank, i == 0})
			}
		}
	}
	slices.SortFunc(c.extents, func(a, b ownedExtent) int { return cmp.Compare(a.Lo, b.Lo) })
	var farthest, farthestWritten ownedExtent
	for _, e := range c.extents {
		if e.Lo < farthestWritten.Hi {
			return farthestWritten, e, true
		}
		if e.written && e.Lo < farthest.Hi {
			return e, farthest, true
		}
		if e.Hi > farthest.Hi {
			farthest = e
		}
		if e.written {
			farthestWritten = e
		}
	}
	return first, second, false
}

// cutWritten is cut for blocks that must not overlap.
func (c *Comm) cutWritten(rec *call.Record, b *blocked, list int) ([]layout.Buffer, *fault.Problem) {
	parts, p := c.cut(rec, b, list)
	if p != nil || b.Displs == nil {
		return parts, p
	}
	first, second, found := c.collision(parts, nil)
	if !found {
		return parts, nil
	}
	i, j := min(first.rank, second.rank), max(first.rank, second.rank)
	return nil, b.advise(fault.Found(fault.ErrArgument, "the blocks of ranks %d and %d overlap: %[3]s[%[4]d:%[5]d] and %[3]s[%[6]d:%[7]d]",
		i, j, b.bufferName, b.Displs[i], b.Displs[i]+b.Counts[i], b.Displs[j], b.Displs[j]+b.Counts[j]), count(rec, b.buffer))
}

// checkOwn checks this rank's own slice against the parts of the whole.
func (c *Comm) checkOwn(rec *call.Record, whole layout.Buffer, parts []layout.Buffer, own layout.Buffer, names pair) *fault.Problem {
	if mine := parts[c.rank]; mine.Len() != own.Len() {
		return fault.Found(fault.ErrCount, "%s has %s, but rank %d's block has %d", names.own, elements(rec, own), c.rank, count(rec, mine)).
			Advise("Each rank's own slice must be exactly as long as its block, blocks.Counts[rank].")
	}
	if layout.Overlap(own, whole) && !layout.Same(own, parts[c.rank]) &&
		slices.ContainsFunc(parts, func(part layout.Buffer) bool { return layout.Overlap(own, part) }) {
		return names.overlap(c.rank)
	}
	return nil
}
