package network

import (
	"container/list"
	"net"
	"sync"
	"time"
)

// spareSlots is how many unauthenticated peers may stall while all ranks dial at once.
const spareSlots = 256

// pendingHandshakes are the connections that have not proved a key yet. When all
// slots are taken the oldest is evicted, so peers that stall cannot keep a rank out.
//
// Eviction sets a read deadline in the past. It does so under mu, as remove clears the
// deadline, so a handshake that has succeeded is never left with one.
type pendingHandshakes struct {
	mu      sync.Mutex
	slots   int
	sockets list.List
}

// add gives socket a slot, which it holds until remove is called.
func (p *pendingHandshakes) add(socket net.Conn) (remove func()) {
	p.mu.Lock()
	slot, full := p.sockets.PushBack(socket), p.sockets.Len() > p.slots
	p.mu.Unlock()
	if full {
		p.evict()
	}
	return func() {
		p.mu.Lock()
		defer p.mu.Unlock()
		p.sockets.Remove(slot)
		_ = socket.SetReadDeadline(time.Time{}) // it may have been evicted too late
	}
}

// evict fails the oldest handshake at its next read. If that was a rank, it dials again.
func (p *pendingHandshakes) evict() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if oldest := p.sockets.Front(); oldest != nil {
		_ = p.sockets.Remove(oldest).(net.Conn).SetReadDeadline(longAgo)
	}
}
