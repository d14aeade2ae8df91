package engine

// This file holds the calls that wait for several requests. They pass over nil ones.

import (
	"errors"
	"slices"

	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/fault"
)

// WaitAll waits for all of rs, which belong to one rank. Of several errors it prefers
// one that says what went wrong.
func WaitAll(rec *call.Record, rs []*Request) (failure error) {
	var first *Request
	for _, r := range rs {
		switch {
		case r == nil:
		case r.engine() == nil:
			failure = moreTelling(failure, r.failureBeforeStart())
		case first == nil:
			first = r
		case r.op.engine != first.op.engine:
			return r.op.engine.world.Refuse(rec, severalRanksProblem())
		}
	}
	if first == nil {
		return failure
	}
	e := first.op.engine
	e.lock()
	defer e.unlock()
	if e.traced() {
		defer first.context().Trace.Begin(rec).End()
	}
	for _, r := range rs {
		if r == nil || r.engine() == nil {
			continue
		}
		var err error
		if role := e.roleOfNewCall(); r.ready() && !e.traced() { // as most are, after the wait for one
			err = r.collect(rec, role)
		} else {
			err = r.wait(rec, role)
		}
		if err != nil {
			failure = moreTelling(failure, err)
		}
	}
	return failure
}

func moreTelling(sofar, next error) error {
	if next != nil && (sofar == nil || errors.Is(sofar, fault.ErrAborted)) {
		return next
	}
	return sofar
}

func severalRanksProblem() *fault.Problem {
	return fault.Found(fault.ErrUsage, "the requests belong to different ranks").
		Advise("Each rank waits for its own requests. Goroutine ranks share package-level and captured variables.")
}

// WaitAny waits for one of rs, which belong to one rank, and returns its index, or -1
// if all are nil. It looks no further than the first that is done, so that draining a
// long list of finished requests costs little more than passing over the nil ones.
func WaitAny(rec *call.Record, rs []*Request) (int, Status, error) {
	first := slices.IndexFunc(rs, func(r *Request) bool { return r != nil })
	if first < 0 {
		return -1, Status{}, nil
	}
	i, status, err := waitAny(rec, rs[first:])
	if i < 0 {
		return -1, Status{}, rs[first].op.engine.world.Refuse(rec, severalRanksProblem())
	}
	return first + i, status, err
}

// waitAny is WaitAny for a list that starts with a request. The index is -1 if it
// meets one of another rank.
func waitAny(rec *call.Record, rs []*Request) (int, Status, error) {
	e := rs[0].engine()
	if e == nil {
		return 0, Status{}, rs[0].failureBeforeStart()
	}
	e.lock()
	defer e.unlock()
	defer rs[0].context().Trace.Begin(rec).End()
	role := e.roleOfNewCall()
	for {
		for i, r := range rs {
			switch {
			case r == nil:
			case r.engine() == nil:
				return i, Status{}, r.failureBeforeStart()
			case r.op.engine != e:
				return -1, Status{}, nil
			case r.ready() || r.op.atFault || e.ended && !r.op.running:
				err := r.collect(rec, role)
				return i, r.status(), err
			}
		}
		if e.ended { // but the program's own code still runs for each of rs
			e.parkForAny(rec, rs)
		} else {
			e.awaitCompletion(rec, rs)
		}
	}
}

// awaitCompletion makes progress until some operation completes or the job ends. It
// parks only on rs, which are all pending.
func (e *Engine) awaitCompletion(rec *call.Record, rs []*Request) {
	var b backoff
	e.beginWait()
	for completed := e.completed; e.completed == completed && !e.ended; {
		if !e.pollOrBackOff(&b) {
			e.parkForAny(rec, rs)
		}
	}
	e.resumeDemands(b.by)
}

// parkForAny parks once, until one of rs is complete at the latest.
func (e *Engine) parkForAny(rec *call.Record, rs []*Request) {
	w := e.newWaiter(rs[0].context(), rec)
	w.op, w.anyRequest = rs[0].op, true
	for _, r := range rs {
		if r != nil {
			r.op.addWaiter(w)
		}
	}
	e.park(w, &e.waits.parked)
	for _, r := range rs {
		if r != nil {
			r.op.removeWaiter(w)
		}
	}
	e.releaseWaiter(w)
}
