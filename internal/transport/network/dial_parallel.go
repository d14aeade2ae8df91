package network

import (
	"context"
	"errors"
	"fmt"
	"net"
	"sync/atomic"
	"syscall"
	"time"
)

const (
	// attemptDelay is how long an address may stay silent before the next is tried too.
	attemptDelay = 25 * time.Millisecond
	// greetingGrace is how long an address that has connected may take to greet, once a later
	// one has. A rank that was busy greets at all its addresses together, so if the first
	// greeting won, chance would pick the network for the rest of the job.
	greetingGrace = time.Second
)

// An attempt ends with a socket on which the right Endpoint has greeted, or an error.
type attempt struct {
	target    net.Addr
	connected atomic.Bool
	done      chan struct{} // closed once socket and err are set
	socket    net.Conn
	err       error
	taken     bool // dialParallel has opened the socket, or counted the error
}

// dialParallel tries targets concurrently, each for the given limit. When one has greeted,
// the earlier ones that have connected come first if they greet within the grace.
//
// The attempts' goroutines only read the greeting. The caller's goroutine opens a connection
// on one socket at a time, so that the listener accepts just one. Before dialParallel returns,
// all attempts have ended and all other sockets are closed.
func dialParallel(ctx context.Context, targets []net.Addr, key publicKey, limit, grace time.Duration, open func(net.Conn) (*Conn, error)) (*Conn, error) {
	ctx, cancel := context.WithCancel(ctx)
	var attempts []*attempt
	defer func() {
		cancel()
		for _, a := range attempts {
			if <-a.done; !a.taken && a.err == nil {
				_ = a.socket.Close()
			}
		}
	}()

	ended := make(chan int, len(targets))
	var failures []error
	for len(failures) < len(targets) {
		var startNext <-chan time.Time
		if i := len(attempts); i < len(targets) {
			a := &attempt{target: targets[i], done: make(chan struct{})}
			attempts = append(attempts, a)
			go func() {
				a.dial(ctx, key, limit)
				close(a.done)
				ended <- i
			}()
			startNext = time.After(attemptDelay)
		}
		var candidates []*attempt
		select {
		case <-startNext:
		case i := <-ended:
			if candidates = attempts[:i+1]; attempts[i].err != nil {
				candidates = candidates[i:]
			}
		}
		deadline := time.Now().Add(grace)
		for _, a := range candidates {
			if a.taken || !a.endsBy(deadline) {
				continue
			}
			a.taken = true
			err := a.err
			if err == nil {
				var c *Conn
				if c, err = open(a.socket); err == nil {
					return c, nil
				}
				_ = a.socket.Close()
				if closedByPeer(err) { // it was evicted from the pending handshakes
					return nil, errBusy
				}
			}
			if _, incompatible := errors.AsType[*IncompatibleError](err); incompatible {
				return nil, err
			}
			failures = append(failures, fmt.Errorf("at %v: %w", a.target, err))
		}
	}
	return nil, errors.Join(failures...)
}

// endsBy reports whether the attempt has ended by the deadline. It waits only for one that
// has connected, since the kernel connects at once however busy the rank is.
func (a *attempt) endsBy(deadline time.Time) bool {
	if a.connected.Load() {
		select {
		case <-a.done:
		case <-time.After(time.Until(deadline)):
		}
	}
	select {
	case <-a.done:
		return true
	default:
		return false
	}
}

func (a *attempt) dial(ctx context.Context, key publicKey, limit time.Duration) {
	start := time.Now()
	dialer := net.Dialer{Control: setCongestionControl, Timeout: limit}
	if a.socket, a.err = dialer.DialContext(ctx, a.target.Network(), a.target.String()); a.err != nil {
		a.err = classify(a.err)
		return
	}
	a.connected.Store(true)
	a.err = withTimeLimit(ctx, limit-time.Since(start), a.socket, func(context.Context) error {
		if err := CheckUser(a.socket); err != nil {
			return err
		}
		return awaitGreeting(a.socket, key)
	})
	if a.err != nil {
		_ = a.socket.Close()
	}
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
