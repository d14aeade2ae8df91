// Package collective holds the algorithms of the collective calls, one a file,
// and the table that chooses among them.
//
// They are written once, over the messages of an engine.Round, for any layout
// and any transport, and none relies on buffering. In their costs, p is the
// number of ranks, h that of hosts, k the most ranks on a host, and n the bytes of
// one rank's buffer or block. A round is a step in a chain of dependent messages.
package collective

import (
	"iter"

	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/data/group"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/data/scratch"
)

// A Team is one rank's part in the collectives of a communicator. Its methods
// run between the Round's Begin and End, on arguments that have been checked.
type Team struct {
	*engine.Round
	*Tuning
	group      *group.Group
	rank, size int
	order      order

	trees  memo[tree]
	climbs memo[climb]
	swaps  [2][]swap // by the order's key

	// Memory that calls reuse.
	shapes  [2]layout.Shape
	exposed *exposure
}

// NewTeam makes a rank's Team.
func NewTeam(round *engine.Round, g *group.Group, rank int, tuning *Tuning) Team {
	return Team{Round: round, Tuning: tuning, group: g, rank: rank, size: g.Size(), order: orderOf(g.Size())}
}

// Parts is a buffer for each rank. It goes by pointer, since copying one that was
// just made stalls the processor for a tenth of a small call.
type Parts struct {
	whole layout.Buffer
	each  int
	list  []layout.Buffer // nil if the parts are equal and fill whole
}

// Even is whole in parts of the given length.
func Even(whole layout.Buffer, each int) *Parts { return &Parts{whole: whole, each: each} }

// Listed is the given parts. Those of a dst are contiguous.
func Listed(list []layout.Buffer) *Parts { return &Parts{list: list} }

func (p *Parts) of(rank int) layout.Buffer {
	if p.list != nil {
		return p.list[rank]
	}
	return p.whole.Part(rank*p.each, (rank+1)*p.each)
}

func (p *Parts) bytes() int {
	total := p.whole.Len()
	for _, part := range p.list {
		total += part.Len()
	}
	return total
}

// joined is the parts of the ranks at(lo) to at(hi-1), as one buffer that lasts
// until shape is used again.
func (p *Parts) joined(shape *layout.Shape, lo, hi int, at func(int) int) layout.Buffer {
	if hi-lo == 1 {
		return p.of(at(lo))
	}
	consecutive := p.list == nil
	for i := lo + 1; i < hi && consecutive; i++ {
		consecutive = at(i) == at(i-1)+1
	}
	if consecutive {
		return p.whole.Part(at(lo)*p.each, (at(lo)+hi-lo)*p.each)
	}
	shape.Reset()
	for i := lo; i < hi; i++ {
		shape.Append(p.of(at(i)))
	}
	return shape.Buffer()
}

func itself(rank int) int { return rank }

// segments cuts a length into pieces of whole units, at least one. Working
// a segment at a time bounds scratch memory, and lets the steps of a tree overlap.
func (t *Team) segments(length, unit int) iter.Seq2[int, int] {
	return func(yield func(lo, hi int) bool) {
		step := length
		if length > t.Segment {
			step = max(1, t.Segment/unit) * unit
		}
		for lo := 0; yield(lo, min(lo+step, length)) && lo+step < length && !t.Failed(); {
			lo += step
		}
	}
}

// window is how many ranks one rank has messages under way with at once.
const window = 32

// pace waits after every window of ranks.
func (t *Team) pace(started int) {
	if started%window == window-1 {
		t.Wait()
	}
}

// settle waits for the messages that use some scratch memory, and gives it back.
func (t *Team) settle(spare *scratch.Block) {
	t.Wait()
	spare.Release()
}

// copyOwn puts this rank's own block in its place, unless it is there.
func (t *Team) copyOwn(dst, src layout.Buffer) {
	if !t.Failed() && !layout.Same(dst, src) {
		layout.Copy(dst, src)
	}
}

// after is the rank that many steps on, in a circle; steps is below size.
func (t *Team) after(rank, steps int) int {
	if rank += steps; rank >= t.size {
		rank -= t.size
	}
	return rank
}
