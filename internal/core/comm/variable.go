package comm

// This file holds the collectives whose receivers do not know the lengths. Those travel
// ahead of the data, so the calls are blocking.

import (
	"github.com/tutti-mpi/tutti/internal/core/collective"
	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
	"github.com/tutti-mpi/tutti/internal/fault"
)

// A Maker makes a buffer of the given bytes. A collective calls it for each sender, in rank order.
type Maker func(size int) layout.Buffer

func (c *Comm) runUnsized(rec *call.Record, kind call.Kind, root int, plan planFunc) error {
	rec.Kind, rec.Count, rec.Peer = kind, call.Unknown, root
	return c.collective(nil, rec, plan)
}

func sizesOf(parts ...layout.Buffer) []int {
	sizes := make([]int, len(parts))
	for i, part := range parts {
		sizes[i] = part.Len()
	}
	return sizes
}

// made waits for sizes to arrive, and is a new buffer for each.
func made(s *engine.Schedule, sizes []int, maker Maker) []layout.Buffer {
	s.Wait()
	parts := make([]layout.Buffer, len(sizes))
	for from, size := range sizes {
		if !s.Failed() {
			parts[from] = maker(size)
		}
	}
	return parts
}

func (c *Comm) checkParts(kind call.Kind, src []layout.Buffer) *fault.Problem {
	if len(src) == c.Size() {
		return nil
	}
	noun := "slice"
	if kind == call.ScatterObjects || kind == call.AlltoallObjects {
		noun = "object"
	}
	return fault.Found(fault.ErrCount, "src has %s, but the communicator has %s", diagnose.Plural(len(src), noun), diagnose.Plural(c.Size(), "rank")).
		Advise("Give one %s for each rank, an empty one for a rank that gets nothing.", noun)
}

// BcastNew gives every rank a copy of the root's src.
func (c *Comm) BcastNew(rec *call.Record, kind call.Kind, maker Maker, src layout.Buffer, root int) error {
	return c.runUnsized(rec, kind, root, func(s *engine.Schedule) *fault.Problem {
		size := sizesOf(src)
		c.planner.On(s).Bcast(layout.Slice(size), root)
		dst := made(s, size, maker)[0]
		if c.rank == root {
			s.Copy(dst, src)
		}
		c.gives(dst)
		c.planner.On(s).Bcast(dst, root)
		return nil
	})
}

// ScatterNew gives each rank its part of the root's src.
func (c *Comm) ScatterNew(rec *call.Record, kind call.Kind, maker Maker, src []layout.Buffer, root int) error {
	return c.runUnsized(rec, kind, root, func(s *engine.Schedule) *fault.Problem {
		if c.rank == root {
			if p := c.checkParts(kind, src); p != nil {
				return p
			}
		}
		size := make([]int, 1)
		c.planner.On(s).Scatter(layout.Slice(size), layout.Slice(sizesOf(src...)), root)
		dst := made(s, size, maker)[0]
		if c.rank == root {
			c.gives(src...)
		} else {
			c.gives(dst)
		}
		c.planner.On(s).Scatterv(dst, collective.Listed(src), root, nil)
		return nil
	})
}

// GatherNew gives the root every rank's src.
func (c *Comm) GatherNew(rec *call.Record, kind call.Kind, maker Maker, src layout.Buffer, root int) error {
	return c.runUnsized(rec, kind, root, func(s *engine.Schedule) *fault.Problem {
		c.gives(src)
		var sizes []int
		if c.rank == root {
			sizes = make([]int, c.Size())
		}
		c.planner.On(s).Gather(layout.Slice(sizes), layout.Slice(sizesOf(src)), root)
		c.planner.On(s).Gatherv(collective.Listed(made(s, sizes, maker)), src, root, nil)
		return nil
	})
}

// AllgatherNew gives every rank every rank's src.
func (c *Comm) AllgatherNew(rec *call.Record, kind call.Kind, maker Maker, src layout.Buffer) error {
	return c.runUnsized(rec, kind, 0, func(s *engine.Schedule) *fault.Problem {
		c.gives(src)
		sizes, size := make([]int, c.Size()), layout.Slice(sizesOf(src))
		c.planner.On(s).Allgather(collective.Even(layout.Slice(sizes), size.Len()), size)
		c.planner.On(s).Allgather(collective.Listed(made(s, sizes, maker)), src)
		return nil
	})
}

// AlltoallNew gives every rank its part of every rank's src.
func (c *Comm) AlltoallNew(rec *call.Record, kind call.Kind, maker Maker, src []layout.Buffer) error {
	return c.runUnsized(rec, kind, 0, func(s *engine.Schedule) *fault.Problem {
		if p := c.checkParts(kind, src); p != nil {
			return p
		}
		c.gives(src...)
		sizes := make([]int, c.Size())
		c.planner.On(s).Alltoall(layout.Slice(sizes), layout.Slice(sizesOf(src...)))
		c.planner.On(s).Alltoallv(collective.Listed(made(s, sizes, maker)), collective.Listed(src), nil)
		return nil
	})
}

// AllreduceObject gives every rank the merger of all ranks' src, which it takes over.
func (c *Comm) AllreduceObject(rec *call.Record, src []byte, merge collective.Merger) (result []byte, err error) {
	err = c.runUnsized(rec, call.AllreduceObject, 0, func(s *engine.Schedule) (p *fault.Problem) {
		if merge == nil {
			return fault.Found(fault.ErrArgument, "merge is nil").Advise("Give a function that makes one object of two.")
		}
		c.gives(layout.Slice(src))
		result, p = c.planner.On(s).Allmerge(src, merge)
		return p
	})
	return result, err
}
