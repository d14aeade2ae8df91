package twophase

import (
	"fmt"
	"iter"
	"math/bits"
	"slices"

	"github.com/tutti-mpi/tutti/internal/core/comm"
)

// An Overlap is a byte of the file that two ranks write.
type Overlap struct {
	Offset int
	Ranks  [2]int // which Write gives as the world numbers them
}

func (o *Overlap) Error() string {
	return fmt.Sprintf("ranks %d and %d both write byte %d", o.Ranks[0], o.Ranks[1], o.Offset)
}

// A coverage has a bit for each byte of a window, which is set if some rank writes that.
// Adding up the ranks' lengths would not do, as an overlap can hide a hole.
type coverage struct{ words []uint64 }

// mark makes c the coverage of a window of some size, and returns the first overlap that it meets, if any.
func (c *coverage) mark(pieces []comm.Piece, size int) (first *Overlap) {
	n := size/64 + 1 // so that the last bit is clear
	c.words = slices.Grow(c.words[:0], n)[:n]
	clear(c.words)
	for _, p := range pieces {
		for offset, length := range p.Place.Runs() {
			if twice := c.set(uint(offset), uint(offset+length)); twice >= 0 && first == nil {
				first = &Overlap{twice, [2]int{writerOf(pieces, twice), p.Peer}}
			}
		}
	}
	return first
}

// set sets a range of bits, and returns the first that was set before, or -1.
func (c *coverage) set(lo, hi uint) (twice int) {
	for twice = -1; lo < hi; lo = (lo | 63) + 1 {
		mask := ^uint64(0) << (lo % 64)
		if hi <= lo|63 {
			mask &= 1<<(hi%64) - 1
		}
		word := &c.words[lo/64]
		if *word&mask != 0 && twice < 0 {
			twice = int(lo&^63) + bits.TrailingZeros64(*word&mask)
		}
		*word |= mask
	}
	return twice
}

// writerOf is the first rank whose piece holds an offset.
func writerOf(pieces []comm.Piece, offset int) int {
	return pieces[slices.IndexFunc(pieces, func(p comm.Piece) bool { return p.Place.Before(offset) < p.Place.Before(offset+1) })].Peer
}

// runs yields the ranges of set bits.
func (c *coverage) runs() iter.Seq2[int, int] {
	return func(yield func(lo, hi int) bool) {
		for lo := c.find(0, 0); lo >= 0; {
			hi := c.find(lo, ^uint64(0))
			if !yield(lo, hi) {
				return
			}
			lo = c.find(hi, 0)
		}
	}
}

// find is the first bit from an index on that differs from those of skipped, or -1.
func (c *coverage) find(from int, skipped uint64) int {
	for i := from; i/64 < len(c.words); i = (i | 63) + 1 {
		if rest := (c.words[i/64] ^ skipped) >> (i % 64); rest != 0 {
			return i + bits.TrailingZeros64(rest)
		}
	}
	return -1
}
