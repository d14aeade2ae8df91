// Package hybrid joins a transport within a host to one between hosts.
package hybrid

import (
	"slices"

	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/transport"
)

// A Transport sends through local to the ranks of this host, and through remote
// to all others.
type Transport struct {
	local     Local
	remote    transport.Transport
	hostRanks []int // the ranks of this host, in order; local numbers them from 0

	period, polls int
	// pollingAll has Receive poll remote whenever local has nothing, until remote has nothing either.
	pollingAll    bool
	source        transport.Transport // of the frame that Receive last returned
	stalledLocal  []int
	stalledRemote []int
}

// Local is a transport within a host.
type Local interface {
	transport.Transport
	transport.Sharer
	transport.Demander
}

// New joins two transports that ring the same Bell. A poll of remote costs a system
// call, so only one Receive in period makes one.
func New(local Local, remote transport.Transport, hostRanks []int, period int) *Transport {
	return &Transport{local: local, remote: remote, hostRanks: hostRanks, period: period}
}

// linkTo is the transport that reaches a rank, and the rank's number in it.
func (t *Transport) linkTo(to int) (transport.Transport, int) {
	if i, local := slices.BinarySearch(t.hostRanks, to); local {
		return t.local, i
	}
	return t.remote, to
}

// localRank is the number in local of a rank of this host.
func (t *Transport) localRank(rank int) int {
	i, _ := slices.BinarySearch(t.hostRanks, rank)
	return i
}

// Send implements transport.Transport.
func (t *Transport) Send(to int, h *transport.Header, payload layout.Buffer) bool {
	link, to := t.linkTo(to)
	return link.Send(to, h, payload)
}

// Route implements transport.Transport.
func (t *Transport) Route(to int) *transport.Route {
	link, to := t.linkTo(to)
	return link.Route(to)
}

// Receive implements transport.Transport.
func (t *Transport) Receive() *transport.Frame {
	if t.polls++; t.polls >= t.period {
		if f := t.receiveRemote(); f != nil {
			return f
		}
	}
	if f := t.local.Receive(); f != nil {
		t.source, f.From = t.local, t.hostRanks[f.From]
		return f
	}
	if t.pollingAll {
		return t.receiveRemote()
	}
	return nil
}

func (t *Transport) receiveRemote() *transport.Frame {
	f := t.remote.Receive()
	t.source, t.polls, t.pollingAll = t.remote, 0, f != nil
	if f != nil {
		t.polls = -1 // more may follow, but local gets a turn first
	}
	return f
}

// PollAll implements transport.LazyPoller.
func (t *Transport) PollAll() { t.pollingAll = true }

// Release implements transport.Transport.
func (t *Transport) Release() { t.source.Release() }

// Bell implements transport.Transport.
func (t *Transport) Bell() transport.Bell { return t.local.Bell() }

// Arm implements transport.Transport.
func (t *Transport) Arm(stalled []int) bool {
	t.prepareToArm(stalled)
	return t.local.Arm(t.stalledLocal) && t.remote.Arm(t.stalledRemote)
}

// ArmOnDemand implements transport.Demander. Frames from other hosts ring the Bell at once.
func (t *Transport) ArmOnDemand(stalled []int) bool {
	t.prepareToArm(stalled)
	local := t.local.ArmOnDemand(t.stalledLocal)
	return t.remote.Arm(t.stalledRemote) && local
}

// DisarmOnDemand implements transport.Demander.
func (t *Transport) DisarmOnDemand() { t.local.DisarmOnDemand() }

// Demand implements transport.Demander.
func (t *Transport) Demand() { t.local.Demand() }

func (t *Transport) prepareToArm(stalled []int) {
	t.stalledLocal, t.stalledRemote = t.stalledLocal[:0], t.stalledRemote[:0]
	for _, to := range stalled {
		if link, to := t.linkTo(to); link == t.local {
			t.stalledLocal = append(t.stalledLocal, to)
		} else {
			t.stalledRemote = append(t.stalledRemote, to)
		}
	}
	t.PollAll()
}

// Place implements transport.Placer.
func (t *Transport) Place(place func(h *transport.Header, size int) []byte) {
	if placer, ok := t.remote.(transport.Placer); ok {
		placer.Place(place)
	}
}

// Stage implements transport.Sharer.
func (t *Transport) Stage(offset int, src layout.Buffer) { t.local.Stage(offset, src) }

// Staged implements transport.Sharer.
func (t *Transport) Staged(rank, offset, size int) []byte {
	return t.local.Staged(t.localRank(rank), offset, size)
}

// Pull implements transport.Sharer.
func (t *Transport) Pull(from int, dst []byte, address uint64) error {
	return t.local.Pull(t.localRank(from), dst, address)
}

// PullCost implements transport.Sharer.
func (t *Transport) PullCost(to int) transport.PullCost { return t.local.PullCost(t.localRank(to)) }

// Hold implements transport.Sharer.
func (t *Transport) Hold() (release func()) { return t.local.Hold() }

// Distant implements transport.Sharer.
func (t *Transport) Distant(to int) bool { return t.local.Distant(t.localRank(to)) }
