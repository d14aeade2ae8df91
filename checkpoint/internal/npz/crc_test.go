package npz

import (
	"math/rand/v2"
	"testing"
)

func TestChecksumsCombine(t *testing.T) {
	source := rand.NewChaCha8([32]byte{})
	random := rand.New(source)
	for range 300 {
		data := make([]byte, random.IntN(1<<random.IntN(18)))
		_, _ = source.Read(data)
		cut := random.IntN(len(data) + 1)
		got := ChecksumOf(data[:cut])
		if got.Append(ChecksumOf(data[cut:])); got != ChecksumOf(data) {
			t.Fatalf("cut at %d: got %+v, want %+v", cut, got, ChecksumOf(data))
		}
	}
}

func TestChecksumsCombineBeyond32Bits(t *testing.T) {
	a, b, c := Checksum{0x12345678, 10}, Checksum{0x9abcdef0, 3 << 30}, Checksum{0x0fedcba9, 3<<30 + 1}
	left, right := a, a
	left.Append(b)
	left.Append(c)
	b.Append(c)
	if right.Append(b); left != right {
		t.Errorf("the grouping matters: %+v and %+v", left, right)
	}
}
