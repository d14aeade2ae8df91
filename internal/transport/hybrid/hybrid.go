// Package hybrid joins a transport within a host to one between hosts.
package hybrid

import (
	"slices"

	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/transport"
)

// A Transport takes each frame the nearest way.
type Transport struct {
	near, far  transport.Transport
	neighbours []int // the ranks of this host, in order; near numbers them from 0

	period, polls int
	hurried       bool
	out           transport.Transport // whose frame has yet to be released
	stalledNear   []int
	stalledFar    []int
}

// New joins two transports that ring the same Bell. A poll of far costs a system
// call, so only one Receive in period makes one.
func New(near, far transport.Transport, neighbours []int, period int) *Transport {
	return &Transport{near: near, far: far, neighbours: neighbours, period: period}
}

func (t *Transport) way(to int) (transport.Transport, int) {
	if i, near := slices.BinarySearch(t.neighbours, to); near {
		return t.near, i
	}
	return t.far, to
}

// Send implements transport.Transport.
func (t *Transport) Send(to int, h *transport.Header, payload layout.Buffer) bool {
	way, to := t.way(to)
	return way.Send(to, h, payload)
}

// Route implements transport.Transport.
func (t *Transport) Route(to int) transport.Route {
	way, to := t.way(to)
	return way.Route(to)
}

// Receive implements transport.Transport.
func (t *Transport) Receive() *transport.Frame {
	if t.polls++; t.polls >= t.period {
		if f := t.receiveFar(); f != nil {
			return f
		}
	}
	if f := t.near.Receive(); f != nil {
		t.out, f.From = t.near, t.neighbours[f.From]
		return f
	}
	if t.hurried {
		return t.receiveFar()
	}
	return nil
}

func (t *Transport) receiveFar() *transport.Frame {
	f := t.far.Receive()
	t.out, t.polls, t.hurried = t.far, 0, f != nil
	if f != nil {
		t.polls = -1 // more may follow, but near gets a turn first
	}
	return f
}

// PollAll implements transport.LazyPoller.
func (t *Transport) PollAll() { t.hurried = true }

// Release implements transport.Transport.
func (t *Transport) Release() { t.out.Release() }

// Bell implements transport.Transport.
func (t *Transport) Bell() transport.Bell { return t.near.Bell() }

// Arm implements transport.Transport.
func (t *Transport) Arm(stalled []int) bool {
	t.stalledNear, t.stalledFar = t.stalledNear[:0], t.stalledFar[:0]
	for _, to := range stalled {
		if way, to := t.way(to); way == t.near {
			t.stalledNear = append(t.stalledNear, to)
		} else {
			t.stalledFar = append(t.stalledFar, to)
		}
	}
	t.PollAll()
	return t.near.Arm(t.stalledNear) && t.far.Arm(t.stalledFar)
}

// Place implements transport.Placer.
func (t *Transport) Place(place func(h *transport.Header, size int) []byte) {
	if placer, ok := t.far.(transport.Placer); ok {
		placer.Place(place)
	}
}
