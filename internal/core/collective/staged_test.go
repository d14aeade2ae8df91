package collective_test

import (
	"errors"
	"sync"
	"testing"
	"time"

	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/runtime/job"
	"github.com/tutti-mpi/tutti/internal/transport"
	"github.com/tutti-mpi/tutti/internal/transport/shm"
	"github.com/tutti-mpi/tutti/mpi"
)

// A meter counts the bytes that one rank copies or combines: those that it writes for
// others, and those that it reads of theirs. Frames count with their headers.
type meter struct {
	*shm.Link
	written, read int
}

func (m *meter) Send(to int, h *transport.Header, payload layout.Buffer) bool {
	sent := m.Link.Send(to, h, payload)
	if sent {
		m.written += transport.HeaderSize + payload.Len()
	}
	return sent
}

func (m *meter) Receive() *transport.Frame {
	f := m.Link.Receive()
	if f != nil {
		m.read += transport.HeaderSize + len(f.Payload)
	}
	return f
}

func (m *meter) Stage(offset int, src layout.Buffer) {
	m.written += src.Len()
	m.Link.Stage(offset, src)
}

func (m *meter) Staged(rank, offset, size int) []byte {
	m.read += size
	return m.Link.Staged(rank, offset, size)
}

// Pull fails, as it does on many systems. So a rank that has not staged a message must write it for each reader.
func (m *meter) Pull(int, []byte, uint64) error { return transport.ErrForbidden }

func TestNoneOf64RanksCopiesMoreThanItsShare(t *testing.T) {
	const ranks, root, n = 64, root % 64, 1 << 20
	const block = n / ranks
	for _, test := range []struct {
		name          string
		call          func(c *mpi.Comm) error
		written, read int // by any one rank
	}{
		{"Bcasts that outrun the staging area", func(c *mpi.Comm) (err error) {
			buf := make([]byte, n)
			for i := byte(1); i <= 6 && err == nil; i++ {
				if c.Rank() == root {
					buf[n-1] = i
				}
				err = holds(mpi.Bcast(c, buf, root), buf[n-1:], func(int) byte { return i })
			}
			return err
		}, 6 * n, 6 * n},
		{"Allreduce", func(c *mpi.Comm) error { return allreduce[float64](c, 2*n) }, 2 * n, 4 * n},
		{"Iallreduce", func(c *mpi.Comm) error {
			buf := terms[float64](c, n)
			_, err := mpi.Iallreduce(c, buf, buf, mpi.Sum).Wait()
			return holds(err, buf, sums[float64](ranks, 0))
		}, n, 2 * n},
		{"Reduce", func(c *mpi.Comm) error { return reduceTo[float64](c, n, root) }, n, 2 * n},
		{"ReduceScatter", func(c *mpi.Comm) error { return reduceScatter(c, n) }, n, n + block},
		{"Allgather", func(c *mpi.Comm) error { return allgather(c, block) }, block, n},
	} {
		meters := make([]*meter, ranks)
		tuning := job.Tuning{Mapped: true, Roomy: true, Wrap: func(rank int, link transport.Transport) transport.Transport {
			meters[rank] = &meter{Link: link.(*shm.Link)}
			return meters[rank]
		}}
		if err := mpi.Run(job.WithTuning(t.Context(), tuning), ranks, test.call); err != nil {
			t.Fatalf("%s: %v", test.name, err)
		}
		var most meter
		for _, m := range meters {
			most.written, most.read = max(most.written, m.written), max(most.read, m.read)
		}
		t.Logf("%s: a rank writes %d bytes, and reads %d", test.name, most.written, most.read)
		withFrames := func(bytes int) int { return bytes + max(bytes/25, 256*ranks) }
		if most.written > withFrames(test.written) || most.read > withFrames(test.read) {
			t.Errorf("%s: want about %d and %d", test.name, test.written, test.read)
		}
	}
}

// The blocks fit in half an area, but their release frames do not fit in the root's inbox.
func TestBcastsFinishWhileTheirRootComputes(t *testing.T) {
	const ranks, calls = 16, 60
	var readers sync.WaitGroup
	readers.Add(ranks - 1)
	finished := make(chan struct{})
	go func() { readers.Wait(); close(finished) }()
	err := mpi.Run(job.WithTuning(t.Context(), job.Tuning{Mapped: true}), ranks, func(c *mpi.Comm) (err error) {
		if c.Rank() != 0 {
			defer readers.Done()
			time.Sleep(50 * time.Millisecond) // so that the root runs ahead
		}
		for i := 0; i < calls && err == nil; i++ {
			err = mpi.Bcast(c, make([]byte, 9000), 0)
		}
		if c.Rank() != 0 || err != nil {
			return err
		}
		select {
		case <-finished:
			return nil
		case <-time.After(10 * time.Second):
			return errors.New("the readers wait for the root's next call")
		}
	})
	if err != nil {
		t.Error(err)
	}
}
