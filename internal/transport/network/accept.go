package network

// Each connection that a listener accepts has a goroutine, which takes it through
// the handshake and then offers it to Accept, on the unbuffered channel for its
// purpose. That goroutine owns the socket until Accept has received it, and
// closes it otherwise. So no socket is left open in a queue when the Endpoint closes.

import (
	"context"
	"errors"
	"net"
)

type acceptResult struct {
	conn *Conn
	rank int
	err  error
}

// Accept waits for a rank to dial e for the given purpose. After an
// *IncompatibleError, which comes with that rank, or syscall.EMFILE, it can be called again.
// Whoever proves no key is never reported.
func (e *Endpoint) Accept(ctx context.Context, purpose Purpose) (conn *Conn, rank int, err error) {
	select {
	case a := <-e.accepted[purpose]:
		return a.conn, a.rank, a.err
	case <-e.open.Done():
		return nil, 0, net.ErrClosed
	case <-ctx.Done():
		return nil, 0, ctx.Err()
	}
}

// admit hands Accept the connection on socket, or the error of an incompatible
// rank. It drops any other dialer in silence.
func (e *Endpoint) admit(socket net.Conn, freeSlot func()) {
	c, purpose, err := e.answer(socket, freeSlot)
	_, local := socket.(*net.UnixConn)
	_, incompatible := errors.AsType[*IncompatibleError](err)
	switch {
	case !purpose.allows(local):
	case incompatible:
		e.deliver(purpose, acceptResult{rank: c.rank, err: err})
	case err == nil && e.deliver(purpose, acceptResult{conn: c, rank: c.rank}):
		return
	}
	_ = socket.Close()
}

// deliver reports whether Accept has received result.
func (e *Endpoint) deliver(purpose Purpose, result acceptResult) bool {
	select {
	case e.accepted[purpose] <- result:
		return true
	case <-e.open.Done():
		return false
	}
}
