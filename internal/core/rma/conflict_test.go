package rma

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestFindConflictAgreesWithAllPairs(t *testing.T) {
	clash := func(a, b entry) bool {
		return a.Rank != b.Rank && a.Lo < b.Hi && b.Lo < a.Hi && a.Traits.conflictsWith(b.Traits)
	}
	rng, found := rand.New(rand.NewPCG(1, 2)), 0
	const rounds = 20_000
	for range rounds {
		entries, kinds := make([]entry, rng.IntN(9)), [2]traits{traits(rng.IntN(allTraits + 1)), traits(rng.IntN(allTraits + 1))}
		for i := range entries {
			lo := rng.IntN(40)
			entries[i] = entry{Lo: lo, Hi: lo + 1 + rng.IntN(1<<rng.IntN(6)), Rank: rng.Int32N(3), Traits: kinds[rng.IntN(4)/3]}
		}
		want := slices.ContainsFunc(entries, func(a entry) bool {
			return slices.ContainsFunc(entries, func(b entry) bool { return clash(a, b) })
		})
		c, got := findConflict(entries)
		if got != want || got && (!clash(c.Entries[0], c.Entries[1]) || c.Entries[0].Rank > c.Entries[1].Rank) {
			t.Fatalf("got %v and %v, want %v, for %v", c, got, want, entries)
		} else if got {
			found++
		}
	}
	if found < rounds/10 || found > rounds*9/10 {
		t.Errorf("%d rounds of %d have a conflict", found, rounds)
	}
}
