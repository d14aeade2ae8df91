//go:build systemmpi

package systemmpi

import "github.com/tutti-mpi/tutti/internal/transport"

// An inbox is a ring of messages in the order of their arrival, which keeps each
// sender's. Each is probed for before it is received: with several receives from
// any source posted ahead, MPICH 5.0 over UCX leaves some unfinished for ever.
type inbox struct {
	slots       [8]slot
	next, inUse int
	frame       transport.Frame
}

type slot struct {
	memory  memory
	request request
	size    int
	done    bool
}

// receiveNext starts to receive one more message, if one waits and there is a slot for it.
func (l *Link) receiveNext() bool {
	if l.inUse == len(l.slots) || l.err != nil {
		return false
	}
	var err error
	s := &l.slots[(l.next+l.inUse)%len(l.slots)]
	s.request, s.size, s.done, err = startReceive(s.memory, l.addressOf(l.rank).tag)
	if !l.ok(err) || s.size == 0 {
		return false
	}
	l.inUse++
	return true
}

// arrived reports whether the next slot holds a frame.
func (l *Link) arrived() bool {
	for l.err == nil && (l.inUse > 0 || l.receiveNext()) {
		s := &l.slots[l.next]
		if !s.done {
			var err error
			if s.done, err = test(s.request); !l.ok(err) || !s.done {
				l.receiveNext() // long messages then travel side by side
				return false
			}
		}
		if s.size != markerSize {
			return true
		}
		l.advance()
	}
	return false
}

func (l *Link) advance() { l.next, l.inUse = (l.next+1)%len(l.slots), l.inUse-1 }

func (l *Link) discard() {
	for l.arrived() {
		l.advance()
	}
}

// Receive implements Transport.
func (l *Link) Receive() *transport.Frame {
	libraryLock.Lock()
	defer libraryLock.Unlock()
	if l.closing || !l.arrived() {
		l.completeSends()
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
	libraryLock.Lock()
	defer libraryLock.Unlock()
	l.advance()
}
