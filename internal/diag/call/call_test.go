package call

import (
	"math"
	"slices"
	"testing"
)

func TestKinds(t *testing.T) {
	ofNeighborhood, ofHalo := []Kind{NeighborAllgather, NeighborAllgatherv, NeighborAlltoall, NeighborAlltoallv}, []Kind{Update, Accumulate}
	traits := []struct {
		name  string
		has   func(Kind) bool
		kinds []Kind
	}{
		{"alone", func(k Kind) bool { return !k.Collective() }, []Kind{Local, Send, Recv, Probe, Wait, Psend, Precv, Generalized, Put, Get, Flush, Lock, AwaitPost, AwaitComplete}},
		{"pairwise", Kind.Pairwise, slices.Concat([]Kind{Scatterv, Gatherv, Alltoallv}, ofNeighborhood, ofHalo)},
		{"sparse", Kind.Sparse, slices.Concat(ofNeighborhood, ofHalo)},
		{"of a neighborhood", Kind.OfNeighborhood, ofNeighborhood},
		{"of a Halo", Kind.OfHalo, ofHalo},
		{"blockwise", Kind.Blockwise, []Kind{Scatter, Gather, Allgather, Alltoall}},
		{"rooted", Kind.Rooted, []Kind{
			Intercomm, Bcast, Scatter, Gather, Scatterv, Gatherv, Reduce,
			BcastSlice, ScatterSlices, GatherSlices, BcastObject, ScatterObjects, GatherObjects,
		}},
	}
	names := map[string]bool{"": true}
	for k := range Kind(len(kinds)) {
		if names[k.String()] {
			t.Errorf("kind %d has no name of its own: %q", k, k)
		}
		names[k.String()] = true
		for _, trait := range traits {
			if got := trait.has(k); got != slices.Contains(trait.kinds, k) {
				t.Errorf("%v is %s: %t", k, trait.name, got)
			}
		}
	}
	// A Kind may come from another process.
	if k := Kind(len(kinds)); k.String() != "an unknown call" || k.Rooted() || k.Pairwise() {
		t.Errorf("kind %d is %v", k, k)
	}
}

func TestDigestTellsListsApart(t *testing.T) {
	seen := map[int]bool{}
	for _, values := range [][2][]int{
		{}, {{0}}, {nil, {0}}, {{0, 0}}, {{1, 2}}, {{2, 1}}, {{1}, {2}}, {nil, {1, 2}}, {{-1}}, {{math.MaxInt}},
	} {
		for seed := range 3 {
			digest := Digest(Digest(seed, values[0]...), values[1]...)
			if seen[digest] || digest < 0 || digest > math.MaxInt32 {
				t.Errorf("%v with seed %d: digest %d is taken, or does not fit an int32", values, seed, digest)
			}
			seen[digest] = true
		}
	}
}

// Communicators' ids are chains of Mix over small numbers.
func TestMixKeepsATreeOfSmallNumbersApart(t *testing.T) {
	seen := map[uint64]bool{0: true}
	var grow func(parent uint64, depth int)
	grow = func(parent uint64, depth int) {
		for child := range uint64(16) {
			id := Mix(parent, child)
			if seen[id] {
				t.Fatalf("Mix(%#x, %d) = %#x again", parent, child, id)
			}
			if seen[id] = true; depth > 1 {
				grow(id, depth-1)
			}
		}
	}
	grow(0, 4)
}
