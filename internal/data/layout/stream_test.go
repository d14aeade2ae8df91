package layout

import (
	"bytes"
	"math/rand/v2"
	"testing"
)

// shapesOf has the same number of bytes in each way: several tiles, and a part of one.
func shapesOf(memory []byte) map[string]Buffer {
	const run, count = 5, 5000
	return map[string]Buffer{"contiguous": Slice(memory[:run*count]), "strided": Strided(Slice(memory), run, Axis{count, 2 * run})}
}

func TestStreamIsCopyAndKeepsTheSample(t *testing.T) {
	memory := make([]byte, 50_000)
	_, _ = rand.NewChaCha8([32]byte{}).Read(memory)
	for from, src := range shapesOf(memory) {
		for to := range shapesOf(memory) {
			got, want := make([]byte, len(memory)), make([]byte, len(memory))
			dst := shapesOf(got)[to]
			Stream(dst, src)
			if Copy(shapesOf(want)[to], src); !bytes.Equal(got, want) {
				t.Errorf("from %s to %s memory, Stream differs from Copy", from, to)
			}
			if dst.Sample() != src.Sample() {
				t.Errorf("the same bytes have different samples in %s and in %s memory", from, to)
			}
		}
	}
}

func TestStreamCopiesAPartOfLongRows(t *testing.T) {
	const row = tileBytes + 3
	memory := make([]byte, 4*row)
	for i := range memory {
		memory[i] = byte(i % 251)
	}
	src := Strided(Slice(memory), row, Axis{Count: 3, Stride: row + 5}).Part(7, 3*row-2)
	got, want := make([]byte, src.Len()), make([]byte, src.Len())
	Stream(Slice(got), src)
	if Copy(Slice(want), src); !bytes.Equal(got, want) {
		t.Error("Stream differs from Copy")
	}
}
