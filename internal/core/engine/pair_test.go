package engine_test

import (
	"testing"
	"time"

	"github.com/tutti-mpi/tutti/internal/core/coretest"
	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/data/group"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/transport"
)

// A pair is two ranks, for a test to make the calls of both in the order that it needs.
type pair struct {
	*coretest.Job
	t      *testing.T
	world  [2]*engine.Context
	n      int  // elements of a message
	oneWay bool // is the mode of a Standard send
}

func newPair(t *testing.T, route string, n int) *pair {
	p := newPairOn(t, coretest.Routes[route], n)
	p.oneWay = route == "fragments"
	return p
}

func newPairOn(t *testing.T, route transport.Route, n int) *pair {
	p := &pair{Job: coretest.NewJob(t, 2, route, nil), t: t, n: n}
	for rank, e := range p.Engines {
		p.world[rank] = e.World(group.World(2, nil))
	}
	return p
}

// eachProtocol runs a test with messages that are eager, go in fragments or chunks, and are copied or pulled.
func eachProtocol(t *testing.T, test func(p *pair)) {
	for _, protocol := range []struct {
		name, route string
		n           int
	}{{"eager", "chunks", 4}, {"fragments", "fragments", 1000}, {"chunks", "chunks", 1000}, {"direct", "direct", 1000}, {"pull", "mapped", 1000}} {
		t.Run(protocol.name, func(t *testing.T) { test(newPair(t, protocol.route, protocol.n)) })
	}
}

func (p *pair) data() []int32 {
	data := make([]int32, p.n)
	for i := range data {
		data[i] = int32(i + 1)
	}
	return data
}

func message[T any](kind call.Kind, buf []T, peer, tag int) *call.Record {
	rec := coretest.Record[T]()
	rec.Kind, rec.Count, rec.Peer, rec.Tag = kind, len(buf), peer, tag
	return rec
}

// isend is from rank 0 to rank 1, and irecv its other end.
func isend[T any](p *pair, src []T, tag int, mode engine.SendMode) *engine.Request {
	if p.oneWay && mode == engine.Standard {
		mode = engine.OneWay
	}
	r := new(engine.Request)
	p.world[0].Isend(r, message(call.Send, src, 1, tag), layout.Slice(src), mode)
	return r
}

func irecv[T any](p *pair, dst []T, tag int) *engine.Request {
	r := new(engine.Request)
	p.world[1].Irecv(r, message(call.Recv, dst, 0, tag), layout.Slice(dst), nil)
	return r
}

func waiting() *call.Record { return &call.Record{Name: "Wait", Kind: call.Wait, Type: layout.None} }

func (p *pair) wait(r *engine.Request) engine.Status {
	p.t.Helper()
	status, err := r.Wait(waiting())
	if err != nil {
		p.t.Fatal(err)
	}
	return status
}

// probe returns once rank 1 has a message with that tag in its unexpected queue.
func (p *pair) probe(tag int) {
	p.t.Helper()
	if _, _, err := p.world[1].Probe(message[int32](call.Probe, nil, 0, tag), true); err != nil {
		p.t.Fatal(err)
	}
}

// eventually returns once a condition holds. It makes no call that would make progress.
func (p *pair) eventually(holds func() bool) {
	p.t.Helper()
	for start := time.Now(); !holds(); time.Sleep(100 * time.Microsecond) {
		if time.Since(start) > 20*time.Second {
			p.t.Fatal("nothing advances outside calls")
		}
	}
}

func (p *pair) wantNothingLeft() {
	p.t.Helper()
	for rank, e := range p.Engines {
		if state := e.Snapshot(); state.OpenCount != 0 || state.WaitingCount != 0 {
			p.t.Errorf("rank %d has %d calls and %d messages left", rank, state.OpenCount, state.WaitingCount)
		}
	}
}
