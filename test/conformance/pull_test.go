package conformance

import (
	"errors"
	"io"
	"sync"
	"testing"

	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/runtime/job"
	"github.com/tutti-mpi/tutti/internal/transport"
	"github.com/tutti-mpi/tutti/internal/transport/shm"
	"github.com/tutti-mpi/tutti/mpi"
)

// A lateFailingLink fails a pull, but only once the sender has pushed all of the message.
type lateFailingLink struct {
	*shm.Link
	unpushed       *int // bytes
	pulling        func()
	pushed         chan struct{}
	shortestPushed int
}

func (l lateFailingLink) PullCost(int) transport.PullCost { return transport.Dearer }

func (l lateFailingLink) Pull(int, []byte, uint64) error {
	l.pulling()
	<-l.pushed
	return io.ErrUnexpectedEOF
}

func (l lateFailingLink) Send(to int, h *transport.Header, payload layout.Buffer) bool {
	sent := l.Link.Send(to, h, payload)
	if sent && payload.Len() >= l.shortestPushed {
		if *l.unpushed -= payload.Len(); *l.unpushed == 0 {
			close(l.pushed)
		}
	}
	return sent
}

func TestAChangedSrcIsFoundAfterAFailedPull(t *testing.T) {
	const chunk = 64
	t.Setenv("TUTTI_SINGLE_COPY", "1")
	src, pulling := make([]byte, 2*chunk), make(chan struct{})
	link := lateFailingLink{unpushed: new(len(src)), pulling: sync.OnceFunc(func() { close(pulling) }), pushed: make(chan struct{}), shortestPushed: chunk}
	tuning := job.Tuning{Mapped: true, Roomy: true, EagerLimit: 8, Chunk: chunk, Wrap: func(_ int, own transport.Transport) transport.Transport {
		wrapped := link
		wrapped.Link = own.(*shm.Link)
		return wrapped
	}}
	err := mpi.Run(job.WithTuning(t.Context(), tuning), 2, func(c *mpi.Comm) error {
		if c.Rank() == 1 {
			return second(mpi.Recv(c, make([]byte, len(src)), 0, 0))
		}
		sending := mpi.Isend(c, src, 1, 0)
		<-pulling
		src[0]++
		return mpi.WaitAll(sending)
	})
	if !errors.Is(err, mpi.ErrUsage) {
		t.Errorf("the job ends with %v", err)
	}
}
