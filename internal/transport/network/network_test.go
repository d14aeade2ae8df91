package network

import (
	"context"
	"encoding/binary"
	"errors"
	"io"
	"net"
	"net/netip"
	"regexp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"go.uber.org/goleak"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func configOf(rank int) Config { return Config{Rank: rank, Size: 4, Local: HasLocal, TCP: Loopback} }

// A job stands for a launcher's store.
type job struct {
	tb            testing.TB
	peerAddresses sync.Map // by rank
}

func newJob(tb testing.TB) *job { return &job{tb: tb} }

func (j *job) lookup(rank int) (string, error) {
	if address, ok := j.peerAddresses.Load(rank); ok {
		return address.(string), nil
	}
	return "", errors.New("no such key")
}

func (j *job) open(rank int) *Endpoint { return j.serve(must(Listen(configOf(rank)))) }

func (j *job) serve(e *Endpoint) *Endpoint {
	j.tb.Cleanup(e.Close)
	j.peerAddresses.Store(e.rank, e.Address())
	e.Serve(j.lookup)
	return e
}

// connect dials, accepts, and checks that bytes cross both ways. The dialer
// writes before the listener has accepted, so reading ahead would lose them.
func connect(t *testing.T, from, to *Endpoint, purpose Purpose) net.Conn {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), handshakeTimeout/2)
	defer cancel()
	near, err := from.Dial(ctx, to.rank, purpose)
	if err != nil {
		t.Fatal(err)
	}
	defer near.Close()
	must(io.WriteString(near, "ping"))
	far, rank, err := to.Accept(ctx, purpose)
	if err != nil || rank != from.rank {
		t.Fatalf("accepted rank %d and %v, want rank %d", rank, err, from.rank)
	}
	got := make([]byte, 4)
	must(io.ReadFull(far, got))
	must(io.WriteString(far, "pong"))
	far.Close()
	if got = append(got, must(io.ReadAll(near))...); string(got) != "pingpong" {
		t.Errorf("%q crossed", got)
	}
	return near.Socket()
}

func wantNoneAccepted(t *testing.T, e *Endpoint) {
	t.Helper()
	for purpose := range purposes {
		ctx, cancel := context.WithTimeout(t.Context(), 10*time.Millisecond)
		if _, rank, err := e.Accept(ctx, purpose); !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("accepted rank %d and %v for purpose %d", rank, err, purpose)
		}
		cancel()
	}
}

func wantError(t *testing.T, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("got the error %v, want one with %q", err, part)
		}
	}
}

func TestPurposePicksTheSocket(t *testing.T) {
	j := newJob(t)
	a, neighbour, elsewhere := j.open(0), j.open(2), must(Listen(configOf(3)))
	elsewhere.address.host = "elsewhere"
	j.serve(elsewhere)
	for _, test := range []struct {
		to      *Endpoint
		purpose Purpose
		want    string
	}{
		{neighbour, Control, "unix"}, {neighbour, Memory, "unix"}, {neighbour, Data, "tcp"},
		{elsewhere, Control, "tcp"}, {elsewhere, Data, "tcp"},
	} {
		if test.want == "unix" && !HasLocal {
			continue
		}
		if got := connect(t, a, test.to, test.purpose).RemoteAddr().Network(); got != test.want {
			t.Errorf("purpose %d to %s took %s", test.purpose, test.to.Address(), got)
		}
	}
	_, err := a.Dial(t.Context(), 3, Memory)
	wantError(t, err, "connecting to rank 3", "no local socket")
}

func TestTCPListensOnlyInItsScope(t *testing.T) {
	j, c := newJob(t), configOf(1)
	c.TCP = Nowhere
	j.serve(must(Listen(c)))
	a, b := j.open(0), j.open(2)
	_, err := a.Dial(t.Context(), 1, Data)
	wantError(t, err, "does not listen on TCP")
	if len(b.address.tcp) != 1 || !b.address.tcp[0].Addr().IsLoopback() {
		t.Errorf("listening at %v", b.address.tcp)
	}
	connect(t, a, b, Data)
}

func TestBadConfig(t *testing.T) {
	for want, c := range map[string]Config{
		"no rank 2":                  {Rank: 2, Size: 2},
		`TUTTI_INTERFACE="nowhere0"`: {Size: 1, Local: HasLocal, TCP: Network, Interface: "nowhere0"},
	} {
		_, err := Listen(c)
		wantError(t, err, want)
	}
}

func TestUnauthenticatedPeersCostNothing(t *testing.T) {
	j := newJob(t)
	a, b := j.open(0), j.open(1)
	var unauthenticated []net.Conn
	for i := range 3 * spareSlots {
		conn := must(net.Dial("tcp", b.address.tcp[0].String()))
		defer conn.Close()
		if err := awaitGreeting(conn, b.address.key); err != nil {
			t.Fatal(err)
		}
		if i%4 > 0 { // the others stay silent
			_, _ = io.WriteString(conn, []string{"GET / HTTP/1.1\r\n\r\n", strings.Repeat("\xff", 5000), "t"}[i%4-1])
		}
		unauthenticated = append(unauthenticated, conn)
		if i%100 == 0 {
			connect(t, a, b, Data)
		}
	}
	connect(t, a, b, Data)
	wantNoneAccepted(t, b)
	_ = unauthenticated[0].SetDeadline(time.Now().Add(handshakeTimeout / 2))
	if _, err := io.ReadAll(unauthenticated[0]); err != nil {
		t.Errorf("the oldest unauthenticated peer is still there: %v", err)
	}
}

// With one slot, most dialers are evicted, and must come again. Each is still
// accepted just once.
func TestEvictedRanksGetIn(t *testing.T) {
	const dials = 12
	j := newJob(t)
	a, b := j.open(0), j.open(1)
	b.handshakes.mu.Lock()
	b.handshakes.slots = 1
	b.handshakes.mu.Unlock()
	var all sync.WaitGroup
	for range dials {
		all.Go(func() {
			must(a.Dial(t.Context(), 1, Data)).Close()
			conn, _, err := b.Accept(t.Context(), Data)
			must(conn, err).Close()
		})
	}
	all.Wait()
	wantNoneAccepted(t, b)
}

// silentAddress is an address at which connections are never answered.
func silentAddress(t *testing.T) netip.AddrPort {
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	t.Cleanup(func() { listener.Close() })
	return netip.MustParseAddrPort(listener.Addr().String())
}

func TestDialFindsTheAddressThatWorks(t *testing.T) {
	j := newJob(t)
	a, b, neighbour := j.open(0), j.open(1), j.open(2)
	c := b.address
	c.tcp = []netip.AddrPort{silentAddress(t), neighbour.address.tcp[0], silentAddress(t), b.address.tcp[0], b.address.tcp[0]}
	j.peerAddresses.Store(1, c.String())
	connect(t, a, b, Data)
	wantNoneAccepted(t, b)
	wantNoneAccepted(t, neighbour)

	c.tcp = neighbour.address.tcp
	j.peerAddresses.Store(3, c.String())
	_, err := a.Dial(t.Context(), 3, Data)
	wantError(t, err, c.tcp[0].String(), errWrongProgram.Error())
}

// A rank that was busy greets at all its addresses at once, in any order.
func TestDialKeepsItsOrderWhenARankGreetsLate(t *testing.T) {
	first, second := must(net.Listen("tcp", "127.0.0.1:0")), must(net.Listen("tcp", "127.0.0.1:0"))
	defer first.Close()
	defer second.Close()
	var key publicKey
	var opened net.Addr
	dialed := make(chan error)
	go func() {
		_, err := dialParallel(t.Context(), []net.Addr{first.Addr(), second.Addr()}, key, time.Minute, time.Minute, func(socket net.Conn) (*Conn, error) {
			opened = socket.RemoteAddr()
			return nil, socket.Close()
		})
		dialed <- err
	}()

	for _, socket := range []net.Conn{must(second.Accept()), must(first.Accept())} {
		time.Sleep(10 * attemptDelay)
		_ = binary.Write(socket, binary.BigEndian, greeting{magic, key}) // the dialer may have closed it
		socket.Close()
	}
	if err := <-dialed; err != nil || opened.String() != first.Addr().String() {
		t.Errorf("opened %v with the error %v, want %v", opened, err, first.Addr())
	}
}

func TestDialGivesUpOnASilentHost(t *testing.T) {
	j, c := newJob(t), configOf(0)
	c.Timeout = 100 * time.Millisecond
	unanswered := address{host: "elsewhere", tcp: []netip.AddrPort{silentAddress(t)}}
	j.peerAddresses.Store(1, unanswered.String())
	start := time.Now()
	_, err := j.serve(must(Listen(c))).Dial(t.Context(), 1, Data)
	if wantError(t, err, "rank 1", unanswered.tcp[0].String(), "does not answer"); !errors.Is(err, ErrUnreachable) || time.Since(start) < c.Timeout {
		t.Errorf("after %v: %v", time.Since(start), err)
	}
}

func TestWhichErrorsOfConnectingMayPass(t *testing.T) {
	for errno, want := range map[syscall.Errno]error{
		syscall.EAGAIN: errBusy, syscall.ETIMEDOUT: errNoAnswer,
		syscall.EHOSTUNREACH: errNoRoute, syscall.EINVAL: errNoRoute, syscall.EPERM: errNoRoute,
		syscall.ECONNREFUSED: nil, syscall.ECONNRESET: nil, syscall.EMFILE: nil,
	} {
		got := classify(&net.OpError{Op: "dial", Err: errno})
		if mayPass := isAny(got, errBusy, errNoAnswer, errNoRoute); mayPass != (want != nil) || mayPass && !errors.Is(got, want) {
			t.Errorf("%v became %v, want %v", errno, got, want)
		}
	}
}

func TestEachAddressIsLookedUpOnce(t *testing.T) {
	j := newJob(t)
	a, b := j.open(0), must(Listen(configOf(1)))
	defer b.Close()
	j.peerAddresses.Store(1, b.Address())
	var lookups atomic.Int32
	b.Serve(func(rank int) (string, error) {
		lookups.Add(1)
		return j.lookup(rank)
	})
	for range 3 {
		connect(t, a, b, Data)
	}
	if lookups.Load() != 1 {
		t.Errorf("%d lookups", lookups.Load())
	}
}

func TestCloseEndsWaiting(t *testing.T) {
	j := newJob(t)
	e := j.open(0)
	j.peerAddresses.Store(1, address{tcp: []netip.AddrPort{silentAddress(t)}}.String())
	ctx, cancel := context.WithTimeout(t.Context(), 10*time.Millisecond)
	defer cancel()
	if _, err := e.Dial(ctx, 1, Data); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("Dial with a deadline: %v", err)
	}
	time.AfterFunc(10*time.Millisecond, e.Close)
	_, dialling := e.Dial(t.Context(), 1, Data)
	_, _, accepting := e.Accept(t.Context(), Data)
	for _, err := range []error{dialling, accepting} {
		if !errors.Is(err, net.ErrClosed) {
			t.Errorf("after Close: %v", err)
		}
	}
}

var pmiValue = regexp.MustCompile(`^[0-9a-z.,:\[\]-]{1,440}$`)

func longestAddress() address {
	longest := netip.MustParseAddrPort("[fd12:3456:789a:bcde:f012:3456:789a:bcde]:65535")
	return address{host: Host(), local: true, tcp: slices.Repeat([]netip.AddrPort{longest}, maxTCPAddresses)}
}

func TestLongestAddressIsAPMIValue(t *testing.T) {
	if text := longestAddress().String(); !pmiValue.MatchString(text) || must(parseAddress(text)).String() != text {
		t.Errorf("%d bytes: %s", len(text), text)
	}
}

func FuzzAddress(f *testing.F) {
	for _, seed := range []string{"", ",,", address{}.String(), address{}.String() + ",1.2.3.4", longestAddress().String()} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		c, err := parseAddress(text)
		if err != nil || len(c.String()) > maxAddressLength {
			return
		}
		again, err := parseAddress(c.String())
		if err != nil || again.host != c.host || again.key != c.key || again.local != c.local || !slices.Equal(again.tcp, c.tcp) {
			t.Errorf("%v became %v and %v", c, again, err)
		}
	})
}
