package diagnose

import (
	"fmt"
	"strings"
	"testing"

	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/fault"
)

func TestStatusLeavesOutNoRank(t *testing.T) {
	// Thirty ranks wait on communicators of their own, and those that are silent lie too unevenly for one row.
	s := make(Snapshot, 70)
	for rank := range s {
		s[rank] = Rank{Rank: rank, Returned: rank >= 30}
		if rank < 30 {
			s[rank].Blocked = []Call{{Name: "Barrier", Kind: call.Barrier, Comm: Comm{ID: uint64(rank + 1), Maker: "Dup"}}}
		}
	}
	for _, rank := range []int{30, 32, 35, 39, 44, 50} {
		s[rank] = Rank{Rank: rank, Silent: true}
	}
	got := s.Status(fault.Go)
	words := strings.Join(strings.Fields(got), " ")
	wants := []string{"rank 29 Barrier, on communicator AD", "ranks 30, 32, 35, 39 not answering ranks 44, 50 not answering", "51-69 returned"}
	for rank := range 30 {
		wants = append(wants, fmt.Sprintf("rank %d Barrier", rank))
	}
	for _, want := range wants {
		if !strings.Contains(words, want) || strings.Contains(got, "more") {
			t.Fatalf("want %q, and nothing left out, in\n%s", want, got)
		}
	}
}
