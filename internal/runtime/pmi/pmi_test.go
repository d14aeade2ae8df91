package pmi

import (
	"fmt"
	"io"
	"net"
	"os"
	"strings"
	"sync"
	"testing"
)

// startJob connects size clients to a server, and gives each rank's Ending.
func startJob(t *testing.T, size int) (*Server, []*Client, []chan Ending) {
	t.Helper()
	s := NewServer("job", make([]int, size))
	var clients []*Client
	var endings []chan Ending
	for rank := range size {
		near, far := net.Pipe()
		t.Cleanup(func() { _ = near.Close() })
		ending := make(chan Ending, 1)
		go func() {
			ending <- s.Serve(rank, far)
			_ = far.Close()
		}()
		c := &Client{Rank: rank, Size: size, wire: newWire(near)}
		if err := c.handshake(); err != nil || c.Name != "job" {
			t.Fatalf("open: %q, %v", c.Name, err)
		}
		clients, endings = append(clients, c), append(endings, ending)
	}
	return s, clients, endings
}

func wantError(t *testing.T, err error, text string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), text) {
		t.Errorf("got %v, want an error with %q", err, text)
	}
}

func TestRanksExchangeValuesFromManyGoroutines(t *testing.T) {
	const size, rounds = 5, 3
	_, clients, _ := startJob(t, size)
	key := func(round, rank int) string { return fmt.Sprint("k", round, "-", rank) }
	value := func(key string) string { return key + strings.Repeat("~", MaxValue-len(key)) }
	var all sync.WaitGroup
	for _, c := range clients {
		all.Go(func() {
			for round := range rounds {
				mine := key(round, c.Rank)
				if err := c.Put(mine, value(mine)); err != nil {
					t.Error(err)
				}
				if err := c.Barrier(); err != nil {
					t.Error(err)
				}
				var gets sync.WaitGroup
				for rank := range size {
					gets.Go(func() {
						if got, err := c.Get(key(round, rank)); err != nil || got != value(key(round, rank)) {
							t.Errorf("Get(%s) = %.20q, %v", key(round, rank), got, err)
						}
					})
				}
				gets.Wait()
			}
			if err := c.Finalize(); err != nil {
				t.Error(err)
			}
			wantError(t, c.Barrier(), "already finalized")
		})
	}
	all.Wait()
}

func TestValueIsHiddenUntilBarrier(t *testing.T) {
	_, clients, _ := startJob(t, 1)
	if err := clients[0].Put("early", "v"); err != nil {
		t.Fatal(err)
	}
	_, err := clients[0].Get("early")
	wantError(t, err, "key_not_found")
}

func TestUnsafeTokensAreRefused(t *testing.T) {
	c := new(Client)
	for _, word := range []string{"a b", "a=b", "a;b", `a\b`, "a\nb", "a\x00", "é"} {
		wantError(t, c.Put("k", word), "printable ASCII")
		wantError(t, c.Put(word, "v"), "printable ASCII")
	}
	wantError(t, c.Put("k", ""), "1 to 512 bytes")
	wantError(t, c.Put("k", strings.Repeat("x", MaxValue+1)), "1 to 512 bytes")
	_, err := c.Get(strings.Repeat("x", MaxKey+1))
	wantError(t, err, "1 to 63 bytes")
}

func TestAbortOvertakesBarrier(t *testing.T) {
	s, clients, endings := startJob(t, 2)
	barrier := make(chan error)
	go func() { barrier <- clients[0].Barrier() }()
	<-s.BarrierOpened()
	if s.Awaits(0) || !s.Awaits(1) {
		t.Error("the barrier should await rank 1 alone")
	}
	clients[0].Abort(7)
	if got := <-endings[0]; got != (Ending{Stage: Aborted, Status: 7}) {
		t.Errorf("got %+v", got)
	}
	wantError(t, <-barrier, "closed the connection")
}

func TestEndings(t *testing.T) {
	const hello = "cmd=init pmi_version=1 pmi_subversion=1\n"
	for _, c := range []struct {
		input string
		stage Stage
		err   string
	}{
		{"", Absent, ""},
		{"cmd=init pmi_version=2\n", Absent, ""},
		{hello + "cmd=final", Joined, ""},
		{hello + "cmd=finalize\n", Finalized, ""},
		{hello + "cmd=finalize\n" + hello, Joined, ""},
		{"cmd=barrier_in\n", Absent, "before init"},
		{hello + "cmd=frobnicate\n", Joined, "not supported"},
		{hello + "cmd=publish_name\n", Joined, "for publish_name, which tutti run does not offer; use MPICH's mpiexec"},
		{hello + "mcmd=spawn\nnprocs=1\n", Joined, "for spawn, which tutti run does not offer"},
		{hello + "cmd=abort exitcode=x\n", Joined, "not a number"},
		{"hello\n", Absent, "not a PMI-1 message"},
	} {
		got := NewServer("job", []int{0}).Serve(0, scriptedConn(c.input, io.Discard))
		if c.err != "" {
			wantError(t, got.Err, c.err)
		}
		if got.Stage != c.stage || c.err == "" && got.Err != nil {
			t.Errorf("after %q: %+v", c.input, got)
		}
	}
}

func TestConnectByPort(t *testing.T) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	go func() {
		conn, err := listener.Accept()
		if err != nil {
			return
		}
		defer conn.Close()
		w := newWire(conn)
		for _, reply := range []string{
			"cmd=initack\ncmd=set size=4\ncmd=set rank=3\ncmd=set debug=0",
			"cmd=response_to_init pmi_version=1 pmi_subversion=2 rc=0",
			"cmd=my_kvsname kvsname=kvs_1",
		} {
			if _, err := w.receive(); err != nil || w.send(reply) != nil {
				return
			}
		}
	}()
	t.Setenv("PMI_FD", "")
	self, _ := os.Hostname()
	t.Setenv("PMI_PORT", strings.Replace(listener.Addr().String(), "127.0.0.1", self, 1))
	t.Setenv("PMI_ID", "")
	if Available() {
		t.Error("PMI_PORT alone is no offer")
	}
	t.Setenv("PMI_ID", "3")
	if c, err := connect(); err != nil || c.Rank != 3 || c.Size != 4 || c.Name != "kvs_1" {
		t.Errorf("got %+v, %v", c, err)
	}
}

func TestLeakedDescriptor(t *testing.T) {
	for fd, want := range map[string]string{"1000000": "not a launcher's socket", "-1": "not a number", "x": "not a number"} {
		t.Setenv("PMI_FD", fd)
		_, err := connect()
		wantError(t, err, want)
	}
}
