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

// probeSize is that of a message that is sent only to see it matched.
const probeSize = 1

func (m memory) prefix() *prefix { return (*prefix)(m.start()) }

// An address is where a rank receives. Tags let one process have several ranks.
type address struct{ process, tag int }

// A Link is a Transport. The lock on the library guards it too.
type Link struct {
	rank      int
	addressOf func(rank int) address
	bell      transport.Bell
	broken    func(error)
	err       error

	inbox
	outbox
	pump

	armed   bool
	stalled []int
	leaving bool // frames are dropped, both ways
}

func newLink(rank, size int, addressOf func(int) address, bell transport.Bell, broken func(error)) *Link {
	l := &Link{rank: rank, addressOf: addressOf, bell: bell, broken: broken}
	l.accounts = make([]account, size)
	for i := range l.slots {
		l.slots[i].memory = allocate(prefixSize + chunk)
	}
	l.startPump()
	return l
}

// ok notes the first error. The Link drops all frames from then on.
func (l *Link) ok(err error) bool {
	if err != nil && l.err == nil {
		l.err = err
		l.broken(err)
	}
	return l.err == nil
}

// Bell implements Transport.
func (l *Link) Bell() transport.Bell { return l.bell }

// Route implements Transport.
func (l *Link) Route(int) transport.Route { return transport.Route{Eager: eager, Chunk: chunk} }

// Arm implements Transport.
func (l *Link) Arm(stalled []int) bool {
	serial.Lock()
	defer serial.Unlock()
	l.stalled = append(l.stalled[:0], stalled...)
	if l.news() {
		return false
	}
	l.armed = true
	l.hurry()
	return true
}

// news makes progress, and reports whether there is what Arm waits for.
func (l *Link) news() bool {
	l.reap()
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
	serial.Lock()
	l.leaving = true
	for rank, a := range l.accounts {
		if a.unasked > 0 {
			l.start(rank, l.borrow(probeSize), true)
		}
	}
	l.hurry()
	serial.Unlock()
	return await(func() (bool, error) {
		l.reap()
		return len(l.sends) == 0, l.err
	})
}

// close comes after every rank's flush.
func (l *Link) close() error {
	l.stopPump()
	err := await(func() (bool, error) {
		l.discard()
		return l.taken == 0, l.err
	})
	if err != nil {
		return err // the library may yet write to the slots
	}
	for _, s := range l.slots {
		s.memory.free()
	}
	for _, m := range slices.Concat(l.spare[:]...) {
		m.free()
	}
	return nil
}
