package engine_test

import (
	"math"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/data/kernel"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/fault"
)

func TestARankThatComputesAdvancesOnlyOnceAnotherIsIdle(t *testing.T) {
	for name, idle := range map[string]func(p *pair, send *engine.Request){
		"parks": func(p *pair, send *engine.Request) { p.wait(send) },
		"yields": func(p *pair, send *engine.Request) {
			p.Engines[0].YieldAgain, p.Engines[0].YieldPhase = p.Engines[0].Yield, time.Hour
			p.wait(send)
		},
		"tests": func(p *pair, send *engine.Request) {
			p.eventually(func() bool {
				_, done, _ := send.Test(waiting())
				return done
			})
		},
	} {
		t.Run(name, func(t *testing.T) {
			p := newPair(t, "chunks", 20_000)
			for _, e := range p.Engines {
				p.eventually(e.ListenOnDemand)
			}
			dst := make([]int32, p.n)
			receive, send := irecv(p, dst, 0), isend(p, p.data(), 0, engine.Standard)
			if time.Sleep(20 * time.Millisecond); receive.Ready() {
				t.Error("the message moves while both ranks compute")
			}
			idle(p, send)
			if p.wait(receive); !slices.Equal(dst, p.data()) {
				t.Error("the data differ")
			}
		})
	}
}

// Only the first of a rank's parked goroutines arms the bell.
func TestEveryGoroutineThatParksMakesADemand(t *testing.T) {
	p := newPair(t, "chunks", 20_000)
	p.eventually(p.Engines[1].ListenOnDemand)
	go func() { _, _, _ = p.world[0].Probe(message[int32](call.Probe, nil, 1, 0), true) }() // until the job ends
	p.eventually(func() bool { return p.Engines[0].Activity().Asleep == 1 })
	irecv(p, make([]int32, p.n), 0)
	src := p.data()
	if err := p.world[0].Send(message(call.Send, src, 1, 0), layout.Slice(src)); err != nil {
		t.Error(err)
	}
}

func TestARankThatSharesItsCorePullsFromOneThatSleeps(t *testing.T) {
	p := newPair(t, "mapped", 20_000)
	p.Engines[1].Spins = 0
	p.eventually(p.Engines[1].ListenOnDemand)
	send := isend(p, p.data(), 0, engine.Standard)
	irecv(p, make([]int32, p.n), 0)
	p.wait(send)
}

func TestARankTakesDemandsAgainAfterAWaitForSomethingElse(t *testing.T) {
	p := newPair(t, "chunks", 20_000)
	receiver := p.Engines[1]
	p.eventually(receiver.ListenOnDemand)
	yielded := make(chan struct{})
	receiver.Yield = sync.OnceFunc(func() { close(yielded) })
	receiver.YieldAgain, receiver.YieldPhase = runtime.Gosched, time.Hour
	irecv(p, make([]int32, p.n), 0)

	var short sync.WaitGroup
	short.Go(func() {
		<-yielded
		isend(p, []int32{1}, 1, engine.Standard)
	})
	p.wait(irecv(p, make([]int32, 1), 1))
	short.Wait()
	send := isend(p, p.data(), 0, engine.Standard)
	p.eventually(func() bool {
		_, done, _ := send.Test(waiting())
		return done
	})
}

// pauseInYield has e's next wait stop at its first yield, until resume is closed. No wait of e parks.
func pauseInYield(e *engine.Engine) (yielded, resume chan struct{}) {
	yielded, resume = make(chan struct{}), make(chan struct{})
	e.Yield = sync.OnceFunc(func() {
		close(yielded)
		<-resume
	})
	e.YieldAgain, e.YieldPhase, e.SlowYields = runtime.Gosched, time.Hour, math.MaxInt
	return yielded, resume
}

func TestARankTakesDemandsAgainAfterTheLastOfTwoWaits(t *testing.T) {
	p := newPair(t, "chunks", 20_000)
	p.eventually(p.Engines[1].ListenOnDemand)
	yielded, resume := pauseInYield(p.Engines[1])
	irecv(p, make([]int32, p.n), 0)

	var outer sync.WaitGroup
	outer.Go(func() { _, _ = irecv(p, make([]int32, 1), 1).Wait(waiting()) })
	<-yielded
	isend(p, []int32{1}, 2, engine.Standard)
	p.wait(irecv(p, make([]int32, 1), 2))
	isend(p, []int32{1}, 1, engine.Standard)
	close(resume)
	outer.Wait()

	send := isend(p, p.data(), 0, engine.Standard)
	p.eventually(func() bool {
		_, done, _ := send.Test(waiting())
		return done
	})
}

func TestATaskThatEndsAWaitRunsNoOpOfACProgram(t *testing.T) {
	p := newPair(t, "chunks", 20_000)
	p.eventually(p.Engines[1].ListenOnDemand)
	yielded, resume := pauseInYield(p.Engines[1])
	irecv(p, make([]int32, p.n), 0)

	var ran atomic.Bool
	one := func() layout.Buffer { return layout.Slice(make([]int32, 1)) }
	inC := collective(call.Reduce)
	inC.Site = call.SiteInC(0)
	reduce := p.start(1, inC, func(s *engine.Schedule) {
		s.Recv(0, one())
		s.Wait()
		s.Reduce(kernel.Custom(func(a, _ int32) int32 { ran.Store(true); return a }), one(), one(), one())
	})
	enqueue := func(rank int, steps func(*engine.Schedule)) *engine.Request {
		r := new(engine.Request)
		p.world[rank].Enqueue(r, collective(call.Start), layout.Buffer{}, layout.Buffer{}, func(duplicate *engine.Context) {
			_ = duplicate.Collective(nil, collective(call.Bcast), func(s *engine.Schedule) *fault.Problem { steps(s); return nil })
		})
		return r
	}
	task := enqueue(1, func(s *engine.Schedule) { s.Recv(0, one()) })
	<-yielded
	p.wait(p.start(0, collective(call.Reduce), func(s *engine.Schedule) { s.Send(1, one()) }))
	p.wait(enqueue(0, func(s *engine.Schedule) { s.Send(1, one()) }))
	close(resume)
	if p.eventually(task.Ready); ran.Load() {
		t.Error("the Op has run outside a call")
	}
	if p.wait(reduce); !ran.Load() {
		t.Error("the Op never ran")
	}
}
