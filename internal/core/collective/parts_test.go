package collective

import (
	"math/rand/v2"
	"testing"

	"github.com/tutti-mpi/tutti/internal/data/layout"
)

func TestPackedBlocksCanBeVisitedInAnyOrder(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 6))
	counts, displs, total := make([]int, 50), make([]int, 50), 0
	for rank := range counts {
		counts[rank], displs[rank] = rng.IntN(4), total
		total += counts[rank]
	}
	whole := make([]int32, total)
	parts := Blocks(layout.Slice(whole), 4, counts, nil)
	for range 1000 {
		lo := rng.IntN(len(counts))
		hi := lo + 1 + rng.IntN(len(counts)-lo)
		if !layout.Same(parts.Of(lo), layout.Slice(whole[displs[lo]:][:counts[lo]])) {
			t.Fatalf("the part of rank %d is wrong", lo)
		}
		if got, ok := parts.adjacent(lo, hi, itself); !ok || !layout.Same(got, layout.Slice(whole[displs[lo]:displs[hi-1]+counts[hi-1]])) {
			t.Fatalf("the parts of ranks %d to %d are wrong", lo, hi-1)
		}
	}
}

func TestBlocksWithAGapOrOutOfOrderAreNotAdjacent(t *testing.T) {
	for _, displs := range [][]int{{0, 3}, {2, 0}} {
		if _, ok := Blocks(layout.Slice(make([]byte, 5)), 1, []int{2, 2}, displs).adjacent(0, 2, itself); ok {
			t.Errorf("blocks of 2 at %v are adjacent", displs)
		}
	}
}
