package network

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"net"
	"slices"
	"syscall"
	"time"
)

// DefaultTimeout is how long another host may be silent, unless the user says otherwise.
const DefaultTimeout = 20 * time.Second

// retryDelay is the first wait before trying again what has failed for being busy.
const retryDelay = 10 * time.Millisecond

// Dial connects to a rank. It fails at once if every address refuses, and tries for
// a little longer than the Timeout if one is silent or out of reach. A process of
// this host, which can only be busy or stopped, gets as long as ctx lasts.
func (e *Endpoint) Dial(ctx context.Context, rank int, purpose Purpose) (*Conn, error) {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	defer context.AfterFunc(e.open, func() { cancel(net.ErrClosed) })()
	conn, err := e.dial(ctx, rank, purpose)
	if _, incompatible := errors.AsType[*IncompatibleError](err); err != nil && !incompatible {
		err = fmt.Errorf("connecting to rank %d: %w", rank, err)
	}
	return conn, err
}

// dial makes many short attempts and not one long one. TCP doubles the time between
// its own tries, so it may try for the last time before a partition ends.
func (e *Endpoint) dial(ctx context.Context, rank int, purpose Purpose) (*Conn, error) {
	peer, err := e.peerAddresses.get(ctx, rank)
	if err != nil {
		return nil, err
	}
	targets, err := e.targets(peer, purpose)
	if err != nil {
		return nil, err
	}
	limits := e.dialLimits(peer, purpose)
	open := func(socket net.Conn) (c *Conn, err error) {
		var theirs hello
		err = withTimeLimit(ctx, limits.handshake, socket, func(ctx context.Context) (err error) {
			c, theirs, err = e.authenticateListener(ctx, socket, rank)
			return err
		})
		if err == nil {
			err = e.sendHello(c, theirs, purpose)
		}
		return c, err
	}

	var spent time.Duration
	for wait := retryDelay; ; wait = min(2*wait, limits.pause) {
		start := time.Now()
		c, err := dialParallel(ctx, targets, peer.key, limits.greeting, greetingGrace, open)
		if err == nil {
			c.startMonitoring()
			return c, nil
		}
		// A missing route is worth another attempt only between hosts.
		if !isAny(err, errBusy, errNoAnswer) && (peer.host == e.address.host || !errors.Is(err, errNoRoute)) {
			return nil, err
		}
		select {
		case <-time.After(wait + rand.N(wait)): // the jitter spreads out ranks that failed together
		case <-ctx.Done():
			return nil, errors.Join(err, context.Cause(ctx))
		}
		// An attempt takes much longer than a handshake may only if the job was suspended meanwhile.
		if spent += min(time.Since(start), limits.handshake); spent > limits.total {
			return nil, fmt.Errorf("%w: %w", ErrUnreachable, err)
		}
	}
}

// dialLimits are the times for the steps of one attempt, for the pause between two, and for all.
type dialLimits struct{ greeting, handshake, pause, total time.Duration }

const unlimited time.Duration = math.MaxInt64 / 2

func (e *Endpoint) dialLimits(peer address, purpose Purpose) dialLimits {
	timeout := cmp.Or(e.timeout, DefaultTimeout)
	if purpose == Control { // ranks start at different times
		timeout = max(timeout, DefaultTimeout)
	}
	// One attempt starts after a partition of the whole timeout, and the last ends before twice that.
	limits := dialLimits{greeting: timeout / 4, handshake: timeout / 2, pause: min(timeout/40, time.Second), total: timeout / 3 * 4}
	switch {
	case peer.host == e.address.host:
		limits.greeting, limits.handshake, limits.total = unlimited, unlimited, unlimited
	case e.timeout == 0 && purpose != Control: // control connections keep a limit, so that a network that never worked is reported
		limits.total = unlimited
	}
	return limits
}

func (e *Endpoint) targets(peer address, purpose Purpose) ([]net.Addr, error) {
	switch {
	case e.open.Err() != nil:
		return nil, net.ErrClosed
	case peer.local && peer.host == e.address.host && purpose.allows(true):
		return []net.Addr{&net.UnixAddr{Net: "unix", Name: peer.key.localSocket()}}, nil
	case !purpose.allows(false):
		return nil, errors.New("it has no local socket on this host")
	case len(peer.tcp) == 0:
		return nil, errors.New("it does not listen on TCP")
	case len(peer.tcp) > 1:
		ours, _ := e.interfaces() // without them, the published order will do
		peer.tcp = inDialOrder(peer.tcp, ours)
	}
	var targets []net.Addr
	for _, at := range peer.tcp {
		targets = append(targets, net.TCPAddrFromAddrPort(at))
	}
	return targets, nil
}

var (
	errBusy     = errors.New("too many are connecting to it")
	errNoAnswer = errors.New("it does not answer")
	errNoRoute  = errors.New("no packet gets there")
)

// ErrUnreachable marks the error of a Dial that has waited out the Timeout. Any other may
// only mean that the rank's process has ended.
var ErrUnreachable = errors.New("every try has failed")

func closedByPeer(err error) bool {
	return isAny(err, io.EOF, io.ErrUnexpectedEOF, syscall.ECONNRESET, syscall.EPIPE)
}

func isAny(err error, targets ...error) bool {
	return slices.ContainsFunc(targets, func(target error) bool { return errors.Is(err, target) })
}
