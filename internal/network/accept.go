package network

import (
	"container/list"
	"context"
	"errors"
	"net"
	"sync"
	"time"
)

const (
	// patience bounds a handshake, and a whole Dial.
	patience = 30 * time.Second
	// pause is the wait before trying again what failed for being busy.
	pause = 10 * time.Millisecond
	// spareSeats is how many strangers may stall while all ranks dial at once.
	spareSeats = 256
)

type arrival struct {
	conn net.Conn
	rank int
	err  error
}

// Accept waits for a rank to dial e for the given purpose. After an
// *IncompatibleError, which comes with that rank, it can be called again.
// Strangers are never reported.
func (e *Endpoint) Accept(ctx context.Context, purpose Purpose) (conn net.Conn, rank int, err error) {
	select {
	case a := <-e.arrivals[purpose]:
		return a.conn, a.rank, a.err
	case <-e.open.Done():
		return nil, 0, net.ErrClosed
	case <-ctx.Done():
		return nil, 0, ctx.Err()
	}
}

func (e *Endpoint) serve(listener net.Listener) {
	for {
		conn, err := listener.Accept()
		switch {
		case errors.Is(err, net.ErrClosed):
			return
		case err != nil: // out of descriptors, most likely
			e.lobby.evict()
			time.Sleep(pause)
		default:
			seat := e.lobby.enter(conn)
			e.workers.Go(func() { e.admit(conn, seat) })
		}
	}
}

// admit hands conn to Accept, or closes it.
func (e *Endpoint) admit(conn net.Conn, seat *list.Element) {
	var theirs hello
	err := within(e.open, conn, func() (err error) {
		if err = CheckUser(conn); err == nil {
			theirs, err = e.answer(conn, e.name)
		}
		return err
	})
	e.lobby.leave(seat)

	_, local := conn.(*net.UnixConn)
	_, incompatible := errors.AsType[*IncompatibleError](err)
	a := arrival{rank: int(theirs.From), err: err}
	switch {
	case incompatible:
		_ = conn.Close()
		if theirs.Purpose >= purposes {
			theirs.Purpose = Control
		}
	case err != nil || !theirs.Purpose.allows(local):
		_ = conn.Close()
		return
	default:
		_ = conn.SetReadDeadline(time.Time{}) // it may have been evicted too late
		a.conn = conn
	}
	select {
	case e.arrivals[theirs.Purpose] <- a:
	case <-e.open.Done():
		_ = conn.Close()
	}
}

// within runs a step of a handshake, which fails once ctx or patience ends.
func within(ctx context.Context, conn net.Conn, step func() error) error {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	stop := context.AfterFunc(ctx, func() { _ = conn.Close() })
	err := step()
	if !stop() {
		return context.Cause(ctx)
	}
	return err
}

// A lobby holds the connections that have not proved anything yet. When it is
// full the oldest must go, so those that stall cannot keep a rank out.
type lobby struct {
	mu      sync.Mutex
	seats   int
	waiting list.List
}

func (l *lobby) enter(conn net.Conn) *list.Element {
	l.mu.Lock()
	seat, full := l.waiting.PushBack(conn), l.waiting.Len() > l.seats
	l.mu.Unlock()
	if full {
		l.evict()
	}
	return seat
}

func (l *lobby) leave(seat *list.Element) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.waiting.Remove(seat)
}

// evict only ends the wait for a hello. One that has come is still answered,
// or its dialer might believe in a connection that the listener has dropped.
func (l *lobby) evict() {
	l.mu.Lock()
	defer l.mu.Unlock()
	if oldest := l.waiting.Front(); oldest != nil {
		_ = l.waiting.Remove(oldest).(net.Conn).SetReadDeadline(time.Unix(1, 0))
	}
}
