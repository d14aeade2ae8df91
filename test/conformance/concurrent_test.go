package conformance

import (
	"context"
	"errors"
	"runtime"
	"runtime/pprof"
	"sync"
	"testing"
	"time"

	"github.com/tutti-mpi/tutti/mpi"
)

func TestAHelperWithLabelsOfItsOwnIsNoDeadlock(t *testing.T) {
	setting{}.passes(t, 2, func(c *mpi.Comm) {
		var helper sync.WaitGroup
		defer helper.Wait()
		helper.Go(func() {
			pprof.Do(context.Background(), pprof.Labels("phase", "input"), func(context.Context) {
				time.Sleep(50 * time.Millisecond)
				_ = mpi.SendValue(c, 1, 1-c.Rank(), 0)
			})
		})
		must(bothReceive(c))
	})
}

func TestAnInnocentCallOnTheFailingRankIsAborted(t *testing.T) {
	errDisk := errors.New("disk full")
	var innocent, guilty error
	cause := setting{}.run(t.Context(), 1, func(c *mpi.Comm) error {
		body := c.Start(func(*mpi.Comm) error {
			time.Sleep(10 * time.Millisecond)
			return errDisk
		})
		_, _, innocent = mpi.RecvValue[int](c, 0, 0)
		_, guilty = body.Wait()
		return nil
	})
	if !errors.Is(cause, errDisk) || !errors.Is(guilty, errDisk) || !errors.Is(innocent, mpi.ErrAborted) {
		t.Errorf("the job got %v, the body's Wait %v, and a receive beside it %v", cause, guilty, innocent)
	}
}

func TestQueuedSendsDoNotFloodTheirReceiver(t *testing.T) {
	skipUnderRace(t)
	const messages, size = 30_000, 8 << 10
	queued := make(chan struct{})
	setting{}.passes(t, 2, func(c *mpi.Comm) {
		buf := make([]byte, size)
		if c.Rank() == 0 {
			requests := make([]*mpi.Request, messages)
			for i := range requests {
				requests[i] = mpi.Isend(c, buf, 1, 0)
			}
			close(queued)
			must(c.Barrier())
			must(mpi.WaitAll(requests...))
			return
		}
		<-queued
		runtime.GC()
		before := memory().HeapAlloc
		must(c.Barrier())
		runtime.GC()
		if after := memory().HeapAlloc; after > before+messages*size/2 {
			t.Errorf("the receiver holds %d MiB", (after-before)>>20)
		}
		for range messages {
			must1(mpi.Recv(c, buf, 0, 0))
		}
	})
}
