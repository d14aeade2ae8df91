package network

import (
	"crypto/tls"
	"errors"
	"net"
	"sync/atomic"
	"syscall"
)

// A Conn is a connection to a rank that has proved its key. If the monitor gives it up, or
// a record was altered, Read returns a *LinkError. One goroutine may read while another writes.
type Conn struct {
	endpoint *Endpoint
	rank     int
	peer     address

	socket    net.Conn
	records   *recordConn // lies between tls and socket
	tls       *tls.Conn
	encrypted bool
	dialled   bool

	hasHeartbeat atomic.Bool
	failure      atomic.Pointer[LinkError] // set when the monitor gives the connection up
	likely       atomic.Pointer[LinkError] // the cause to report if the connection breaks now
}

func (e *Endpoint) newConn(socket net.Conn) *Conn {
	return &Conn{endpoint: e, socket: socket, records: &recordConn{Conn: socket}}
}

// use decides from its purpose whether c goes on using TLS after the handshake. Both ends decide alike.
func (c *Conn) use(purpose Purpose) {
	policy := c.endpoint.encryption
	c.encrypted = purpose == Control || purpose == Survey || purpose == Data && (policy == Always || policy == BetweenHosts && c.Remote())
}

// Remote reports whether the other end is on another host.
func (c *Conn) Remote() bool { return c.peer.host != c.endpoint.address.host }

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

// explain passes the socket's errors on. Any other is from TLS, and means that one of the
// two ends has got a record that fails its check.
func (c *Conn) explain(err error) error {
	if failure := c.failure.Load(); failure != nil {
		return failure
	}
	if _, system := errors.AsType[syscall.Errno](err); system || closedByPeer(err) || errors.Is(err, net.ErrClosed) {
		return err
	}
	return c.linkError(ErrAltered, 0)
}

func (c *Conn) Write(b []byte) (int, error) { return c.stream().Write(b) }

// Close sends no closing alert, which could block. None is needed to detect truncation:
// every reader takes a connection that ends before the job does for a failure.
func (c *Conn) Close() error { return c.socket.Close() }
