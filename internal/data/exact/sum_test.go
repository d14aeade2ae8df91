package exact

import (
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"
)

// bigSum adds finite values with enough precision never to round.
func bigSum(xs []float64) float64 {
	total := new(big.Float).SetPrec(2300)
	for i, x := range xs {
		if i == 0 {
			total.SetFloat64(x)
		} else {
			total.Add(total, big.NewFloat(x))
		}
	}
	f, _ := total.Float64()
	return f
}

// merged sums each part by itself, and adds up their Words.
func merged(parts ...[]float64) *Sum {
	var total Sum
	words := total.Words()
	for _, part := range parts {
		var s Sum
		s.Add(part)
		for i, w := range s.Words() {
			words[i] += w
		}
	}
	return &total
}

func check(t *testing.T, xs []float64, want float64, parts ...[]float64) {
	t.Helper()
	var whole Sum
	whole.Add(xs)
	for how, s := range map[string]*Sum{"whole": &whole, "merged": merged(parts...)} {
		got := s.Float64()
		if math.Float64bits(got) != math.Float64bits(want) && (!math.IsNaN(got) || !math.IsNaN(want)) {
			t.Fatalf("%s sum of %x (%d values) = %x, want %x", how, xs[:min(len(xs), 20)], len(xs), got, want)
		}
	}
}

func TestKnownSums(t *testing.T) {
	const huge, tiny = math.MaxFloat64, math.SmallestNonzeroFloat64
	inf, nan, minusZero := math.Inf(1), math.NaN(), math.Copysign(0, -1)
	for _, c := range []struct {
		want float64
		xs   []float64
	}{
		{0, nil},
		{minusZero, []float64{minusZero, minusZero}},
		{0, []float64{minusZero, 0}},
		{0, []float64{-1, minusZero, 1}},
		{6, []float64{1e16, 1, -1e16, 1, 3.3, 0.7}},
		{1, []float64{1, 0x1p-53}},
		{1 + 0x1p-52, []float64{1, 0x1p-53, tiny}},
		{1 + 0x1p-51, []float64{1 + 0x1p-52, 0x1p-53}},
		{1 + 0x1p-52, []float64{1 + 0x1p-52, 0x1p-53, -tiny}},
		{-2, []float64{-2 + 0x1p-52, -0x1p-53}},
		{-tiny, []float64{huge, -tiny, -huge}},
		{0x1p-1022 - tiny, []float64{0x1p-1022, -tiny}},
		{0x1p-1021, []float64{0x1p-1021, tiny}},
		{huge, []float64{huge, huge, -huge}},
		{huge, []float64{huge, 0x1p970, -tiny}},
		{inf, []float64{huge, 0x1p970}},
		{-inf, []float64{-huge, -huge}},
		{inf, []float64{-huge, -huge, inf}},
		{-inf, []float64{1, -inf}},
		{nan, []float64{inf, -inf}},
		{nan, []float64{inf, nan}},
	} {
		check(t, c.xs, c.want, append(slices.Collect(slices.Chunk(c.xs, 1)), nil)...)
	}
}

func TestAgainstBig(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 3000 {
		// Near exponents and short mantissas make ties and cancellation likely.
		centre := []int{0, exponentMask, rng.IntN(exponentMask)}[rng.IntN(3)]
		spread := 1 << rng.IntN(12)
		var xs []float64
		for range rng.IntN(1 << rng.IntN(12)) {
			exponent := min(max(centre+rng.IntN(2*spread)-spread, 0), exponentMask-1)
			fraction := rng.Uint64() << rng.IntN(53) & fractionMask
			x := math.Float64frombits(rng.Uint64()&signBit | uint64(exponent)<<fractionBits | fraction)
			xs = append(xs, x)
			if rng.IntN(2) == 0 {
				xs = append(xs, -x)
			}
		}
		shuffled := slices.Clone(xs)
		rng.Shuffle(len(xs), func(i, j int) { shuffled[i], shuffled[j] = shuffled[j], shuffled[i] })
		check(t, xs, bigSum(xs), slices.Collect(slices.Chunk(shuffled, 1+rng.IntN(len(xs)+1)))...)
	}
}

func TestLimbsDoNotOverflow(t *testing.T) {
	const copies, ranks = 1 << 13, 1 << 24
	for shift := range limbBits {
		for _, full := range []float64{2 - 0x1p-52, -2 + 0x1p-52} {
			x := math.Ldexp(full, shift)
			var s Sum
			s.Add(slices.Repeat([]float64{x}, copies))
			words := s.Words()
			for i := range words {
				words[i] *= ranks
			}
			if got, want := s.Float64(), x*copies*ranks; got != want {
				t.Fatalf("got %x, want %x", got, want)
			}
			s.Add(slices.Repeat([]float64{-x * ranks}, copies-1))
			if got, want := s.Float64(), x*ranks; got != want {
				t.Fatalf("after more values, got %x, want %x", got, want)
			}
		}
	}
}

func TestNoAllocation(t *testing.T) {
	xs := slices.Repeat([]float64{-0.5}, 3000)
	if n := testing.AllocsPerRun(10, func() {
		var s Sum
		s.Add(xs)
		if len(s.Words()) != words || s.Float64() != -1500 {
			t.Error("wrong sum")
		}
	}); n != 0 {
		t.Errorf("%v allocations", n)
	}
}
