package shm

// This file lends a Link to C, which has the usual case of Send, Receive and Release in
// capi/inbox.h. It sends to no rank that sleeps, and wakes nobody.

import (
	"structs"
	"unsafe"
)

// A Port is what C needs of a Link.
type Port struct {
	_        structs.HostLayout
	geometry geometry
	ranks    int
	rank     uint32
	stores   []storeChoice // the Link's own. C writes a long payload only in the usual way, and between trials.
	// These all point into the mapping, which is of no concern to the collector.
	base, spares unsafe.Pointer
	current      *cell // the first of that queue
	mine         *inbox
	guess        []byte

	head, published, lastTail position

	// C stops when it has set one of these. It has stamped a cell of a retired queue of the rank
	// before toWake, or has published its head while a sender was stalled.
	toWake      int32
	sawStalling bool
}

// PortConstants are those of the protocol, for the generator of C's header.
var PortConstants = map[string]int64{
	"lineSize": lineSize, "inlineSize": inlineSize, "sizeBits": sizeBits, "asleep": int64(asleep), "parity": int64(parity),
	"cellShift": cellShift, "cellMask": cellMask, "mostGuessed": mostGuessed, "leastStreamed": leastStreamed, "mostStoreChoices": mostStoreChoices,
}

// NewPort reports false unless l is between processes.
func (l *Link) NewPort() (Port, bool) {
	if l.prefault == nil {
		return Port{}, false
	}
	return Port{geometry: l.geometry, ranks: l.ranks, rank: uint32(l.rank), base: l.base, spares: unsafe.Pointer(l.spare(l.ranks)), mine: l.mine}, true
}

// Lend reports whether p may be used in place of l, until Reclaim.
func (l *Link) Lend(p *Port) bool {
	if p.stores = l.stores; l.armed {
		l.disarm()
	}
	p.current, p.guess, p.head, p.published, p.lastTail = (*cell)(l.current), l.guess, l.head, l.published, l.lastTail
	return !l.armed && len(l.retired) == 0
}

// Reclaim takes over from p, and wakes the ranks that C has left asleep.
func (l *Link) Reclaim(p *Port) {
	l.guess, l.head, l.published, l.lastTail = p.guess, p.head, p.published, p.lastTail
	if p.toWake > 0 {
		l.wake(int(p.toWake) - 1)
	}
	if p.sawStalling {
		l.publishHead()
	}
	p.toWake, p.sawStalling = 0, false
}
