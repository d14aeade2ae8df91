package engine_test

import (
	"slices"
	"testing"
	"time"

	"github.com/tutti-mpi/tutti/internal/core/engine"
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
			if p.eventually(receive.Ready); !slices.Equal(dst, p.data()) {
				t.Error("the data differ")
			}
		})
	}
}
