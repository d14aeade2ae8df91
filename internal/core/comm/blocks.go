package comm

import (
	"cmp"
	"math"
	"slices"

	"github.com/tutti-mpi/tutti/internal/core/collective"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/data/scratch"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
	"github.com/tutti-mpi/tutti/internal/fault"
)

// Blocks says which elements of a buffer are each rank's. With nil Displs the
// blocks follow one another.
type Blocks struct{ Counts, Displs []int }

// A blockArgument is a buffer with its Blocks, and their names for messages.
type blockArgument struct {
	Blocks
	buffer                 layout.Buffer
	bufferName, blocksName string
}

// parts is for a b that has been checked.
func (b *blockArgument) parts(rec *call.Record) *collective.Parts {
	return collective.Blocks(b.buffer, rec.Type.Size, b.Counts, b.Displs)
}

// checkRead checks that there is a block for each rank, inside the buffer.
func (c *Comm) checkRead(rec *call.Record, b *blockArgument) *fault.Problem {
	if len(b.Counts) != c.Size() {
		return c.miscounted(b, "Counts", b.Counts)
	}
	if b.Displs != nil && len(b.Displs) != c.Size() {
		return c.miscounted(b, "Displs", b.Displs)
	}
	length, start := count(rec, b.buffer), 0
	for rank, n := range b.Counts {
		if b.Displs != nil {
			start = b.Displs[rank]
		}
		if n != 0 && (n < 0 || start < 0 || start > length-n) {
			return b.outside(rank, start, length)
		}
		start += n
	}
	return nil
}

// checkWritten is checkRead for blocks that must not overlap.
func (c *Comm) checkWritten(rec *call.Record, b *blockArgument) *fault.Problem {
	if p := c.checkRead(rec, b); p != nil || b.inOrder() {
		return p
	}
	first, second, found := c.collision(b.parts(rec), nil)
	if !found {
		return nil
	}
	i, j := min(first.rank, second.rank), max(first.rank, second.rank)
	return b.advise(fault.Found(fault.ErrArgument, "the blocks of ranks %d and %d overlap: %[3]s[%[4]d:%[5]d] and %[3]s[%[6]d:%[7]d]",
		i, j, b.bufferName, b.Displs[i], b.Displs[i]+b.Counts[i], b.Displs[j], b.Displs[j]+b.Counts[j]), count(rec, b.buffer))
}

// inOrder reports whether each block lies wholly above, or wholly below, all earlier ones.
// Most do, and then it takes no sorting to see that they do not overlap.
func (b Blocks) inOrder() bool {
	lo, hi := math.MaxInt, 0
	for rank, start := range b.Displs {
		if end := start + b.Counts[rank]; start < end {
			if start < hi && end > lo {
				return false
			}
			lo, hi = min(lo, start), max(hi, end)
		}
	}
	return true
}

func (c *Comm) miscounted(b *blockArgument, field string, values []int) *fault.Problem {
	return fault.Found(fault.ErrArgument, "%s.%s has %s, but the communicator has %s",
		b.blocksName, field, diagnose.Plural(len(values), "element"), diagnose.Plural(c.Size(), "rank")).
		Advise("Give one for each rank, 0 for a rank that has no share. mpi.Divide makes even blocks.")
}

func (b *blockArgument) outside(rank, start, length int) *fault.Problem {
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
func (b *blockArgument) advise(p *fault.Problem, length int) *fault.Problem {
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

// collision finds two ranks whose parts share an element that is written. read may be nil.
func (c *Comm) collision(written, read *collective.Parts) (first, second ownedExtent, found bool) {
	all := func(yield func(ownedExtent) bool) {
		for _, parts := range []*collective.Parts{written, read} {
			for rank := 0; parts != nil && rank < c.Size(); rank++ {
				if part := parts.Of(rank); part.Len() > 0 && !yield(ownedExtent{part.Extent(), rank, parts == written}) {
					return
				}
			}
		}
	}
	n := 0
	for range all {
		n++
	}
	extents, block := scratch.Of[ownedExtent](n)
	defer block.Release()
	extents = extents[:0]
	for e := range all {
		extents = append(extents, e)
	}
	slices.SortFunc(extents, func(a, b ownedExtent) int { return cmp.Compare(a.Lo, b.Lo) })
	var farthest, farthestWritten ownedExtent
	for _, e := range extents {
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

// checkOwn checks this rank's own slice against the blocks of the whole.
func (c *Comm) checkOwn(rec *call.Record, whole *blockArgument, own layout.Buffer, names sides) *fault.Problem {
	if mine := whole.Counts[c.rank]; mine*rec.Type.Size != own.Len() {
		return fault.Found(fault.ErrCount, "%s has %s, but rank %d's block has %d", names.own, elements(rec, own), c.rank, mine).
			Advise("Each rank's own slice must be exactly as long as its block, blocks.Counts[rank].")
	}
	if !layout.Overlap(own, whole.buffer) {
		return nil
	}
	if parts := whole.parts(rec); !layout.Same(own, parts.Of(c.rank)) {
		for rank := range c.Size() {
			if layout.Overlap(own, parts.Of(rank)) {
				return names.overlap(c.rank)
			}
		}
	}
	return nil
}

// checkExchange checks the two sides of an Alltoallv against each other.
func (c *Comm) checkExchange(rec *call.Record, dst, src *blockArgument) *fault.Problem {
	if sent, wanted := src.Counts[c.rank], dst.Counts[c.rank]; sent != wanted {
		return fault.Found(fault.ErrCount, "rank %d sends itself %s, but expects %d", c.rank, diagnose.Plural(sent, "element"), wanted).
			Advise("Rank i's srcBlocks.Counts[j] must equal rank j's dstBlocks.Counts[i], also where i is j.")
	}
	return c.checkExchangeApart(rec, dst, src)
}

// checkExchangeApart lets the two sides of an Alltoallv be the same blocks, or share no element.
func (c *Comm) checkExchangeApart(rec *call.Record, dst, src *blockArgument) *fault.Problem {
	if !layout.Overlap(dst.buffer, src.buffer) {
		return nil
	}
	to, from, inPlace := dst.parts(rec), src.parts(rec), true
	for rank := range c.Size() {
		inPlace = inPlace && layout.Same(to.Of(rank), from.Of(rank))
	}
	if inPlace {
		return nil
	}
	if written, read, found := c.collision(to, from); found {
		return diagnose.BlocksOverlap(written.rank, read.rank)
	}
	return nil
}
