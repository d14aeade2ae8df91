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

// Patience is how long a test waits for what should take an instant.
const Patience = 30 * time.Second

// A Rank uses a Transport as an engine does, but sleeps whenever it can, so
// that a lost wake-up fails the test. Its frames follow from their sender and
// number, and it checks every byte that it gets.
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

// Together runs f for each rank at once.
func Together(ranks []*Rank, f func(rank int, r *Rank)) {
	var all sync.WaitGroup
	for rank, r := range ranks {
		all.Go(func() { f(rank, r) })
	}
	all.Wait()
}

var noise = sync.OnceValue(func() []byte {
	b := make([]byte, 8<<20)
	_, _ = rand.NewChaCha8([32]byte{}).Read(b)
	return b
})

func frameOf(from, number, size int) (transport.Header, []byte) {
	h := transport.Header{Subject: uint64(from), Type: ^layout.Signature(number), RootCount: uint64(size), Tag: uint32(number), Call: 1, Op: 2, Frame: 3}
	return h, noise()[(from*8191+number*61)%(1<<16):][:size]
}

// Try sends the next frame, if there is room.
func (r *Rank) Try(to, size int) bool { return r.try(to, size, layout.Slice) }

// try sends from the memory that lay makes of the payload, and then spoils it.
func (r *Rank) try(to, size int, lay func([]byte) layout.Buffer) bool {
	h, payload := frameOf(r.rank, r.sent[to], size)
	buffer := lay(bytes.Clone(payload))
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

// Put sends the next frame, and waits for room if it must.
func (r *Rank) Put(to, size int) {
	for !r.Try(to, size) {
		r.Sleep(to)
	}
}

// Fill sends frames until there is no room, and returns their number.
func (r *Rank) Fill(to, size int) int {
	const unbounded = 256 << 20
	for n := range unbounded / (size + transport.HeaderSize) {
		if !r.Try(to, size) {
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

// Take waits for n frames.
func (r *Rank) Take(n int) {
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
	case <-r.Bell():
	case <-time.After(Patience):
		r.tb.Fatalf("the Bell of rank %d never rang; it has sent %v and received %v", r.rank, r.sent, r.received)
	}
}

// Doze leaves r armed and its Bell silent, if nothing is under way.
func (r *Rank) Doze(stalled ...int) {
	for range 100 {
		if r.dozes(stalled...) {
			return
		}
	}
	r.tb.Fatalf("rank %d has nothing to do, but cannot sleep", r.rank)
}

// dozes arms r, and reports whether its Bell then stays silent for a moment.
func (r *Rank) dozes(stalled ...int) bool {
	if from, ok := r.Poll(); ok {
		r.tb.Fatalf("rank %d got a frame from rank %d, and wanted none", r.rank, from)
	}
	if !r.Arm(stalled) {
		return false
	}
	select {
	case <-r.Bell():
		return false
	case <-time.After(10 * time.Millisecond):
		return true
	}
}
