package engine

// This file lets a message pass that does not match its call, if the job is lenient and the
// bytes fit. Only messages that the checks of check.go would refuse come here.

import (
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/transport"
)

// Leniency is that of c's collectives.
func (c *Context) Leniency() call.Leniency {
	if c.mixed {
		return call.NeverLenient
	}
	return c.engine.Leniency
}

// leniencyWith is the Leniency of the program's own messages from a rank of the world.
func (e *Engine) leniencyWith(from int) call.Leniency {
	if e.crosses(from) {
		return call.NeverLenient
	}
	return e.Leniency
}

// toleratesType reports whether a user's receive goes on with a message of another type. One that
// is too long fails later, over its length.
func (op *operation) toleratesType(f *transport.Frame) bool {
	if op.engine.leniencyWith(f.From) != call.Lenient {
		return false
	}
	if op.own.bytes <= op.record.Count {
		op.context.warn(f, &op.record, op.record.Count)
	}
	return true
}

// mayTolerate reports whether a lenient collective takes a message, if that has a length that suits its receive.
func (c *Context) mayTolerate(f *transport.Frame, rec *call.Record, number uint32) bool {
	return c.Leniency() == call.Lenient && isOfCall(f, rec, number) && (rec.Kind.MovesBlocks() || f.Header.Count() == rec.Agreed) &&
		(hasTypeOf(f, rec) || call.ToleratesTypes(rec.Op, f.Header.Type, rec.Type.Signature))
}

// warn tells the job of the first message that a call has tolerated.
func (c *Context) warn(f *transport.Frame, rec *call.Record, wantedCount int) {
	e := c.engine
	if e.warned[rec.Site] {
		return
	}
	if e.warned == nil {
		e.warned = map[call.Site]bool{}
	}
	e.warned[rec.Site] = true
	m := c.mismatchOf(f, rec)
	m.Call, m.WantedCount = c.describe(rec), wantedCount
	e.Warn(m.Tolerated(rec))
}
