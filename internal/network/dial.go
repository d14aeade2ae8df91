package network

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"sync"
	"syscall"
	"time"
)

// headStart is how long an address may stay silent before the next is tried too.
const headStart = 25 * time.Millisecond

// Dial connects to the rank that has the given card. It gives up after 30
// seconds, if ctx lasts that long.
func (e *Endpoint) Dial(ctx context.Context, rank int, card string, purpose Purpose) (net.Conn, error) {
	conn, err := e.dial(ctx, rank, card, purpose)
	if _, incompatible := errors.AsType[*IncompatibleError](err); err != nil && !incompatible {
		err = fmt.Errorf("connecting to rank %d: %w", rank, err)
	}
	return conn, err
}

func (e *Endpoint) dial(ctx context.Context, rank int, text string, purpose Purpose) (net.Conn, error) {
	c, err := parseCard(text)
	if err != nil {
		return nil, err
	}
	targets, err := e.targets(c, purpose)
	if err != nil {
		return nil, err
	}
	ctx, abandon := context.WithCancelCause(ctx)
	defer abandon(nil)
	defer context.AfterFunc(e.open, func() { abandon(net.ErrClosed) })()
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()

	introduce := func(conn net.Conn, g greeting) error { return e.introduce(conn, g, rank, purpose) }
	for wait := pause; ; wait *= 2 {
		conn, err := race(ctx, targets, c.name, introduce)
		if !errors.Is(err, errBusy) {
			return conn, err
		}
		select {
		case <-time.After(wait + rand.N(wait)): // not all at once again
		case <-ctx.Done():
			return nil, errors.Join(err, context.Cause(ctx))
		}
	}
}

func (e *Endpoint) targets(c card, purpose Purpose) ([]net.Addr, error) {
	switch {
	case e.open.Err() != nil:
		return nil, net.ErrClosed
	case c.local && c.host == e.host && purpose.allows(true):
		return []net.Addr{&net.UnixAddr{Net: "unix", Name: c.name.localSocket()}}, nil
	case !purpose.allows(false):
		return nil, errors.New("it has no local socket on this host")
	case len(c.tcp) == 0:
		return nil, errors.New("it does not listen on TCP")
	case len(c.tcp) > 1:
		ours, _ := e.addresses() // without them, the card's order will do
		c.tcp = byPromise(c.tcp, ours)
	}
	var targets []net.Addr
	for _, address := range c.tcp {
		targets = append(targets, net.TCPAddrFromAddrPort(address))
	}
	return targets, nil
}

var errBusy = errors.New("too many are connecting to it")

// An attempt is a connection on which the right Endpoint has greeted, or an error.
type attempt struct {
	target   net.Addr
	conn     net.Conn
	greeting greeting
	err      error
}

// race tries targets side by side, but introduces itself on one at a time, so
// that the listener accepts just one connection.
func race(ctx context.Context, targets []net.Addr, who name, introduce func(net.Conn, greeting) error) (net.Conn, error) {
	ctx, cancel := context.WithCancel(ctx)
	attempts := make(chan attempt, len(targets))
	var running sync.WaitGroup
	defer func() {
		cancel()
		running.Wait()
		close(attempts)
		for loser := range attempts {
			if loser.err == nil {
				_ = loser.conn.Close()
			}
		}
	}()

	var failures []error
	for started := 0; len(failures) < len(targets); {
		var impatient <-chan time.Time
		if started < len(targets) {
			target := targets[started]
			running.Go(func() { attempts <- try(ctx, target, who) })
			started++
			impatient = time.After(headStart)
		}
		select {
		case <-impatient:
		case a := <-attempts:
			if a.err == nil {
				if a.err = within(ctx, a.conn, func() error { return introduce(a.conn, a.greeting) }); a.err == nil {
					return a.conn, nil
				}
				_ = a.conn.Close()
				if hungUp(a.err) { // it was evicted from the lobby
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

func try(ctx context.Context, target net.Addr, who name) attempt {
	a := attempt{target: target}
	dialer := net.Dialer{Control: tune}
	a.conn, a.err = dialer.DialContext(ctx, target.Network(), target.String())
	if errors.Is(a.err, syscall.EAGAIN) { // a local socket's queue is full
		a.err = errBusy
	}
	if wordy, ok := errors.AsType[*net.OpError](a.err); ok {
		a.err = wordy.Err
	}
	if a.err != nil {
		return a
	}
	a.err = within(ctx, a.conn, func() (err error) {
		if err = CheckUser(a.conn); err == nil {
			a.greeting, err = awaitGreeting(a.conn, who)
		}
		return err
	})
	if a.err != nil {
		_ = a.conn.Close()
	}
	return a
}

func hungUp(err error) bool {
	return errors.Is(err, io.EOF) || errors.Is(err, syscall.ECONNRESET) || errors.Is(err, syscall.EPIPE)
}
