package layout

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestSampleSeesTheEndsAndNothingOutsideTheBuffer(t *testing.T) {
	eachSeed(t, func(t *testing.T, rng *rand.Rand) {
		m := randomModel(rng, randomMemory(rng))
		before := m.Sample()
		for i := range m.memory {
			if !slices.Contains(m.indexes, i) {
				m.memory[i]++
			}
		}
		if before == 0 || m.Sample() != before {
			t.Errorf("the sample of %v went from %d to %d", m.indexes, before, m.Sample())
		}
		if last := len(m.indexes) - 1; last >= 0 {
			i := m.indexes[last*rng.IntN(2)]
			if m.memory[i] ^= 1 << rng.IntN(32); m.Sample() == before {
				t.Errorf("element %d did not change the sample of %v", i, m.indexes)
			}
		}
	})
}

func TestSampleSeesAnyTenthOfALongBuffer(t *testing.T) {
	const n = 100_000
	memory := make([]uint32, 2*n)
	for stride, b := range map[int]Buffer{1: Slice(memory[:n]), 2: Strided(Slice(memory), 4, Axis{n, 8})} {
		for from := 0; from <= n-n/10; from += 997 {
			before := b.Sample()
			for i := range n / 10 {
				memory[(from+i)*stride]++
			}
			if b.Sample() == before {
				t.Errorf("with stride %d, a change from element %d on is not seen", stride, from)
			}
		}
	}
}
