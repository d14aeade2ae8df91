package network

import (
	"context"
	"crypto/tls"
	"encoding/binary"
	"errors"
	"io"
	"net"
	"time"
)

// A connection opens in four steps:
//
//  1. The listener sends a greeting in the clear, with its public key. It shows a
//     dialer that an address leads to the right process, and that the process is alive.
//  2. Both ends prove their keys in a TLS handshake.
//  3. The listener sends a hello, which shows that it has accepted the dialer's key.
//  4. The dialer sends a hello, with the connection's purpose.
//
// Until step 4 either end may give up, and the dialer then tries again. After step 3
// the listener sets no time limit, so it never drops a connection that a Dial has
// returned. A connection that is not to be encrypted leaves TLS after step 4.

// handshakeTimeout is how long a listener waits for a dialer to prove its key.
const handshakeTimeout = 30 * time.Second

type greeting struct {
	Magic [8]byte
	Key   publicKey
}

var magic = [8]byte{'t', 'u', 't', 't', 'i', '\r', '\n', 0}

type hello struct {
	From    uint32
	Purpose Purpose
	Build   build
}

var errWrongProgram = errors.New("another program answers there")

// awaitGreeting is the dialer's first step. It sends nothing, so a dialer may take
// it at many addresses at once.
func awaitGreeting(conn io.Reader, from publicKey) error {
	var g greeting
	if err := binary.Read(conn, binary.BigEndian, &g); err != nil {
		return err
	}
	if g != (greeting{magic, from}) {
		return errWrongProgram
	}
	return nil
}

// authenticateListener takes the dialer through steps 2 and 3.
func (e *Endpoint) authenticateListener(ctx context.Context, socket net.Conn, rank int) (c *Conn, theirs hello, err error) {
	c = e.newConn(socket)
	c.dialled = true
	c.tls = tls.Client(c.records, e.tlsConfig(ctx, func(claimed int, peer address) error {
		if c.rank, c.peer = claimed, peer; claimed != rank {
			return errWrongKey
		}
		return nil
	}))
	err = binary.Read(c.tls, binary.BigEndian, &theirs)
	return c, theirs, err
}

// answer takes the listener through all steps, and calls freeSlot after step 2. An
// *IncompatibleError comes with the Conn and its purpose.
func (e *Endpoint) answer(socket net.Conn, freeSlot func()) (c *Conn, purpose Purpose, err error) {
	err = withTimeLimit(e.open, handshakeTimeout, socket, func(ctx context.Context) (err error) {
		if err = CheckUser(socket); err == nil {
			c, err = e.authenticateDialer(ctx, socket)
		}
		return err
	})
	freeSlot()
	if err != nil {
		return nil, 0, err
	}
	c.startMonitoring()

	stop := context.AfterFunc(e.open, func() { _ = socket.Close() })
	purpose, err = e.exchangeHellos(c)
	if !stop() {
		return nil, 0, net.ErrClosed
	}
	return c, purpose, err
}

// authenticateDialer takes the listener through steps 1 and 2.
func (e *Endpoint) authenticateDialer(ctx context.Context, socket net.Conn) (*Conn, error) {
	if err := binary.Write(socket, binary.BigEndian, greeting{magic, e.address.key}); err != nil {
		return nil, err
	}
	c := e.newConn(socket)
	c.tls = tls.Server(c.records, e.tlsConfig(ctx, func(claimed int, peer address) error {
		c.rank, c.peer = claimed, peer
		return nil
	}))
	return c, c.tls.Handshake()
}

// sendHello is the dialer's step 4. It sends its hello to another build too, so that
// both ends can report the incompatibility.
func (e *Endpoint) sendHello(c *Conn, theirs hello, purpose Purpose) error {
	ours := hello{uint32(e.rank), purpose, e.build}
	if err := binary.Write(c.tls, binary.BigEndian, ours); err != nil {
		return err
	}
	c.use(purpose)
	return compatible(ours, theirs)
}

// exchangeHellos takes the listener through steps 3 and 4.
func (e *Endpoint) exchangeHellos(c *Conn) (Purpose, error) {
	ours, theirs := hello{From: uint32(e.rank), Build: e.build}, hello{}
	if err := binary.Write(c.tls, binary.BigEndian, ours); err != nil {
		return 0, err
	}
	if err := binary.Read(c.tls, binary.BigEndian, &theirs); err != nil {
		return 0, err
	}
	c.use(theirs.Purpose)
	return theirs.Purpose, compatible(ours, theirs)
}

func compatible(ours, theirs hello) error {
	if !ours.Build.compatible(theirs.Build) {
		return &IncompatibleError{ours, theirs}
	}
	return nil
}
