package network

import (
	"context"
	"errors"
	"fmt"
	"net"
	"sync"
	"syscall"
	"time"
)

// attemptDelay is how long an address may stay silent before the next is tried too.
const attemptDelay = 25 * time.Millisecond

// An attempt is a socket on which the right Endpoint has greeted, or an error.
type attempt struct {
	target net.Addr
	socket net.Conn
	err    error
}

// dialParallel tries targets concurrently, each for the given time. Their goroutines
// only read the greeting. The caller's goroutine opens a connection on one socket at a
// time, so that the listener accepts just one. Before dialParallel returns, all its
// goroutines have ended and all other sockets are closed.
func dialParallel(ctx context.Context, targets []net.Addr, key publicKey, limit time.Duration, open func(net.Conn) (*Conn, error)) (*Conn, error) {
	ctx, cancel := context.WithCancel(ctx)
	attempts := make(chan attempt, len(targets))
	var running sync.WaitGroup
	defer func() {
		cancel()
		running.Wait()
		close(attempts)
		for loser := range attempts {
			if loser.err == nil {
				_ = loser.socket.Close()
			}
		}
	}()

	var failures []error
	for started := 0; len(failures) < len(targets); {
		var startNext <-chan time.Time
		if started < len(targets) {
			target := targets[started]
			running.Go(func() { attempts <- dialOne(ctx, target, key, limit) })
			started++
			startNext = time.After(attemptDelay)
		}
		select {
		case <-startNext:
		case a := <-attempts:
			if a.err == nil {
				var c *Conn
				if c, a.err = open(a.socket); a.err == nil {
					return c, nil
				}
				_ = a.socket.Close()
				if closedByPeer(a.err) { // it was evicted from the pending handshakes
					return nil, errBusy
				}
			}
			if _, incompatible := errors.AsType[*IncompatibleError](a.err); incompatible {
				return nil, a.err
			}
			failures = append(failures, fmt.Errorf("at %v: %w", a.target, a.err))
		}
	}
	return nil, errors.Join(failures...)
}

func dialOne(ctx context.Context, target net.Addr, key publicKey, limit time.Duration) attempt {
	start, a := time.Now(), attempt{target: target}
	dialer := net.Dialer{Control: setCongestionControl, Timeout: limit}
	if a.socket, a.err = dialer.DialContext(ctx, target.Network(), target.String()); a.err != nil {
		a.err = classify(a.err)
		return a
	}
	a.err = withTimeLimit(ctx, limit-time.Since(start), a.socket, func(context.Context) error {
		if err := CheckUser(a.socket); err != nil {
			return err
		}
		return awaitGreeting(a.socket, key)
	})
	if a.err != nil {
		_ = a.socket.Close()
	}
	return a
}

// classify marks the errors of connecting that may be temporary. A reset is not one: that is how
// a listener that closes treats the connections in its queue.
func classify(err error) error {
	opErr, ok := errors.AsType[*net.OpError](err)
	if !ok {
		return err
	}
	switch err = opErr.Err; {
	case errors.Is(err, syscall.EAGAIN): // a local socket's queue is full
		return errBusy
	case opErr.Timeout():
		return errNoAnswer
	case closedByPeer(err), isAny(err, syscall.ECONNREFUSED, syscall.EMFILE, syscall.ENFILE, context.Canceled):
		return err
	}
	// Routes and firewalls have many errors for this, such as EINVAL for a black hole.
	return fmt.Errorf("%w: %w", errNoRoute, err)
}
