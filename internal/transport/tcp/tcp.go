// Package tcp carries frames over TCP, on one connection for each pair of ranks
// that talk.
//
// The rank's own goroutine reads and writes the sockets, which Go's poller does
// not know: it would wake a thread for each packet, and goroutines that spin
// can starve it. Other goroutines only connect, finish the writes that the rank
// leaves behind, and ring the Bell.
//
// On an encrypted connection TLS runs in memory, between the frames and the socket.
package tcp

import (
	"context"
	"sync"
	"sync/atomic"

	"github.com/tutti-mpi/tutti/internal/transport"
	"github.com/tutti-mpi/tutti/internal/transport/network"
)

// Measured on loopback: an offer's round trip adds a quarter to 128 KiB and a
// seventh to 256 KiB. Chunks of 256 KiB take a fifth longer than these, and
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
}

// A Transport is one rank's link to all ranks of a job.
type Transport struct {
	config Config
	peers  []atomic.Pointer[peer] // made on first use
	self   *peer

	// These belong to the goroutine that uses the Transport.
	receiver
	behind []*peer // those that may have a backlog
	prefix prefix  // of the frame being sent
	joined []byte  // a part of that frame in one piece, for its cipher

	poller *poller
	armed  atomic.Bool

	// Peers that are connected, and not yet known to the receiver.
	newcomers struct {
		sync.Mutex
		peers []*peer
		some  atomic.Bool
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
	t.gulp = make([]byte, gulpSize)
	t.open, t.close = context.WithCancel(context.Background())
	t.workers.Go(t.accept)
	t.workers.Go(func() { t.poller.watch(t.ringIfArmed) })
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
func (t *Transport) Route(int) transport.Route { return route }

// Arm implements Transport.
func (t *Transport) Arm(stalled []int) bool {
	t.list()
	if len(t.unread) > 0 || len(t.stillBuffered()) > 0 || t.newcomers.some.Load() || t.self.backlog.len() > 0 {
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

// stir does the poller's job when the rank has seen something first. Left
// armed, the poller would wake for each packet and always come too late.
func (t *Transport) stir() {
	if t.armed.Load() {
		t.poller.disarm()
		t.ringIfArmed()
	}
}

// lose gives up on p, and reports the first cause.
func (t *Transport) lose(p *peer, err error) {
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
			p.hangUp()
		}
	}
}
