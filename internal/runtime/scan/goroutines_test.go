package scan

import (
	"io"
	"os"
	"os/signal"
	"reflect"
	"runtime"
	"runtime/debug"
	"runtime/pprof"
	"runtime/trace"
	"testing"
	"time"

	"github.com/tutti-mpi/tutti/internal/core/coretest"
	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/transport/network"
	"github.com/tutti-mpi/tutti/internal/transport/network/networktest"
	"github.com/tutti-mpi/tutti/internal/transport/shm"
)

// eventually fails the test unless condition comes true.
func eventually(t *testing.T, what string, condition func() bool) {
	t.Helper()
	for start := time.Now(); !condition(); time.Sleep(time.Millisecond) {
		if time.Since(start) > 20*time.Second {
			t.Fatalf("the scan does not find that %s", what)
		}
	}
}

// parkedRank runs body as the only rank of a job. It returns once body has, and the rank has parked.
func parkedRank(t *testing.T, body func()) *Goroutines {
	g, e := NewGoroutines(), coretest.NewJob(t, 1, coretest.Routes["chunks"], nil).Engines[0]
	g.Start(g.Labels(t.Context(), 0), func() {
		body()
		e.AwaitEnd()
	})
	eventually(t, "the rank has parked", func() bool { return e.Activity().Asleep == 1 })
	return g
}

func TestARankThatWaitsInAnotherJobIsNotParked(t *testing.T) {
	g := parkedRank(t, func() {})
	if !g.AllParked(1) || g.AllParked(0) {
		t.Error("want the rank to count as parked just if its own engine counts it")
	}
}

func TestAGoroutineThatARankStartedIsSeenAtEveryTracebackLevel(t *testing.T) {
	defer debug.SetTraceback(os.Getenv("GOTRACEBACK"))
	for _, level := range []string{"single", "system"} {
		t.Run(level, func(t *testing.T) {
			debug.SetTraceback(level)
			release := make(chan struct{})
			go func() { go awaitCleanup(t) }() // no rank has started it, and its parent ends
			g := parkedRank(t, func() {
				go func() {
					pprof.SetGoroutineLabels(t.Context())
					release <- struct{}{}
					<-release
				}()
			})
			if <-release; g.AllParked(1) {
				t.Error("the scan overlooks the goroutine")
			}
			close(release)
			eventually(t, "the goroutine has ended", func() bool { return g.AllParked(1) })
		})
	}
}

func awaitCleanup(t *testing.T) { <-t.Context().Done() }

func TestServicesAreIgnored(t *testing.T) {
	g := parkedRank(t, func() {
		networktest.Job(t, network.Config{Size: 1})
		_, stop := signal.NotifyContext(t.Context(), os.Interrupt)
		t.Cleanup(stop)
		if pprof.StartCPUProfile(io.Discard) == nil {
			t.Cleanup(pprof.StopCPUProfile)
		}
		if trace.Start(io.Discard) == nil {
			t.Cleanup(trace.Stop)
		}
	})
	eventually(t, "all but the rank are services", func() bool { return g.AllParked(1) })
}

func TestARankInItsTransportIsNoService(t *testing.T) {
	inTransport := runtime.FuncForPC(reflect.ValueOf(shm.OnHeap).Pointer()).Name()
	if !(stack{inTransport}).isService() || (stack{inTransport, engine.ParkFunction}).isService() {
		t.Error("want a goroutine in a transport to be a service just if no engine has called that")
	}
}
