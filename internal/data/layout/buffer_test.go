package layout

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/tutti-mpi/tutti/internal/data/kernel"
)

func TestRunsOfShapesAndTheirParts(t *testing.T) {
	eachSeed(t, func(t *testing.T, rng *rand.Rand) {
		m := randomModel(rng, make([]uint32, memoryLen))
		for range 3 {
			m.checkRuns(t)
			m = m.randomPart(rng, rng.IntN(len(m.indexes)+1))
		}
	})
}

func TestCopy(t *testing.T) {
	eachSeed(t, func(t *testing.T, rng *rand.Rand) {
		models := equallyLong(rng, 2)
		dst, src := models[0], models[1]
		want := slices.Clone(dst.memory)
		for i, to := range dst.indexes {
			want[to] = src.memory[src.indexes[i]]
		}
		// A transport's chunks may end inside an element.
		cut := rng.IntN(dst.Len() + 1)
		Copy(dst.Part(0, cut), src.Part(0, cut))
		Copy(dst.Part(cut, dst.Len()), src.Part(cut, src.Len()))
		if !slices.Equal(dst.memory, want) {
			t.Errorf("wrong copy to %v from %v", dst.indexes, src.indexes)
		}
	})
}

func TestCombine(t *testing.T) {
	ordered := func(a, b uint32) uint32 { return 3*a - b }
	for k, f := range map[*kernel.Kernel]func(a, b uint32) uint32{
		kernel.For(kernel.Sum, kernel.Uint32): func(a, b uint32) uint32 { return a + b },
		kernel.Custom(ordered):                ordered,
	} {
		eachSeed(t, func(t *testing.T, rng *rand.Rand) {
			models := equallyLong(rng, 3)
			models[rng.IntN(3)] = models[0] // in place, two times in three
			dst, a, b := models[0], models[1], models[2]
			want := slices.Clone(dst.memory)
			for i, to := range dst.indexes {
				want[to] = f(a.memory[a.indexes[i]], b.memory[b.indexes[i]])
			}
			Combine(k, dst.Buffer, a.Buffer, b.Buffer)
			if !slices.Equal(dst.memory, want) {
				t.Errorf("wrong %v into %v of %v and %v", k.Op, dst.indexes, a.indexes, b.indexes)
			}
		})
	}
}

func TestCombineTwice(t *testing.T) {
	k := kernel.Custom(func(a, b uint32) uint32 { return 3*a - b })
	eachSeed(t, func(t *testing.T, rng *rand.Rand) {
		models := equallyLong(rng, 4)
		dst, also := models[0], models[1]
		if also.repeats() {
			return
		}
		a, b := models[rng.IntN(4)], models[rng.IntN(4)]
		want, wantAlso := slices.Clone(dst.memory), slices.Clone(also.memory)
		for i, to := range dst.indexes {
			want[to] = 3*a.memory[a.indexes[i]] - b.memory[b.indexes[i]]
			wantAlso[also.indexes[i]] = want[to]
		}
		CombineTwice(k, dst.Buffer, also.Buffer, a.Buffer, b.Buffer)
		if !slices.Equal(dst.memory, want) || !slices.Equal(also.memory, wantAlso) {
			t.Errorf("wrong result in %v and %v of %v and %v", dst.indexes, also.indexes, a.indexes, b.indexes)
		}
	})
}

func TestShortContiguousCopies(t *testing.T) {
	src := []byte("abcdefghijklmnopqrstuvwxyz")
	for n := range 20 {
		got, want := make([]byte, 22), make([]byte, 22)
		Copy(Slice(got[1:1+n]), Slice(src[3:3+n]))
		if copy(want[1:1+n], src[3:]); !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestDivide(t *testing.T) {
	for _, n := range []int{0, 1, 7, 8, 24, 1000, math.MaxInt32, math.MaxInt >> 31, math.MaxInt>>31 + 1, math.MaxInt} {
		for _, d := range []int{1, 3, 8, 24, math.MaxInt32, math.MaxInt>>31 + 2, math.MaxInt>>1 + 1} {
			if q, r := divide(n, d); q != n/d || r != n%d {
				t.Errorf("%d is not %d times %d plus %d", n, q, d, r)
			}
		}
	}
}

func TestPartOutOfRangePanics(t *testing.T) {
	for _, bounds := range [][2]int{{-1, 2}, {3, 2}, {0, 9}, {0, -1}} {
		func() {
			defer func() {
				if recover() == nil {
					t.Errorf("Part%v of 8 bytes did not panic", bounds)
				}
			}()
			Slice(make([]int32, 2, 4)).Part(bounds[0], bounds[1])
		}()
	}
}

func TestShapesWithoutGapsAreContiguous(t *testing.T) {
	memory := make([]byte, 24)
	whole, _ := Field(memory, &memory[0])
	for i, b := range []Buffer{whole, Lattice(Slice(memory), 2, Axis{3, 2}, Axis{1, 100}, Axis{4, 6})} {
		if bytes, ok := b.Bytes(); !ok || !Same(Slice(bytes), Slice(memory)) {
			t.Errorf("buffer %d is not its memory", i)
		}
	}
	if _, ok := Lattice(Slice(memory), 2, Axis{3, 4}).Bytes(); ok {
		t.Error("a lattice with gaps is contiguous")
	}
}

func TestFieldMustLieInTheFirstStruct(t *testing.T) {
	all := make([][4]byte, 4)
	s, bytes := all[1:], Recast[byte](all)
	for at := range 12 {
		if _, ok := Field(s, (*[2]byte)(bytes[at:])); ok != (at >= 4 && at <= 6) {
			t.Errorf("2 bytes at offset %d of 4: %t", at-4, ok)
		}
	}
	if _, ok := Field(s, (*[5]byte)(bytes[4:])); ok {
		t.Error("5 bytes lie in 4")
	}
	if b, ok := Field(s, &struct{}{}); !ok || b.Len() != 0 {
		t.Errorf("an empty field has %d bytes (%t)", b.Len(), ok)
	}
}

func TestAddressRoundTrip(t *testing.T) {
	if p := Of[int](); AddressOf(p).Pointer() != p {
		t.Error("the pointer changed")
	}
}

func TestFieldsMoveWithoutAllocating(t *testing.T) {
	structs, packed := make([][64]vec3, 10), make([]vec3, 10)
	if n := testing.AllocsPerRun(10, func() {
		field, _ := Field(structs, &structs[0][1])
		Copy(Slice(packed), field)
		Combine(kernel.For(kernel.Sum, kernel.Float64), field, field, Slice(packed))
		if !Of[vec3]().MadeOf(Of[float64]()) || Overlap(Slice(packed), field) || field.Repeats() {
			t.Error("the field is not a sound buffer of float64")
		}
	}); n != 0 {
		t.Errorf("%v allocations", n)
	}
}
