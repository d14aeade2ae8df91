package engine

import (
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/diag/trace"
)

// Trace records the calls on r's communicator. It is nil while tracing is off, and
// if r never began.
func (r *Request) Trace() *trace.Channel {
	if r == nil || r.context == nil {
		return nil
	}
	return r.context.Trace
}

// traceReceipt notes the message of r, if it had one, for the call that saw r done.
func (r *Request) traceReceipt(rec *call.Record) {
	if r.record.Kind == call.Recv && r.err == nil {
		r.context.Trace.Received(rec, r.status.Source, r.status.Tag, int(r.serial), r.status.Bytes)
	}
}
