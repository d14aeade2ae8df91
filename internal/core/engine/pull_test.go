package engine

import (
	"runtime"
	"testing"
	"testing/synctest"
	"time"

	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/transport"
	"github.com/tutti-mpi/tutti/internal/transport/shm"
)

// withOffer runs a test on rank 1 of three, which has a core and has accepted an offer of rank 0.
// The clock moves only when the test sleeps.
func withOffer(t *testing.T, test func(t *testing.T, e *Engine, p *pull)) {
	synctest.Test(t, func(t *testing.T) {
		const size = 1 << 20
		link := shm.OnHeap(3, transport.Route{Eager: 64, Chunk: 128, Pull: 256})[1]
		e, src := New(1, link, Options{WaitPolicy: WaitPolicy{Spins: 1}}), layout.Slice(make([]byte, size))
		r := &receive{target: target{dst: layout.Slice(make([]byte, size))}}
		e.acceptOffer(r, 0, rts{size: size, address: uint64(src.Extent().Lo)})
		test(t, e, r.pull)
		runtime.KeepAlive(src)
	})
}

func TestAReceiverWaitsLongerForAPushThatIsLikely(t *testing.T) {
	pushed := func(e *Engine, p *pull) { e.receivePushed(p, make([]byte, 128)) }
	for name, test := range map[string]struct {
		before func(*Engine, *pull)
		by     runner
		want   time.Duration
	}{
		"silence":                   {func(*Engine, *pull) {}, onCaller, pushTimeout},
		"a push":                    {pushed, onCaller, pauseTimeout},
		"a push outside a call":     {pushed, inBackground, pushTimeout},
		"a late push":               {func(e *Engine, _ *pull) { e.receiveLatePush(0) }, onCaller, pauseTimeout},
		"another rank's late push":  {func(e *Engine, _ *pull) { e.receiveLatePush(2) }, onCaller, pushTimeout},
		"a second offer":            {func(e *Engine, p *pull) { e.acceptOffer(new(receive), 0, p.rts) }, onCaller, pauseTimeout},
		"an exchange":               {func(e *Engine, _ *pull) { e.offers.open++ }, onCaller, pauseTimeout},
		"an exchange of cheap ones": {func(e *Engine, p *pull) { e.offers.open, p.pullIsCheaper = 1, true }, onCaller, 0},
		"a shared core":             {func(e *Engine, _ *pull) { e.Spins = 0 }, onCaller, 0},
	} {
		withOffer(t, func(t *testing.T, e *Engine, p *pull) {
			test.before(e, p)
			e.moveOffered(test.by)
			var waited time.Duration
			for e.moveOffered(test.by); p.back == p.size && waited <= pauseTimeout; e.moveOffered(test.by) {
				time.Sleep(time.Microsecond)
				waited += time.Microsecond
			}
			if waited != test.want {
				t.Errorf("%s: the first piece is pulled after %v, want %v", name, waited, test.want)
			}
			back := p.back
			if e.moveOffered(test.by); p.back == back {
				t.Errorf("%s: the next piece waits again", name)
			}
		})
	}
}

func TestOtherFramesPutOffEachPieceOnlySoOften(t *testing.T) {
	withOffer(t, func(t *testing.T, e *Engine, p *pull) {
		e.moveOffered(onCaller)
		time.Sleep(pushTimeout)
		for piece := range 3 {
			turns := 0
			for back := p.back; p.back == back && turns <= 2*mostPutOff; turns++ {
				e.counts.Received++
				e.moveOffered(onCaller)
			}
			if turns != mostPutOff+1 {
				t.Errorf("piece %d is pulled in turn %d", piece, turns)
			}
		}
	})
}
