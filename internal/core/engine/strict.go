package engine

import (
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
	"github.com/tutti-mpi/tutti/internal/fault"
)

// holdBuffer begins the strict watch on the buffer of a user's send or receive.
func (r *Request) holdBuffer() {
	if r.record.Kind == call.Send {
		r.checksum = r.src.Checksum()
	} else if !r.context.e.Claims.Take(r.dst) {
		r.blame(r.context.e.bufferInUse(r.dst, r))
	}
}

// releaseBuffer ends that watch.
func (r *Request) releaseBuffer() {
	switch {
	case r.record.Kind == call.Recv && r.grow == nil:
		r.context.e.Claims.Drop(r.dst)
	case r.record.Kind == call.Send && r.checksum != r.src.Checksum():
		r.blame(diagnose.SendBufferChanged())
	}
}

func (r *Request) blame(p *fault.Problem) {
	r.blamed = true
	r.context.e.halt(Failure{Cause: r.context.explain(&r.record, p)})
}

// bufferInUse explains why dst could not be claimed.
func (e *Engine) bufferInUse(dst layout.Buffer, except *Request) *fault.Problem {
	var claims layout.Claims
	claims.Take(dst)
	for r := range e.open.all() {
		if r != except && !claims.Take(r.dst) {
			return diagnose.ReceiveBufferShared(&r.record)
		}
	}
	return diagnose.ReceiveBufferShared(nil)
}

// Claim marks dst as being written by the collective, until Unclaim.
func (r *Round) Claim(dst layout.Buffer) {
	if e := r.e; !e.halted && !e.Claims.Take(dst) {
		r.Fail(e.bufferInUse(dst, nil))
	}
}

// Unclaim undoes Claim.
func (r *Round) Unclaim(dst layout.Buffer) { r.e.Claims.Drop(dst) }
