// Package tcp carries frames over TCP, on one connection for each pair of ranks
// that talk.
//
// The rank's own goroutine reads and writes the sockets. They are kept from Go's
// network poller, which would wake a thread for each packet, and which goroutines
// that spin can starve. Other goroutines do three things: they connect
// (connect.go), they flush the backlogs of a rank that has stopped calling
// (send.go), and they ring the Bell when a socket can be read (the poller).
//
// On an encrypted connection TLS runs in memory, between the frames and the socket.
//
// These invariants hold:
//
//   - A peer gets at most one connection, so its frames stay in order.
//   - Every write to a peer's socket holds its mutex, and a backlog is written
//     before any newer frame. While a connected peer has a backlog, a goroutine
//     waits to flush it.
//   - Only the rank's goroutine reads a socket or, until Close, closes it. It learns
//     of a socket through newPeers, after the peer's fields are set.
//   - When Arm returns true, the poller watches every registered socket, and no
//     received bytes wait to be decoded. Whoever then clears armed rings the Bell.
//   - Lost is called at most once for a rank.
package tcp

import (
	"context"
	"sync"
	"sync/atomic"

	"github.com/tutti-mpi/tutti/internal/transport"
	"github.com/tutti-mpi/tutti/internal/transport/network"
)

// Measured on loopback: the round trip of RTS and CTS adds a quarter to 128 KiB and
// a seventh to 256 KiB. Chunks of 256 KiB take a fifth longer than these, and
// longer ones gain little.
var route = transport.Route{Eager: 256 << 10, Chunk: 1 << 20}

// A Config is what a Transport needs from its job.
type Config struct {
	// Endpoint must listen on TCP. The Transport accepts all its Data connections.
	Endpoint *network.Endpoint
	Bell     transport.Bell
	// Lost is told, once for a rank, of a failed dial, a malformed frame, or the
	// *network.LinkError of a connection that has failed or ended. Frames for that
	// rank may be dropped from then on. Lost is called from any goroutine, also
	// inside Receive, and must neither block nor use the Transport.
	Lost func(rank int, err error)
	// Full, if set, is told again and again while a connection cannot be accepted for want of
	// a descriptor. The connection waits, since the program may yet close some files.
	Full func(err error)
}

// A Transport is one rank's link to all ranks of a job.
type Transport struct {
	config Config
	peers  []atomic.Pointer[peer] // made on first use
	self   *peer

	// These belong to the goroutine that uses the Transport.
	receiver
	unflushed []*peer // those that may have a backlog
	prefix    prefix  // of the frame being sent
	joined    []byte  // a part of that frame in one piece, for its cipher

	poller *poller
	armed  atomic.Bool

	// Peers that are connected, and that the receiver has yet to register.
	newPeers struct {
		sync.Mutex
		peers    []*peer
		nonEmpty atomic.Bool
	}

	open    context.Context
	close   context.CancelFunc
	workers sync.WaitGroup
}

// New starts a Transport, which dials a rank when it first has a frame for it.
func New(c Config) (*Transport, error) {
	t := &Transport{config: c, peers: make([]atomic.Pointer[peer], c.Endpoint.Size())}
	var err error
	if t.poller, err = newPoller(); err != nil {
		return nil, err
	}
	t.self = t.peer(c.Endpoint.Rank())
	t.readBuffer = make([]byte, readBufferSize)
	t.open, t.close = context.WithCancel(context.Background())
	t.workers.Go(t.accept)
	t.workers.Go(func() { t.poller.run(t.ringIfArmed) })
	return t, nil
}

func (t *Transport) peer(rank int) *peer {
	slot := &t.peers[rank]
	if slot.Load() == nil {
		slot.CompareAndSwap(nil, &peer{rank: rank, bell: t.config.Bell, socket: noSocket})
	}
	return slot.Load()
}

// Bell implements Transport.
func (t *Transport) Bell() transport.Bell { return t.config.Bell }

// Route implements Transport.
func (t *Transport) Route(int) *transport.Route { return &route }

// Arm implements Transport.
func (t *Transport) Arm(stalled []int) bool {
	t.watchSockets()
	if len(t.unread) > 0 || len(t.stillBuffered()) > 0 || t.newPeers.nonEmpty.Load() || t.self.backlog.len() > 0 {
		return false
	}
	for _, rank := range stalled {
		if !t.peer(rank).awaitRoom() {
			return false
		}
	}
	if !t.armed.Swap(true) {
		t.poller.arm()
	}
	return true
}

func (t *Transport) ringIfArmed() {
	if t.armed.Swap(false) {
		t.config.Bell.Ring()
	}
}

// ringEarly disarms the poller and rings the Bell, when the rank's goroutine has seen
// an event before the poller has. If the poller stayed armed, it would wake for each
// packet, only to find that the rank has read it.
func (t *Transport) ringEarly() {
	if t.armed.Load() {
		t.poller.disarm()
		t.ringIfArmed()
	}
}

// markLost gives up on p, and reports the first cause.
func (t *Transport) markLost(p *peer, err error) {
	p.mu.Lock()
	p.fail(err)
	err = p.err
	p.mu.Unlock()
	t.report(p, err)
}

func (t *Transport) report(p *peer, err error) {
	if !p.reported.Swap(true) && t.open.Err() == nil {
		t.config.Lost(p.rank, err)
	}
}

// Close closes all connections and ends all goroutines. Frames that have not left
// yet are dropped.
func (t *Transport) Close() {
	if t.open.Err() != nil {
		return
	}
	t.close()
	t.poller.stop()
	t.workers.Wait()
	t.poller.close()
	for i := range t.peers {
		if p := t.peers[i].Load(); p != nil {
			p.closeSocket()
		}
	}
}
