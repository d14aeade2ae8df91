// The tests call Capture from another package, as the library does: Go may
// reach assembly from there by another way.
package call_test

import (
	"fmt"
	"runtime"
	"testing"

	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/fault"
)

// lineAbove is how a Site shows the line before its caller's.
func lineAbove() string {
	_, _, line, _ := runtime.Caller(1)
	return fmt.Sprint("site_test.go:", line-1)
}

//go:noinline
func captureAt(depth int, s *call.Site) {
	if depth > 0 {
		captureAt(depth-1, s)
		return
	}
	call.Capture(s)
}

func TestCaptureStoresTheCallers(t *testing.T) {
	var got, want call.Site
	var descend func(depth int)
	descend = func(depth int) {
		if depth > 0 {
			descend(depth - 1)
			return
		}
		call.Capture(&got)
		runtime.Callers(2, want[1:])
		want[0] = got[0] // which is on another line, and has a test of its own
	}
	for depth := len(got); depth < 10000; depth *= 10 { // the stack moves as it grows
		if descend(depth); got != want {
			t.Errorf("at depth %d got %x, want %x", depth, got[:], want[:])
		}
	}
}

func TestSiteIsTheCallersLine(t *testing.T) {
	var s call.Site
	call.Capture(&s)
	if want := lineAbove(); s.String() != want {
		t.Errorf("got %q, want %q", s, want)
	}
}

func TestSiteSkipsTheLibrary(t *testing.T) {
	var s call.Site
	body := func() error {
		call.Capture(&s)
		s = call.Site{s[1], s[2], s[3]} // from Guard on
		return nil
	}
	fault.Guard(0, body, func(error) {})
	if want := lineAbove(); s.String() != want {
		t.Errorf("got %q, want %q", s, want)
	}
}

func TestUnknownSitesAreEmpty(t *testing.T) {
	var s call.Site
	if s.String() != "" {
		t.Errorf("the zero Site is %q", s)
	}
	done := make(chan struct{})
	go func() {
		call.Capture(&s)
		s = call.Site{s[1], s[2], s[3]} // from the goroutine's top on
		close(done)
	}()
	if <-done; s.String() != "" {
		t.Errorf("the top of a goroutine was called from %q", s)
	}
}

func TestCaptureDoesNotAllocate(t *testing.T) {
	if n := testing.AllocsPerRun(10, func() { captureAt(4, new(call.Site)) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}
