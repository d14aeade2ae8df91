package diagnose

import (
	"errors"
	"testing"

	"github.com/tutti-mpi/tutti/internal/data/kernel"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/fault"
)

func TestAMismatchByItself(t *testing.T) {
	ints := layout.CType("MPI_INT", 4, layout.Scalar(int(kernel.Int32), 4).Signature()).Signature
	doubles := layout.CType("MPI_DOUBLE", 8, layout.Scalar(int(kernel.Float64), 8).Signature()).Signature
	for _, c := range []struct {
		call   call.Kind
		change func(*Mismatch) // from a message that fits
		kind   error
		want   string
	}{
		{call.Recv, func(m *Mismatch) { m.Message.Signature = doubles }, fault.ErrType,
			"the message from rank 0 with tag 3 holds another type than MPI_INT. Send and receive datatypes of the same scalars, or tell the messages apart by their tags."},
		{call.Recv, func(m *Mismatch) { m.Message.Count, m.Call.Comm.ID = 20, 1 }, fault.ErrCount,
			"the message from rank 0 of MPI_COMM_WORLD with tag 3 has 5 elements, but the receive has room for 4. Give a longer buffer"},
		{call.Allreduce, func(m *Mismatch) { m.Message.Count = 20 }, fault.ErrCount,
			"rank 0 called MPI_Allreduce of 5 elements, but this rank called MPI_Allreduce of 4 MPI_INT. Every rank must give the same count."},
		{call.Allreduce, func(m *Mismatch) { m.Message.Signature = doubles }, fault.ErrType,
			"rank 0 called MPI_Allreduce of 2 elements of another type, but"},
		{call.Allreduce, func(m *Mismatch) { m.Message.Nonblocking = true }, fault.ErrMismatch,
			"rank 0 called MPI_Iallreduce of 4 elements, but this rank called MPI_Allreduce of 4 MPI_INT. A nonblocking collective never"},
		{call.Allreduce, func(m *Mismatch) { m.Message.Op = kernel.Max }, fault.ErrMismatch, "of 4 elements with MPI_MAX, but"},
		{call.Bcast, func(m *Mismatch) { m.Message.Root = 1 }, fault.ErrMismatch, "root 1, but this rank called MPI_Bcast of 4 MPI_INT, root 0. Every rank must name"},
		{call.Bcast, func(m *Mismatch) { m.Message.Kind = call.Barrier }, fault.ErrMismatch, "rank 0 called MPI_Barrier, but"},
		{call.Bcast, func(m *Mismatch) { m.Message.Tag, m.Message.Count = 2, 20 }, fault.ErrMismatch,
			"a message of collective 2 on rank 0, MPI_Bcast, does not fit collective 3 on this rank"},
		{call.Allgatherv, func(m *Mismatch) { m.Message.Count = 12345 }, fault.ErrCount, "rank 0 called MPI_Allgatherv with other arguments, but"},
		{call.Gatherv, func(m *Mismatch) { m.WantedCount = 8 }, fault.ErrCount,
			"rank 0 sends 4 elements, but this rank expects 2 MPI_INT from it. Each rank's own count"},
	} {
		m := Mismatch{
			Rank:    1,
			Call:    Call{Name: cCallName(c.call, false), Kind: c.call, Number: 3, Type: "MPI_INT", Signature: ints, Count: 16, Agreed: 16},
			Message: Message{Kind: c.call, Tag: 3, Signature: ints, Count: 16},
		}
		if c.call == call.Recv {
			m.Message.Kind = call.Send
		}
		c.change(&m)
		p := m.Local()
		if !errors.Is(p.Kind, c.kind) {
			t.Errorf("%q is of the kind %q, want %q", p.What, p.Kind, c.kind)
		}
		wantWords(t, sentences(p, fault.C), c.want)
	}
}
