//go:build systemmpi

package systemmpi

import (
	"math/bits"
	"slices"

	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/transport"
)

// A library queues short messages at their receiver without limit. So after each
// quarter of a window a frame goes synchronously: once that is matched, so are
// all before it, and there is room for as many more.
const (
	window = 1 << 20
	// frameOverhead stands for what the library keeps for each message.
	frameOverhead = 1 << 10
)

// An account is the bytes sent to one rank that may not have been matched.
type account struct {
	owed    int32
	unasked int32 // since the last synchronous send
}

type outbox struct {
	accounts []account
	// Sends that the library is not done with, and their requests.
	sends    []send
	requests []request
	indices  []int32
	spare    [bits.UintSize][]memory // by size class
}

type send struct {
	memory  memory
	to      int
	settles int32
}

func (l *Link) hasRoom(to int) bool { return l.accounts[to].owed < window }

// Send implements Transport.
func (l *Link) Send(to int, h *transport.Header, payload layout.Buffer) bool {
	serial.Lock()
	defer serial.Unlock()
	if !l.hasRoom(to) {
		l.reap()
	}
	if l.leaving || l.err != nil {
		return true
	}
	if !l.hasRoom(to) {
		return false
	}
	m := l.borrow(prefixSize + payload.Len())
	*m.prefix() = prefix{*h, int64(l.rank)}
	layout.Copy(layout.Slice(m[prefixSize:]), payload)
	a, cost := &l.accounts[to], int32(len(m)+frameOverhead)
	a.owed, a.unasked = a.owed+cost, a.unasked+cost
	l.start(to, m, a.unasked >= window/4)
	l.rouse()
	return true
}

func (l *Link) start(to int, m memory, synchronous bool) {
	s := send{memory: m, to: to}
	if a := &l.accounts[to]; synchronous {
		s.settles, a.unasked = a.unasked, 0
	}
	switch r, done, err := startSend(m, l.addressOf(to), synchronous); {
	case !l.ok(err):
	case done:
		l.finish(s)
	default:
		l.sends, l.requests = append(l.sends, s), append(l.requests, r)
	}
}

// reap finishes the sends that the library is done with.
func (l *Link) reap() {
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
	l.accounts[s.to].owed -= s.settles
	// Memory that is used again need not be registered again.
	if c := class(len(s.memory)); len(l.spare[c])<<c < 2*window {
		l.spare[c] = append(l.spare[c], s.memory)
	} else {
		s.memory.free()
	}
}

// class c has room for a prefix and 1<<c bytes.
func class(size int) int { return bits.Len(uint(max(size-prefixSize, 256) - 1)) }

func (l *Link) borrow(size int) memory {
	c := class(size)
	if len(l.spare[c]) == 0 {
		return allocate(prefixSize + 1<<c)[:size]
	}
	last := len(l.spare[c]) - 1
	m := l.spare[c][last]
	l.spare[c] = l.spare[c][:last]
	return m[:size]
}
