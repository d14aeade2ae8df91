package engine_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/fault"
)

func isLocal(err, kind error) bool {
	_, local := errors.AsType[engine.LocalError](err)
	return local && errors.Is(err, kind)
}

func TestAMismatchEndsTheJobThoughNobodyWaits(t *testing.T) {
	eachProtocol(t, func(p *pair) {
		irecv(p, make([]float32, p.n), 7)
		isend(p, p.data(), 7, engine.Standard)
		if f := p.Failure(); f == nil || f.Mismatch == nil || f.Mismatch.Rank != 1 || f.Mismatch.Message.Tag != 7 {
			p.t.Errorf("got %+v", f)
		}
	})
}

func TestAMismatchFailsOnlyItsReceiveIfErrorsReturn(t *testing.T) {
	eachProtocol(t, func(p *pair) {
		p.world[1].SetErrorPolicy(engine.ReturnErrors)
		floats, short, right := make([]float32, p.n), make([]int32, p.n), make([]int32, p.n)
		receives := []*engine.Request{irecv(p, floats, 0), irecv(p, short[:p.n/2+1], 0), irecv(p, right, 0)}
		for range receives {
			p.wait(isend(p, p.data(), 0, engine.Standard))
		}
		if _, err := receives[0].Wait(waiting()); !isLocal(err, fault.ErrType) || slices.Max(floats) != 0 {
			p.t.Errorf("another type gave %v, and %v", err, floats)
		}
		want := p.data()
		clear(want[p.n/2+1:])
		if status, err := receives[1].Wait(waiting()); !isLocal(err, fault.ErrCount) || !slices.Equal(short, want) || status.Count != 4*(p.n/2+1) {
			p.t.Errorf("a short buffer gave %v, %+v, and %v", err, status, short)
		}
		if p.wait(receives[2]); !slices.Equal(right, p.data()) {
			p.t.Error("the next message differs")
		}
		p.wantNothingLeft()
	})
}

func TestRanksThatDisagreeFailOnlyTheirCommunicatorIfErrorsReturn(t *testing.T) {
	eachProtocol(t, func(p *pair) {
		var errs [2][2]error
		p.Each(func(rank int) {
			c := p.world[rank]
			c.SetErrorPolicy(engine.ReturnErrors)
			for i := range errs[rank] {
				rec := collective(call.Bcast)
				rec.Peer = rank // each takes itself for the root
				errs[rank][i] = c.Collective(nil, rec, func(s *engine.Schedule) *fault.Problem {
					s.Send(1-rank, layout.Slice(p.data()))
					s.Recv(1-rank, layout.Slice(p.data()))
					return nil
				})
			}
		})
		for _, err := range slices.Concat(errs[0][:], errs[1][:]) {
			if !isLocal(err, fault.ErrMismatch) {
				p.t.Errorf("got %v", err)
			}
		}
		receive := irecv(p, p.data(), 0)
		p.wait(isend(p, p.data(), 0, engine.Standard))
		p.wait(receive)
		p.wantNothingLeft()
	})
}

func TestABlockingCollectiveFindsAnEarlyMessageOfTheOtherForm(t *testing.T) {
	p := newPair(t, "chunks", 1)
	p.world[1].SetErrorPolicy(engine.ReturnErrors)
	if err := p.world[0].Collective(new(engine.Request), collective(call.Barrier), func(s *engine.Schedule) *fault.Problem {
		s.Send(1, layout.Buffer{})
		return nil
	}); err != nil {
		t.Fatal(err)
	}
	isend(p, p.data(), 7, engine.Standard)
	p.probe(7) // so the collective's message, which is ahead of this one, is in the unexpected queue

	err := p.world[1].Collective(nil, collective(call.Barrier), func(s *engine.Schedule) *fault.Problem {
		s.Recv(0, layout.Buffer{})
		return nil
	})
	if !isLocal(err, fault.ErrMismatch) {
		t.Errorf("got %v", err)
	}
}
