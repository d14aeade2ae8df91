package network

import (
	"bytes"
	"crypto/tls"
	"errors"
	"io"
	"net"
	"slices"
	"strings"
	"testing"
)

// A tap records what is written.
type tap struct {
	net.Conn
	written []byte
}

func (t *tap) Write(b []byte) (int, error) {
	t.written = append(t.written, b...)
	return t.Conn.Write(b)
}

func dialOver(t testing.TB, e *Endpoint, socket net.Conn, to *Endpoint) (*Conn, error) {
	if err := awaitGreeting(socket, to.address.key); err != nil {
		return nil, err
	}
	c, theirs, err := e.authenticateListener(t.Context(), socket, to.rank)
	if err != nil {
		return nil, err
	}
	return c, e.sendHello(c, theirs, Data)
}

func answerOver(t testing.TB, e *Endpoint, socket net.Conn) error {
	c, err := e.authenticateDialer(t.Context(), socket)
	if err == nil {
		_, err = e.exchangeHellos(c)
	}
	return err
}

// recordHandshake gives what each end wrote.
func recordHandshake(t testing.TB, dialer, listener *Endpoint) (request, reply []byte, state tls.ConnectionState) {
	a, b := net.Pipe()
	near, far := &tap{Conn: a}, &tap{Conn: b}
	answered := make(chan error)
	go func() { answered <- answerOver(t, listener, far) }()
	c, err := dialOver(t, dialer, near, listener)
	if err := errors.Join(err, <-answered); err != nil {
		t.Fatal(err)
	}
	return near.written, far.written, c.tls.ConnectionState()
}

func TestHandshakeIsTLS13InShortPackets(t *testing.T) {
	j := newJob(t)
	request, reply, state := recordHandshake(t, j.open(0), j.open(1))
	if state.Version != tls.VersionTLS13 {
		t.Errorf("the version is %s", tls.VersionName(state.Version))
	}
	const smallestMSS = 1220 // of IPv6
	if len(request) > smallestMSS || len(reply) > smallestMSS {
		t.Errorf("the ends write %d and %d bytes", len(request), len(reply))
	}
}

func TestOnlyTheJobGetsIn(t *testing.T) {
	j := newJob(t)
	listener, genuine := j.open(1), j.open(0)

	// It has read every address in the launcher's store, and claims to be a rank.
	for _, c := range []Config{configOf(0), {Rank: 4, Size: 5}} {
		outsider := must(Listen(c))
		outsider.Serve(j.lookup)
		for _, purpose := range []Purpose{Control, Data} {
			_, err := outsider.Dial(t.Context(), 1, purpose)
			wantError(t, err, "bad certificate")
		}
		outsider.Close()
	}

	// It shows a rank's certificate, which is no secret, but signs with a key of its own.
	thief := must(Listen(configOf(0)))
	defer thief.Close()
	thief.certificate.Certificate = genuine.certificate.Certificate
	thief.Serve(j.lookup)
	_, err := thief.Dial(t.Context(), 1, Data)
	wantError(t, err, "tls: ")
	wantNoneAccepted(t, listener)
}

func TestDialerKnowsAnImpostor(t *testing.T) {
	j := newJob(t)
	dialer, genuine, neighbour := j.open(0), j.open(1), j.open(2)
	for name, certificate := range map[string]tls.Certificate{
		"a key of its own": must(Listen(Config{Rank: 1, Size: 4})).certificate,
		"another rank's":   neighbour.certificate,
	} {
		// It sits at the rank's address, and greets as the rank does.
		impostor := must(Listen(configOf(1)))
		impostor.address.key, impostor.certificate = genuine.address.key, certificate
		impostor.Serve(j.lookup)
		socket := must(net.Dial("tcp", impostor.address.tcp[0].String()))
		if _, err := dialOver(t, dialer, socket, genuine); !errors.Is(err, errWrongKey) {
			t.Errorf("%s: %v", name, err)
		}
		socket.Close()
		impostor.Close()
	}
}

func TestOtherBuildsAreRefusedByName(t *testing.T) {
	for want, change := range map[string]func(*build){
		`"v9.9.9"`:     func(b *build) { clear(b.Version[:]); copy(b.Version[:], "v9.9.9") },
		"protocol 999": func(b *build) { b.Protocol = 999 },
		"16-bit words": func(b *build) { b.WordBits = 16 },
		"big-endian":   func(b *build) { b.BigEndian ^= 1 },
	} {
		ours := thisBuild()
		clear(ours.Version[:])
		copy(ours.Version[:], "v1.0.0")
		theirs := ours
		change(&theirs)
		j := newJob(t)
		listener, dialer := j.serve(must(listenAs(configOf(1), ours))), j.serve(must(listenAs(configOf(2), theirs)))
		_, near := dialer.Dial(t.Context(), 1, Data)
		_, rank, far := listener.Accept(t.Context(), Data)
		for _, err := range []error{near, far} {
			wantError(t, err, want, "rank 1", "rank 2")
			if _, ok := errors.AsType[*IncompatibleError](err); !ok || rank != 2 {
				t.Errorf("got a %T about rank %d", err, rank)
			}
		}
	}
}

func TestWhatIsEncrypted(t *testing.T) {
	for _, test := range []struct {
		encryption   Encryption
		remote, want bool
	}{
		{Never, false, false}, {Never, true, false},
		{BetweenHosts, false, false}, {BetweenHosts, true, true},
		{Always, false, true}, {Always, true, true},
	} {
		j := newJob(t)
		var ranks []*Endpoint
		for rank, host := range []string{"here", map[bool]string{false: "here", true: "there"}[test.remote]} {
			c := configOf(rank)
			c.Encryption = test.encryption
			e := must(Listen(c))
			e.address.host = host
			ranks = append(ranks, j.serve(e))
		}
		for purpose, want := range map[Purpose]bool{Data: test.want, Control: true} {
			near := must(ranks[0].Dial(t.Context(), 1, purpose))
			far, _, err := ranks[1].Accept(t.Context(), purpose)
			must(io.WriteString(near, "a number"))
			near.Close()
			if got := must(io.ReadAll(must(far, err).Socket())); strings.Contains(string(got), "a number") == want {
				t.Errorf("%+v, purpose %d: %q crossed", test, purpose, got)
			}
			far.Close()
		}
	}
}

// A script is a connection from which prepared bytes are read.
type script struct {
	net.Conn
	says io.Reader
}

func (s script) Read(b []byte) (int, error)  { return s.says.Read(b) }
func (s script) Write(b []byte) (int, error) { return len(b), nil }

// No prepared bytes get in at either end, not even a replay.
func FuzzHandshake(f *testing.F) {
	j := newJob(f)
	dialer, listener := j.open(0), j.open(1)
	request, reply, _ := recordHandshake(f, dialer, listener)
	for _, seed := range [][]byte{nil, request, reply, request[:20], slices.Repeat([]byte{0xff}, 1000)} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, input []byte) {
		_, dialErr := dialOver(t, dialer, script{says: bytes.NewReader(input)}, listener)
		for _, err := range []error{dialErr, answerOver(t, listener, script{says: bytes.NewReader(input)})} {
			if _, incompatible := errors.AsType[*IncompatibleError](err); err == nil || incompatible {
				t.Errorf("believed: %v", err)
			}
		}
	})
}
