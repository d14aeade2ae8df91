package tcp

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"syscall"

	"github.com/tutti-mpi/tutti/internal/transport/network"
)

// Two ranks may dial each other at once, so each connection has a goroutine that
// establishes it. The lower rank decides: under the peer's mutex, it chooses the
// first connection that it gets, and it starts every connection with a byte that
// says whether that one is chosen. The higher rank waits for that byte. So both
// use the same connection, and no frame is ever written to a redundant one.
const (
	redundant byte = iota
	chosen
)

func (t *Transport) accept() {
	for {
		conn, rank, err := t.config.Endpoint.Accept(t.open, network.Data)
		if _, incompatible := errors.AsType[*network.IncompatibleError](err); incompatible {
			t.markLost(t.peer(rank), err)
			continue
		}
		if errors.Is(err, syscall.EMFILE) {
			if t.config.Full != nil {
				t.config.Full(err)
			}
			continue
		}
		if err != nil {
			return
		}
		t.workers.Go(func() { t.establish(t.peer(rank), conn) })
	}
}

func (t *Transport) dial(p *peer) {
	conn, err := t.config.Endpoint.Dial(t.open, p.rank, network.Data)
	if err != nil {
		t.connectFailed(p, err)
		return
	}
	t.establish(p, conn)
}

// connectFailed marks p as lost, unless another connection has been chosen.
func (t *Transport) connectFailed(p *peer, err error) {
	p.mu.Lock()
	connected := p.connected
	if !connected {
		p.fail(err)
	}
	p.mu.Unlock()
	if !connected {
		t.markLost(p, err)
	}
}

// establish makes conn p's connection, or finds that it is redundant.
func (t *Transport) establish(p *peer, conn *network.Conn) {
	defer conn.Close()
	defer context.AfterFunc(t.open, func() { _ = conn.Close() })()
	if err := t.negotiate(p, conn); err != nil {
		t.connectFailed(p, fmt.Errorf("connecting to rank %d: %w", p.rank, err))
	}
}

func (t *Transport) negotiate(p *peer, conn *network.Conn) error {
	decision := []byte{redundant}
	decides := t.self.rank < p.rank
	if !decides {
		if _, err := io.ReadFull(conn, decision); err != nil || decision[0] != chosen {
			return err
		}
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.connected {
		_, err := conn.Write(decision)
		return err
	}
	s, err := detach(conn.Socket().(*net.TCPConn))
	if err != nil {
		return err
	}
	if decides {
		if _, err := conn.Write([]byte{chosen}); err != nil { // a new socket has room
			s.close()
			return err
		}
	}
	p.socket, p.conn, p.connected = s, conn, true
	if p.cipher = conn.Cipher(); p.cipher != nil {
		p.encryptBacklog()
	}
	// After a failure the connection stays open. Otherwise the other rank might see it
	// close before it has been told the cause.
	conn.Watch(p, func(failure *network.LinkError) { t.report(p, failure) })
	p.flush()
	t.flushInBackground(p)

	t.newPeers.Lock()
	t.newPeers.peers = append(t.newPeers.peers, p)
	t.newPeers.nonEmpty.Store(true)
	t.newPeers.Unlock()
	t.config.Bell.Ring()
	return nil
}
