package network

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"io"
)

// A handshake is three messages:
//
//	listener: a greeting, with its challenge
//	dialer:   a hello, with its challenge, and a proof of all so far
//	listener: a hello and a proof of all so far, or zeroes to refuse
//
// Each has a fixed size, so there is no length to believe and nothing is read
// ahead. No release may change them, or others could not refuse it by name.

type greeting struct {
	Magic     [8]byte
	Name      name
	Challenge [32]byte
}

var magic = [8]byte{'t', 'u', 't', 't', 'i', '\r', '\n', 0}

type hello struct {
	From, To  uint32
	Purpose   Purpose
	Build     build
	Challenge [32]byte
}

type provenHello struct {
	Hello hello
	Proof [sha256.Size]byte
}

var (
	errStranger = errors.New("another program answers there")
	errRefused  = errors.New("it is another rank, or does not hold this job's secret")
)

// credentials are what one end brings to a handshake.
type credentials struct {
	rank, size int
	secret     Secret
	build      build
}

func (c *credentials) hello(to uint32, purpose Purpose) hello {
	h := hello{From: uint32(c.rank), To: to, Purpose: purpose, Build: c.build}
	rand.Read(h.Challenge[:])
	return h
}

// prove signs a transcript. The dialer's has one hello and the listener's two,
// so neither's proof can be sent back as the other's.
func (c *credentials) prove(g greeting, hellos ...hello) [sha256.Size]byte {
	mac := hmac.New(sha256.New, c.secret.key[:])
	_ = binary.Write(mac, binary.BigEndian, g) // a hash takes everything
	_ = binary.Write(mac, binary.BigEndian, hellos)
	return [sha256.Size]byte(mac.Sum(nil))
}

func (p *provenHello) proves(want [sha256.Size]byte) bool { return hmac.Equal(p.Proof[:], want[:]) }

// awaitGreeting is the dialer's first step. It gives nothing away, so a dialer
// may take it at many addresses at once.
func awaitGreeting(conn io.Reader, from name) (greeting, error) {
	var g greeting
	if err := binary.Read(conn, binary.BigEndian, &g); err != nil {
		return g, err
	}
	if g.Magic != magic || g.Name != from {
		return g, errStranger
	}
	return g, nil
}

// introduce is the rest of the dialer's side.
func (c *credentials) introduce(conn io.ReadWriter, g greeting, to int, purpose Purpose) error {
	ours := c.hello(uint32(to), purpose)
	if err := binary.Write(conn, binary.BigEndian, provenHello{ours, c.prove(g, ours)}); err != nil {
		return err
	}
	var reply provenHello
	if err := binary.Read(conn, binary.BigEndian, &reply); err != nil {
		return err
	}
	if !reply.proves(c.prove(g, ours, reply.Hello)) {
		return errRefused
	}
	return compatible(ours, reply.Hello)
}

// answer is the listener's side. It returns the dialer's hello, once proven.
func (c *credentials) answer(conn io.ReadWriter, as name) (hello, error) {
	g := greeting{Magic: magic, Name: as}
	rand.Read(g.Challenge[:])
	if err := binary.Write(conn, binary.BigEndian, g); err != nil {
		return hello{}, err
	}
	var request provenHello
	if err := binary.Read(conn, binary.BigEndian, &request); err != nil {
		return hello{}, err
	}
	theirs := request.Hello
	if !request.proves(c.prove(g, theirs)) || theirs.To != uint32(c.rank) || theirs.From >= uint32(c.size) {
		// Silence would look like a busy listener, and the dialer would try again.
		return hello{}, errors.Join(errRefused, binary.Write(conn, binary.BigEndian, provenHello{}))
	}
	ours := c.hello(theirs.From, theirs.Purpose)
	if err := binary.Write(conn, binary.BigEndian, provenHello{ours, c.prove(g, theirs, ours)}); err != nil {
		return hello{}, err
	}
	return theirs, compatible(ours, theirs)
}

func compatible(ours, theirs hello) error {
	if !ours.Build.compatible(theirs.Build) {
		return &IncompatibleError{ours, theirs}
	}
	return nil
}
