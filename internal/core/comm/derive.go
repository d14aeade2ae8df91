package comm

import (
	"slices"

	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/core/grid"
	"github.com/tutti-mpi/tutti/internal/data/group"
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

// agreeOnChild is a collective that only checks that all ranks make it. It gives the id of
// the communicator for this rank's color. Reports show the lists.
func (c *Comm) agreeOnChild(r *engine.Request, rec *call.Record, color int, lists ...call.List) (id uint64, err error) {
	err = c.collective(r, rec, func(s *engine.Schedule) *fault.Problem {
		id = s.ChildID(color)
		for _, list := range lists {
			s.Show(list.Name, list.Values)
		}
		c.planner.On(s).Barrier()
		return nil
	})
	return id, err
}

// Dup is a communicator of the same ranks and topology. With a Request, it may be used once that is done.
func (c *Comm) Dup(r *engine.Request, rec *call.Record) (*Comm, error) {
	rec.Kind = call.Dup
	id, err := c.agreeOnChild(r, rec, 0)
	if err != nil {
		return nil, err
	}
	return c.open(rec, id, c.group, c.rank).with(c.Neighborhood()).divided(c.border()), nil
}

// HiddenDup is a Dup that the program never sees, so that reports speak only of the call that made it.
func (c *Comm) HiddenDup(rec *call.Record) (*Comm, error) {
	dup, err := c.Dup(nil, rec)
	if err == nil {
		dup.context.Hide()
	}
	return dup, err
}

// Disconnect returns when all ranks have called it.
func (c *Comm) Disconnect(rec *call.Record) error { return c.Meet(rec, call.Disconnect, nil, 0) }

// SplitByHost groups the ranks that share a machine.
func (c *Comm) SplitByHost(rec *call.Record) (*Comm, error) {
	if c == nil {
		return nil, onNil(rec)
	}
	rec.Kind = call.SplitByHost
	id, err := c.agreeOnChild(nil, rec, c.group.Host(c.rank))
	if err != nil {
		return nil, err
	}
	if c.group.Hosts() == 1 {
		return c.open(rec, id, c.group, c.rank), nil
	}
	return c.subset(rec, id, c.group.OnHostOf(c.rank)), nil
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
	id, err := c.agreeOnChild(nil, rec, 0, call.List{Name: "dims", Values: g.Dims}, call.List{Name: "periodic axes", Values: wrapping})
	if err != nil {
		return nil, nil, err
	}
	return c.open(rec, id, c.group, c.rank).with(g.Neighborhood(c.rank)), g, nil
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
	id, err := c.agreeOnChild(nil, rec, int(ranks[0]), call.List{Name: "axes", Values: kept})
	if err != nil {
		return nil, nil, err
	}
	child := c.subset(rec, id, ranks)
	return child.with(sub.Neighborhood(child.rank)), sub, nil
}
