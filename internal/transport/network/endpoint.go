// Package network makes and watches the connections between the ranks of a job.
//
// Each rank makes a key, and publishes the public half in its address, through the
// launcher. Every connection starts with a TLS 1.3 handshake in which both ends
// prove the keys in their addresses. So the launcher's store must be genuine, but need
// not be private.
package network

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"sync"
	"time"
)

// A Purpose says what a connection is for, and so which sockets can carry it.
type Purpose uint8

// The purposes.
const (
	Control Purpose = iota // a local socket where there is one, else TCP; always encrypted
	Memory                 // a local socket; never encrypted, as it passes a descriptor
	Data                   // TCP; encrypted as the job's Encryption says
	Survey                 // as Control
	purposes
)

func (p Purpose) allows(local bool) bool {
	return p == Control || p == Survey || p == Memory && local || p == Data && !local
}

// A Scope says from where an Endpoint can be reached over TCP.
type Scope uint8

// The scopes.
const (
	Nowhere Scope = iota
	Loopback
	Network
)

// An Encryption says which Data connections are encrypted. Of two, the greater
// protects more.
type Encryption int8

// The kinds of Encryption. The zero value is the default.
const (
	Never Encryption = iota - 1
	BetweenHosts
	Always
)

// A Config describes an Endpoint.
type Config struct {
	Rank, Size int
	// Local opens a local socket, which needs HasLocal.
	Local bool
	TCP   Scope
	// Interface is the value of TUTTI_INTERFACE. Only the scope Network heeds it.
	Interface string
	// Encryption must be the same on all ranks.
	Encryption Encryption
	// Timeout is how long another host may be silent. Zero is for ever.
	Timeout time.Duration
}

// An Endpoint is one rank's end of all its connections. It is safe for
// concurrent use.
//
// Its fields are set by Listen and Serve, and from then on only peerAddresses,
// handshakes and monitor change, each under its own mutex. Every goroutine that it
// starts, other than a lookup, ends when open does, and Close waits for it.
type Endpoint struct {
	rank, size    int
	build         build
	encryption    Encryption
	timeout       time.Duration
	address       address
	certificate   tls.Certificate
	interfaces    func() ([]interfaceAddress, error)
	peerAddresses addressCache

	listeners  []net.Listener
	handshakes pendingHandshakes
	accepted   [purposes]chan acceptResult
	monitor    monitor

	open    context.Context
	close   context.CancelFunc
	workers sync.WaitGroup
}

// Listen opens an Endpoint. Ranks that dial it wait until Serve.
func Listen(c Config) (*Endpoint, error) { return listenAs(c, thisBuild()) }

func listenAs(c Config, b build) (*Endpoint, error) {
	switch {
	case c.Rank < 0 || c.Rank >= c.Size:
		return nil, fmt.Errorf("a job of %d ranks has no rank %d", c.Size, c.Rank)
	case c.Local && !HasLocal:
		return nil, fmt.Errorf("local sockets need Linux: %w", errors.ErrUnsupported)
	}
	certificate, key, err := newCertificate(c.Rank)
	if err != nil {
		return nil, fmt.Errorf("making this rank's key: %w", err)
	}
	e := &Endpoint{
		rank: c.Rank, size: c.Size, build: b, encryption: c.Encryption, timeout: c.Timeout,
		address:     address{host: Host(), key: key, local: c.Local},
		certificate: certificate,
		interfaces:  sync.OnceValues(interfaceAddresses),
		handshakes:  pendingHandshakes{slots: c.Size + spareSlots},
	}
	for purpose := range e.accepted {
		e.accepted[purpose] = make(chan acceptResult)
	}
	e.open, e.close = context.WithCancel(context.Background())
	if c.Local {
		if _, err := e.listen("unix", key.localSocket()); err != nil {
			e.Close()
			return nil, err
		}
	}
	if err := e.listenTCP(c.TCP, c.Interface); err != nil {
		e.Close()
		return nil, err
	}
	return e, nil
}

// Serve starts to take connections, once lookup can give the Address of every rank.
// It comes before any Dial. lookup may block, and calls of it may overlap.
func (e *Endpoint) Serve(lookup func(rank int) (address string, err error)) {
	e.peerAddresses.lookup = lookup
	for _, listener := range e.listeners {
		e.workers.Go(func() { e.acceptLoop(listener) })
	}
	if e.timeout > 0 && len(e.address.tcp) > 0 {
		e.workers.Go(func() { e.monitor.run(e.open, e.timeout) })
	}
}

// Rank is the rank that e belongs to.
func (e *Endpoint) Rank() int { return e.rank }

// Size is the number of ranks in the job.
func (e *Endpoint) Size() int { return e.size }

// Timeout is that of the Config.
func (e *Endpoint) Timeout() time.Duration { return e.timeout }

// Address tells other ranks how to reach e. It is a PMI value.
func (e *Endpoint) Address() string { return e.address.String() }

// Close stops listening, and ends every Dial and Accept with net.ErrClosed.
// Connections that those have returned stay open, but are no longer watched.
// It does not wait for a lookup.
func (e *Endpoint) Close() {
	e.close()
	for _, listener := range e.listeners {
		_ = listener.Close()
	}
	e.workers.Wait()
}
