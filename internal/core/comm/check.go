package comm

import (
	"cmp"
	"fmt"
	"math"

	"github.com/tutti-mpi/tutti/internal/data/kernel"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
	"github.com/tutti-mpi/tutti/internal/fault"
)

// count is the elements in a buffer. A type of size zero is refused later.
func count(rec *call.Record, b layout.Buffer) int { return rec.Type.Count(b.Len()) }

func elements(rec *call.Record, b layout.Buffer) string {
	return diagnose.Plural(count(rec, b), "element")
}

func (c *Comm) has(rank int) bool { return uint(rank) < uint(c.Size()) }

func (c *Comm) hasPeer(rank int) bool { return uint(rank) < uint(c.remote.size) }

func (c *Comm) outOfRange(argument string, rank int) *fault.Problem {
	ranks := fmt.Sprintf("ranks are 0 to %d", c.Size()-1)
	if c.Size() == 1 {
		ranks = "only rank is 0"
	}
	return fault.Found(fault.ErrArgument, "%s is %s, but the communicator's %s", argument, special(rank), ranks)
}

func special(n int) string {
	switch n {
	case call.AnySource:
		return "AnySource"
	case call.AnyTag:
		return "AnyTag"
	case call.NoRank:
		return "NoRank"
	}
	return fmt.Sprint(n)
}

func (c *Comm) badRoot(root int) *fault.Problem {
	return c.outOfRange("root", root).Advise("The root is one of the communicator's ranks, the same on all of them.")
}

// checkEnvelope checks a send, a receive or a probe.
func (c *Comm) checkEnvelope(rec *call.Record) *fault.Problem {
	sends := rec.Kind == call.Send
	switch {
	case rec.Type.Problem != nil:
		return rec.Type.Problem
	case !c.hasPeer(rec.Peer) && rec.Peer != call.NoRank && (sends || rec.Peer != call.AnySource):
		return c.badPeer(rec)
	case (rec.Tag < 0 || rec.Tag > math.MaxInt32) && (sends || rec.Tag != call.AnyTag):
		return fault.Found(fault.ErrArgument, "the tag is %s", special(rec.Tag)).
			Advise("A tag is from 0 to %d. Only a receive or a probe may give AnyTag.", math.MaxInt32)
	}
	return nil
}

func (c *Comm) badPeer(rec *call.Record) *fault.Problem {
	argument := "from"
	if rec.Kind == call.Send {
		argument = "to"
	}
	p := c.outOfRange(argument, rec.Peer)
	switch rec.Peer {
	case call.AnySource:
		return p.Advise("A message goes to one rank. To reach them all, use Bcast.")
	case call.AnyTag:
		return p.Advise("The rank comes before the tag.")
	}
	if c.Size() == 1 && rec.Peer > 0 {
		return p.Advise("Start the job with more ranks, by TUTTI_RANKS or tutti run -n. Where a rank has no neighbour, give NoRank.")
	}
	return p.Advise("At the end of a line of ranks, give NoRank; in a ring, wrap with (rank+Size)%%Size. Cart's Shift does either.")
}

func checkOp(k *kernel.Kernel) *fault.Problem {
	if k != nil {
		return nil
	}
	return fault.Found(fault.ErrArgument, "the Op is nil").Advise("Give a built-in Op such as mpi.Sum, or one that NewOp made of a function.")
}

func checkWritable(b layout.Buffer) *fault.Problem {
	if !b.Repeats() {
		return nil
	}
	return fault.Found(fault.ErrArgument, "the view holds an element twice, so it cannot be written to").
		Advise("Give a stride of at least the length, rows that do not overlap, or indexes that differ.")
}

// checkApart allows dst and src to be the same, or to share nothing. dst is
// contiguous unless it is src.
func checkApart(dst, src layout.Buffer) *fault.Problem {
	if !layout.PartlyOverlap(dst, src) {
		return nil
	}
	return fault.Found(fault.ErrArgument, "dst and src overlap, but are not the same slice").
		Advise("To work in place, pass the same slice twice. Otherwise give dst memory of its own.")
}

// sides names the buffers of a call in which one holds every rank's block.
type sides struct{ whole, own string }

var (
	scattering = sides{whole: "src", own: "dst"}
	gathering  = sides{whole: "dst", own: "src"}
)

func (names sides) overlap(rank int) *fault.Problem {
	return fault.Found(fault.ErrArgument, "%s overlaps %s, but is not rank %d's own block of it", names.own, names.whole, rank).
		Advise("To work in place, pass exactly that block as %s. Otherwise give it memory of its own.", names.own)
}

// checkEven checks a buffer of equal blocks against this rank's own.
func (c *Comm) checkEven(rec *call.Record, whole, own layout.Buffer, names sides) *fault.Problem {
	n := own.Len()
	if whole.Len() != n*c.Size() {
		return c.uneven(rec, whole, own, names)
	}
	if layout.Overlap(own, whole) && !layout.Same(own, whole.Part(c.rank*n, (c.rank+1)*n)) {
		return names.overlap(c.rank)
	}
	return nil
}

func (c *Comm) uneven(rec *call.Record, whole, own layout.Buffer, names sides) *fault.Problem {
	total, ranks := count(rec, whole), diagnose.Plural(c.Size(), "rank")
	switch {
	case own.Len() == whole.Len()*c.Size():
		return fault.Found(fault.ErrCount, "%s has %s, and %s has as many for each of %s", names.whole, elements(rec, whole), names.own, ranks).
			Advise("They seem to be swapped: dst comes first, as in copy. It is %s that holds every rank's block.", names.whole)
	case names == gathering:
		p := fault.Found(fault.ErrCount, "dst has %s, but %s with %d each give %d", elements(rec, whole), ranks, count(rec, own), count(rec, own)*c.Size())
		return p.Advise("Make dst Size times as long as src. For blocks of different lengths, use %[1]vv or %[1]vSlices.", rec.Kind)
	case total == 0:
		return fault.Found(fault.ErrCount, "src is empty, but dst has %s", elements(rec, own)).
			Advise("On the root, src holds every rank's block: make it Size times as long as dst, here %d.", count(rec, own)*c.Size())
	case total%c.Size() != 0:
		return fault.Found(fault.ErrCount, "src has %s, which do not divide among %s", elements(rec, whole), ranks).
			Advise("Share them out with mpi.Divide(%d, %d), and use %vv.", total, c.Size(), rec.Kind)
	}
	return fault.Found(fault.ErrCount, "src has %s, which is %d for each of %s, but dst has %d", elements(rec, whole), total/c.Size(), ranks, count(rec, own)).
		Advise("dst holds one rank's block: make it len(src)/Size long, here %d.", total/c.Size())
}

// checkAlike checks a dst that has an element for each of src.
func checkAlike(rec *call.Record, dst, src layout.Buffer) *fault.Problem {
	if dst.Len() == src.Len() && dst.Contiguous() && src.Contiguous() && (dst == src || !dst.Extent().Meets(src.Extent())) {
		return nil
	}
	if dst.Len() != src.Len() {
		return fault.Found(fault.ErrCount, "dst has %s, but src has %d", elements(rec, dst), count(rec, src)).
			Advise("Make dst as long as src. Note that dst comes first, as in copy.")
	}
	return cmp.Or(checkWritable(dst), checkApart(dst, src))
}
