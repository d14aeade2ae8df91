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

func TestAWaitingRankSleeps(t *testing.T) { useNoCPU(t, waits()) }

// Background progress must sleep too, while nothing arrives for it.
func TestAnIdleRankWithOpenRequestsSleeps(t *testing.T) {
	var idlers []func(*mpi.Comm) error
	for _, start := range []starter{
		irecv[int](1, 0, 0), irecv[int](unbuffered, mpi.AnySource, 0), issend[int](1, 0, 0), ibarrier(), iallreduce(unbuffered, mpi.Sum),
		func(c *mpi.Comm) *mpi.Request { return mpi.Isend(c, ints(unbuffered), 0, 0) },
	} {
		idlers = append(idlers, start.andAwaitDone, func(c *mpi.Comm) error {
			r := start(c)
			<-c.Context().Done()
			return second(r.Wait())
		})
	}
	useNoCPU(t, idlers)
}

// useNoCPU runs each wait on rank 1 of a job whose rank 0 does nothing.
func useNoCPU(t *testing.T, waits []func(*mpi.Comm) error) {
	const settle, watch = 100 * time.Millisecond, 500 * time.Millisecond
	// A job for each way to wait. With two ranks, each has a core to spin on.
	ctx, cancel := context.WithCancel(t.Context())
	ended := make(chan error)
	for _, wait := range waits {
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
		t.Errorf("%d ranks that waited for %v used %v of CPU", len(waits), watch, used)
	}
	cancel()
	for range waits {
		if err := <-ended; !errors.Is(err, context.Canceled) {
			t.Errorf("got error %v, want the context's", err)
		}
	}
}
