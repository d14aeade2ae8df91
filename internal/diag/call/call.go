// Package call records which call a rank made, and where: what the checks
// compare, and what their reports show.
package call

import (
	"github.com/tutti-mpi/tutti/internal/data/kernel"
	"github.com/tutti-mpi/tutti/internal/data/layout"
)

// The special ranks and tag. Package mpi documents them.
const (
	AnySource = -1 << 30
	AnyTag    = -1 << 29
	NoRank    = -1 << 28
)

// Unknown is the Count of a call that learns its length from a message.
const Unknown = -1

// SendNumbers is where the numbers of a rank's sends wrap, so that one fits in a header.
const SendNumbers = 1 << 24

// A Record describes one call.
type Record struct {
	Name  string // as the user wrote it; several names share a Kind
	Type  *layout.Type
	Site  Site
	Count int // elements, on this rank
	// Agreed is what all ranks of a collective must share beyond kind, root,
	// Op and type: a length, or a Digest.
	Agreed int
	// Peer is the other rank of a send or a receive, or the root. On an intercommunicator, the one is a rank of the remote
	// group, and the other has its number in both groups together, or is NoRank on a rank that gives MPI_PROC_NULL.
	Peer int
	Tag  int
	Kind Kind
	Op   kernel.Op
	// Nonblocking is set for a collective that gives a request. It matches only its like, unless it is OfHalo.
	Nonblocking bool
	// OneValue is set for a receive that has no buffer, and returns one element.
	OneValue bool
	// SpanID names the call to the trace, if it is in one.
	SpanID uint32
}

// Digest stands for arguments that a collective's ranks must share and that are
// too long for a message's header. It goes on from an earlier Digest, or zero.
func Digest(digest int, values ...int) int {
	mixed := Mix(uint64(digest), uint64(len(values)))
	for _, v := range values {
		mixed = Mix(mixed, uint64(v))
	}
	return DigestOf(mixed)
}

// DigestOf is a result of Mix as a Digest, which fits in a header.
func DigestOf(mixed uint64) int { return int(mixed >> 33) }

// A List is such an argument, for a report to show.
type List struct {
	Name   string
	Values []int
}

// Mix hashes two words into one, the same way in every process.
func Mix(a, b uint64) uint64 {
	x := (a^a>>31)*0x9e3779b97f4a7c15 + b + 1
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	return x ^ x>>27
}
