package conformance

import (
	"os"
	"os/exec"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/tutti-mpi/tutti/internal/data/kernel"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/runtime/job"
	"github.com/tutti-mpi/tutti/internal/transport"
	"github.com/tutti-mpi/tutti/mpi"
)

func TestWindowCallsAllocateNothingOnceWarm(t *testing.T) {
	allocateNothingOnceWarm(t, func(c *mpi.Comm, n int) []namedCall {
		w, data := must1(mpi.NewWindow[float64](c, n)), make([]float64, n)
		_, next := neighbours(c)
		return []namedCall{
			{"Put and Fence", func() error { must(w.Put(data, next, 0)); return w.Fence() }},
			{"Get and Iget", func() error { must(w.Get(data, next, 0)); return second(w.Iget(data, next, 0).Wait()) }},
			{"Accumulate and Flush", func() error { must(w.Accumulate(data, mpi.Sum, 0, 0)); return w.Flush() }},
			{"FetchAndOp and CompareAndSwap", func() error { return second(w.CompareAndSwap(must1(w.FetchAndOp(1, mpi.Max, 0, 0)), 0, 0, 0)) }},
			{"Lock and Unlock", func() error { must(w.Lock(next)); return w.Unlock(next) }},
			{"RLock and Unlock", func() error { must(w.RLock(next)); return w.Unlock(next) }},
		}
	})
}

// A frameCounter counts the frames that leave a rank.
type frameCounter struct {
	transport.Transport
	sent *atomic.Int64
}

func (f frameCounter) Send(to int, h *transport.Header, payload layout.Buffer) bool {
	f.sent.Add(1)
	return f.Transport.Send(to, h, payload)
}

// framesOf is the frames that rank 0 sends for some calls on rank 1, which sleeps in a call meanwhile.
func framesOf(t *testing.T, piped bool, calls func(*mpi.Window[int])) (frames int64) {
	var sent [2]atomic.Int64
	wrap := func(rank int, link transport.Transport) transport.Transport { return frameCounter{link, &sent[rank]} }
	setting{tuning: job.Tuning{Piped: piped, Wrap: wrap}}.passes(t, 2, func(c *mpi.Comm) {
		if w := must1(mpi.NewWindow[int](c, 1000)); c.Rank() == 0 {
			before := sent[0].Load()
			calls(w)
			frames = sent[0].Load() - before
		}
		must(c.Barrier())
	})
	return frames
}

func TestSmallPutsShareFrames(t *testing.T) {
	// The progress goroutine may send what there is each millisecond, so a slow machine has more than the two that would do.
	if frames := framesOf(t, true, func(w *mpi.Window[int]) {
		for i := range 1000 {
			must(w.Put([]int{i}, 1, i))
		}
		must(w.Flush())
	}); frames == 0 || frames > 250 {
		t.Errorf("1000 Puts took %d frames", frames)
	}
}

func TestCallsOnOneHostSendNothing(t *testing.T) {
	if frames := framesOf(t, false, func(w *mpi.Window[int]) {
		for _, u := range windowCalls(1, 0)[:9] { // up to Lock
			must(u.with(nil, w))
		}
		must(w.Unlock(1))
		must(w.Flush())
	}); frames != 0 {
		t.Errorf("they took %d frames", frames)
	}
}

// TestAWriterKeepsLaterReadersOut has a reader come while a writer waits. It must get the lock only after that.
func TestAWriterKeepsLaterReadersOut(t *testing.T) {
	for _, s := range []setting{{name: "default"}, {name: "piped", tuning: job.Tuning{Piped: true}}} {
		s.passes(t, 3, func(c *mpi.Comm) {
			w := must1(mpi.NewWindow[int](c, 1))
			// Only a writer that was late lets the reader in first, so the pause doubles until it is enough.
			for pause := time.Millisecond; pause < hangLimit; pause *= 2 {
				if c.Rank() == 0 {
					must(w.RLock(0))
				}
				must(c.Barrier())
				time.Sleep([]time.Duration{2 * pause, 0, pause}[c.Rank()])
				must([]func(int) error{func(int) error { return nil }, w.Lock, w.RLock}[c.Rank()](0))
				if c.Rank() == 1 {
					must1(w.Swap(int(pause), 0, 0))
				}
				seen := must1(w.Load(0, 0))
				if must(w.Unlock(0)); must1(mpi.BcastValue(c, seen, 2)) == int(pause) {
					return
				}
			}
			failf("the reader always came first")
		})
	}
}

func TestCallsOnANilWindow(t *testing.T) {
	for _, u := range windowCalls(0, 0) {
		wantError(t, u.with(nil, nil), mpi.ErrUsage, u.call, "the Window is nil", "window.go")
	}
	if _, err := mpi.NewWindow[int](nil, 1); err == nil {
		t.Error("NewWindow took a nil Comm")
	}
}

// TestRaceDetectorSeesARaceInAWindow runs itself again, to make one. The other tests show that it sees no false one.
func TestRaceDetectorSeesARaceInAWindow(t *testing.T) {
	const variable = "TUTTI_TEST_RACE"
	if !kernel.RaceEnabled {
		t.Skip("needs the race detector")
	}
	if os.Getenv(variable) != "" {
		setting{}.passes(t, 2, withoutOrder)
		return
	}
	again := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
	again.Env = append(os.Environ(), variable+"=1", "GORACE=atexit_sleep_ms=0")
	if out, err := again.CombinedOutput(); err == nil || !strings.Contains(string(out), "DATA RACE") || !strings.Contains(string(out), "withoutOrder") {
		t.Errorf("got error %v, and:\n%s", err, out)
	}
}

// withoutOrder pauses, since a rank that has returned would give the other an order.
func withoutOrder(c *mpi.Comm) {
	w := must1(mpi.NewWindow[int](c, 100))
	for range 20 {
		if time.Sleep(time.Millisecond); c.Rank() == 0 {
			must(w.Put(ints(100), 1, 0))
		} else {
			w.Local()[50]++
		}
	}
	must(c.Barrier())
}
