//go:build systemmpi

package systemmpi

import (
	"log"
	"os"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/tutti-mpi/tutti/internal/transport"
	"github.com/tutti-mpi/tutti/internal/transport/transporttest"
)

// library is a world of this process alone.
var library *Library

func TestMain(m *testing.M) {
	var err error
	if library, err = Open(); err != nil {
		log.Fatal(err)
	}
	status := m.Run()
	if err := library.Finalize(); err != nil {
		log.Fatal(err)
	}
	os.Exit(status)
}

// links makes a job's Links, and closes them after the test, which may leave frames under way.
func links(tb testing.TB, ranks int) []*Link {
	var all []*Link
	byTag := func(rank int) address { return address{library.Rank, rank} }
	for rank := range ranks {
		all = append(all, newLink(rank, ranks, byTag, transport.NewBell(), func(err error) { tb.Error(err) }))
	}
	tb.Cleanup(func() {
		var flushes sync.WaitGroup
		for _, l := range all {
			flushes.Go(func() { _ = l.flush() }) // errors go to onFailure too
		}
		flushes.Wait()
		for _, l := range all {
			_ = l.close()
		}
	})
	return all
}

func TestTransport(t *testing.T) { transporttest.Run(t, links) }

func TestNothingIsLeftInTheLibrary(t *testing.T) {
	t.Run("leaving frames", func(t *testing.T) {
		ranks := transporttest.Ranks(t, links(t, 2))
		for range 100 { // more than have slots, and too few for a synchronous send
			ranks[0].SendOrWait(1, 8)
		}
		ranks[1].Fill(0, chunk)
	})
	for _, r := range transporttest.Ranks(t, links(t, 2)) {
		r.ArmIdle()
	}
}

func TestFlushSendsNoFrame(t *testing.T) {
	all := links(t, 2)
	ranks := transporttest.Ranks(t, all)
	ranks[0].SendOrWait(1, 8)
	ranks[1].ReceiveN(1)
	if err := all[0].flush(); err != nil {
		t.Fatal(err)
	}
	ranks[1].ArmIdle()
}

func TestASleeperCostsLittle(t *testing.T) {
	used := func() time.Duration {
		var usage syscall.Rusage
		if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
			t.Fatal(err)
		}
		return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
	}
	transporttest.Ranks(t, links(t, 1))[0].ArmIdle()
	before := used()
	time.Sleep(time.Second)
	spent := used() - before
	if t.Logf("a second's sleep took %v of CPU", spent); spent > 100*time.Millisecond {
		t.Error("that is more than a tenth")
	}
}

func TestAFailureIsToldOnce(t *testing.T) {
	var told []error
	nowhere := func(rank int) address { return address{library.Rank + rank*library.Size, 100} }
	l := newLink(0, 2, nowhere, transport.NewBell(), func(err error) { told = append(told, err) })
	defer l.stopPoller()
	r := transporttest.Ranks(t, []*Link{l})[0]
	r.SendOrWait(1, 8)
	r.SendOrWait(1, 8)
	if len(told) != 1 {
		t.Errorf("sends to a rank outside the world told of %v, want one error", told)
	}
	if err := l.flush(); err == nil {
		t.Error("flush succeeded")
	}
}

func TestKeyValueStore(t *testing.T) {
	for _, values := range []map[string]string{{"a": "1 2", "empty": "", "b": "3"}, {}, {"c": "4"}} {
		for key, value := range values {
			_ = library.Put(key, value)
		}
		if err := library.Barrier(); err != nil {
			t.Fatal(err)
		}
		values["a"] = "1 2"
		for key, want := range values {
			if got, err := library.Get(key); got != want || err != nil {
				t.Errorf("%s is %q, with error %v; want %q", key, got, err, want)
			}
		}
	}
	if _, err := library.Get("absent"); err == nil {
		t.Error("got a key that nobody put")
	}
}

func TestAFaultIsStillAPanic(t *testing.T) {
	defer func() {
		if recover() == nil {
			t.Error("no panic")
		}
	}()
	t.Log(memory(nil).prefix().from)
}
