package comm

import (
	"github.com/tutti-mpi/tutti/internal/core/collective"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
	"github.com/tutti-mpi/tutti/internal/fault"
)

// A Maker makes a buffer of the given bytes. The collectives that take one send
// their lengths ahead of their data, and call it for each sender in rank order.
type Maker func(size int) layout.Buffer

func (c *Comm) runRagged(rec *call.Record, kind call.Kind, root int, work func() *fault.Problem) error {
	rec.Kind, rec.Count, rec.Peer = kind, call.Unknown, root
	return c.run(rec, work)
}

func sizesOf(parts ...layout.Buffer) []int {
	sizes := make([]int, len(parts))
	for i, part := range parts {
		sizes[i] = part.Len()
	}
	return sizes
}

// made is the buffers for sizes that have just arrived.
func (c *Comm) made(sizes []int, maker Maker) []layout.Buffer {
	parts := make([]layout.Buffer, len(sizes))
	for from, size := range sizes {
		if !c.team.Failed() {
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
	return c.runRagged(rec, kind, root, func() *fault.Problem {
		size := sizesOf(src)
		c.team.Bcast(layout.Slice(size), root)
		dst := c.made(size, maker)[0]
		if c.rank == root {
			layout.Copy(dst, src)
		}
		c.gives(dst)
		c.team.Bcast(dst, root)
		return nil
	})
}

// ScatterNew gives each rank its part of the root's src.
func (c *Comm) ScatterNew(rec *call.Record, kind call.Kind, maker Maker, src []layout.Buffer, root int) error {
	return c.runRagged(rec, kind, root, func() *fault.Problem {
		if c.rank == root {
			if p := c.checkParts(kind, src); p != nil {
				return p
			}
		}
		size := make([]int, 1)
		c.team.Scatter(layout.Slice(size), layout.Slice(sizesOf(src...)), root)
		dst := c.made(size, maker)[0]
		if c.rank == root {
			c.gives(src...)
		} else {
			c.gives(dst)
		}
		c.team.Scatterv(dst, collective.Listed(src), root, 0)
		return nil
	})
}

// GatherNew gives the root every rank's src.
func (c *Comm) GatherNew(rec *call.Record, kind call.Kind, maker Maker, src layout.Buffer, root int) error {
	return c.runRagged(rec, kind, root, func() *fault.Problem {
		c.gives(src)
		var sizes []int
		if c.rank == root {
			sizes = make([]int, c.Size())
		}
		c.team.Gather(layout.Slice(sizes), layout.Slice(sizesOf(src)), root)
		c.team.Gatherv(collective.Listed(c.made(sizes, maker)), src, root, 0)
		return nil
	})
}

// AllgatherNew gives every rank every rank's src.
func (c *Comm) AllgatherNew(rec *call.Record, kind call.Kind, maker Maker, src layout.Buffer) error {
	return c.runRagged(rec, kind, 0, func() *fault.Problem {
		c.gives(src)
		sizes, size := make([]int, c.Size()), layout.Slice(sizesOf(src))
		c.team.Allgather(collective.Even(layout.Slice(sizes), size.Len()), size)
		c.team.Allgather(collective.Listed(c.made(sizes, maker)), src)
		return nil
	})
}

// AlltoallNew gives every rank its part of every rank's src.
func (c *Comm) AlltoallNew(rec *call.Record, kind call.Kind, maker Maker, src []layout.Buffer) error {
	return c.runRagged(rec, kind, 0, func() *fault.Problem {
		if p := c.checkParts(kind, src); p != nil {
			return p
		}
		c.gives(src...)
		sizes := make([]int, c.Size())
		c.team.Alltoall(layout.Slice(sizes), layout.Slice(sizesOf(src...)))
		c.team.Alltoallv(collective.Listed(c.made(sizes, maker)), collective.Listed(src), 0)
		return nil
	})
}

// AllreduceObject gives every rank the merger of all ranks' src, which it takes over.
func (c *Comm) AllreduceObject(rec *call.Record, src []byte, merge collective.Merger) (result []byte, err error) {
	err = c.runRagged(rec, call.AllreduceObject, 0, func() (p *fault.Problem) {
		if merge == nil {
			return fault.Found(fault.ErrArgument, "merge is nil").Advise("Give a function that makes one object of two.")
		}
		c.gives(layout.Slice(src))
		result, p = c.team.Allmerge(src, merge)
		return p
	})
	return result, err
}
