//go:build unix

package conformance

import (
	"context"
	"errors"
	"syscall"
	"testing"
	"time"

	"github.com/tutti-mpi/tutti/mpi"
)

func cpuTime() time.Duration {
	var usage syscall.Rusage
	must(syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

func TestAWaitingRankSleeps(t *testing.T) {
	const settle, watch = 100 * time.Millisecond, 500 * time.Millisecond
	// A job for each way to wait. With two ranks, each has a core to spin on.
	ctx, cancel := context.WithCancel(t.Context())
	ended := make(chan error)
	for _, wait := range waits() {
		go func() {
			ended <- mpi.Run(ctx, 2, func(c *mpi.Comm) error {
				if c.Rank() == 0 {
					<-c.Context().Done()
					return nil
				}
				return wait(c)
			})
		}()
	}
	time.Sleep(settle)
	before := cpuTime()
	time.Sleep(watch)
	if used := cpuTime() - before; used > watch/10 {
		t.Errorf("%d ranks that waited for %v used %v of CPU", len(waits()), watch, used)
	}
	cancel()
	for range waits() {
		if err := <-ended; !errors.Is(err, context.Canceled) {
			t.Errorf("got error %v, want the context's", err)
		}
	}
}
