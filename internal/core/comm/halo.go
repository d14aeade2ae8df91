package comm

// This file holds the calls of a Halo. Its plan is made in halo_grid.go or halo_vector.go, in the same
// way: each rank finds the owners of its ghosts, and tells them what it needs in an Exchange.

import (
	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/data/kernel"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
	"github.com/tutti-mpi/tutti/internal/fault"
)

// A Halo is one rank's plan for keeping ghosts, with a communicator of its own. A call on nil is an error.
type Halo struct {
	comm        *Comm
	length, own int // of its arrays, in elements, and how many of those this rank owns

	// owned are the elements of which ranks have ghosts, and ghosts are this rank's. Each part of one is
	// a message with a part of the other, on its Peer.
	owned, ghosts haloSide
}

// A haloSide is parts of an array, in the order of their peers.
type haloSide struct {
	parts  []layout.Selection
	blocks []Block // the parts in the array of the call in progress
	bytes  int
}

func (side *haloSide) add(peer int, part layout.Selection) {
	side.parts, side.blocks = append(side.parts, part), append(side.blocks, Block{Peer: peer})
	side.bytes += part.Len()
}

func (side *haloSide) in(x layout.Buffer) []Block {
	for i, part := range side.parts {
		side.blocks[i].Buffer = part.In(x)
	}
	return side.blocks
}

// packedIn is the parts one after another, in memory that is as long as all of them.
func (side *haloSide) packedIn(memory layout.Buffer) []Block {
	start := 0
	for i, part := range side.parts {
		side.blocks[i].Buffer = memory.Part(start, start+part.Len())
		start += part.Len()
	}
	return side.blocks
}

// forget keeps the plan from holding on to the program's memory.
func (side *haloSide) forget() {
	for i := range side.blocks {
		side.blocks[i].Buffer = layout.Buffer{}
	}
}

// newHalo is a collective in which plan fills in a Halo.
func (c *Comm) newHalo(rec *call.Record, kind call.Kind, plan func(*engine.Schedule, *Halo) *fault.Problem) (*Halo, error) {
	h := new(Halo)
	var id uint64
	if err := c.runUnsized(rec, kind, 0, func(s *engine.Schedule) *fault.Problem {
		id = s.ChildID(0)
		return plan(s, h)
	}); err != nil {
		return nil, err
	}
	h.comm = c.open(rec, id, c.group, c.rank)
	return h, nil
}

// Len is the number of elements in h's arrays.
func (h *Halo) Len() int { return h.length }

// Free makes later calls on h errors.
func (h *Halo) Free(rec *call.Record) {
	if h != nil {
		h.comm.Free(rec)
	}
}

// Update copies owners' elements of x into their ghosts.
func (h *Halo) Update(r *engine.Request, rec *call.Record, x layout.Buffer) error {
	return h.call(r, rec, call.Update, x, func(s *engine.Schedule) *fault.Problem {
		ghosts, owned := h.ghosts.in(x), h.owned.in(x)
		if h.comm.strict {
			watchHalo(s, x, ghosts, owned)
		}
		h.exchange(s, rec, ghosts, owned)
		return nil
	})
}

// Accumulate combines each owner's element of x with its ghosts. Those all arrive before any is
// combined, so that their order does not depend on timing.
func (h *Halo) Accumulate(r *engine.Request, rec *call.Record, x layout.Buffer, k *kernel.Kernel) error {
	reduction(rec, k)
	return h.call(r, rec, call.Accumulate, x, func(s *engine.Schedule) *fault.Problem {
		if p := checkOp(k); p != nil {
			return p
		}
		ghosts := h.ghosts.in(x)
		if h.comm.strict {
			watchHalo(s, x, h.owned.in(x), ghosts)
		}
		arrived := h.owned.packedIn(layout.Slice(s.Scratch(h.owned.bytes)))
		h.exchange(s, rec, arrived, ghosts)
		s.Wait()
		for i, part := range h.owned.parts {
			s.Reduce(k, part.In(x), part.In(x), arrived[i].Buffer)
		}
		return nil
	})
}

func (h *Halo) call(r *engine.Request, rec *call.Record, kind call.Kind, x layout.Buffer, plan planFunc) error {
	rec.Kind, rec.Count = kind, count(rec, x)
	if h == nil {
		return fail(r, fault.New(fault.ErrUsage, ", in %s at %v\n  the Halo is nil\nMake one with NewHalo or GridHalo.", rec.Name, rec.Site))
	}
	return h.comm.collective(r, rec, func(s *engine.Schedule) *fault.Problem {
		if rec.Count != h.length {
			return fault.Found(fault.ErrCount, "x has %s, but the Halo is for %d: %d that this rank owns, and %s",
				elements(rec, x), h.length, h.own, diagnose.Plural(h.length-h.own, "ghost")).
				Advise("Make x Len() long, if those numbers are as you meant them.")
		}
		s.SetMode(engine.Rewritten)
		p := plan(s)
		h.owned.forget()
		h.ghosts.forget()
		return p
	})
}

// watchHalo does without the barriers of Strict, as a Halo may wait only for the rank's neighbours.
func watchHalo(s *engine.Schedule, x layout.Buffer, written, read []Block) {
	s.SetMode(engine.Synchronous)
	s.UseExclusively(x)
	watchEach(s, written, read)
}

func (h *Halo) exchange(s *engine.Schedule, rec *call.Record, receives, sends []Block) {
	h.comm.exchanges(receives, sends)
	h.comm.planner.On(s).AmongNeighbors(receives, sends, rec.Type)
}
