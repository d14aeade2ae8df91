package engine_test

import (
	"slices"
	"testing"

	"github.com/tutti-mpi/tutti/internal/core/coretest"
	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/data/group"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/fault"
)

// An inbox holds a few of these messages, so some stop between two fragments.
func TestFragmentsOutlastAFullInbox(t *testing.T) {
	p := newPair(t, "fragments", 1000)
	var sends []*engine.Request
	for tag := range 30 {
		sends = append(sends, isend(p, p.data(), tag, engine.Standard))
	}
	for tag, send := range slices.Backward(sends) {
		dst := make([]int32, p.n)
		if p.wait(irecv(p, dst, tag)); !slices.Equal(dst, p.data()) {
			t.Errorf("message %d differs", tag)
		}
		p.wait(send)
	}
	p.wantNothingLeft()
}

func TestAPullNeedsNothingOfItsSender(t *testing.T) {
	p := newPair(t, "mapped", 1000)
	isend(p, p.data(), 0, engine.Standard)
	p.Engines[0].Halt()
	grid := make([]int32, 2*p.n)
	column, r := layout.Strided(layout.Slice(grid), 4, layout.Axis{Count: p.n, Stride: 8}), new(engine.Request)
	p.world[1].Irecv(r, message(call.Recv, grid[:p.n], 0, 0), column, nil)
	p.wait(r)
	for i, want := range p.data() {
		if grid[2*i] != want || grid[2*i+1] != 0 {
			t.Fatalf("row %d is %v", i, grid[2*i:][:2])
		}
	}
}

// Each turn of a wait takes one frame, so a pull that waited for silence would come after them all.
func TestOtherFramesDoNotHoldUpAPull(t *testing.T) {
	const others = 400
	p := newPair(t, "mapped", 1000)
	p.Engines[1].Spins = 0 // which leaves the time out of it
	isend(p, p.data(), 0, engine.Standard)
	for range others {
		p.wait(isend(p, []int32{1}, 1, engine.Standard))
	}
	dst := make([]int32, p.n)
	if _, err := p.world[1].Recv(message(call.Recv, dst, 0, 0), layout.Slice(dst), nil); err != nil || !slices.Equal(dst, p.data()) {
		t.Fatalf("the receive gives %v, or other data", err)
	}
	if taken := p.Engines[1].Snapshot().WaitingCount; taken > others/2 {
		t.Errorf("the pull ends after %d other frames", taken)
	}
}

func TestASendBufferThatChangesBeforeItsPullFailsTheSend(t *testing.T) {
	p := newPair(t, "mapped", 1000)
	src := p.data()
	isend(p, src, 0, engine.Standard)
	src[0]++
	receive := irecv(p, make([]int32, p.n), 0)
	if f := p.Failure(); f == nil || f.Cause == nil {
		t.Errorf("the job ends with %+v", f)
	}
	if _, err := receive.Wait(waiting()); err == nil {
		t.Error("the receive succeeds")
	}
}

// The first collective's blocks stay taken, as its receiver has yet to call it. They fill the area.
func TestACollectiveNeverWaitsForAnothersStagedBlocks(t *testing.T) {
	p := newPair(t, "mapped", 1000)
	const pieces = 10
	var dsts [2][pieces][]int32
	start := func(c *engine.Context, rank int, dsts *[pieces][]int32) *engine.Request {
		r := new(engine.Request)
		_ = c.Collective(r, collective(call.Bcast), func(s *engine.Schedule) *fault.Problem {
			for i := range dsts {
				if rank == 0 {
					s.SendToHost(layout.Slice(p.data()))
				} else {
					dsts[i] = make([]int32, p.n)
					s.Recv(0, layout.Slice(dsts[i]))
				}
			}
			return nil
		})
		return r
	}
	var other [2]*engine.Context
	for rank, e := range p.Engines {
		other[rank] = e.Open(1, group.World(2, nil), rank, &call.Record{})
	}
	first := start(p.world[0], 0, &dsts[0])
	second := start(other[0], 0, &dsts[1])
	p.wait(start(other[1], 1, &dsts[1]))
	if p.wait(second); first.Ready() {
		t.Error("a sender runs ahead although its area is full")
	}
	p.wait(start(p.world[1], 1, &dsts[0]))
	p.wait(first)
	for _, dst := range slices.Concat(dsts[0][:], dsts[1][:]) {
		if !slices.Equal(dst, p.data()) {
			t.Fatal("the data differ")
		}
	}
	p.wantNothingLeft()
}

// The root would otherwise have to send the frames while it computes.
func TestANonblockingBroadcastOnTheHeapNeedsNothingOfItsRoot(t *testing.T) {
	route := coretest.Routes["direct"]
	route.Framed = 1 << 20
	p := newPairOn(t, route, 1000)
	p.start(0, collective(call.Bcast), func(s *engine.Schedule) { s.Send(1, layout.Slice(p.data())) })
	p.Engines[0].Halt()
	dst := make([]int32, p.n)
	receive := p.start(1, collective(call.Bcast), func(s *engine.Schedule) { s.Recv(0, layout.Slice(dst)) })
	if _, done, err := receive.Test(waiting()); !done || err != nil || !slices.Equal(dst, p.data()) {
		t.Errorf("the broadcast is done: %v, with %v, or has other data", done, err)
	}
}
