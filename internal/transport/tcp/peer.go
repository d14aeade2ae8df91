package tcp

import (
	"net"
	"sync"
	"sync/atomic"

	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/transport"
	"github.com/tutti-mpi/tutti/internal/transport/network"
)

// A peer with a backlog of backlogLimit bytes has no room for another frame. So a
// backlog is shorter than that plus one frame.
const backlogLimit = 64 << 10

// A peer is what a Transport knows of one rank.
type peer struct {
	rank     int
	bell     transport.Bell
	reported atomic.Bool // as lost

	// These belong to the goroutine that uses the Transport.
	decoder   decoder
	dialled   bool
	unflushed bool // it is in the Transport's list of that name
	buffered  bool // it is in the receiver's list of that name

	mu sync.Mutex
	// These three are set before the receiver registers the peer, and only
	// the receiver takes the socket away, so that reads need no lock.
	socket    socket
	conn      *network.Conn   // that the socket came from
	cipher    *network.Cipher // nil in the clear
	connected bool            // it has, or has had, its one connection
	backlog   backlog         // encrypted, once there is a cipher
	flushing  bool            // a goroutine waits to flush the backlog
	wantsRoom bool
	err       error // why frames are dropped
}

// awaitRoom has the bell ring when there is room. It is false if there is now.
func (p *peer) awaitRoom() bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.wantsRoom = p.backlog.len() >= backlogLimit
	return p.wantsRoom
}

// readBacklog is how a rank receives from itself: those frames pass through no socket.
func (p *peer) readBacklog(into []byte) int {
	p.mu.Lock()
	defer p.mu.Unlock()
	n := copy(into, p.backlog.waiting)
	p.discard(n)
	return n
}

// Control implements network.Socket.
func (p *peer) Control(f func(fd uintptr)) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.socket == noSocket {
		return net.ErrClosed
	}
	f(uintptr(p.socket))
	return nil
}

func (p *peer) closeSocket() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.socket != noSocket {
		p.socket.close()
		p.socket = noSocket
	}
}

// The methods that follow need p.mu.

// put writes as much of a frame as it can, and adds the rest to the backlog.
func (p *peer) put(head []byte, payload layout.Buffer) {
	body, contiguous := payload.Bytes()
	direct := contiguous && p.backlog.len() == 0
	if direct {
		n := p.write(head, body)
		if n == len(head)+len(body) || p.err != nil {
			return
		}
		ofHead := min(n, len(head))
		head, payload = head[ofHead:], payload.Part(n-ofHead, len(body))
	}
	// If there was a backlog already, Send has just tried to flush it.
	untried := !direct && p.backlog.len() == 0
	rest := p.backlog.extend(len(head) + payload.Len())
	layout.Copy(layout.Slice(rest[copy(rest, head):]), payload)
	if untried {
		p.flush()
	}
}

// flush writes until the backlog is empty or the socket is full.
func (p *peer) flush() {
	for p.backlog.len() > 0 {
		n := p.write(p.backlog.waiting, nil)
		if n == 0 {
			return
		}
		p.discard(n)
	}
}

func (p *peer) write(head, body []byte) int {
	if p.socket == noSocket {
		return 0
	}
	n, err := p.socket.write(head, body)
	if err != nil {
		p.fail(p.conn.Broken(err))
	}
	return n
}

func (p *peer) discard(n int) {
	p.backlog.discard(n)
	if p.wantsRoom && p.backlog.len() < backlogLimit {
		p.wantsRoom = false
		p.bell.Ring()
	}
}

// fail stops all sending. The receiver still gets the frames that have
// arrived, then finds the socket shut down, and reports the loss.
func (p *peer) fail(err error) {
	if p.err != nil {
		return
	}
	p.err = err
	p.discard(p.backlog.len())
	if p.socket != noSocket {
		p.socket.shutdown()
	}
}
