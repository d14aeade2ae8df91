//go:build systemmpi

package systemmpi

import (
	"slices"
	"unsafe"

	"github.com/tutti-mpi/tutti/internal/transport"
)

const (
	eager = 64 << 10
	chunk = 128 << 10
)

// A prefix comes before a frame's payload, in one message of the library's.
type prefix struct {
	header transport.Header
	from   int64
}

const prefixSize = int(unsafe.Sizeof(prefix{}))

// markerSize is the size of a message that is no frame. flush sends it synchronously,
// to learn that all messages before it have been matched.
const markerSize = 1

func (m memory) prefix() *prefix { return (*prefix)(m.start()) }

// An address is where a rank receives. Tags let one process have several ranks.
type address struct{ process, tag int }

// A Link is a Transport. Each frame is one message of the library's, and the library
// keeps a sender's messages in order.
//
// The rank's goroutine and the poller both use a Link, under libraryLock. Memory that
// the library has been given is neither reused nor freed until its request is
// complete. After the first error, no request is started or tested.
type Link struct {
	rank      int
	addressOf func(rank int) address
	bell      transport.Bell
	onFailure func(error)
	err       error

	inbox
	outbox
	poller

	armed   bool
	stalled []int
	closing bool // frames are dropped, both ways
}

func newLink(rank, size int, addressOf func(int) address, bell transport.Bell, onFailure func(error)) *Link {
	l := &Link{rank: rank, addressOf: addressOf, bell: bell, onFailure: onFailure}
	l.credits = make([]credits, size)
	for i := range l.slots {
		l.slots[i].memory = allocate(prefixSize + chunk)
	}
	l.startPoller()
	return l
}

// ok records the first error, and reports whether there has been none.
// The Link drops all frames from then on.
func (l *Link) ok(err error) bool {
	if err != nil && l.err == nil {
		l.err = err
		l.onFailure(err)
	}
	return l.err == nil
}

// Bell implements Transport.
func (l *Link) Bell() transport.Bell { return l.bell }

var route = transport.Route{Eager: eager, Chunk: chunk}

// Route implements Transport.
func (l *Link) Route(int) *transport.Route { return &route }

// Arm implements Transport.
func (l *Link) Arm(stalled []int) bool {
	libraryLock.Lock()
	defer libraryLock.Unlock()
	l.stalled = append(l.stalled[:0], stalled...)
	if l.ready() {
		return false
	}
	l.armed = true
	l.resetBackoff()
	return true
}

// ready makes progress, and reports whether a frame has arrived, or a stalled rank
// has room.
func (l *Link) ready() bool {
	l.completeSends()
	return l.arrived() || slices.ContainsFunc(l.stalled, l.hasRoom)
}

func (l *Link) ringIfArmed() {
	if l.armed {
		l.armed = false
		l.bell.Ring()
	}
}

// flush returns once all frames that Send took have been matched by a receive.
func (l *Link) flush() error {
	libraryLock.Lock()
	l.closing = true
	for rank, c := range l.credits {
		if c.sinceSynchronous > 0 {
			l.start(rank, l.getMemory(markerSize), true)
		}
	}
	l.resetBackoff()
	libraryLock.Unlock()
	return await(func() (bool, error) {
		l.completeSends()
		return len(l.sends) == 0, l.err
	})
}

// close frees the Link. It must be called after every rank's flush has returned.
func (l *Link) close() error {
	l.stopPoller()
	err := await(func() (bool, error) {
		l.discard()
		return l.inUse == 0, l.err
	})
	if err != nil {
		return err // the library may yet write to the slots
	}
	for _, s := range l.slots {
		s.memory.free()
	}
	for _, m := range slices.Concat(l.unused[:]...) {
		m.free()
	}
	return nil
}
