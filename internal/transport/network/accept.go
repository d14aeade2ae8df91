package network

import (
	"context"
	"errors"
	"net"
	"time"
)

const (
	// handshakeTimeout is how long a listener waits for a dialer to prove its key.
	handshakeTimeout = 30 * time.Second
	// retryDelay is the wait before trying again what failed for being busy.
	retryDelay = 10 * time.Millisecond
)

type acceptResult struct {
	conn *Conn
	rank int
	err  error
}

// Accept waits for a rank to dial e for the given purpose. After an
// *IncompatibleError, which comes with that rank, it can be called again.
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

func (e *Endpoint) acceptLoop(listener net.Listener) {
	for {
		socket, err := listener.Accept()
		switch {
		case errors.Is(err, net.ErrClosed):
			return
		case err != nil: // out of descriptors, most likely
			e.handshakes.evict()
			time.Sleep(retryDelay)
		default:
			freeSlot := e.handshakes.add(socket)
			e.workers.Go(func() {
				if !e.admit(socket, freeSlot) {
					_ = socket.Close()
				}
			})
		}
	}
}

// admit reports whether it has handed the connection to Accept.
func (e *Endpoint) admit(socket net.Conn, freeSlot func()) bool {
	var c *Conn
	err := withTimeLimit(e.open, handshakeTimeout, socket, func(ctx context.Context) (err error) {
		if err = CheckUser(socket); err == nil {
			c, err = e.authenticateDialer(ctx, socket)
		}
		return err
	})
	freeSlot()
	if err != nil {
		return false
	}
	c.startMonitoring()

	stop := context.AfterFunc(e.open, func() { _ = socket.Close() })
	purpose, err := e.exchangeHellos(c)
	if !stop() {
		return false
	}
	_, local := socket.(*net.UnixConn)
	_, incompatible := errors.AsType[*IncompatibleError](err)
	a := acceptResult{rank: c.rank, err: err}
	switch {
	case !purpose.allows(local), err != nil && !incompatible:
		return false
	case err == nil:
		a.conn = c
	}
	select {
	case e.accepted[purpose] <- a:
		return a.conn != nil
	case <-e.open.Done():
		return false
	}
}

// withTimeLimit runs a step of a handshake. It closes the socket, which fails the step,
// once ctx or the time limit ends.
func withTimeLimit(ctx context.Context, limit time.Duration, socket net.Conn, step func(context.Context) error) error {
	ctx, cancel := context.WithTimeoutCause(ctx, limit, errNoAnswer)
	defer cancel()
	stop := context.AfterFunc(ctx, func() { _ = socket.Close() })
	err := step(ctx)
	if !stop() {
		return context.Cause(ctx)
	}
	return err
}
