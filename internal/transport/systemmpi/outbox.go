//go:build systemmpi

package systemmpi

import (
	"math/bits"
	"slices"

	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/transport"
)

// A library queues short messages at their receiver without limit, so a sender has
// a window of bytes for each rank. After each quarter of it, a frame is sent
// synchronously. Once that is matched, so are all before it, and their bytes are
// acknowledged.
const (
	window = 1 << 20
	// frameOverhead stands for what the library keeps for each message.
	frameOverhead = 1 << 10
)

// credits counts how much of the window for one rank is used.
type credits struct {
	unacknowledged   int32 // bytes that may not have been matched
	sinceSynchronous int32 // those of them that no synchronous send follows
}

type outbox struct {
	credits []credits
	// Sends that the library is not done with, and their requests.
	sends    []send
	requests []request
	indices  []int32
	unused   [bits.UintSize][]memory // by size class
}

type send struct {
	memory       memory
	to           int
	acknowledges int32 // bytes, once it is complete
}

func (l *Link) hasRoom(to int) bool { return l.credits[to].unacknowledged < window }

// Send implements Transport.
func (l *Link) Send(to int, h *transport.Header, payload layout.Buffer) bool {
	libraryLock.Lock()
	defer libraryLock.Unlock()
	if !l.hasRoom(to) {
		l.completeSends()
	}
	if l.closing || l.err != nil {
		return true
	}
	if !l.hasRoom(to) {
		return false
	}
	m := l.getMemory(prefixSize + payload.Len())
	*m.prefix() = prefix{*h, int64(l.rank)}
	layout.Copy(layout.Slice(m[prefixSize:]), payload)
	c, cost := &l.credits[to], int32(len(m)+frameOverhead)
	c.unacknowledged, c.sinceSynchronous = c.unacknowledged+cost, c.sinceSynchronous+cost
	l.start(to, m, c.sinceSynchronous >= window/4)
	l.wakeIfBackedOff()
	return true
}

func (l *Link) start(to int, m memory, synchronous bool) {
	s := send{memory: m, to: to}
	if c := &l.credits[to]; synchronous {
		s.acknowledges, c.sinceSynchronous = c.sinceSynchronous, 0
	}
	switch r, done, err := startSend(m, l.addressOf(to), synchronous); {
	case !l.ok(err):
	case done:
		l.finish(s)
	default:
		l.sends, l.requests = append(l.sends, s), append(l.requests, r)
	}
}

// completeSends finishes the sends that the library is done with.
func (l *Link) completeSends() {
	if len(l.sends) == 0 || l.err != nil {
		return
	}
	l.indices = slices.Grow(l.indices, len(l.sends)+1)
	done, err := testSome(l.requests, l.indices[:cap(l.indices)])
	l.ok(err)
	slices.Sort(done)
	for _, i := range slices.Backward(done) {
		l.finish(l.sends[i])
		last := len(l.sends) - 1
		l.sends[i], l.requests[i] = l.sends[last], l.requests[last]
		l.sends, l.requests = l.sends[:last], l.requests[:last]
	}
}

func (l *Link) finish(s send) {
	l.credits[s.to].unacknowledged -= s.acknowledges
	// Memory that is used again need not be registered with the network card again.
	if c := class(len(s.memory)); len(l.unused[c])<<c < 2*window {
		l.unused[c] = append(l.unused[c], s.memory)
	} else {
		s.memory.free()
	}
}

// class is the size class of a message. Class c has room for a prefix and 1<<c bytes.
func class(size int) int { return bits.Len(uint(max(size-prefixSize, 256) - 1)) }

func (l *Link) getMemory(size int) memory {
	c := class(size)
	if len(l.unused[c]) == 0 {
		return allocate(prefixSize + 1<<c)[:size]
	}
	last := len(l.unused[c]) - 1
	m := l.unused[c][last]
	l.unused[c] = l.unused[c][:last]
	return m[:size]
}
