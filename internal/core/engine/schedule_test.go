package engine_test

import (
	"slices"
	"sync/atomic"
	"testing"

	"github.com/tutti-mpi/tutti/internal/core/coretest"
	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/data/kernel"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/fault"
)

func collective(kind call.Kind) *call.Record {
	rec := coretest.Record[int32]()
	rec.Kind = kind
	return rec
}

func (p *pair) start(rank int, rec *call.Record, steps func(*engine.Schedule)) *engine.Request {
	p.t.Helper()
	r := new(engine.Request)
	if err := p.world[rank].Collective(r, rec, func(s *engine.Schedule) *fault.Problem { steps(s); return nil }); err != nil {
		p.t.Fatal(err)
	}
	return r
}

var sum = kernel.For(kernel.Sum, kernel.Int32)

// quadruple has each kind of step, and gives a wrong result if one runs too early.
func quadruple(rank int, buf []int32, steps *int) func(*engine.Schedule) {
	return func(s *engine.Schedule) {
		mine, other := layout.Slice(buf), layout.Slice(s.Scratch(4*len(buf)))
		s.Send(1-rank, mine)
		s.Recv(1-rank, other)
		s.Wait()
		s.Reduce(sum, other, other, mine)
		s.Copy(mine, other)
		s.SendCopy(1-rank, mine)
		s.RecvReduce(1-rank, mine, sum, mine, rank == 1)
		s.Wait()
		s.Run(func() { *steps++ })
	}
}

func (p *pair) times(factor int32) []int32 {
	data := p.data()
	for i := range data {
		data[i] *= factor
	}
	return data
}

func TestBlockingStepsRunInOrder(t *testing.T) {
	eachProtocol(t, func(p *pair) {
		p.Each(func(rank int) {
			buf, ran := p.data(), 0
			err := p.world[rank].Collective(nil, collective(call.Allreduce), func(s *engine.Schedule) *fault.Problem {
				quadruple(rank, buf, &ran)(s)
				return nil
			})
			if err != nil || ran != 1 || !slices.Equal(buf, p.times(4)) {
				p.t.Errorf("rank %d: %v, with %d runs and %v", rank, err, ran, buf)
			}
		})
		p.wantNothingLeft()
	})
}

func TestPendingSchedulesKeepTheirMessagesApart(t *testing.T) {
	eachProtocol(t, func(p *pair) {
		const pending = 100
		var bufs [2][pending][]int32
		var requests [2][pending]*engine.Request
		var ran [2]int
		for rank := range 2 { // rank 0 starts all before rank 1 starts any
			for i := range pending {
				bufs[rank][i] = p.times(int32(i))
				requests[rank][i] = p.start(rank, collective(call.Allreduce), quadruple(rank, bufs[rank][i], &ran[rank]))
			}
		}
		for rank := range 2 {
			for i, r := range slices.Backward(requests[rank][:]) {
				if p.wait(r); !slices.Equal(bufs[rank][i], p.times(int32(4*i))) {
					p.t.Fatalf("collective %d on rank %d gave %v", i, rank, bufs[rank][i])
				}
			}
		}
		if p.wantNothingLeft(); ran != [2]int{pending, pending} {
			p.t.Errorf("the last steps ran %v times", ran)
		}
	})
}

func TestOnlyACProgramsOpWaitsForACall(t *testing.T) {
	eachProtocol(t, func(p *pair) {
		var ranInGo, ranInC, reachedInC atomic.Bool
		receiveAndReduce := func(ran *atomic.Bool, before func()) func(*engine.Schedule) {
			return func(s *engine.Schedule) {
				buf := layout.Slice(p.data())
				s.Recv(0, buf)
				s.Wait()
				s.Run(before)
				s.Reduce(kernel.Custom(func(a, _ int32) int32 { ran.Store(true); return a }), buf, buf, buf)
			}
		}
		inC := collective(call.Reduce)
		inC.Site = call.SiteInC(0)
		fromC := p.start(1, inC, receiveAndReduce(&ranInC, func() { reachedInC.Store(true) }))
		fromGo := p.start(1, collective(call.Reduce), receiveAndReduce(&ranInGo, func() {}))
		for range 2 {
			p.wait(p.start(0, collective(call.Reduce), func(s *engine.Schedule) { s.Send(1, layout.Slice(p.data())) }))
		}
		p.eventually(func() bool { return reachedInC.Load() && fromGo.Ready() })
		if !ranInGo.Load() || ranInC.Load() || fromC.Ready() {
			p.t.Errorf("outside a call, Go's Op ran: %v, and C's: %v", ranInGo.Load(), ranInC.Load())
		}
		if p.wait(fromC); !ranInC.Load() {
			p.t.Error("C's Op never ran")
		}
	})
}
