//go:build linux || darwin

package tcp

import (
	"bytes"
	"errors"
	"io"
	"net"
	"os"
	"runtime"
	"slices"
	"testing"
	"time"

	"go.uber.org/goleak"
	"golang.org/x/sys/unix"

	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/transport"
	"github.com/tutti-mpi/tutti/internal/transport/network"
	"github.com/tutti-mpi/tutti/internal/transport/network/networktest"
	"github.com/tutti-mpi/tutti/internal/transport/transporttest"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

type loss struct {
	by, of int
	err    error
}

// A job is ranks on loopback.
type job struct {
	tb        testing.TB
	endpoints []*network.Endpoint
	lookup    func(rank int) (string, error)
	losses    chan loss
}

func newJob(tb testing.TB, c network.Config) *job {
	j := &job{tb: tb, endpoints: networktest.Listen(tb, c), losses: make(chan loss, c.Size*c.Size)}
	j.lookup = func(rank int) (string, error) { return j.endpoints[rank].Address(), nil }
	return j
}

// start gives a Transport to the first n ranks.
func (j *job) start(n int) []*Transport {
	for _, e := range j.endpoints {
		e.Serve(j.lookup)
	}
	var all []*Transport
	for rank, e := range j.endpoints[:n] {
		lost := func(of int, err error) { j.losses <- loss{rank, of, err} }
		t := must(New(Config{Endpoint: e, Bell: transport.NewBell(), Lost: lost}))
		j.tb.Cleanup(t.Close)
		all = append(all, t)
	}
	return all
}

// A mode is whether a job encrypts.
type mode network.Encryption

const (
	inTheClear = mode(network.Never)
	encrypted  = mode(network.Always)
)

var modes = map[string]mode{"clear": inTheClear, "encrypted": encrypted}

func inEachMode(t *testing.T, test func(*testing.T, mode)) {
	for name, m := range modes {
		t.Run(name, func(t *testing.T) { test(t, m) })
	}
}

func (m mode) config(size int) network.Config {
	return network.Config{Size: size, Encryption: network.Encryption(m)}
}

// link is a job in which no rank may be lost.
func (m mode) link(tb testing.TB, size int) []*Transport {
	j := newJob(tb, m.config(size))
	all := j.start(size)
	tb.Cleanup(func() {
		for range len(j.losses) {
			tb.Errorf("lost: %v", <-j.losses)
		}
	})
	return all
}

// awaitLoss has r receive until a rank is lost, and counts the frames before.
func (j *job) awaitLoss(r *transporttest.Rank) (l loss, frames int) {
	for {
		_, ok := r.Poll()
		switch {
		case ok:
			frames++
		case len(j.losses) > 0:
			return <-j.losses, frames
		default:
			r.Sleep()
		}
	}
}

func TestSuite(t *testing.T) {
	inEachMode(t, func(t *testing.T, m mode) { transporttest.Run(t, m.link) })
}

func TestCrossedDialsLeaveOneConnection(t *testing.T) {
	inEachMode(t, testCrossedDialsLeaveOneConnection)
}

func testCrossedDialsLeaveOneConnection(t *testing.T, m mode) {
	for range 50 {
		all := m.link(t, 2)
		transporttest.Concurrently(transporttest.Ranks(t, all), func(rank int, r *transporttest.Rank) {
			for size := range 20 {
				r.SendOrWait(1-rank, size)
			}
			r.ReceiveN(20)
		})
		near := must(unix.Getsockname(int(all[0].peer(1).socket))).(*unix.SockaddrInet4)
		far := must(unix.Getpeername(int(all[1].peer(0).socket))).(*unix.SockaddrInet4)
		if near.Port != far.Port {
			t.Fatalf("rank 0 uses port %d, and rank 1 talks to %d", near.Port, far.Port)
		}
		if must(unix.GetsockoptInt(int(all[0].peer(1).socket), unix.IPPROTO_TCP, unix.TCP_NODELAY)) == 0 {
			t.Fatal("TCP_NODELAY is off")
		}
	}
}

func TestBlockedLookupBlocksNothingElse(t *testing.T) {
	j := newJob(t, encrypted.config(3))
	lookup := j.lookup
	j.lookup = func(rank int) (string, error) {
		if rank == 2 {
			<-t.Context().Done()
		}
		return lookup(rank)
	}
	all := j.start(3)
	ranks := transporttest.Ranks(t, all)
	if held := ranks[0].Fill(2, 1000) * 1000; held > backlogLimit+1000 {
		t.Errorf("%d bytes are held back", held)
	}
	ranks[0].ArmIdle(2)
	ranks[0].SendOrWait(1, 8)
	ranks[1].ReceiveN(1)
	all[0].Close()
}

func TestFailedDial(t *testing.T) {
	errLookup := errors.New("no such key")
	for want, breakJob := range map[error]func(*job){
		errLookup:         func(j *job) { j.lookup = func(int) (string, error) { return "", errLookup } },
		unix.ECONNREFUSED: func(j *job) { j.endpoints[1].Close() },
	} {
		j := newJob(t, encrypted.config(2))
		breakJob(j)
		r := transporttest.Ranks(t, j.start(1))[0]
		for range 3 { // more than a backlog holds
			r.SendOrWait(1, route.Chunk)
		}
		if l := <-j.losses; l.of != 1 || !errors.Is(l.err, want) {
			t.Errorf("lost %v, want rank 1 for %v", l, want)
		}
	}
}

func TestStalledSenderLearnsOfLoss(t *testing.T) { inEachMode(t, testStalledSenderLearnsOfLoss) }

func testStalledSenderLearnsOfLoss(t *testing.T, m mode) {
	j := newJob(t, m.config(2))
	all := j.start(2)
	ranks := transporttest.Ranks(t, all)
	ranks[0].SendOrWait(1, 8)
	ranks[1].ReceiveN(1)
	ranks[0].Fill(1, route.Chunk)
	all[1].Close()
	ranks[0].SendOrWait(1, 8)
	if l, _ := j.awaitLoss(ranks[0]); l.of != 1 {
		t.Errorf("lost %v", l)
	}
}

func TestMalformedFrames(t *testing.T) { inEachMode(t, testMalformedFrames) }

func testMalformedFrames(t *testing.T, m mode) {
	wire := func(size int) []byte { return new(prefixOf(&transport.Header{}, size)).bytes() }
	for name, test := range map[string]struct {
		stream []byte
		want   error
	}{
		"garbage":       {bytes.Repeat([]byte("garbage"), 100), errMalformed},
		"zeroes":        {make([]byte, 100), errMalformed},
		"one too long":  {wire(max(route.Eager, route.Chunk) + 1), errMalformed},
		"absurd length": {wire(-1), errMalformed},
		"cut prefix":    {wire(8)[:10], io.ErrUnexpectedEOF},
		"cut payload":   {append(wire(8), 1, 2, 3), io.ErrUnexpectedEOF},
	} {
		t.Run(name, func(t *testing.T) {
			j := newJob(t, m.config(3))
			ranks := transporttest.Ranks(t, j.start(2))
			conn := must(j.endpoints[2].Dial(t.Context(), 0, network.Data))
			defer conn.Close()
			must(conn.Write(test.stream))
			_ = conn.Socket().(*net.TCPConn).CloseWrite()
			if l, frames := j.awaitLoss(ranks[0]); frames > 0 || l.of != 2 || !errors.Is(l.err, test.want) {
				t.Errorf("%d frames and %v, want %v", frames, l, test.want)
			}
			ranks[1].SendOrWait(0, 8)
			ranks[0].ReceiveN(1)
		})
	}
}

func TestPlace(t *testing.T) { inEachMode(t, testPlace) }

func testPlace(t *testing.T, m mode) {
	all := m.link(t, 2)
	receiver := transporttest.Ranks(t, all)[1]
	for _, sender := range all {
		for _, size := range []int{readBufferSize, 100_001, route.Chunk} {
			payload, home := bytes.Repeat([]byte{7}, size), make([]byte, size+2)
			asked := 0
			all[1].Place(func(h *transport.Header, n int) []byte {
				if asked++; h.Subject != 42 || n != size {
					t.Errorf("asked about %d bytes under %+v", n, h)
				}
				return home[1 : 1+size]
			})
			if !sender.Send(1, &transport.Header{Subject: 42}, layout.Slice(payload)) {
				t.Fatal("no room")
			}
			f := receiver.Receive()
			for ; f == nil; f = receiver.Receive() {
				receiver.Sleep()
			}
			if asked != 1 || &f.Payload[0] != &home[1] || len(f.Payload) != size || !bytes.Equal(home, slices.Concat([]byte{0}, payload, []byte{0})) {
				t.Errorf("%d bytes were not placed; asked %d times", size, asked)
			}
			receiver.Release()
		}
	}
}

func cpuTime() time.Duration {
	var usage unix.Rusage
	_ = unix.Getrusage(unix.RUSAGE_SELF, &usage)
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

func TestSleepersUseNoProcessor(t *testing.T) { inEachMode(t, testSleepersUseNoProcessor) }

func testSleepersUseNoProcessor(t *testing.T, m mode) {
	ranks := transporttest.Ranks(t, m.link(t, 3))
	ranks[0].SendOrWait(1, 8)
	ranks[1].ReceiveN(1)
	ranks[0].Fill(2, route.Chunk)
	ranks[1].ArmIdle()
	runtime.GC()
	const idleTime = 200 * time.Millisecond
	before := cpuTime()
	time.Sleep(idleTime)
	if used := cpuTime() - before; used > idleTime/4 {
		t.Errorf("sleeping for %v used %v", idleTime, used)
	}
}

func TestCloseLeavesNoDescriptor(t *testing.T) {
	count := func() int {
		folder := must(os.Open("/dev/fd"))
		defer folder.Close()
		return len(must(folder.Readdirnames(0)))
	}
	work := func(t *testing.T) {
		ranks := transporttest.Ranks(t, encrypted.link(t, 3))
		ranks[0].SendOrWait(1, 8)
		ranks[1].ReceiveN(1)
		ranks[0].Fill(1, route.Chunk)
		ranks[0].SendOrWait(2, 8) // Close comes during the dial
	}
	t.Run("warm up", work)
	before := count()
	t.Run("work", work)
	if after := count(); after > before {
		t.Errorf("%d descriptors became %d", before, after)
	}
}
