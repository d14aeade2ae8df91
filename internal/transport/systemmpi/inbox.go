//go:build systemmpi

package systemmpi

import "github.com/tutti-mpi/tutti/internal/transport"

// An inbox is a ring of receives from any rank. The library matches them in the
// order of their posting, so taking them in that order keeps each sender's.
type inbox struct {
	slots [8]slot
	next  int
	frame transport.Frame
}

type slot struct {
	memory  memory
	request request
	size    int // of what has arrived, or zero
}

func (l *Link) post(s *slot) {
	var err error
	s.size = 0
	s.request, err = startReceive(s.memory, l.addressOf(l.rank).tag)
	l.ok(err)
}

// arrived reports whether the next slot holds a frame.
func (l *Link) arrived() bool {
	for l.slots[l.next].size == 0 && l.err == nil {
		s := &l.slots[l.next]
		size, done, err := testReceive(s.request)
		if !l.ok(err) || !done {
			return false
		}
		if s.size = size; size == probeSize {
			l.advance()
		}
	}
	return l.err == nil
}

func (l *Link) advance() {
	l.post(&l.slots[l.next])
	l.next = (l.next + 1) % len(l.slots)
}

// Receive implements Transport.
func (l *Link) Receive() *transport.Frame {
	serial.Lock()
	defer serial.Unlock()
	if l.leaving || !l.arrived() {
		l.reap()
		return nil
	}
	l.ringIfArmed()
	s := &l.slots[l.next]
	p := s.memory.prefix()
	l.frame = transport.Frame{From: int(p.from), Header: &p.header, Payload: s.memory[prefixSize:s.size]}
	return &l.frame
}

// Release implements Transport.
func (l *Link) Release() {
	serial.Lock()
	defer serial.Unlock()
	l.advance()
}
