package networktest

import (
	"context"
	"io"
	"net"
	"strings"
	"sync"
)

// A Filter sees each piece of one direction of one connection, with its offset in that
// stream. It may change the bytes, and returns those that are to be passed on.
type Filter func(piece []byte, offset int) []byte

// Flip changes the byte at one offset.
func Flip(at int, mask byte) Filter {
	return func(piece []byte, offset int) []byte {
		if offset <= at && at < offset+len(piece) {
			piece[at-offset] ^= mask
		}
		return piece
	}
}

// A Relay passes connections on to an Endpoint, as a router would.
type Relay struct {
	// Address is the Endpoint's, but leads to the Relay.
	Address string

	stop    context.CancelFunc
	workers sync.WaitGroup
}

// NewRelay relays to the first TCP port in an Endpoint's address. It applies filter
// to what dialers send, on each connection.
func NewRelay(address string, filter Filter) (*Relay, error) {
	fields := strings.Split(address, ",")
	identity, target := fields[:3], fields[3]
	host, _, _ := net.SplitHostPort(target)
	listener, err := net.Listen("tcp", net.JoinHostPort(host, "0"))
	if err != nil {
		return nil, err
	}
	ctx, stop := context.WithCancel(context.Background())
	context.AfterFunc(ctx, func() { listener.Close() })
	r := &Relay{Address: strings.Join(append(identity, listener.Addr().String()), ","), stop: stop}
	r.workers.Go(func() {
		for {
			near, err := listener.Accept()
			if err != nil {
				return
			}
			r.workers.Go(func() { r.pass(ctx, near, target, filter) })
		}
	})
	return r, nil
}

func (r *Relay) pass(ctx context.Context, near net.Conn, target string, filter Filter) {
	defer near.Close()
	far, err := net.Dial("tcp", target)
	if err != nil {
		return
	}
	defer far.Close()
	defer context.AfterFunc(ctx, func() { far.Close() })()
	r.workers.Go(func() {
		_, _ = io.Copy(near, far)
		near.Close()
	})
	piece := make([]byte, 64<<10)
	for offset, n := 0, 0; err == nil; offset += n {
		if n, err = near.Read(piece); err == nil {
			_, err = far.Write(filter(piece[:n], offset))
		}
	}
}

// Close ends all connections.
func (r *Relay) Close() {
	r.stop()
	r.workers.Wait()
}
