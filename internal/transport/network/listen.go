package network

import (
	"errors"
	"net"
	"net/netip"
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

// acceptLoop starts a handshake on each connection, until the listener is closed.
func (e *Endpoint) acceptLoop(listener net.Listener) {
	for {
		socket, err := listener.Accept()
		switch {
		case errors.Is(err, net.ErrClosed):
			return
		case err != nil: // out of descriptors, most likely
			e.handshakes.evict()
			time.Sleep(retryDelay)
		default:
			freeSlot := e.handshakes.add(socket)
			e.workers.Go(func() { e.admit(socket, freeSlot) })
		}
	}
}
