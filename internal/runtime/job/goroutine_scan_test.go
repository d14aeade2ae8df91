package job

import (
	"context"
	"os"
	"os/signal"
	"reflect"
	"runtime"
	"runtime/pprof"
	"sync"
	"testing"
	"time"

	"github.com/tutti-mpi/tutti/internal/core/comm"
	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/transport/network"
	"github.com/tutti-mpi/tutti/internal/transport/network/networktest"
	"github.com/tutti-mpi/tutti/internal/transport/shm"
)

// eventually fails the test unless condition comes true.
func eventually(t *testing.T, what string, condition func() bool) {
	t.Helper()
	for start := time.Now(); !condition(); time.Sleep(time.Millisecond) {
		if time.Since(start) > 10*time.Second {
			t.Fatalf("the scan does not find that %s", what)
		}
	}
}

// parkedRank runs body as the only rank of a job that has no supervisor. It returns
// once body has, and the rank has parked to wait for the job's end.
func parkedRank(t *testing.T, body func()) *localRanks {
	t.Helper()
	s, err := settingsOf(t.Context(), Config{})
	if err != nil {
		t.Fatal(err)
	}
	local, _, worlds := newGoroutineJob(t.Context(), s, 1)
	local.start(worlds[0], local.engines[0], func(*comm.Comm) error { body(); return nil }, func() {})
	t.Cleanup(func() {
		_ = local.finish(engine.Result{})
		local.wait()
	})
	for local.Activity().Asleep == 0 {
		time.Sleep(time.Millisecond)
	}
	return local
}

func TestScanFindsAParkedRank(t *testing.T) {
	local := parkedRank(t, func() {})
	eventually(t, "the rank is parked", local.AllParked)
	if local.label.allParked(2) {
		t.Error("the scan finds two parked goroutines in a job of one")
	}
}

func TestScanSeesAGoroutineThatARankStarted(t *testing.T) {
	for name, run := range map[string]func(wait func()){
		"with the job's label": func(wait func()) { wait() },
		"with labels of its own": func(wait func()) {
			pprof.Do(t.Context(), pprof.Labels("phase", "io"), func(context.Context) { wait() })
		},
	} {
		t.Run(name, func(t *testing.T) {
			started, release := make(chan struct{}), make(chan struct{})
			local := parkedRank(t, func() {
				go run(func() {
					close(started)
					<-release
				})
			})
			<-started
			if local.AllParked() {
				t.Error("the scan overlooks the goroutine")
			}
			close(release)
			eventually(t, "the goroutine has ended", local.AllParked)
		})
	}
}

func TestScanIgnoresAGoroutineWithNoLabels(t *testing.T) {
	local := parkedRank(t, func() {
		go func() {
			pprof.SetGoroutineLabels(t.Context())
			<-t.Context().Done()
		}()
	})
	eventually(t, "only the rank has the label", local.AllParked)
}

func TestScanIgnoresATransportsGoroutines(t *testing.T) {
	local := parkedRank(t, func() { networktest.Job(t, network.Config{Size: 1}) })
	eventually(t, "the listener's goroutine is a service", local.AllParked)
}

// signalLabel is the label of os/signal's goroutine, which a process starts only once.
var signalLabel = sync.OnceValue(func() jobLabel {
	label, signals := newJobLabel(), make(chan os.Signal, 1)
	pprof.SetGoroutineLabels(label.addTo(context.Background()))
	defer pprof.SetGoroutineLabels(context.Background())
	signal.Notify(signals, os.Interrupt)
	signal.Stop(signals)
	return label
})

func TestScanIgnoresTheSignalLoop(t *testing.T) {
	label := signalLabel()
	eventually(t, "os/signal's goroutine is a service", func() bool { return label.allParked(0) })
}

func TestARankInItsTransportIsNoService(t *testing.T) {
	frame := func(name string) string { return "#\t0x1\t" + name + "+0x1\tfile.go:1\n" }
	inTransport := frame(runtime.FuncForPC(reflect.ValueOf(shm.OnHeap).Pointer()).Name())
	if !isService(inTransport) {
		t.Errorf("this is not taken for a service:\n%s", inTransport)
	}
	if stack := inTransport + frame(engine.ParkFunction); isService(stack) {
		t.Errorf("this is taken for a service:\n%s", stack)
	}
}
