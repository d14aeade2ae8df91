package tcp

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"

	"github.com/tutti-mpi/tutti/internal/transport/network"
)

// Two ranks may dial each other at once. The lower one keeps the connection
// that it has first, and opens each with a byte that says whether it is that one.
const (
	spare byte = iota
	chosen
)

func (t *Transport) accept() {
	for {
		conn, rank, err := t.config.Endpoint.Accept(t.open, network.Data)
		if _, incompatible := errors.AsType[*network.IncompatibleError](err); incompatible {
			t.lose(t.peer(rank), err)
			continue
		}
		if err != nil {
			return
		}
		t.workers.Go(func() { t.settle(t.peer(rank), conn) })
	}
}

func (t *Transport) dial(p *peer) {
	conn, err := t.config.Endpoint.Dial(t.open, p.rank, network.Data)
	if err != nil {
		t.unreachable(p, err)
		return
	}
	t.settle(p, conn)
}

// unreachable loses p, unless another connection has been chosen.
func (t *Transport) unreachable(p *peer, err error) {
	p.mu.Lock()
	connected := p.chosen
	if !connected {
		p.fail(err)
	}
	p.mu.Unlock()
	if !connected {
		t.lose(p, err)
	}
}

// settle makes conn p's connection, or finds that it is spare.
func (t *Transport) settle(p *peer, conn *network.Conn) {
	defer conn.Close()
	defer context.AfterFunc(t.open, func() { _ = conn.Close() })()
	if err := t.negotiate(p, conn); err != nil {
		t.unreachable(p, fmt.Errorf("connecting to rank %d: %w", p.rank, err))
	}
}

func (t *Transport) negotiate(p *peer, conn *network.Conn) error {
	verdict := []byte{spare}
	decides := t.self.rank < p.rank
	if !decides {
		if _, err := io.ReadFull(conn, verdict); err != nil || verdict[0] != chosen {
			return err
		}
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.chosen {
		_, err := conn.Write(verdict)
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
	p.socket, p.conn, p.chosen = s, conn, true
	if p.cipher = conn.Cipher(); p.cipher != nil {
		p.encryptBacklog()
	}
	// The connection stays open, or its end might be news to the other rank before the cause is.
	conn.Watch(p, func(failure *network.LinkError) { t.report(p, failure) })
	p.flush()
	t.finishLater(p)

	t.newcomers.Lock()
	t.newcomers.peers = append(t.newcomers.peers, p)
	t.newcomers.some.Store(true)
	t.newcomers.Unlock()
	t.config.Bell.Ring()
	return nil
}
