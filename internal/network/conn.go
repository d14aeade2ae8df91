package network

import (
	"context"
	"crypto/tls"
	"errors"
	"net"
	"net/netip"
	"slices"
	"sync/atomic"
	"syscall"
	"time"
)

// A Conn is a connection to a rank that has proved its key. If the network fails it,
// Read returns a *LinkError. One goroutine may read while another writes.
type Conn struct {
	endpoint *Endpoint
	rank     int
	peer     card

	socket    net.Conn
	wire      *wire // lies between tls and socket
	tls       *tls.Conn
	encrypted bool
	failure   atomic.Pointer[LinkError]
}

func (e *Endpoint) newConn(socket net.Conn) *Conn {
	return &Conn{endpoint: e, socket: socket, wire: &wire{Conn: socket}}
}

// use decides whether c stays in TLS. Both ends decide alike.
func (c *Conn) use(purpose Purpose) {
	policy := c.endpoint.encryption
	c.encrypted = purpose == Control || purpose == Data && (policy == Always || policy == BetweenHosts && c.Remote())
}

// Rank is the rank at the other end.
func (c *Conn) Rank() int { return c.rank }

// Remote reports whether the other end is on another host.
func (c *Conn) Remote() bool { return c.peer.host != c.endpoint.card.host }

// Socket is a *net.TCPConn or a *net.UnixConn. What is written to it is not encrypted.
func (c *Conn) Socket() net.Conn { return c.socket }

func (c *Conn) stream() net.Conn {
	if c.encrypted {
		return c.tls
	}
	return c.socket
}

func (c *Conn) Read(b []byte) (int, error) {
	n, err := c.stream().Read(b)
	if err != nil {
		err = c.explain(err)
	}
	return n, err
}

// explain gives the cause behind an error of TLS or the socket. What TLS reports and the socket
// did not is a record that either end could not authenticate.
func (c *Conn) explain(err error) error {
	if failure := c.failure.Load(); failure != nil {
		return failure
	}
	if _, system := errors.AsType[syscall.Errno](err); system || hungUp(err) || errors.Is(err, net.ErrClosed) {
		return err
	}
	return c.LinkError(ErrAltered, 0)
}

func (c *Conn) Write(b []byte) (int, error) { return c.stream().Write(b) }

// Close sends no closing alert, which could block. None is needed: to every reader, an
// end that comes before the job's is a failure.
func (c *Conn) Close() error { return c.socket.Close() }

// lastWordTime is how long a failed Conn can still be written to.
const lastWordTime = 100 * time.Millisecond

// Fail ends all reading with the given cause, unless there has been one. Writing works
// for another moment, so that the other end can be told why.
func (c *Conn) Fail(cause *LinkError) {
	if c.failure.CompareAndSwap(nil, cause) {
		_ = c.socket.SetWriteDeadline(time.Now().Add(lastWordTime))
		_ = c.socket.SetReadDeadline(longAgo)
	}
}

// Ping reports whether the other rank's process answers on a new TCP connection, within
// the limit. Unlike c, a new connection is not held up by what was lost before. It takes
// the same path as c where it can, since another network says nothing about this one.
func (c *Conn) Ping(ctx context.Context, limit time.Duration) bool {
	peer := c.peer
	if remote, ok := c.socket.RemoteAddr().(*net.TCPAddr); ok {
		same := func(a netip.AddrPort) bool { return a.Addr() == remote.AddrPort().Addr().Unmap() }
		if i := slices.IndexFunc(peer.tcp, same); i >= 0 {
			peer.tcp = peer.tcp[i : i+1]
		}
	}
	targets, err := c.endpoint.targets(peer, Data)
	if err == nil {
		_, err = race(ctx, targets, peer.key, limit, func(socket net.Conn) (*Conn, error) { return nil, socket.Close() })
	}
	return err == nil
}

// A Socket gives access to a descriptor for as long as it is open, as syscall.RawConn does.
type Socket interface {
	Control(func(fd uintptr)) error
}

// Watch is for an owner that has duplicated c's descriptor. Until that socket is closed,
// failed is called, once and from another goroutine, if the network fails it.
func (c *Conn) Watch(socket Socket, failed func(*LinkError)) {
	if c.endpoint.timeout > 0 {
		c.endpoint.monitor.add(&watch{conn: c, socket: socket, failed: failed})
	}
}

// watch leaves it to the monitor, and not to the kernel, when to give up on c.
func (c *Conn) watch() {
	tcp, ok := c.socket.(*net.TCPConn)
	if !ok {
		return
	}
	// Keepalives make an idle connection show its state. The count matters only on systems
	// where the monitor sees nothing. Errors mean that the socket is closed already.
	timeout := c.endpoint.timeout
	period := min(timeout/5, time.Minute)
	_ = tcp.SetKeepAliveConfig(net.KeepAliveConfig{Enable: timeout > 0, Idle: period, Interval: period, Count: 7})
	if raw, err := tcp.SyscallConn(); err == nil {
		_ = raw.Control(neverTimeOut)
		c.Watch(raw, c.Fail)
	}
}
