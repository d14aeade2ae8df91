package network

import (
	"context"
	"net"
	"net/netip"
	"slices"
	"time"
)

// A Socket gives access to a descriptor for as long as it is open, as syscall.RawConn does.
type Socket interface {
	Control(func(fd uintptr)) error
}

// Watch is for an owner that has duplicated c's descriptor. Until that socket is closed,
// failed is called, once and from another goroutine, if the monitor gives it up.
func (c *Conn) Watch(socket Socket, failed func(*LinkError)) {
	if c.endpoint.timeout > 0 {
		c.endpoint.monitor.add(&watch{conn: c, socket: socket, failed: failed})
	}
}

// startMonitoring leaves it to the monitor, and not to the kernel, when to give up on c.
func (c *Conn) startMonitoring() {
	tcp, ok := c.socket.(*net.TCPConn)
	if !ok {
		return
	}
	// Keepalives make an idle connection show its state. Errors mean that the socket is closed already.
	timeout := c.endpoint.timeout
	period := min(timeout/5, time.Hour)
	_ = tcp.SetKeepAliveConfig(net.KeepAliveConfig{Enable: timeout > 0, Idle: period, Interval: period, Count: keepalives})
	if raw, err := tcp.SyscallConn(); err == nil {
		_ = raw.Control(func(fd uintptr) { fitTimers(fd, timeout) })
		c.Watch(raw, c.fail)
	}
}

// writeGraceTime is how long a failed Conn can still be written to.
const writeGraceTime = 100 * time.Millisecond

// fail ends all reading. Writing works for another moment, so that the other end can be told why.
func (c *Conn) fail(cause *LinkError) {
	c.failure.Store(cause)
	_ = c.socket.SetWriteDeadline(time.Now().Add(writeGraceTime))
	_ = c.socket.SetReadDeadline(longAgo)
}

// ExpectHeartbeat has the monitor count on a write by the other end in every period, and
// returns that period. So it also finds a process that is stopped, for which its kernel
// answers. The period is zero if no heartbeat is needed. c must be encrypted.
func (c *Conn) ExpectHeartbeat() (period time.Duration) {
	if !c.Remote() {
		return 0
	}
	c.hasHeartbeat.Store(true)
	return c.endpoint.timeout / ticksPerTimeout
}

// blameTime is how long a process gets to show that it has outlived its connection.
const blameTime = 250 * time.Millisecond

// Blame says how the network has caused an error of Read. It is nil if the likelier cause
// is that the other process has ended, which may take a moment to find out.
func (c *Conn) Blame(err error) *LinkError {
	failure := c.Broken(err)
	if failure.MayBeExit() && (!c.Remote() || !c.ping(context.Background(), blameTime)) {
		return nil
	}
	return failure
}

// ping reports whether the other rank's process answers on a new TCP connection, within
// the limit. Unlike c, a new connection is not held up by what was lost before. It takes
// the same path as c where it can, since another network says nothing about this one.
func (c *Conn) ping(ctx context.Context, limit time.Duration) bool {
	peer := c.peer
	if remote, ok := c.socket.RemoteAddr().(*net.TCPAddr); ok {
		same := func(a netip.AddrPort) bool { return a.Addr() == remote.AddrPort().Addr().Unmap() }
		if i := slices.IndexFunc(peer.tcp, same); i >= 0 {
			peer.tcp = peer.tcp[i : i+1]
		}
	}
	targets, err := c.endpoint.targets(peer, Data)
	if err == nil {
		_, err = dialParallel(ctx, targets, peer.key, limit, 0, func(socket net.Conn) (*Conn, error) { return nil, socket.Close() })
	}
	return err == nil
}
