//go:build linux || darwin

package tcp

import (
	"errors"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/tutti-mpi/tutti/internal/transport/network"
	"github.com/tutti-mpi/tutti/internal/transport/network/networktest"
	"github.com/tutti-mpi/tutti/internal/transport/transporttest"
)

// throughRelay is a job of two hosts, in which what rank 0 sends passes the filter.
func throughRelay(t *testing.T, timeout time.Duration, filter networktest.Filter) (*job, []*transporttest.Rank) {
	c := encrypted.config(2)
	c.Timeout = timeout
	j := newJob(t, c)
	relay := must(networktest.NewRelay(j.endpoints[1].Address(), filter))
	t.Cleanup(relay.Close)
	addresses := []string{j.endpoints[0].Address(), relay.Address}
	j.lookup = func(rank int) (string, error) { return networktest.Elsewhere(addresses[rank]), nil }
	return j, transporttest.Ranks(t, j.start(2))
}

// deliver has rank 0 send frames of the given sizes. It returns when rank 1 has them all, whose
// bytes Poll checks, or with the first error.
func (j *job) deliver(ranks []*transporttest.Rank, sizes ...int) error {
	for _, size := range sizes {
		ranks[0].SendOrWait(1, size)
	}
	for deadline, got := time.Now().Add(transporttest.Timeout), 0; got < len(sizes); time.Sleep(100 * time.Microsecond) {
		ranks[0].Poll()
		if _, ok := ranks[1].Poll(); ok {
			got++
		}
		if len(j.losses) > 0 {
			return (<-j.losses).err
		}
		if time.Now().After(deadline) {
			j.tb.Fatal("neither the frames nor an error came")
		}
	}
	return nil
}

// TLS leaves a few bytes of its first records unprotected, as they mean nothing. A change
// there is harmless, and every other one must be an error: never wrong bytes, nor a hang.
func TestEveryChangedByteIsAnError(t *testing.T) {
	sizes := []int{8, 0, 30}
	var length atomic.Int64
	j, ranks := throughRelay(t, 0, func(piece []byte, _ int) []byte {
		length.Add(int64(len(piece)))
		return piece
	})
	if err := j.deliver(ranks, sizes...); err != nil {
		t.Fatal(err)
	}

	// A longer record can only be waited out, so many jobs run side by side.
	var harmless atomic.Int32
	var workers sync.WaitGroup
	const width = 8
	for first := range width {
		workers.Go(func() {
			for at := first; at < int(length.Load()); at += width {
				t.Run("", func(t *testing.T) {
					// Only the first connection is altered, for a dialer may try again.
					var connections atomic.Int32
					flip := networktest.Flip(at, 0x10)
					j, ranks := throughRelay(t, time.Second, func(piece []byte, offset int) []byte {
						if offset == 0 {
							connections.Add(1)
						}
						if connections.Load() > 1 {
							return piece
						}
						return flip(piece, offset)
					})
					if j.deliver(ranks, sizes...) == nil && connections.Load() == 1 {
						harmless.Add(1)
					}
				})
			}
		})
	}
	workers.Wait()
	const versionOfFirstRecord = 2
	if t.Logf("changed each of %d bytes", length.Load()); harmless.Load() > versionOfFirstRecord {
		t.Errorf("%d changes went unnoticed", harmless.Load())
	}
}

func TestChangeInALongFrameIsNamed(t *testing.T) {
	for _, at := range []int{2000, network.RecordSize + 1000, 500_000, route.Chunk} {
		j, ranks := throughRelay(t, 0, networktest.Flip(at, 1))
		if err := j.deliver(ranks, route.Chunk); !errors.Is(err, network.ErrAltered) {
			t.Errorf("with byte %d changed: %v", at, err)
		}
	}
}

func TestRecordThatNeverEndsIsStuck(t *testing.T) {
	t.Parallel()
	const passes = 5000
	j, ranks := throughRelay(t, time.Second, func(piece []byte, offset int) []byte {
		return piece[:min(len(piece), max(passes-offset, 0))]
	})
	if err := j.deliver(ranks, 2*passes); !errors.Is(err, network.ErrStuck) {
		t.Errorf("got %v", err)
	}
}

func TestSlowReaderIsNotLost(t *testing.T) {
	t.Parallel()
	c := encrypted.config(2)
	c.Timeout = 500 * time.Millisecond
	j := newJob(t, c)
	ranks := transporttest.Ranks(t, j.start(2))
	ranks[0].SendOrWait(1, 8)
	ranks[1].ReceiveN(1)
	frames := ranks[0].Fill(1, 100_000)
	ranks[1].ReceiveN(1) // and so stops within a record
	time.Sleep(5 * c.Timeout)
	if ranks[1].ReceiveN(frames - 1); len(j.losses) > 0 {
		t.Errorf("lost: %v", <-j.losses)
	}
}

// With more than a few sockets a rank reads only those that the poller names, and it
// knows nothing of the bytes that a cipher holds.
func TestBufferedRecordsAreNotForgotten(t *testing.T) {
	ranks := transporttest.Ranks(t, encrypted.link(t, fewSockets+2))
	for _, r := range ranks[1:] {
		r.SendOrWait(0, 8)
		ranks[0].ReceiveN(1)
	}
	const frames, size = 100, 1000 // more than one turn takes, and less than one read
	for range 20 {
		for range frames {
			ranks[1].SendOrWait(0, size)
		}
		ranks[0].ReceiveN(frames)
	}
}
