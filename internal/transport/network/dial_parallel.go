package network

import (
	"context"
	"errors"
	"fmt"
	"net"
	"sync"
	"sync/atomic"
	"syscall"
	"time"
)

const (
	// attemptDelay is how long an address may stay silent before the next is tried too.
	attemptDelay = 25 * time.Millisecond
	// greetingGrace is how long an address that has connected may take to greet, once a
	// later one has. Only another program's silent listener uses it up.
	greetingGrace = time.Second
)

// An attempt ends with a socket on which the right Endpoint has greeted, or an error.
type attempt struct {
	target    net.Addr
	connected atomic.Bool
	reported  chan struct{} // closed once the result is in dialParallel's queue
	socket    net.Conn
	err       error
}

// dialParallel tries targets concurrently, each for the given time, and prefers earlier
// ones. Their goroutines only read the greeting. The caller's goroutine opens a connection
// on one socket at a time, so that the listener accepts just one. Before dialParallel
// returns, all its goroutines have ended and all other sockets are closed.
func dialParallel(ctx context.Context, targets []net.Addr, key publicKey, limit time.Duration, open func(net.Conn) (*Conn, error)) (*Conn, error) {
	ctx, cancel := context.WithCancel(ctx)
	results := make(chan *attempt, len(targets))
	var running sync.WaitGroup
	defer func() {
		cancel()
		running.Wait()
		close(results)
		for loser := range results {
			if loser.err == nil {
				_ = loser.socket.Close()
			}
		}
	}()

	var failures []error
	var started []*attempt
	for len(failures) < len(targets) {
		var startNext <-chan time.Time
		if earlier := started; len(earlier) < len(targets) {
			a := &attempt{target: targets[len(earlier)], reported: make(chan struct{})}
			started = append(started, a)
			running.Go(func() {
				if a.dial(ctx, key, limit); a.err == nil {
					awaitConnected(earlier)
				}
				results <- a
				close(a.reported)
			})
			startNext = time.After(attemptDelay)
		}
		select {
		case <-startNext:
		case a := <-results:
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

// awaitConnected waits for the results of the attempts that have connected. The kernel
// connects at once, but a rank that was busy greets at all its addresses together. Were
// the first greeting to win, chance would pick the network for the rest of the job.
func awaitConnected(attempts []*attempt) {
	grace := time.After(greetingGrace)
	for _, a := range attempts {
		if !a.connected.Load() {
			continue
		}
		select {
		case <-a.reported:
		case <-grace:
			return
		}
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
