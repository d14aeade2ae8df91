package diagnose

// This file explains what is particular to intercommunicators, and to communicators that are made from groups.

import (
	"fmt"
	"slices"

	"github.com/tutti-mpi/tutti/internal/diag/call"
)

func (c Comm) isInter() bool { return c.Border > 0 }

// inGroup is the number that the program knows one of c's ranks by.
func (c Comm) inGroup(rank int) int {
	if rank >= c.Border {
		return rank - c.Border
	}
	return rank
}

// peers is the number of other ranks that can send to this one.
func (c Comm) peers() int {
	switch {
	case !c.isInter():
		return c.Size - 1
	case c.Rank < c.Border:
		return c.Size - c.Border
	}
	return c.Border
}

// isPeer reports whether another of c's ranks can send to this one.
func (c Comm) isPeer(rank int) bool { return !c.isInter() || (rank < c.Border) != (c.Rank < c.Border) }

// root is that argument of a collective, as the program gave it.
func (c *Call) root() string {
	switch {
	case c.Kind == call.Intercomm:
		return fmt.Sprintf(", leader %d", c.Peer)
	case c.Peer == call.NoRank && c.fromMessage:
		return ""
	case c.Peer == call.NoRank:
		return ", root MPI_PROC_NULL"
	case c.Comm.isInter() && c.Peer == c.Comm.Rank:
		return ", root MPI_ROOT"
	}
	return fmt.Sprintf(", root %d", c.Comm.inGroup(c.Peer))
}

// takingPart leaves out the ranks that rightly give MPI_PROC_NULL as the root, since their other arguments mean nothing.
func takingPart(calls []rankCall) []rankCall {
	named := slices.IndexFunc(calls, func(c rankCall) bool { return c.Peer != call.NoRank })
	if named < 0 {
		return calls[:1]
	}
	root := calls[named].Peer
	return slices.DeleteFunc(slices.Clone(calls), func(c rankCall) bool {
		return c.Peer == call.NoRank && (c.fromMessage || c.Comm.Rank != root && !c.Comm.isPeer(root))
	})
}

// InterRoots is the rule for the root of a collective on an intercommunicator.
const InterRoots = "On an intercommunicator, the root gives MPI_ROOT, and the other ranks of its group give MPI_PROC_NULL. Every rank of the other group gives the root's rank."

// interLengths is lengthsRule on an intercommunicator.
func interLengths(kind call.Kind) string {
	switch {
	case kind == call.ReduceScatter:
		return "The ranks of a group must give the same counts, and those of the two groups must add up to as much."
	case kind.MovesBlocks():
		return "What a rank sends to one of the other group must come to as much as that one receives from it. Each count is for one rank of the remote group."
	}
	return "Every rank that sends or receives must give the same count, in both groups."
}

// creationHint is nil unless a rank waits to make a communicator with ranks that it shares no collective with.
func (s Snapshot) creationHint() phrase {
	for rank, c := range s.waits() {
		switch {
		case c.Kind == call.FromGroup:
			return literal(fmt.Sprintf("Rank %d waits for the other ranks of its group. Each must call %s, with the same ranks in the same order, and the same stringtag.", rank, c.Name))
		case c.Comm.Hidden && c.Comm.MakerKind == call.Intercomm:
			return literal(fmt.Sprintf("Rank %d leads its group, and waits for rank %d as the other leader. Both groups must make the call.\n"+
				"Each leader gives the other's rank in one peer_comm, or in remote_group, and both give the same tag.", rank, c.WorldPeer))
		}
	}
	return nil
}
