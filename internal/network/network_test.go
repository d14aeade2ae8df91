package network

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/netip"
	"regexp"
	"slices"
	"strings"
	"sync"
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

var jobSecret = NewSecret()

func configOf(rank int) Config {
	return Config{Rank: rank, Size: 4, Secret: jobSecret, Local: HasLocal, TCP: Loopback}
}

func open(t *testing.T, c Config) *Endpoint {
	e := must(Listen(c))
	t.Cleanup(e.Close)
	return e
}

// connect dials, accepts, and checks that bytes cross both ways. The dialer
// writes before the listener has accepted, so reading ahead would lose them.
func connect(t *testing.T, from, to *Endpoint, card string, purpose Purpose) net.Conn {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), patience/2)
	defer cancel()
	near, err := from.Dial(ctx, to.rank, card, purpose)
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
	return near
}

func wantNoArrival(t *testing.T, e *Endpoint) {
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
	a, b := open(t, configOf(0)), open(t, configOf(3))
	elsewhere := strings.Replace(b.Card(), Host(), "elsewhere", 1)
	for _, test := range []struct {
		card    string
		purpose Purpose
		want    string
	}{
		{b.Card(), Control, "unix"}, {b.Card(), Memory, "unix"}, {b.Card(), Data, "tcp"},
		{elsewhere, Control, "tcp"}, {elsewhere, Data, "tcp"},
	} {
		if test.want == "unix" && !HasLocal {
			continue
		}
		if got := connect(t, a, b, test.card, test.purpose).RemoteAddr().Network(); got != test.want {
			t.Errorf("purpose %d to %s took %s", test.purpose, test.card, got)
		}
	}
	_, err := a.Dial(t.Context(), 3, elsewhere, Memory)
	wantError(t, err, "connecting to rank 3", "no local socket")
}

func TestTCPListensOnlyInItsScope(t *testing.T) {
	c := configOf(1)
	c.TCP = Nowhere
	a, b := open(t, configOf(0)), open(t, c)
	_, err := a.Dial(t.Context(), 1, b.Card(), Data)
	wantError(t, err, "does not listen on TCP")
	c.TCP = Loopback
	b = open(t, c)
	if len(b.tcp) != 1 || !b.tcp[0].Addr().IsLoopback() {
		t.Errorf("listening at %v", b.tcp)
	}
	connect(t, a, b, b.Card(), Data)
}

func TestBadConfig(t *testing.T) {
	for want, c := range map[string]Config{
		"no secret":                  {Size: 1},
		"no rank 2":                  {Rank: 2, Size: 2, Secret: jobSecret},
		`TUTTI_INTERFACE="nowhere0"`: {Size: 1, Secret: jobSecret, Local: HasLocal, TCP: Network, Interface: "nowhere0"},
	} {
		_, err := Listen(c)
		wantError(t, err, want)
	}
}

func TestOnlyTheJobGetsIn(t *testing.T) {
	listener := open(t, configOf(1))
	for name, test := range map[string]struct {
		dialer Config
		to     int
	}{
		"another secret":     {Config{Size: 4, Secret: NewSecret()}, 1},
		"meant for another":  {configOf(0), 2},
		"rank beyond a size": {Config{Rank: 4, Size: 5, Secret: jobSecret}, 1},
	} {
		for _, purpose := range []Purpose{Control, Data} {
			if _, err := open(t, test.dialer).Dial(t.Context(), test.to, listener.Card(), purpose); !errors.Is(err, errRefused) {
				t.Errorf("%s: %v", name, err)
			}
		}
	}
	wantNoArrival(t, listener)
}

func TestOtherBuildsAreRefusedByName(t *testing.T) {
	listener := open(t, configOf(1))
	for want, change := range map[string]func(*build){
		`"v9.9.9"`:     func(b *build) { clear(b.Version[:]); copy(b.Version[:], "v9.9.9") },
		"protocol 999": func(b *build) { b.Protocol = 999 },
		"16-bit words": func(b *build) { b.WordBits = 16 },
		"big-endian":   func(b *build) { b.BigEndian ^= 1 },
	} {
		b := thisBuild()
		change(&b)
		dialer := must(listenAs(configOf(2), b))
		_, near := dialer.Dial(t.Context(), 1, listener.Card(), Data)
		_, rank, far := listener.Accept(t.Context(), Data)
		for _, err := range []error{near, far} {
			wantError(t, err, want, "rank 1", "rank 2")
			if _, ok := errors.AsType[*IncompatibleError](err); !ok || rank != 2 {
				t.Errorf("got a %T about rank %d", err, rank)
			}
		}
		dialer.Close()

		stranger := must(listenAs(Config{Size: 4, Secret: NewSecret()}, b))
		if _, err := stranger.Dial(t.Context(), 1, listener.Card(), Data); !errors.Is(err, errRefused) {
			t.Errorf("a stranger got %v", err)
		}
		stranger.Close()
	}
	wantNoArrival(t, listener)
}

func TestStrangersCostNothing(t *testing.T) {
	a, b := open(t, configOf(0)), open(t, configOf(1))
	var strangers []net.Conn
	for i := range 3 * spareSeats {
		conn := must(net.Dial("tcp", b.tcp[0].String()))
		defer conn.Close()
		must(awaitGreeting(conn, b.name))
		if i%4 > 0 { // the others stay silent
			_, _ = io.WriteString(conn, []string{"GET / HTTP/1.1\r\n\r\n", strings.Repeat("\xff", 5000), "t"}[i%4-1])
		}
		strangers = append(strangers, conn)
		if i%100 == 0 {
			connect(t, a, b, b.Card(), Data)
		}
	}
	connect(t, a, b, b.Card(), Data)
	wantNoArrival(t, b)
	_ = strangers[0].SetDeadline(time.Now().Add(patience / 2))
	if _, err := io.ReadAll(strangers[0]); err != nil {
		t.Errorf("the oldest stranger is still there: %v", err)
	}
}

// With one seat, most dialers are evicted, and must come again. Each is still
// accepted just once.
func TestEvictedRanksGetIn(t *testing.T) {
	const dials = 12
	a, b := open(t, configOf(0)), open(t, configOf(1))
	b.lobby.mu.Lock()
	b.lobby.seats = 1
	b.lobby.mu.Unlock()
	var all sync.WaitGroup
	for range dials {
		all.Go(func() {
			must(a.Dial(t.Context(), 1, b.Card(), Data)).Close()
			conn, _, err := b.Accept(t.Context(), Data)
			must(conn, err).Close()
		})
	}
	all.Wait()
	wantNoArrival(t, b)
}

// silent is an address at which connections are never answered.
func silent(t *testing.T) netip.AddrPort {
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	t.Cleanup(func() { listener.Close() })
	return netip.MustParseAddrPort(listener.Addr().String())
}

func TestDialFindsTheAddressThatWorks(t *testing.T) {
	a, b, neighbour := open(t, configOf(0)), open(t, configOf(1)), open(t, configOf(2))
	c := must(parseCard(b.Card()))
	c.tcp = []netip.AddrPort{silent(t), neighbour.tcp[0], silent(t), b.tcp[0], b.tcp[0]}
	connect(t, a, b, c.String(), Data)
	wantNoArrival(t, b)
	wantNoArrival(t, neighbour)

	c.tcp = neighbour.tcp
	_, err := a.Dial(t.Context(), 1, c.String(), Data)
	wantError(t, err, neighbour.tcp[0].String(), errStranger.Error())
}

func TestCloseEndsWaiting(t *testing.T) {
	e := open(t, configOf(0))
	unanswered := card{tcp: []netip.AddrPort{silent(t)}}.String()
	ctx, cancel := context.WithTimeout(t.Context(), 10*time.Millisecond)
	defer cancel()
	if _, err := e.Dial(ctx, 1, unanswered, Data); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("Dial with a deadline: %v", err)
	}
	time.AfterFunc(10*time.Millisecond, e.Close)
	_, dialling := e.Dial(t.Context(), 1, unanswered, Data)
	_, _, accepting := e.Accept(t.Context(), Data)
	for _, err := range []error{dialling, accepting} {
		if !errors.Is(err, net.ErrClosed) {
			t.Errorf("after Close: %v", err)
		}
	}
}

var pmiValue = regexp.MustCompile(`^[0-9a-z.,:\[\]-]{1,400}$`)

func TestSecretText(t *testing.T) {
	text := jobSecret.Text()
	if must(ParseSecret(text)) != jobSecret || NewSecret() == jobSecret || !pmiValue.MatchString(text) {
		t.Errorf("the text is %q", text)
	}
	if shown := fmt.Sprint(configOf(0)); !strings.Contains(shown, "(secret)") {
		t.Errorf("a Config prints as %s", shown)
	}
	for _, bad := range []string{"", text[2:], text + "00", "x" + text[1:]} {
		_, err := ParseSecret(bad)
		wantError(t, err, "64 hexadecimal digits")
	}
}

func longestCard() card {
	longest := netip.MustParseAddrPort("[fd12:3456:789a:bcde:f012:3456:789a:bcde]:65535")
	return card{host: Host(), local: true, tcp: slices.Repeat([]netip.AddrPort{longest}, maxAddresses)}
}

func TestLongestCardIsAPMIValue(t *testing.T) {
	if text := longestCard().String(); !pmiValue.MatchString(text) || must(parseCard(text)).String() != text {
		t.Errorf("%d bytes: %s", len(text), text)
	}
}

func FuzzCard(f *testing.F) {
	for _, seed := range []string{"", ",,", card{}.String(), card{}.String() + ",1.2.3.4", longestCard().String()} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		c, err := parseCard(text)
		if err != nil || len(c.String()) > maxCard {
			return
		}
		again, err := parseCard(c.String())
		if err != nil || again.host != c.host || again.name != c.name || again.local != c.local || !slices.Equal(again.tcp, c.tcp) {
			t.Errorf("%v became %v and %v", c, again, err)
		}
	})
}
