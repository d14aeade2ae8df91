// Package network makes connections between the ranks of a job, on which both
// ends have proved that they hold the job's secret. It encrypts nothing.
package network

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"sync"
)

// A Purpose says what a connection is for, and so which sockets can carry it.
type Purpose uint8

// The purposes.
const (
	Control Purpose = iota // a local socket where there is one, else TCP
	Memory                 // always a *net.UnixConn
	Data                   // always a *net.TCPConn
	purposes
)

func (p Purpose) allows(local bool) bool {
	return p == Control || p == Memory && local || p == Data && !local
}

// A Scope says from where an Endpoint can be reached over TCP.
type Scope uint8

// The scopes.
const (
	Nowhere Scope = iota
	Loopback
	Network
)

// A Config describes an Endpoint.
type Config struct {
	Rank, Size int
	Secret     Secret
	// Local opens a local socket, which needs HasLocal.
	Local bool
	TCP   Scope
	// Interface is the value of TUTTI_INTERFACE. Only the scope Network heeds it.
	Interface string
}

// An Endpoint is one rank's end of all its connections. It is safe for
// concurrent use.
type Endpoint struct {
	credentials
	host      string
	name      name
	local     bool
	tcp       []netip.AddrPort
	addresses func() ([]address, error)

	lobby    lobby
	arrivals [purposes]chan arrival

	open    context.Context
	close   context.CancelFunc
	workers sync.WaitGroup
}

// Listen opens an Endpoint.
func Listen(c Config) (*Endpoint, error) { return listenAs(c, thisBuild()) }

func listenAs(c Config, b build) (*Endpoint, error) {
	switch {
	case c.Rank < 0 || c.Rank >= c.Size:
		return nil, fmt.Errorf("a job of %d ranks has no rank %d", c.Size, c.Rank)
	case c.Secret == Secret{}:
		return nil, errors.New("the job has no secret")
	case c.Local && !HasLocal:
		return nil, fmt.Errorf("local sockets need Linux: %w", errors.ErrUnsupported)
	}
	e := &Endpoint{
		credentials: credentials{rank: c.Rank, size: c.Size, secret: c.Secret, build: b},
		host:        Host(),
		local:       c.Local,
		addresses:   sync.OnceValues(hostAddresses),
		lobby:       lobby{seats: c.Size + spareSeats},
	}
	rand.Read(e.name[:])
	for purpose := range e.arrivals {
		e.arrivals[purpose] = make(chan arrival)
	}
	e.open, e.close = context.WithCancel(context.Background())
	if c.Local {
		if _, err := e.listen("unix", e.name.localSocket()); err != nil {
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

func (e *Endpoint) listenTCP(scope Scope, choice string) error {
	if scope == Nowhere {
		return nil
	}
	candidates, most := []netip.Addr{netip.AddrFrom4([4]byte{127, 0, 0, 1}), netip.IPv6Loopback()}, 1
	if scope == Network {
		all, err := e.addresses()
		if err != nil {
			return err
		}
		if candidates, err = offer(all, choice); err != nil {
			return err
		}
		most = maxAddresses
	}
	// A listener for each address, not one for all, opens no port on an
	// interface that was not picked.
	var bound []netip.AddrPort
	var failures []error
	for _, ip := range candidates {
		at, err := e.listen("tcp", netip.AddrPortFrom(ip, 0).String())
		if err != nil {
			failures = append(failures, err)
		} else if bound = append(bound, netip.AddrPortFrom(ip, uint16(at.(*net.TCPAddr).Port))); len(bound) == most {
			break
		}
	}
	if len(bound) == 0 {
		return errors.Join(failures...)
	}
	e.tcp = bound
	return nil
}

func (e *Endpoint) listen(network, address string) (net.Addr, error) {
	config := net.ListenConfig{Control: tune}
	config.SetMultipathTCP(false) // no rank dials with it
	listener, err := config.Listen(e.open, network, address)
	if err != nil {
		return nil, err
	}
	e.workers.Go(func() { e.serve(listener) })
	e.workers.Go(func() {
		<-e.open.Done()
		_ = listener.Close()
	})
	return listener.Addr(), nil
}

// Rank is the rank that e belongs to.
func (e *Endpoint) Rank() int { return e.rank }

// Size is the number of ranks in the job.
func (e *Endpoint) Size() int { return e.size }

// Card tells Dial how to reach e. It is a PMI value of at most 400 bytes.
func (e *Endpoint) Card() string { return card{e.host, e.name, e.local, e.tcp}.String() }

// Close stops listening, and ends every Dial and Accept with net.ErrClosed.
// Connections that those have returned stay open.
func (e *Endpoint) Close() {
	e.close()
	e.workers.Wait()
}
