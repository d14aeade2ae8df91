package shm

import (
	"testing"

	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/transport"
)

func TestShortPayloadsUseTheLargeRingOnlyForABacklog(t *testing.T) {
	links := OnHeap(3, transport.Route{Eager: 1 << 30, Chunk: 1 << 30})
	from, to, payload := links[1], links[0], layout.Slice(make([]byte, 1<<10))
	largeLinesUsed := func() uint32 { return position(to.mine.tail.Load()).lines(&to.large) }

	// The counts of lines wrap several times.
	for i := range 20_000 {
		if !from.Send(0, new(transport.Header), payload) || len(to.Receive().Payload) != payload.Len() {
			t.Fatalf("frame %d was refused or altered", i)
		}
		to.Release()
	}
	if used := largeLinesUsed(); used > 0 {
		t.Errorf("%d lines of the large ring were used, although the receiver kept up", used)
	}

	backlog := 0
	for from.Send(0, new(transport.Header), payload) {
		backlog += payload.Len()
	}
	if want := int(to.large.lines) * lineSize; backlog < want {
		t.Errorf("the inbox took %d bytes, want at least %d", backlog, want)
	}
}
