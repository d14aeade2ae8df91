package comm

import (
	"cmp"
	"slices"

	"github.com/tutti-mpi/tutti/internal/core/collective"
	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/core/grid"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
	"github.com/tutti-mpi/tutti/internal/fault"
)

// Redistribute moves an array from the ranks' from boxes to their to boxes.
func (c *Comm) Redistribute(rec *call.Record, dst, src layout.Buffer, to, from *grid.Box) error {
	return c.runUnsized(rec, call.Redistribute, 0, func(s *engine.Schedule) *fault.Problem {
		if p := checkRedistribution(rec, dst, src, to, from); p != nil {
			return p
		}
		if c.strict {
			c.watch(s, to.Part(to.Region, dst, rec.Type.Size), src)
		}
		own := to.Shape
		if to.IsZero() {
			own = from.Shape
		}
		shape, same := c.commonValues(s, own)
		if !same {
			return c.explainDifference(s, describeShape(own), "All boxes must have one Shape, that of the whole array.")
		}
		tos, froms := c.allgatherRegions(s, len(shape), to.Region, from.Region)
		if s.Failed() {
			return nil
		}
		if p := froms.CheckTiling(shape, c.rank, "from box"); p != nil {
			return p
		}
		c.planner.On(s).Barrier() // each rank has checked only its share, and none may return with a wrong dst
		receives, sends := blocksOf(dst, to, &froms, rec.Type), blocksOf(src, from, &tos, rec.Type)
		c.exchanges(nil, sends)
		s.SetMode(engine.Rewritten)
		c.planner.On(s).AlltoallSparse(receives, sends)
		return nil
	})
}

func checkRedistribution(rec *call.Record, dst, src layout.Buffer, to, from *grid.Box) *fault.Problem {
	if p := cmp.Or(to.Check("to", rec.Type.Size), from.Check("from", rec.Type.Size)); p != nil {
		return p
	}
	const advice = "A slice holds exactly its box and that box's ghosts, with no gaps between rows. dst and to come first, as in copy.\n" +
		"A rank that has no part gives the zero Box and a nil slice."
	switch {
	case !to.IsZero() && !from.IsZero() && !slices.Equal(to.Shape, from.Shape):
		return fault.Found(fault.ErrArgument, "to has Shape %s, but from has %s", diagnose.List(to.Shape), diagnose.List(from.Shape)).
			Advise("Shape is that of the whole array, whose axes keep their order.")
	case count(rec, dst) != to.Stored():
		return fault.Found(fault.ErrCount, "dst has %s, but to.Len() is %d", elements(rec, dst), to.Stored()).Advise(advice)
	case count(rec, src) != from.Stored():
		return fault.Found(fault.ErrCount, "src has %s, but from.Len() is %d", elements(rec, src), from.Stored()).Advise(advice)
	case layout.Overlap(dst, src):
		return fault.Found(fault.ErrArgument, "dst and src overlap").Advise("Redistribute does not work in place. Give dst memory of its own.")
	}
	return nil
}

// describeShape is empty for that of the zero Box.
func describeShape(shape []int) string {
	if len(shape) == 0 {
		return ""
	}
	return "Shape " + diagnose.WholeList(shape)
}

// allgatherRegions gives every rank the two Regions of each.
func (c *Comm) allgatherRegions(s *engine.Schedule, axes int, to, from grid.Region) (tos, froms grid.Regions) {
	each := 2 * axes
	values := make([]int, 2*each*c.Size())
	own := values[2*each*c.rank:][:2*each]
	to.PutIn(own[:each])
	from.PutIn(own[each:])
	c.planner.On(s).Allgather(collective.Even(layout.Slice(values), layout.Slice(own).Len()), layout.Slice(own))
	s.Wait()
	tos = grid.Regions{Values: values, Ranks: c.Size(), Axes: axes, Stride: 2 * each}
	froms = tos
	froms.Values = values[each:]
	return tos, froms
}

// blocksOf is what a rank's box, which is stored in memory, shares with the Region of each rank.
func blocksOf(memory layout.Buffer, box *grid.Box, others *grid.Regions, element *layout.Type) []Block {
	blocks := make([]Block, 0, min(others.Ranks, 8))
	for rank := range others.Ranks {
		if other := others.Of(rank); box.Meets(other) {
			blocks = append(blocks, Block{Peer: rank, Buffer: box.Part(box.Intersection(other), memory, element.Size)})
		}
	}
	return blocks
}
