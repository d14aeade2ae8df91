package comm

// This file passes on the calls that are recorded for C to replay. Their arguments have been checked.

import (
	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
)

// RecordMessage adds a send, a receive or a probe to r, and reports whether C can replay it.
func (c *Comm) RecordMessage(r *engine.Recording, rec call.Record, kind call.Kind, buf layout.Buffer, peer, tag int) bool {
	if setMessage(&rec, kind, buf, peer, tag); kind == call.Send {
		return c.context.RecordSend(r, &rec, buf)
	}
	return c.context.RecordReceive(r, &rec, buf)
}

// RecordCollective has the next collective recorded in r.
func (c *Comm) RecordCollective(r *engine.Recording) { c.context.RecordCollective(r) }
