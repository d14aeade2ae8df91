package transporttest

import (
	"bytes"
	"math/rand/v2"
	"sync"
	"testing"
	"time"

	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/transport"
)

// Timeout is how long a test waits for what should take an instant.
const Timeout = 30 * time.Second

// A Rank uses a Transport as an engine does, but sleeps whenever it can, so
// that a lost wake-up fails the test. A frame's contents are computed from its
// sender and its number, so the receiver checks their order and every byte.
type Rank struct {
	transport.Transport
	tb             testing.TB
	rank           int
	sent, received map[int]int
}

// Ranks wraps the Transports of a job.
func Ranks[T transport.Transport](tb testing.TB, transports []T) []*Rank {
	var ranks []*Rank
	for rank, t := range transports {
		ranks = append(ranks, &Rank{t, tb, rank, map[int]int{}, map[int]int{}})
	}
	return ranks
}

// Concurrently runs f for each rank at once.
func Concurrently(ranks []*Rank, f func(rank int, r *Rank)) {
	var all sync.WaitGroup
	for rank, r := range ranks {
		all.Go(func() { f(rank, r) })
	}
	all.Wait()
}

var randomBytes = sync.OnceValue(func() []byte {
	b := make([]byte, 8<<20)
	_, _ = rand.NewChaCha8([32]byte{}).Read(b)
	return b
})

func frameOf(from, number, size int) (transport.Header, []byte) {
	h := transport.Header{Subject: uint64(from), Type: ^layout.Signature(number), RootCount: uint64(size), Tag: uint32(number), Call: 1, Op: 2, Frame: 3}
	return h, randomBytes()[(from*8191+number*61)%(1<<16):][:size]
}

// TrySend sends the next frame, if there is room.
func (r *Rank) TrySend(to, size int) bool { return r.trySend(to, size, layout.Slice) }

// trySend sends from the memory that lay makes of the payload, and then
// overwrites that memory and the header, with which Send must be done.
func (r *Rank) trySend(to, size int, layOut func([]byte) layout.Buffer) bool {
	h, payload := frameOf(r.rank, r.sent[to], size)
	buffer := layOut(bytes.Clone(payload))
	if !r.Send(to, &h, buffer) {
		return false
	}
	h = transport.Header{}
	for run := range buffer.Runs() {
		clear(run)
	}
	r.sent[to]++
	return true
}

// SendOrWait sends the next frame, and waits for room if it must.
func (r *Rank) SendOrWait(to, size int) {
	for !r.TrySend(to, size) {
		r.Sleep(to)
	}
}

// Fill sends frames until there is no room, and returns their number.
func (r *Rank) Fill(to, size int) int {
	const unbounded = 256 << 20
	for n := range unbounded / (size + transport.HeaderSize) {
		if !r.TrySend(to, size) {
			return n
		}
	}
	r.tb.Fatalf("rank %d took %d bytes for rank %d, which reads nothing", r.rank, unbounded, to)
	return 0
}

// Poll checks and releases the next frame, if there is one.
func (r *Rank) Poll() (from int, ok bool) {
	f := r.Receive()
	if f == nil {
		return 0, false
	}
	defer r.Release()
	number := r.received[f.From]
	h, payload := frameOf(f.From, number, len(f.Payload))
	if *f.Header != h {
		r.tb.Fatalf("rank %d got %+v as frame %d from rank %d, want %+v", r.rank, *f.Header, number, f.From, h)
	}
	if !bytes.Equal(f.Payload, payload) {
		r.tb.Fatalf("rank %d got wrong bytes in frame %d from rank %d, which has %d", r.rank, number, f.From, len(payload))
	}
	r.received[f.From]++
	return f.From, true
}

// ReceiveN waits for n frames.
func (r *Rank) ReceiveN(n int) {
	for n > 0 {
		if _, ok := r.Poll(); ok {
			n--
		} else {
			r.Sleep()
		}
	}
}

// Sleep waits for the Bell, unless Arm says not to.
func (r *Rank) Sleep(stalled ...int) {
	if r.Arm(stalled) {
		r.AwaitBell()
	}
}

// AwaitBell fails the test if the Bell does not ring.
func (r *Rank) AwaitBell() {
	select {
	case <-r.Bell().C:
	case <-time.After(Timeout):
		r.tb.Fatalf("the Bell of rank %d never rang; it has sent %v and received %v", r.rank, r.sent, r.received)
	}
}

// ArmIdle leaves r armed with its Bell silent, and fails the test if it cannot.
// No frame may be under way.
func (r *Rank) ArmIdle(stalled ...int) {
	for range 100 {
		if r.staysArmed(stalled...) {
			return
		}
	}
	r.tb.Fatalf("rank %d has nothing to do, but cannot sleep", r.rank)
}

// staysArmed arms r, and reports whether its Bell then stays silent for a moment.
func (r *Rank) staysArmed(stalled ...int) bool {
	if from, ok := r.Poll(); ok {
		r.tb.Fatalf("rank %d got a frame from rank %d, and wanted none", r.rank, from)
	}
	if !r.Arm(stalled) {
		return false
	}
	select {
	case <-r.Bell().C:
		return false
	case <-time.After(10 * time.Millisecond):
		return true
	}
}
