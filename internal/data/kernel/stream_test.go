package kernel

import (
	"bytes"
	"math/rand/v2"
	"testing"
)

func TestStreamCopiesJustItsBytesAtEveryAlignment(t *testing.T) {
	src := make([]byte, 2*chunkBytes+300)
	_, _ = rand.NewChaCha8([32]byte{}).Read(src)
	for _, n := range []int{0, 1, 127, 128, 129, 191, 192, 1000, chunkBytes, 2*chunkBytes + 65} {
		for to := range 65 {
			got, want := make([]byte, n+200), make([]byte, n+200)
			Stream(got[to:][:n], src[to%7:][:n])
			if copy(want[to:][:n], src[to%7:]); !bytes.Equal(got, want) {
				t.Fatalf("Stream of %d bytes to offset %d differs from copy", n, to)
			}
		}
	}
}
