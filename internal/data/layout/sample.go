package layout

import (
	"encoding/binary"
	"math/bits"
)

// A Sample stands for a few words of a Buffer: the first, the last, and some between. It
// changes when one of them does, and not with where they lie. Zero is the Sample of no Buffer.
type Sample uint64

const (
	sampledWord = 8
	// A short buffer gives only its ends, so that a Sample costs little beside a copy.
	bytesPerSampledWord = 4 << 10
	mostSampledWords    = 16
)

// Sample reads a few words of b.
func (b Buffer) Sample() Sample {
	length := min(b.size, sampledWord)
	last := b.size - length
	sum := mix(0, b.word(0, length))
	if steps := min(last/bytesPerSampledWord, mostSampledWords-1); steps > 1 {
		for i, step := 1, last/steps; i < steps; i++ {
			sum = mix(sum, b.word(i*step, length))
		}
	}
	return Sample(max(mix(sum, b.word(last, length)), 1))
}

// mix gives different results for different words, and for different sums.
func mix(sum, word uint64) uint64 { return bits.RotateLeft64((sum^word)*0x9e3779b97f4a7c15, 29) }

// word is up to sampledWord bytes of b, from an offset on.
func (b Buffer) word(offset, length int) uint64 {
	if b.shape == nil && length == sampledWord {
		return binary.NativeEndian.Uint64(b.flat()[offset:])
	}
	var word [sampledWord]byte
	filled := 0
	for run := range b.Part(offset, offset+length).Runs() {
		filled += copy(word[filled:], run)
	}
	return binary.NativeEndian.Uint64(word[:])
}
