package layout_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/tutti-mpi/tutti/internal/data/layout"
)

// drawPlace is a Pattern, which mostly ascends, and the offset of each of its bytes.
func drawPlace(r *rand.Rand, depth int) (p layout.Pattern, offsets []int) {
	add := func(more []int, by int) {
		for _, offset := range more {
			offsets = append(offsets, offset+by)
		}
	}
	gap := func() int { return max(r.IntN(40)-30, 0) - r.IntN(30)/29*3 }
	switch kind := r.IntN(2); {
	case depth == 0:
		for i := range 1 + r.IntN(4) {
			offsets = append(offsets, i)
		}
		return layout.Run(len(offsets)), offsets
	case kind == 0:
		item, its := drawPlace(r, depth-1)
		lo, hi := item.Bounds()
		count, stride := 1+r.IntN(5), hi-lo+gap()
		for i := range count {
			add(its, i*stride)
		}
		return item.Repeat(count, stride), offsets
	}
	var b layout.PatternBuilder
	at := r.IntN(3)
	for range 1 + r.IntN(4) {
		block, its := drawPlace(r, r.IntN(depth))
		lo, hi := block.Bounds()
		b.Append(at-lo, block)
		add(its, at-lo)
		at += hi - lo + gap()
	}
	return b.Pattern(), offsets
}

func offsetsOf(t *testing.T, p layout.Pattern) (offsets []int) {
	for offset, length := range p.Runs() {
		if len(offsets) > 0 && offsets[len(offsets)-1] == offset-1 {
			t.Fatalf("the run at %d touches the one before", offset)
		}
		for i := range length {
			offsets = append(offsets, offset+i)
		}
	}
	return offsets
}

func TestPartsOfPlaces(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range 3000 {
		whole, all := drawPlace(r, r.IntN(5))
		if want := slices.IsSorted(all) && len(slices.Compact(slices.Clone(all))) == len(all); whole.Ascends() != want {
			t.Fatalf("Ascends is %v for %v", !want, all)
		}
		lo := r.IntN(len(all))
		hi := lo + 1 + r.IntN(len(all)-lo)
		part, want := whole.Part(lo, hi), all[lo:hi]
		if whole.Ascends() {
			part = layout.DecodePattern(part.Encode())
			checkAscending(t, part, want)
		}
		if got := offsetsOf(t, part); !slices.Equal(got, want) {
			t.Fatalf("bytes %d to %d of %v are %v", lo, hi, all, got)
		}
	}
}

func checkAscending(t *testing.T, p layout.Pattern, offsets []int) {
	lo, hi := p.Bounds()
	if lo != offsets[0] || hi != offsets[len(offsets)-1]+1 || p.Contiguous() != (hi-lo == len(offsets)) {
		t.Fatalf("%v has bounds %d and %d, and Contiguous is %v", offsets, lo, hi, p.Contiguous())
	}
	file, packed := make([]byte, hi), make([]byte, len(offsets))
	for offset := lo - 1; offset <= hi; offset++ {
		if want, _ := slices.BinarySearch(offsets, offset); p.Before(offset) != want {
			t.Fatalf("%d of %v lie before %d", p.Before(offset), offsets, offset)
		}
	}
	for i := range file {
		file[i] = byte(i)
	}
	layout.Copy(layout.Slice(packed), p.Selection().In(layout.Slice(file)))
	for i, offset := range offsets {
		if packed[i] != byte(offset) || p.Offset(i) != offset {
			t.Fatalf("byte %d of %v is %d, from %d", i, offsets, packed[i], p.Offset(i))
		}
	}
}

func TestAPlaceIsEncodedWithoutItsCopies(t *testing.T) {
	row := layout.Run(8).Repeat(1000, 16)
	var b layout.PatternBuilder
	for i := range 100 {
		b.Append(i*i*20000, row)
	}
	if words := len(b.Pattern().Repeat(1000, 1<<28).Part(5, 700_000_003).Encode()); words > 1000 {
		t.Errorf("it takes %d words", words)
	}
}
