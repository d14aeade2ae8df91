package kernel

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"testing"
)

func TestCopy(t *testing.T) {
	const half = 1 << 18
	memory := make([]byte, 2*half)
	_, _ = rand.NewChaCha8([32]byte{}).Read(memory)
	for _, n := range []int{0, 1, 575, 576, 577, chunkBytes, chunkBytes + 1, 3*chunkBytes - 7} {
		for _, to := range []int{5, half, half + 5, half + 6, half + 68, half + 69, half + 4001} {
			got, want := bytes.Clone(memory), bytes.Clone(memory)
			Copy(got[to:][:n], got[5:][:n])
			if copy(want[to:][:n], want[5:]); !bytes.Equal(got, want) {
				t.Errorf("Copy of %d bytes from 5 to %d differs from copy", n, to)
			}
		}
	}
}

// BenchmarkCopy shows that no distance between dst and src is a cliff.
func BenchmarkCopy(b *testing.B) {
	const n = 64 << 10
	memory := make([]byte, 3*n)
	for _, ahead := range []int{0, 8, 32, 64, 72, 200, 512, 4088} {
		b.Run(fmt.Sprint("ahead=", ahead), func(b *testing.B) {
			b.SetBytes(n)
			for b.Loop() {
				Copy(memory[n+ahead:][:n], memory[:n])
			}
		})
	}
}
