package comm

import (
	"cmp"
	"slices"

	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/core/grid"
	"github.com/tutti-mpi/tutti/internal/data/group"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/data/scratch"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
	"github.com/tutti-mpi/tutti/internal/fault"
)

func (c *Comm) open(rec *call.Record, id uint64, g *group.Group, rank int) *Comm {
	context := c.context.Engine().Open(id, g, rank, rec)
	context.Trace = c.Trace().Derive(id, g, false)
	return newComm(c.job, context, g, rank)
}

// subset opens the communicator of some of c's ranks, this one among them.
func (c *Comm) subset(rec *call.Record, id uint64, ranks []int32) *Comm {
	g := c.job.Groups.Get(id, func() *group.Group { return c.group.Subset(ranks) })
	return c.open(rec, id, g, slices.Index(ranks, int32(c.rank)))
}

// Dup is a communicator of the same ranks.
func (c *Comm) Dup(rec *call.Record) (*Comm, error) {
	rec.Kind = call.Dup
	var id uint64
	if err := c.meet(rec, func() { id = c.team.Offspring(0) }); err != nil {
		return nil, err
	}
	return c.open(rec, id, c.group, c.rank), nil
}

// Start runs body in the background, as request r, on a duplicate of c.
func (c *Comm) Start(r *engine.Request, rec *call.Record, body func(*Comm) error) {
	rec.Kind = call.Start
	if c == nil || body == nil {
		r.Refused(c.Refuse(rec, fault.Found(fault.ErrArgument, "the body is nil").Advise("Give Start the function to run.")))
		return
	}
	span := c.Trace().Begin(rec)
	c.team.Start(r, rec, func(private *engine.Context) error {
		private.Trace = c.Trace().Derive(private.ID(), c.group, true)
		return body(newComm(c.job, private, c.group, c.rank))
	})
	span.End()
}

// A wish is what a rank gives to Split, and a seat is where in the sorted ranks
// its new communicator lies.
type (
	wish struct{ color, key int }
	seat struct{ lo, hi int32 }
)

// Split groups the ranks by color, in the order of their keys. Rank 0 sorts them
// for all.
func (c *Comm) Split(rec *call.Record, color, key int) (*Comm, error) {
	if c == nil {
		return nil, onNil(rec)
	}
	rec.Kind = call.Split
	sorted, block := scratch.Of[int32](c.Size())
	defer block.Release()
	var id uint64
	mine := make([]seat, 1)
	err := c.run(rec, func() *fault.Problem {
		id = c.team.Offspring(color)
		var wishes []wish
		if c.rank == 0 {
			wishes = make([]wish, c.Size())
		}
		c.team.Gather(layout.Slice(wishes), layout.Slice([]wish{{color, key}}), 0)
		c.team.Scatter(layout.Slice(mine), layout.Slice(seatsFor(wishes, sorted)), 0)
		c.team.Bcast(layout.Slice(sorted), 0)
		return nil
	})
	if err != nil || color < 0 {
		return nil, err
	}
	return c.subset(rec, id, sorted[mine[0].lo:mine[0].hi]), nil
}

// seatsFor sorts as many ranks as there are wishes.
func seatsFor(wishes []wish, sorted []int32) []seat {
	sorted = sorted[:len(wishes)]
	for rank := range sorted {
		sorted[rank] = int32(rank)
	}
	slices.SortFunc(sorted, func(a, b int32) int {
		return cmp.Or(cmp.Compare(wishes[a].color, wishes[b].color), cmp.Compare(wishes[a].key, wishes[b].key), cmp.Compare(a, b))
	})
	seats := make([]seat, len(wishes))
	for lo, hi := 0, 0; lo < len(sorted); lo = hi {
		for hi < len(sorted) && wishes[sorted[hi]].color == wishes[sorted[lo]].color {
			hi++
		}
		for _, rank := range sorted[lo:hi] {
			seats[rank] = seat{int32(lo), int32(hi)}
		}
	}
	return seats
}

// SplitByHost groups the ranks that share a machine.
func (c *Comm) SplitByHost(rec *call.Record) (*Comm, error) {
	rec.Kind = call.SplitByHost
	var id uint64
	if err := c.meet(rec, func() { id = c.team.Offspring(c.group.Host(c.rank)) }); err != nil {
		return nil, err
	}
	if c.group.Hosts() == 1 {
		return c.open(rec, id, c.group, c.rank), nil
	}
	var ranks []int32
	for place, end := c.group.Span(c.group.Host(c.rank)); place < end; place++ {
		ranks = append(ranks, int32(c.group.At(place)))
	}
	return c.subset(rec, id, ranks), nil
}

// Cart is Dup, for ranks that agree on a grid.
func (c *Comm) Cart(rec *call.Record, dims []int, periodic []bool) (*Comm, *grid.Grid, error) {
	if c == nil {
		return nil, nil, onNil(rec)
	}
	g, p := grid.New(c.Size(), dims, periodic)
	if p != nil {
		return nil, nil, c.Refuse(rec, p)
	}
	var wrapping []int
	for axis, wraps := range g.Periodic {
		if wraps {
			wrapping = append(wrapping, axis)
		}
	}
	rec.Kind, rec.Agreed = call.Cart, call.Digest(call.Digest(0, g.Dims...), wrapping...)
	var id uint64
	if err := c.meet(rec, func() {
		id = c.team.Offspring(0)
		c.team.Show("dims", g.Dims)
		c.team.Show("periodic axes", wrapping)
	}); err != nil {
		return nil, nil, err
	}
	return c.open(rec, id, c.group, c.rank), g, nil
}

// Sub is the part of c, whose grid is g, that spans the given axes through this rank.
func (c *Comm) Sub(rec *call.Record, g *grid.Grid, axes []int) (*Comm, *grid.Grid, error) {
	if c == nil {
		return nil, nil, onNil(rec)
	}
	kept := slices.Compact(slices.Sorted(slices.Values(axes)))
	sub, ranks := g.Sub(c.rank, kept)
	if len(kept) != len(axes) {
		return nil, nil, c.Refuse(rec, fault.Found(fault.ErrArgument, "the axes %s hold one twice", diagnose.List(axes)).Advise("Name each axis once."))
	}
	rec.Kind, rec.Agreed = call.Sub, call.Digest(0, kept...)
	var id uint64
	if err := c.meet(rec, func() {
		id = c.team.Offspring(int(ranks[0]))
		c.team.Show("axes", kept)
	}); err != nil {
		return nil, nil, err
	}
	return c.subset(rec, id, ranks), sub, nil
}
