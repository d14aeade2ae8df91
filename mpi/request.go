package mpi

import (
	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
)

// A Request is a call in progress. Asked again once done, it gives the same
// answer; a nil one is done. A rank that returns without having seen it done, or
// cancelled it, is ErrUsage.
//
// A Request that does not outlive its function costs no allocation. It may be moved, as in
// rs[i] = *Irecv(…), but then only one of the copies may be used.
type Request struct {
	_    [0]func()
	core engine.Request
}

// The functions that start a request only make it, and leave the rest to a helper. So the
// compiler inlines them, and can put the Request on the caller's stack.

// blocking is nil. A collective that is given no Request returns only when it is done.
var blocking *engine.Request

// cores is rs as the engine's own, with the same layout.
func cores(rs []*Request) []*engine.Request { return layout.Recast[*engine.Request](rs) }

func waiting(rec *call.Record) *call.Record {
	rec.Kind = call.Wait
	return rec
}

// Wait waits until r is done. The Status is that of a receive.
func (r *Request) Wait() (Status, error) {
	if r == nil {
		return Status{}, nil
	}
	return outcome(r.core.Wait(waiting(new(record).of("Wait", layout.None))))
}

// Test is Wait without the wait, and reports whether r is done.
func (r *Request) Test() (Status, bool, error) {
	if r == nil {
		return Status{}, true, nil
	}
	return outcomeSoFar(r.core.Test(waiting(new(record).of("Test", layout.None))))
}

// Done is closed when Wait would not block; on nil it is closed. The request must still be
// waited for. A deadlock in a wait on it is only a warning, unless there is a [StallLimit].
func (r *Request) Done() <-chan struct{} {
	if r == nil {
		r = new(Request)
	}
	return r.core.Done(new(record).of("Done", layout.None))
}

// Cancel withdraws a receive that no message has matched yet, and reports
// whether it did. Its Status then has NoRank and AnyTag. It leaves any other
// request as it is.
func (r *Request) Cancel() bool {
	return r != nil && r.core.CancelReceive(new(record).of("Cancel", layout.None))
}

// WaitAll waits for all of rs, which belong to one rank.
func WaitAll(rs ...*Request) error {
	return engine.WaitAll(waiting(new(record).of("WaitAll", layout.None)), cores(rs))
}

// WaitAny waits for a request that is not nil, sets it to nil in rs, and returns
// its index. It returns -1 when all are nil. The requests belong to one rank.
func WaitAny(rs []*Request) (int, Status, error) {
	i, found, err := engine.WaitAny(waiting(new(record).of("WaitAny", layout.None)), cores(rs))
	if i >= 0 {
		rs[i] = nil
	}
	status, err := outcome(found, err)
	return i, status, err
}
