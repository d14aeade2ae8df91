package network

import (
	"errors"
	"fmt"
	"net"
	"net/netip"
	"syscall"
	"time"
)

// listenTCP opens the TCP listeners of a scope, and adds them to e's address.
func (e *Endpoint) listenTCP(scope Scope, choice string) error {
	if scope == Nowhere {
		return nil
	}
	candidates, most := []netip.Addr{netip.AddrFrom4([4]byte{127, 0, 0, 1}), netip.IPv6Loopback()}, 1
	if scope == Network {
		all, err := e.interfaces()
		if err != nil {
			return err
		}
		if candidates, err = listenAddresses(all, choice); err != nil {
			return err
		}
		most = maxTCPAddresses
	}
	// A listener for each IP address, not one for all, opens no port on an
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
	e.address.tcp = bound
	return nil
}

func (e *Endpoint) listen(network, address string) (net.Addr, error) {
	config := net.ListenConfig{Control: setCongestionControl}
	config.SetMultipathTCP(false) // no rank dials with it
	listener, err := config.Listen(e.open, network, address)
	if err != nil {
		return nil, err
	}
	e.listeners = append(e.listeners, listener)
	return listener.Addr(), nil
}

// acceptTries is how often in a row a waiting connection may fail to be accepted before that is reported.
const acceptTries = 50

// acceptLoop starts a handshake on each connection, until the listener is closed.
func (e *Endpoint) acceptLoop(listener net.Listener) {
	for failures := 0; ; {
		socket, err := listener.Accept()
		if errors.Is(err, net.ErrClosed) {
			return
		}
		if err == nil {
			freeSlot := e.handshakes.add(socket)
			e.workers.Go(func() { e.admit(socket, freeSlot) })
			failures = 0
			continue
		}
		// With no descriptor free, Linux fails an accept even if nobody is connecting.
		if time.Sleep(retryDelay); !hasBacklog(listener) {
			failures = 0
			continue
		}
		e.handshakes.evict()
		if failures++; failures%acceptTries == 0 && errors.Is(err, syscall.EMFILE) {
			e.reportFull(listener)
		}
	}
}

// reportFull tells those who are waiting in Accept that no descriptor is free for a connection.
func (e *Endpoint) reportFull(listener net.Listener) {
	_, local := listener.(*net.UnixListener)
	for purpose := range purposes {
		if purpose.allows(local) {
			select {
			case e.accepted[purpose] <- acceptResult{err: fmt.Errorf("accepting a connection: %w", syscall.EMFILE)}:
			default:
			}
		}
	}
}
