package engine_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/fault"
)

func TestAMessageArrivesWhicheverEndComesFirst(t *testing.T) {
	eachProtocol(t, func(p *pair) {
		early, late := make([]int32, p.n+1), make([]int32, p.n+1)
		requests := []*engine.Request{irecv(p, early, 1), isend(p, p.data(), 1, engine.Standard), isend(p, p.data(), 2, engine.Standard)}
		p.probe(2)
		status := p.wait(irecv(p, late, 2))
		for _, r := range requests {
			p.wait(r)
		}
		if want := append(p.data(), 0); !slices.Equal(early, want) || !slices.Equal(late, want) {
			p.t.Error("the data differ")
		}
		if want := (engine.Status{Source: 0, Tag: 2, Count: p.n}); status != want {
			p.t.Errorf("status %+v, want %+v", status, want)
		}
		p.wantNothingLeft()
	})
}

func TestRequestsFinishWithNoRankInACall(t *testing.T) {
	eachProtocol(t, func(p *pair) {
		dst := make([]int32, p.n)
		receive, send := irecv(p, dst, 0), isend(p, p.data(), 0, engine.Synchronous)
		p.eventually(func() bool { return send.Ready() && receive.Ready() })
		if p.wait(receive); !slices.Equal(dst, p.data()) {
			p.t.Error("the data differ")
		}
	})
}

func TestACopiedSendLetsGoOfItsBuffer(t *testing.T) {
	eachProtocol(t, func(p *pair) {
		buf := p.data()
		send := isend(p, buf, 0, engine.Copied)
		clear(buf)
		p.wait(irecv(p, buf, 0))
		if p.wait(send); !slices.Equal(buf, p.data()) {
			p.t.Error("the data differ")
		}
	})
}

func TestASendIsCancelledUnlessItHasMatched(t *testing.T) {
	eachProtocol(t, func(p *pair) {
		dst := make([]int32, p.n)
		receive := irecv(p, dst, 2) // which also keeps rank 1 making progress
		unmatched := isend(p, p.data(), 1, engine.Synchronous)
		if p.probe(1); unmatched.Ready() {
			p.t.Error("a synchronous send is done before its receive")
		}
		unmatched.CancelSend()
		p.wait(unmatched)

		matched := isend(p, p.data(), 2, engine.Synchronous)
		matched.CancelSend()
		p.wait(matched)
		if p.wait(receive); !unmatched.Cancelled() || matched.Cancelled() || !slices.Equal(dst, p.data()) {
			p.t.Errorf("cancelled without a receive: %v; with one: %v", unmatched.Cancelled(), matched.Cancelled())
		}
		p.wantNothingLeft()
	})
}

func TestARequestKeepsItsOutcomeWhenItsOperationIsReused(t *testing.T) {
	eachProtocol(t, func(p *pair) {
		dst := make([]int32, p.n)
		first, send := irecv(p, dst, 1), isend(p, p.data(), 1, engine.Standard)
		stale := *first
		status := p.wait(first)
		p.wait(send)
		second := irecv(p, dst, 2)
		if again := p.wait(first); again != status || first.CancelReceive(waiting()) || second.Ready() {
			p.t.Errorf("the first request gave %+v and then %+v, or acted on the second", status, again)
		}
		if _, err := stale.Wait(waiting()); !errors.Is(err, fault.ErrUsage) {
			p.t.Errorf("a copy gave %v", err)
		}
	})
}

func TestDoneIsClosedAtTheJobsEnd(t *testing.T) {
	eachProtocol(t, func(p *pair) {
		receive := irecv(p, make([]int32, p.n), 0)
		done := receive.Done(waiting())
		_ = p.world[0].Refuse(message[int32](call.Send, nil, 1, 0), fault.Found(fault.ErrArgument, "a mistake"))
		<-done
		if _, err := receive.Wait(waiting()); !errors.Is(err, fault.ErrAborted) {
			p.t.Errorf("got %v", err)
		}
	})
}
