package shm

// This file has a rank's state, and how it goes to sleep. The protocol is at
// the top of inbox.go.

import (
	"slices"
	"sync"
	"time"

	"github.com/tutti-mpi/tutti/internal/transport"
)

// A Link is one rank's Transport to the ranks of a region, by their numbers in it.
type Link struct {
	region
	rank int
	mine *inbox
	bell transport.Bell

	unwoken    map[int]struct{} // the ranks that Demand is to wake
	prefaulted []bool           // by rank: this one has used the large ring of that inbox
	lastTail   position         // as this rank's last Send left it, in whichever inbox

	// How this rank best moves long payloads (costs.go). stores is by rank, and nil until the first.
	stores      []storeChoice
	stageStores storeChoice
	pulls       pullChoice

	current       queue // that senders reserve cells in
	currentNumber int

	head          position // of the next frame in the current queue
	published     position // the head that senders know of
	frame         transport.Frame
	guess         []byte // where the next payload is, if it is as long as the last and not inline
	armed         bool   // asleep is set in the tail
	armedOnDemand bool   // ArmOnDemand has come after the last Arm

	emptyPolls int       // since the last frame, or the last call of checkForHole
	checkedAt  time.Time // when checkForHole last read the tail
	hole       position  // that it found then, or noHole
	retired    []retiredCell
	lent       *cell // that holds frame, if it is one of those

	held sync.RWMutex // for reading by each Hold

	testHookReserved func() // lets a test stop a sender between its two steps

	_ [linePair]byte // keeps the next rank's Link off these cache lines
}

func (r *region) link(rank int) *Link {
	return &Link{
		region: *r, rank: rank, mine: r.inbox(rank), bell: transport.SharedBell(&r.inbox(rank).sleeper),
		current: r.queue(rank), currentNumber: rank, hole: noHole,
	}
}

// Bell implements Transport.
func (l *Link) Bell() transport.Bell { return l.bell }

// Route implements Transport.
func (l *Link) Route(int) *transport.Route { return &l.route }

// Arm implements Transport.
func (l *Link) Arm(stalled []int) bool {
	l.DisarmOnDemand()
	for _, to := range stalled {
		if !l.awaitRoom(to) {
			return false
		}
	}
	tail := position(l.mine.tail.Load())
	if tail&^asleep != l.head {
		l.checkForHole()
		return false
	}
	l.mine.sleeps.Add(1)
	if !l.mine.tail.CompareAndSwap(uint64(tail), uint64(tail|asleep)) {
		return false
	}
	l.armed = true
	l.Demand()
	return !slices.ContainsFunc(l.retired, retiredCell.ready)
}

// disarm clears asleep, but only once the Bell has been rung: another goroutine
// of this rank may be waiting for it.
func (l *Link) disarm() {
	if l.mine.woken.Load() == l.mine.sleeps.Load() {
		l.mine.tail.And(^uint64(asleep))
		l.armed = false
	}
}

// awaitRoom has the Bell ring when there is room at a rank. It is false if there is now.
func (l *Link) awaitRoom(to int) bool {
	in := l.inbox(to)
	in.stalledSenders(l.ranks)[l.rank/64].Or(1 << (l.rank % 64))
	in.anyStalled.Store(true)
	// If the longest frame does not fit now, the receiver has more than an
	// eighth of a ring left to read, so it will publish its head and see the flag.
	head := position(in.head.Load())
	tail := position(in.tail.Load())
	if next, _ := l.large.advance(tail.next(), l.large.longestPayload()); next.cellsSince(head) <= l.cells && l.large.fits(next, head) {
		return false
	}
	if tail&asleep != 0 {
		l.wakeReceiver(to)
	}
	return true
}
