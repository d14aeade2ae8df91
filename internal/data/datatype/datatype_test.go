package datatype

import (
	"bytes"
	"errors"
	"flag"
	"iter"
	"log"
	"runtime"
	"slices"
	"testing"
	"unsafe"

	"pgregory.net/rapid"

	"github.com/tutti-mpi/tutti/internal/data/kernel"
	"github.com/tutti-mpi/tutti/internal/data/layout"
)

var (
	char    = Named("MPI_CHAR", kernel.Int8)
	integer = Named("MPI_INT", kernel.Int32)
	float   = Named("MPI_FLOAT", kernel.Float32)
	double  = Named("MPI_DOUBLE", kernel.Float64)
)

func TestMain(m *testing.M) {
	if err := errors.Join(flag.Set("rapid.seed", "1"), flag.Set("rapid.checks", "2000")); err != nil {
		log.Fatal(err)
	}
	m.Run()
}

func blocksOf(blocks ...Block) iter.Seq[Block] { return slices.Values(blocks) }

// placed is a scalar at an offset.
type placed struct {
	Offset int
	Type   *Type
}

// A typeMap is a datatype as the standard defines it: every scalar, and the
// markers of its bounds if it was resized.
type typeMap struct {
	scalars []placed
	markers []Range
}

func (m *typeMap) add(offset int, part typeMap) {
	for _, s := range part.scalars {
		m.scalars = append(m.scalars, placed{s.Offset + offset, s.Type})
	}
	for _, r := range part.markers {
		m.markers = append(m.markers, r.Shift(offset))
	}
}

func hull(ranges []Range) (all Range) {
	for i, r := range ranges {
		if i == 0 {
			all = r
		}
		all = Range{min(all.Lo, r.Lo), max(all.Hi, r.Hi)}
	}
	return all
}

func (m typeMap) data() (size int, span Range) {
	var ranges []Range
	for _, s := range m.scalars {
		size, ranges = size+s.Type.Size, append(ranges, Range{s.Offset, s.Offset + s.Type.Size})
	}
	return size, hull(ranges)
}

func draw(t *rapid.T, depth int) (*Type, typeMap) {
	between := func(lo, hi int) int { return rapid.IntRange(lo, hi).Draw(t, "n") }
	if depth == 0 {
		s := []*Type{char, integer, float, double}[between(0, 3)]
		return s, typeMap{scalars: []placed{{0, s}}}
	}
	old, oldMap := draw(t, depth-1)
	var m typeMap
	switch between(0, 3) {
	case 0:
		count, stride := between(0, 4), []int{old.Extent(), between(-40, 40)}[between(0, 1)]
		for i := range count {
			m.add(i*stride, oldMap)
		}
		return old.Repeat(count, stride), m
	case 1:
		lo, extent := between(-16, 16), between(-16, 64)
		return old.Resized(lo, extent), typeMap{oldMap.scalars, []Range{{lo, lo + extent}}}
	case 2:
		x, y := Axis{Size: 7, Start: between(0, 2), Count: between(0, 2)}, Axis{Size: 3, Start: between(0, 1), Count: between(1, 2)}
		holds := func(column int) bool { return column >= x.Start && column < x.Start+x.Count }
		if block, processes := between(1, 3), between(0, 3); processes > 0 {
			own := between(0, processes-1)
			x, holds = Cyclic(x.Size, block, processes, own), func(column int) bool { return column/block%processes == own }
		}
		for i := y.Start * x.Size; i < (y.Start+y.Count)*x.Size; i++ {
			if holds(i % x.Size) {
				m.add(i*old.Extent(), oldMap)
			}
		}
		return old.Subarray([]Axis{x, y}), typeMap{m.scalars, []Range{{0, x.Size * y.Size * old.Extent()}}}
	}
	var blocks []Block
	for range between(0, 3) {
		if between(0, 1) == 0 {
			old, oldMap = draw(t, depth-1)
		}
		offset, length := between(-10, 10)*4, []int{1, 1, 0, 2, 3}[between(0, 4)]
		blocks = append(blocks, Block{offset, length, old})
		for i := range length {
			m.add(offset+i*old.Extent(), oldMap)
		}
	}
	return Indexed(blocksOf(blocks...)), m
}

func TestTypesFollowTheirMaps(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		typ, m := draw(t, 3)
		size, data := m.data()
		bounds := data
		if m.markers != nil {
			bounds = hull(m.markers)
		}
		if typ.Size != size || typ.Data != data || typ.Bounds != bounds {
			t.Fatalf("got %d bytes in %v within %v, want %d in %v within %v", typ.Size, typ.Data, typ.Bounds, size, data, bounds)
		}

		count := rapid.IntRange(1, 3).Draw(t, "count")
		var array typeMap
		for i := range count {
			array.add(i*bounds.Len(), m)
		}
		_, span := array.data()
		memory := make([]byte, span.Len()+1)
		for i := range memory {
			memory[i] = byte(i * i >> 3)
		}
		var pin runtime.Pinner // which keeps it off the stack
		pin.Pin(&memory[0])
		defer pin.Unpin()

		var want []byte
		for i, s := range array.scalars {
			if n, whole := typ.ScalarsIn(len(want)); n != i || !whole || typ.SizeOfScalars(i) != len(want) {
				t.Fatalf("%d scalars take %d bytes, got %d, %v and %d", i, len(want), n, whole, typ.SizeOfScalars(i))
			}
			if _, whole := typ.ScalarsIn(len(want) + 1); whole != (s.Type == char) {
				t.Fatalf("one byte into scalar %d, whole is %v", i, whole)
			}
			want = append(want, memory[s.Offset-span.Lo:][:s.Type.Size]...)
		}
		got, cut := make([]byte, len(want)), rapid.IntRange(0, len(want)).Draw(t, "cut")
		buffer := typ.Commit().At(uintptr(unsafe.Pointer(&memory[0]))-uintptr(span.Lo), count)
		layout.Copy(layout.Slice(got[:cut]), buffer.Part(0, cut))
		layout.Copy(layout.Slice(got[cut:]), buffer.Part(cut, len(want)))
		if !bytes.Equal(got, want) {
			t.Fatalf("packed %v, want %v", got, want)
		}
		var runs []byte
		for run := range buffer.Part(cut, len(want)).Runs() {
			runs = append(runs, run...)
		}
		if !bytes.Equal(runs, want[cut:]) {
			t.Fatalf("from byte %d on the runs hold %v, want %v", cut, runs, want[cut:])
		}

		// Where scalars overlap, the later one is written later.
		unpacked := bytes.Clone(memory)
		slices.Reverse(got)
		at := 0
		for _, s := range array.scalars {
			at += copy(unpacked[s.Offset-span.Lo:][:s.Type.Size], got[at:])
		}
		layout.Copy(buffer.Part(0, cut), layout.Slice(got[:cut]))
		layout.Copy(buffer.Part(cut, len(got)), layout.Slice(got[cut:]))
		if !bytes.Equal(memory, unpacked) {
			t.Fatalf("unpacked %v, want %v", memory, unpacked)
		}
	})
}

func TestTypesMatchIfTheirScalarsDo(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a, aMap := draw(t, 2)
		b, bMap := draw(t, 2)
		if a.Size == 0 || b.Size == 0 {
			return
		}
		want := slices.EqualFunc(slices.Repeat(aMap.scalars, len(bMap.scalars)), slices.Repeat(bMap.scalars, len(aMap.scalars)),
			func(x, y placed) bool { return x.Type == y.Type })
		signature := a.Commit().Element.Signature
		if got := signature.Matches(b.Commit().Element.Signature); got != want {
			t.Fatalf("they match: %v, want %v", got, want)
		}
		if !signature.Matches(a.Repeat(7, 3).Commit().Element.Signature) || !signature.Matches(Named("MPI_BYTE", Byte).Commit().Element.Signature) {
			t.Fatal("it does not match its own repetition, or bytes")
		}
	})
}

func TestStructsArePaddedAsInC(t *testing.T) {
	for name, test := range map[string]struct {
		*Type
		extent int
	}{
		"double, char":       {Struct(blocksOf(Block{0, 1, double}, Block{8, 1, char})), 16},
		"int, char":          {Struct(blocksOf(Block{0, 1, integer}, Block{4, 1, char})), 8},
		"complex, char":      {Struct(blocksOf(Block{0, 1, Named("", kernel.Complex64)}, Block{8, 1, char})), 12},
		"no doubles, char":   {Struct(blocksOf(Block{0, 1, double.Contiguous(0)}, Block{0, 1, char})), 1},
		"nothing, far away":  {Struct(blocksOf(Block{1<<63 - 1, 1, double.Contiguous(0)}, Block{0, 1, char})), 1},
		"resized":            {Struct(blocksOf(Block{0, 1, double.Resized(0, 9)})), 9},
		"long double's pair": {PairOf(Named("", LongDouble), integer), 32},
	} {
		if test.Extent() != test.extent {
			t.Errorf("%s: the extent is %d, want %d", name, test.Extent(), test.extent)
		}
	}
}

func TestHugeTypesAreCheapOrRefused(t *testing.T) {
	huge := double.Repeat(1<<25, 16).Repeat(1<<25, 1<<30)
	if n, _ := huge.ScalarsIn(huge.Size); n != 1<<50 || huge.Commit().At(8, 1).Len() != 1<<53 {
		t.Errorf("got %d scalars", n)
	}
	for name, typ := range map[string]*Type{
		"size":     huge.Repeat(1<<20, 0),
		"stride":   char.Repeat(1<<32, -1<<32),
		"offset":   Indexed(blocksOf(Block{1<<63 - 1, 1, char})),
		"extent":   char.Resized(0, 1<<62),
		"subarray": double.Subarray([]Axis{{Size: 1 << 31, Count: 1}, {Size: 1 << 31, Count: 1}}),
	} {
		if typ != nil {
			t.Errorf("a type of too great a %s was made", name)
		}
	}
}
