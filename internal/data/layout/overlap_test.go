package layout

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestOverlap(t *testing.T) {
	memory := make([]uint32, memoryLen)
	eachSeed(t, func(t *testing.T, rng *rand.Rand) {
		m, flat := randomModel(rng, memory), flatModel(rng, memory)
		flat = flat.randomPart(rng, min(rng.IntN(8), len(flat.indexes)))
		if got := Overlap(flat.Buffer, m.Buffer); got != flat.meets(m) {
			t.Errorf("%v overlaps %v: %t", flat.indexes, m.indexes, got)
		}
	})
}

func TestRepeats(t *testing.T) {
	memory := make([]uint32, memoryLen)
	eachSeed(t, func(t *testing.T, rng *rand.Rand) {
		if m := randomModel(rng, memory); m.Repeats() != m.repeats() {
			t.Errorf("%v repeats: %t", m.indexes, m.Repeats())
		}
	})
}

func TestResetForgetsThePieces(t *testing.T) {
	memory := make([]byte, 4)
	var shape Shape
	for _, second := range []int{2, 1, 2} {
		shape.Reset()
		shape.Append(Slice(memory[:2]))
		shape.Append(Slice(memory[second:][:2]))
		if b := shape.Buffer(); b.Len() != 4 || b.Repeats() != (second < 2) {
			t.Errorf("2 bytes at 0 and at %d: length %d, repeats %t", second, b.Len(), b.Repeats())
		}
	}
}

func TestSame(t *testing.T) {
	s := make([][2]byte, 4)
	field := func(i int) Buffer {
		b, _ := Field(s, &s[0][i])
		return b
	}
	// Buffers are the same as those in their own class, and no others.
	classes := [][]Buffer{
		{Slice(s[1:3]), Slice(s).Part(2, 6)},
		{Slice(s[:2])},
		{Slice(s[1:])},
		{Slice(s[:0]), Slice(s).Part(8, 8), {}},
		{field(0), field(0)},
		{field(1)},
	}
	for i, class := range classes {
		for j, other := range classes {
			if got := Same(class[0], other[len(other)-1]); got != (i == j) {
				t.Errorf("class %d is the same as class %d: %t", i, j, got)
			}
		}
	}
}

func TestClaims(t *testing.T) {
	memory := make([]uint32, memoryLen)
	eachSeed(t, func(t *testing.T, rng *rand.Rand) {
		var claims Claims
		var held []model
		for free := true; free; {
			if len(held) > 0 && rng.IntN(3) == 0 {
				claims.Drop(held[0].Buffer)
				held = held[1:]
			}
			m := writableModel(rng, memory)
			m = m.randomPart(rng, rng.IntN(len(m.indexes)+1))
			if free = claims.Take(m.Buffer); free == slices.ContainsFunc(held, m.meets) {
				t.Fatalf("%v is free: %t", m.indexes, free)
			}
			held = append(held, m)
		}
		for _, m := range held {
			claims.Drop(m.Buffer)
		}
		if len(claims.pages) > 0 {
			t.Errorf("%d pages are left", len(claims.pages))
		}
	})
}

func TestClaimsAreExactToTheByte(t *testing.T) {
	all := Slice(make([]byte, 3*pageBytes))
	for cut := 1; cut < all.Len(); cut += 7 {
		var claims Claims
		if !claims.Take(all.Part(0, cut)) || !claims.Take(all.Part(cut, all.Len())) {
			t.Fatalf("the two sides of byte %d clash", cut)
		}
		if claims.Take(all.Part(cut-1, cut)) || claims.Take(all.Part(cut, cut+1)) {
			t.Fatalf("a byte beside %d is free", cut)
		}
	}
}

func TestAClaimAllocatesEachPageOnce(t *testing.T) {
	const pages, stride = 8, 64
	var claims Claims
	column := Strided(Slice(make([]byte, pages*pageBytes)), 8, Axis{Count: pages * pageBytes / stride, Stride: stride})
	got := testing.AllocsPerRun(10, func() {
		claims.Take(column)
		claims.Drop(column)
	})
	if got > pages+1 { // the memory may start within a page
		t.Errorf("a claim on %d pages takes %v allocations", pages, got)
	}
}

func TestChecksumSeesOnlyTheBuffer(t *testing.T) {
	eachSeed(t, func(t *testing.T, rng *rand.Rand) {
		m := writableModel(rng, randomMemory(rng))
		before, i := m.Checksum(0), rng.IntN(200)
		m.memory[i]++
		if changed := m.Checksum(0) != before; changed != slices.Contains(m.indexes, i) {
			t.Errorf("element %d changed the checksum of %v: %t", i, m.indexes, changed)
		}
	})
}
