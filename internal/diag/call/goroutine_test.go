package call_test

import (
	"runtime"
	"testing"

	"github.com/tutti-mpi/tutti/internal/diag/call"
)

// afterGrowth is CurrentGoroutine once the stack has moved.
func afterGrowth(depth int) call.Goroutine {
	if depth == 0 {
		runtime.Gosched()
		return call.CurrentGoroutine()
	}
	return afterGrowth(depth - 1)
}

func TestCurrentGoroutineStaysAndDiffers(t *testing.T) {
	const goroutines = 16
	found := make(chan [2]call.Goroutine)
	for range goroutines {
		go func() {
			found <- [2]call.Goroutine{call.CurrentGoroutine(), afterGrowth(10_000)}
			<-t.Context().Done()
		}()
	}
	seen := map[call.Goroutine]bool{call.CurrentGoroutine(): true}
	for range goroutines {
		g := <-found
		if g[0] != g[1] || seen[g[0]] {
			t.Errorf("a goroutine was %#x and then %#x, beside %v", g[0], g[1], seen)
		}
		seen[g[0]] = true
	}
}
