package trace

import (
	"slices"
	"testing"

	"github.com/tutti-mpi/tutti/internal/data/group"
	"github.com/tutti-mpi/tutti/internal/diag/call"
)

func TestAWriteBetweenPollsKeepsItsOwnEvent(t *testing.T) {
	const rounds, size = 10 * separatePolls, 100
	r := NewRecorder(0, 1, 1000, NewClock(0))
	ch := r.Channel(0, group.World(1, nil), false)
	for range rounds {
		ch.Begin(&call.Record{Name: "MPI_Test", Kind: call.Wait}).End()
		write := &call.Record{Name: "MPI_File_write", Kind: call.Local}
		span := ch.Begin(write)
		ch.AddBytes(write, size)
		span.End()
	}
	b := r.Take(FlushRequest{Final: true})
	calls := b.Count()
	writes := slices.DeleteFunc(b.Calls, func(c Call) bool { return c.Bytes != size })
	if calls != 2*rounds || len(writes) != rounds {
		t.Errorf("the events stand for %d calls, and %d are writes; want %d and %d", calls, len(writes), 2*rounds, rounds)
	}
}
