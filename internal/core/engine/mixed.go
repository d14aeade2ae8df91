package engine

import (
	"github.com/tutti-mpi/tutti/internal/data/group"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/fault"
	"github.com/tutti-mpi/tutti/internal/transport"
)

// This file lets Go and C ranks share a job. A message from one language to the
// other, and every message of a collective that has both, is checked by
// layout.Type.Across. Messages within a language keep that language's rules.

// crosses reports whether a rank of the world has the other language.
func (e *Engine) crosses(rank int) bool { return e.InC != nil && e.InC[rank] != e.InC[e.rank] }

// crossesToC is crosses on a Go rank.
func (e *Engine) crossesToC(rank int) bool { return e.crosses(rank) && e.InC[rank] }

func (e *Engine) mixes(g *group.Group) bool {
	for rank := 0; e.InC != nil && rank < g.Size(); rank++ {
		if e.crosses(g.World(rank)) {
			return true
		}
	}
	return false
}

// Mixed reports whether c has ranks of both languages.
func (c *Context) Mixed() bool { return c.mixed }

// Crosses reports whether one of c's ranks has the other language. No wildcard has.
func (c *Context) Crosses(rank int) bool {
	return c.mixed && rank >= 0 && c.engine.crosses(c.peers.World(rank))
}

// recordAcross restates a call in the Type that both languages share.
func recordAcross(rec *call.Record) {
	size := rec.Type.Size
	if rec.Type = rec.Type.AcrossWith(rec.Op); rec.Count != call.Unknown {
		rec.Count *= size
	}
	if !agreesOnDigest(rec.Kind) {
		rec.Agreed *= size
	}
}

// agreesOnDigest reports whether a collective of elements has a Digest for its
// Agreed. That is of lengths in bytes, and so the same in both languages.
func agreesOnDigest(kind call.Kind) bool {
	return kind == call.Allgatherv || kind == call.ReduceScatter
}

// countAcross counts a C rank's message in the elements of the Go receive op. If its type
// matches but it holds no whole number of them, op fails and countAcross is false.
func (op *operation) countAcross(f *transport.Frame) bool {
	t, size := op.record.Type, sizeOf(f)
	if !op.context.engine.crossesToC(f.From) {
		return true
	}
	if op.own.status.count = t.Count(size); t.MakeAcross == nil { // an object, which has no elements
		op.own.status.count = min(size, 1)
	}
	if size%t.Size == 0 || !holds(f, t.Across()) {
		return true
	}
	op.fail(fault.Found(fault.ErrCount, "the message from rank %d has %d bytes, which are not a whole number of %s, of %d bytes each", op.own.status.source, size, t.Name, t.Size).
		Advise("Send whole elements, or receive the message as a smaller type."))
	return false
}
