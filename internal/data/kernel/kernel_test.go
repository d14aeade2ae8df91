package kernel

import (
	"bytes"
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
	"unsafe"
)

func allSets() []*set { return append(vectorSets(), goSet) }

func eachSet(t *testing.T, test func(t *testing.T, kernels *table[*Kernel])) {
	for _, s := range allSets() {
		t.Run(s.name, func(t *testing.T) { test(t, s.kernels()) })
	}
}

// A sample is random operands, and their right result.
type sample struct {
	reference
	a, b, want []byte
}

func newSample(ref reference, size int) sample {
	rng := rand.New(rand.NewPCG(uint64(ref.op), uint64(ref.scalar)))
	s := sample{ref, make([]byte, size), make([]byte, size), make([]byte, size)}
	for i := 0; i+ref.size <= size; i += ref.size {
		a, b := s.a[i:i+ref.size], s.b[i:i+ref.size]
		ref.random(rng, a)
		ref.random(rng, b)
		ref.combine(s.want[i:i+ref.size], a, b)
	}
	return s
}

// eachKernel tests every built-in kernel of every set, with size bytes of data.
func eachKernel(t *testing.T, size int, test func(t *testing.T, k *Kernel, s sample)) {
	tables := map[string]*table[*Kernel]{}
	for _, set := range allSets() {
		tables[set.name] = set.kernels()
	}
	for _, ref := range references() {
		s := newSample(ref, size)
		for name, kernels := range tables {
			if k := kernels[ref.op][ref.scalar]; k.vector != nil || name == goSet.name {
				t.Run(ref.String()+"/"+name, func(t *testing.T) { test(t, k, s) })
			}
		}
	}
}

const guardBytes = 128

// An operand is runs of data, with guard bytes around and between them.
type operand struct {
	memory                       []byte
	start, length, stride, count int
	guard                        byte
}

// newOperand lays data out with its first byte at align, modulo 64. Operands have
// different guards so that combining one with another shows.
func newOperand(data []byte, length, gap, count, align int, guard byte) operand {
	f := operand{length: length, stride: length + gap, count: count, guard: guard}
	f.memory = bytes.Repeat([]byte{guard}, count*f.stride+2*guardBytes+64)
	f.start = guardBytes + (align-int(uintptr(unsafe.Pointer(&f.memory[0]))))&63
	for r := range count {
		copy(f.run(r), data[r*length:])
	}
	return f
}

func (f operand) run(r int) []byte { return f.memory[f.start+r*f.stride:][:f.length] }

func (f operand) runs() Runs { return Runs{unsafe.Pointer(&f.memory[f.start]), f.stride} }

// take returns the data, and reports whether the guards are whole.
func (f operand) take() (data []byte, guarded bool) {
	for r := range f.count {
		data = append(data, f.run(r)...)
	}
	guard := []byte{f.guard}
	return data, bytes.Count(f.memory, guard)-bytes.Count(data, guard) == len(f.memory)-len(data)
}

// A testCase is one way to call a kernel.
type testCase struct {
	length, count int
	gaps, aligns  [4]int // of a blank operand, a, b and another blank one
	into          int    // the index of the one that is written
	also          int    // that of a second one, if not zero
}

func (s sample) check(t *testing.T, tc testCase, call func(dst, also, a, b operand)) {
	t.Helper()
	n := tc.length * tc.count
	contents := [4][]byte{make([]byte, n), s.a[:n], s.b[:n], make([]byte, n)}
	var operands [4]operand
	for i, guard := range [...]byte{0xa5, 0x3c, 0xd2, 0x69} {
		operands[i] = newOperand(contents[i], tc.length, tc.gaps[i], tc.count, tc.aligns[i], guard)
	}
	also := cmp.Or(tc.also, tc.into)
	call(operands[tc.into], operands[also], operands[1], operands[2])
	for i, f := range operands {
		got, guarded := f.take()
		written := i == tc.into || i == also
		switch {
		case !guarded:
			t.Fatalf("%+v: wrote outside the runs of operand %d", tc, i)
		case !written && !bytes.Equal(got, contents[i]):
			t.Fatalf("%+v: changed operand %d", tc, i)
		case written && !bytes.Equal(got, s.want[:n]):
			for at := 0; at < n; at += s.size {
				if end := at + s.size; !s.same(got[at:end], s.want[at:end]) {
					t.Fatalf("%+v: at byte %d, %x and %x gave %x, want %x",
						tc, at, s.a[at:end], s.b[at:end], got[at:end], s.want[at:end])
				}
			}
		}
	}
}

func combine(k *Kernel) func(dst, also, a, b operand) {
	return func(dst, also, a, b operand) {
		if also.runs() == dst.runs() {
			k.Combine(dst.run(0), a.run(0), b.run(0))
		} else {
			k.CombineRunsTwice(dst.runs(), also.runs(), a.runs(), b.runs(), len(dst.run(0)), 1)
		}
	}
}

func combineRuns(k *Kernel) func(dst, also, a, b operand) {
	return func(dst, also, a, b operand) {
		if also.runs() == dst.runs() {
			k.CombineRuns(dst.runs(), a.runs(), b.runs(), dst.length, dst.count)
		} else {
			k.CombineRunsTwice(dst.runs(), also.runs(), a.runs(), b.runs(), dst.length, dst.count)
		}
	}
}

// checkEach is check with one destination, and with each choice of a second.
func (s sample) checkEach(t *testing.T, tc testCase, call func(dst, also, a, b operand)) {
	t.Helper()
	for tc.also = range 4 {
		if tc.also == 0 || tc.also != tc.into {
			s.check(t, tc, call)
		}
	}
}

// lengthStep is the elements from one length that is tested to the next.
func lengthStep() int {
	if testing.Short() {
		return 7
	}
	return 1
}

func TestCombine(t *testing.T) {
	eachKernel(t, 600, func(t *testing.T, k *Kernel, s sample) {
		for n := 0; n*k.Size <= 600; n += lengthStep() {
			s.checkEach(t, testCase{length: n * k.Size, count: 1, aligns: [4]int{n, n / 3, n * 7, n * 11}, into: n % 3}, combine(k))
		}
		for align := range 64 {
			tc := testCase{length: 368 + k.Size, count: 1, aligns: [4]int{align, align * 3, align * 5, align * 7}, into: align % 3, also: align % 4}
			s.check(t, tc, combine(k))
		}
	})
}

func TestCombineRuns(t *testing.T) {
	eachKernel(t, 9*340, func(t *testing.T, k *Kernel, s sample) {
		rng := rand.New(rand.NewPCG(1, 2))
		for length := 0; length <= 340; length += lengthStep() * k.Size {
			for _, gaps := range [][4]int{{}, {2: 1}, {3: 1}, {1 + rng.IntN(64), rng.IntN(64), rng.IntN(64), rng.IntN(64)}} {
				tc := testCase{length, rng.IntN(10), gaps, [4]int{rng.Int(), rng.Int(), rng.Int(), rng.Int()}, rng.IntN(3), rng.IntN(4)}
				s.check(t, tc, combineRuns(k))
			}
			// Enough short runs to reach the vector loop.
			if length > 0 && length <= 64 {
				s.checkEach(t, testCase{length: length, count: 47, gaps: [4]int{3, 40, 8, 0}, into: rng.IntN(3)}, combineRuns(k))
			}
		}
	})
}

func TestWorkOfManyChunks(t *testing.T) {
	refs := references()
	ref := refs[slices.IndexFunc(refs, func(r reference) bool { return r.op == Sum && r.scalar == Int64 })]
	s := newSample(ref, 5*chunkBytes)
	eachSet(t, func(t *testing.T, kernels *table[*Kernel]) {
		k := kernels[Sum][Int64]
		if vector := k.vector; vector != nil {
			k.vector = func(dst, also, a, b Runs, length, count int) {
				if count < 1 || length*count > chunkBytes {
					t.Errorf("assembly was given %d runs of %d bytes", count, length)
				}
				vector(dst, also, a, b, length, count)
			}
		}
		for _, length := range []int{24, 40, chunkBytes - 8, chunkBytes, chunkBytes + 8, 2*chunkBytes + 72} {
			s.checkEach(t, testCase{length: length, count: 1, into: 1}, combine(k))
			s.checkEach(t, testCase{length: length, count: len(s.a) / length, gaps: [4]int{8, 40, 16}, into: 1}, combineRuns(k))
		}
	})
}

func TestCopyRuns(t *testing.T) {
	data := make([]byte, 300*10)
	for i := range data {
		data[i] = byte(i%251 + 1)
	}
	s := sample{reference{size: 1, same: bytes.Equal}, data, make([]byte, len(data)), data}
	for length := range 300 {
		for count := range 10 {
			for _, gaps := range [][4]int{{}, {1, 0}, {0, 5}, {40, 17}} {
				tc := testCase{length, count, gaps, [4]int{length, count}, count / 4 % 2, 0}
				s.check(t, tc, func(dst, _, src, _ operand) { CopyRuns(dst.runs(), src.runs(), length, count) })
			}
		}
	}
}

// fold reduces one value from each rank, in vectors of 1 to 65 copies.
func fold[T any](t *testing.T, k *Kernel, want T, ranks ...T) {
	t.Helper()
	for n := 1; n <= 65; n++ {
		total := slices.Repeat(ranks[:1], n)
		for _, x := range ranks[1:] {
			k.Combine(bytesOf(total), bytesOf(total), bytesOf(slices.Repeat([]T{x}, n)))
		}
		// Printing tells the zeros apart, and the NaNs not.
		if fmt.Sprint(total) != fmt.Sprint(slices.Repeat([]T{want}, n)) {
			t.Fatalf("%v of %v = %v, want all %v", k.Op, ranks, total, want)
		}
	}
}

func TestKnownResults(t *testing.T) {
	nan, minusZero := math.NaN(), math.Copysign(0, -1)
	eachSet(t, func(t *testing.T, k *table[*Kernel]) {
		for _, ranks := range [][]uint64{{0, math.MaxUint64}, {math.MaxUint64, 0}} {
			fold(t, k[Min][Uint64], 0, ranks...)
			fold(t, k[Max][Uint64], math.MaxUint64, ranks...)
		}
		for _, ranks := range [][]float64{{0, minusZero}, {minusZero, 0}} {
			fold(t, k[Min][Float64], minusZero, ranks...)
			fold(t, k[Max][Float64], 0, ranks...)
		}
		for rank := range 4 {
			ranks := []float64{1, 2, 3, 4}
			ranks[rank] = nan
			fold(t, k[Min][Float64], nan, ranks...)
			fold(t, k[Max][Float64], nan, ranks...)
		}
		fold[int16](t, k[Sum][Int16], -32768, 16384, 16384)
		fold[int64](t, k[LogicalAnd][Int64], 1, 2, 4)
		fold[int64](t, k[LogicalXor][Int64], 0, 2, 4)
		fold[int64](t, k[BitAnd][Int64], 0, 2, 4)

		type at = loc[float64]
		fold(t, k[MaxLoc][Float64], at{7, 10}, at{7, 30}, at{7, 20}, at{7, 10}, at{7, 40})
		fold(t, k[MinLoc][Float64], at{nan, 2}, at{1, 0}, at{nan, 3}, at{nan, 2}, at{0, 1})
		fold(t, k[MinLoc][Float64], at{minusZero, 5}, at{0, 1}, at{minusZero, 5})
		fold(t, k[MaxLoc][Float64], at{0, 5}, at{minusZero, 1}, at{0, 5})

		// Rounded, the two squares are equal. Fused or widened, they leave a residue.
		const x32, x64 = 1 + 0x1p-13, 1 + 0x1p-27
		fold[complex64](t, k[Prod][Complex64], complex(0, 2+0x1p-11), complex(x32, x32), complex(x32, x32))
		fold(t, k[Prod][Complex128], complex(0, 2+0x1p-25), complex(x64, x64), complex(x64, x64))
	})
}

func TestCustom(t *testing.T) {
	k := Custom(func(a, b int32) int32 { return 10*a + b })
	if k.Op != User || k.Size != 4 || k.Alone() != nil {
		t.Errorf("got %+v, want a user's Op of size 4", k)
	}
	fold[int32](t, k, 12345, 1, 2, 3, 4, 5)

	type odd [3]byte
	ref := domain[odd]{random: func(rng *rand.Rand) odd { return odd{byte(rng.Int()), byte(rng.Int()), 1} }, same: equal[odd]}
	mix := func(a, b odd) odd { return odd{b[1], a[0], a[1] - b[0]} }
	s := newSample(ref.reference(User, mix), 6*chunkBytes)
	for _, tc := range []testCase{{length: 9, count: 20}, {length: 3 * chunkBytes, count: 2}} {
		tc.gaps, tc.into = [4]int{1, 2, 3, 4}, 2
		s.checkEach(t, tc, combineRuns(Custom(mix)))
	}
}

func TestFor(t *testing.T) {
	var sizes [256][256]int
	for _, ref := range references() {
		sizes[ref.op][ref.scalar] = ref.size
	}
	for op := range sizes {
		for s, size := range sizes[op] {
			op, s := Op(op), Scalar(s)
			k := For(op, s)
			if (k == nil) != (size == 0) || k != nil && (k.Op != op || k.Size != size) {
				t.Fatalf("For(%v, %v) = %+v, want size %d", op, s, k, size)
			}
			if logical := op >= LogicalAnd && op <= LogicalXor; k != nil && (k.Alone() != nil) != (logical && s != Bool) {
				t.Errorf("For(%v, %v).Alone() = %v", op, s, k.Alone())
			}
		}
	}
}

func TestAlone(t *testing.T) {
	for op := LogicalAnd; op <= LogicalXor; op++ {
		x := []int16{0, 1, 256, -1}
		For(op, Int16).Alone().Combine(bytesOf(x), bytesOf(x), bytesOf(x))
		if want := []int16{0, 1, 1, 1}; !slices.Equal(x, want) {
			t.Errorf("%v alone gave %v, want %v", op, x, want)
		}
	}
}

func TestScalarOf(t *testing.T) {
	width := fmt.Sprint(8 * sizeOf[int]())
	renamed := map[reflect.Kind]string{reflect.Int: "int" + width, reflect.Uint: "uint" + width, reflect.Uintptr: "uint" + width}
	for k := range reflect.UnsafePointer + 2 {
		want, ok := renamed[k]
		if k > reflect.Complex128 {
			want = "invalid"
		} else if !ok {
			want = k.String()
		}
		if got := ScalarOf(k).String(); got != want {
			t.Errorf("ScalarOf(%v) = %s, want %s", k, got, want)
		}
	}
}

func TestBestSetIsUsedUnlessRacing(t *testing.T) {
	want := allSets()[0].name
	if RaceEnabled {
		want = "go"
	}
	if vector := For(Sum, Float64).vector != nil; Name() != want || vector != (want != "go") {
		t.Errorf("using %s (vector loop: %t), want %s", Name(), vector, want)
	}
}

func TestUnequalLengthsPanic(t *testing.T) {
	k, x := For(Sum, Uint8), make([]byte, 2)
	for i, call := range []func(){
		func() { k.Combine(x, x[:1], x) },
		func() { k.Combine(x, x, x[:1]) },
	} {
		func() {
			defer func() {
				if recover() == nil {
					t.Errorf("call %d did not panic", i)
				}
			}()
			call()
		}()
	}
}

func TestNoAllocation(t *testing.T) {
	x := make([]byte, 4096)
	runs := Runs{unsafe.Pointer(&x[0]), 64}
	if n := testing.AllocsPerRun(10, func() {
		k := For(Sum, ScalarOf(reflect.Float64))
		k.Combine(x, x, x)
		k.Combine(x[:8], x[:8], x[:8])
		k.CombineRunsTwice(runs, runs.from(32, 0), runs, runs, 24, 32)
		k.CombineRuns(runs, runs, runs, 24, 64)
		CopyRuns(runs, runs, 24, 64)
	}); n != 0 {
		t.Errorf("%v allocations", n)
	}
}
