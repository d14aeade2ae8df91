package mpi

import (
	"errors"

	"github.com/tutti-mpi/tutti/internal/core/comm"
	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/diag/trace"
)

// A Request is a call in progress. Asked again once done, it gives the same
// answer; a nil one is done. A rank that returns without having seen it done, or
// cancelled it, is ErrUsage.
type Request struct {
	_    [0]func()
	core engine.Request
}

func (r *Request) orNil() *engine.Request {
	if r == nil {
		return nil
	}
	return &r.core
}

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

// Cancel withdraws a receive that no message has matched yet, and reports
// whether it did. It leaves any other request as it is.
func (r *Request) Cancel() bool {
	defer r.orNil().Trace().Begin(new(record).of("Cancel", layout.None)).End()
	return r != nil && r.core.Cancel()
}

// WaitAll waits for all of rs, which belong to one rank.
func WaitAll(rs ...*Request) error {
	rec := waiting(new(record).of("WaitAll", layout.None))
	_, failure := comm.OneRank(rec, len(rs), func(i int) *engine.Request { return rs[i].orNil() })
	if failure != nil {
		return failure
	}
	var span trace.Span
	for _, r := range rs {
		if r == nil {
			continue
		}
		if rec.SpanID == 0 {
			span = r.core.Trace().Begin(rec)
		}
		if _, err := r.core.Wait(rec); err != nil && (failure == nil || errors.Is(failure, ErrAborted)) {
			failure = err
		}
	}
	span.End()
	return failure
}

// WaitAny waits for a request that is not nil, sets it to nil in rs, and returns
// its index. It returns -1 when all are nil. The requests belong to one rank.
func WaitAny(rs []*Request) (int, Status, error) {
	rec := waiting(new(record).of("WaitAny", layout.None))
	at := func(i int) *engine.Request { return rs[i].orNil() }
	e, err := comm.OneRank(rec, len(rs), at)
	if err != nil {
		return -1, Status{}, err
	}
	i, found, err := e.WaitAny(rec, len(rs), at)
	if i >= 0 {
		rs[i] = nil
	}
	status, err := outcome(found, err)
	return i, status, err
}
