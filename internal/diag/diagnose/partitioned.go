package diagnose

// This file explains what is particular to C's partitioned and generalized requests.

import (
	"cmp"
	"fmt"

	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/fault"
)

// requestHint is nil unless a rank waits for such a request in vain, or for a message that was sent as one.
func (s Snapshot) requestHint() phrase {
	for rank, blocked := range s.waits() {
		c := blocked.subject()
		if c.Kind == call.Generalized {
			return literal(fmt.Sprintf("Only MPI_Grequest_complete ends rank %d's request, and nothing calls it. Call it before the wait, or from another thread.", rank))
		}
		if sender, send := s.unreadySend(rank, c); send != nil {
			return literal(fmt.Sprintf("Rank %d has not marked %s %s of its %s as ready.\nAfter each MPI_Start, every partition needs an MPI_Pready.",
				sender, Noun(len(send.Unready), "partition"), List(send.Unready), send.Name+At(send.Site)))
		}
		for _, m := range s[rank].Waiting {
			if c.receives() && m.From == c.WorldPeer && !m.Kind.Collective() && (c.Kind == call.Precv && m.Kind == call.Psend || c.meetsOtherKind(&m)) {
				return literal("An MPI_Psend_init matches only an MPI_Precv_init, with its communicator and its tag. The nth such call of the sender matches the nth of the receiver.")
			}
		}
	}
	return nil
}

// meetsOtherKind reports whether a message has the tag of the receive c, but only one of the two is partitioned.
func (c *Call) meetsOtherKind(m *Message) bool {
	return (c.Tag == int(m.Tag) || c.Tag == call.AnyTag) && (c.Kind == call.Precv) != (m.Kind == call.Psend)
}

// unreadySend is the partitioned send that a rank's request is, or waits for, if some of its partitions are not ready.
func (s Snapshot) unreadySend(rank int, c *Call) (sender int, send *Call) {
	if c.Unready != nil {
		return rank, c
	}
	for i := 0; c.Kind == call.Precv && c.Peer >= 0 && i < len(s[c.WorldPeer].Open); i++ {
		if open := &s[c.WorldPeer].Open[i]; open.Unready != nil && open.Comm.ID == c.Comm.ID && open.WorldPeer == rank && open.Tag == c.Tag {
			return c.WorldPeer, open
		}
	}
	return 0, nil
}

// partitionedSender is sender for a partition, whose message does not name its communicator.
func (s Snapshot) partitionedSender(m Message, to int) *Call {
	for i := range s[m.From].Open {
		if c := &s[m.From].Open[i]; c.Kind == call.Psend && c.WorldPeer == to && c.Tag == int(m.Tag) {
			return c
		}
	}
	sent := m.call(Comm{Maker: m.Kind.String(), Hidden: true, Rank: m.From})
	sent.Peer, sent.WorldPeer, sent.Type = to, to, m.Signature.Name(s[m.From].TypeNames)
	return sent
}

// PartitionsNotStarted is a partition that is marked as ready, of a send that is not active.
func PartitionsNotStarted(send *call.Record) *fault.Problem {
	return fault.Found(fault.ErrUsage, "the request of the %s%s is not active", send.Name, At(send.Site.String())).
		Advise("Call MPI_Start first, and again after each wait.")
}

// PartitionReadyTwice is a partition that is marked as ready once more.
func PartitionReadyTwice(partition int, send *call.Record) *fault.Problem {
	return fault.Found(fault.ErrUsage, "partition %d of the %s%s is ready already", partition, send.Name, At(send.Site.String())).
		Advise("Mark each partition once after each MPI_Start. A range includes its last partition.")
}

// PartitionsOfOtherType is a partitioned receive whose sender has another type, whose name may be empty.
func PartitionsOfOtherType(receive *call.Record, sent string) *fault.Problem {
	return fault.Found(fault.ErrType, "rank %d sends %s with tag %d, but the receive is of %s", receive.Peer, cmp.Or(sent, "another type"), receive.Tag, receive.Type.Name).
		Advise("Send and receive %s.", cVocabulary.sameType)
}

// PartitionsTooLong is a partitioned receive whose sender has so many bytes, which is more than it has.
func PartitionsTooLong(receive *call.Record, bytes int) *fault.Problem {
	elements := receive.Type.Signature.Elements
	return fault.Found(fault.ErrCount, "rank %d sends %d %s with tag %d, but the receive has room for %d", receive.Peer, elements(bytes), receive.Type.Name, receive.Tag, elements(receive.Count)).
		Advise("count is that of one partition. The two sides may differ in their partitions, but the receiver's partitions times its count must hold all of the sender's.")
}
