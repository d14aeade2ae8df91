// Package exact sums float64 values with no rounding but the last.
//
// Every finite float64 is a whole multiple of 2^-1074, so a sum is one wide
// integer, and integers add alike in any order.
package exact

import (
	"math"
	"math/bits"
	"slices"
)

// The layout of a float64.
const (
	fractionBits = 52
	fractionMask = 1<<fractionBits - 1
	exponentMask = 1<<11 - 1
	signBit      = 1 << 63
)

const (
	// A limb is one digit of the integer, kept in an int64 so that carries can
	// wait. After a carry, only the top limb has a sign or exceeds limbBits.
	limbBits = 32
	limbMask = 1<<limbBits - 1
	// The largest float64 has 2098 bits, which leaves over 100 for growth.
	limbs = 68
	// A value adds at most 2^52 to a limb, and merged accumulators start
	// below 2^56, so this many values fit between carries.
	carryInterval = 1 << 10
)

// The words after the limbs record what an integer cannot. Each is nonzero once
// such a value has been added.
const (
	sawNaN = limbs + iota
	sawPlusInf
	sawMinusInf
	sawValue
	sawOtherThanMinusZero
	words
)

// A Sum is an exact running total. It holds no pointers, and its zero value is
// the empty sum.
type Sum struct{ words [words]int64 }

// Add adds every element of xs.
func (s *Sum) Add(xs []float64) {
	for xs := range slices.Chunk(xs, carryInterval) {
		s.addWithoutCarry(xs)
		s.carry()
	}
}

func (s *Sum) addWithoutCarry(xs []float64) {
	var unlikeMinusZero uint64
	for _, x := range xs {
		b := math.Float64bits(x)
		unlikeMinusZero |= b ^ signBit
		mantissa, shift := b&fractionMask, b>>fractionBits&exponentMask
		if shift == exponentMask {
			s.words[nonFiniteWord(x)] = 1
			continue
		}
		if shift != 0 { // normal
			mantissa |= 1 << fractionBits
			shift--
		}
		// Signs are often random, so negate without a branch.
		sign := int64(b) >> 63
		signed := (int64(mantissa) ^ sign) - sign
		limb, within := shift/limbBits, shift%limbBits
		s.words[limb] += signed << within & limbMask
		s.words[limb+1] += signed >> (limbBits - within)
	}
	s.words[sawValue] = 1
	if unlikeMinusZero != 0 {
		s.words[sawOtherThanMinusZero] = 1
	}
}

func nonFiniteWord(x float64) int {
	switch {
	case x > 0:
		return sawPlusInf
	case x < 0:
		return sawMinusInf
	}
	return sawNaN
}

func (s *Sum) carry() {
	var carry int64
	for i, limb := range s.words[:limbs-1] {
		limb += carry
		s.words[i], carry = limb&limbMask, limb>>limbBits
	}
	s.words[limbs-1] += carry
}

// Words is the whole state of s, in place. Adding up the Words of as many as
// 2^24 Sums, element by element, gives the state of their total.
func (s *Sum) Words() []int64 {
	s.carry()
	for i := limbs; i < words; i++ {
		s.words[i] = min(s.words[i], 1)
	}
	return s.words[:]
}

// Float64 is the total, rounded to nearest and ties to even. As with +, it is
// NaN after a NaN or both infinities, and -0 only if every value was -0.
func (s *Sum) Float64() float64 {
	w := &s.words
	switch {
	case w[sawNaN] != 0, w[sawPlusInf] != 0 && w[sawMinusInf] != 0:
		return math.NaN()
	case w[sawPlusInf] != 0:
		return math.Inf(1)
	case w[sawMinusInf] != 0:
		return math.Inf(-1)
	case w[sawValue] != 0 && w[sawOtherThanMinusZero] == 0:
		return math.Float64frombits(signBit)
	}
	total := *s
	total.carry()
	if total.words[limbs-1] >= 0 {
		return total.round()
	}
	for i := range limbs {
		total.words[i] = -total.words[i]
	}
	total.carry()
	return -total.round()
}

// round converts an integer that is carried and not negative.
func (s *Sum) round() float64 {
	top := limbs - 1
	for top > 0 && s.words[top] == 0 {
		top--
	}
	length := top*limbBits + bits.Len64(uint64(s.words[top]))
	dropped := max(length-(fractionBits+1), 0)
	if dropped+1 >= exponentMask {
		return math.Inf(1)
	}
	mantissa := s.bitsFrom(dropped)
	if half := dropped - 1; half >= 0 && s.bitsFrom(half)&1 != 0 && (mantissa&1 != 0 || s.anyBitBelow(half)) {
		mantissa++
	}
	// The mantissa's leading bit adds to the exponent, which is right for a
	// subnormal, and for rounding up to a power of two or to infinity.
	return math.Float64frombits(uint64(dropped)<<fractionBits + mantissa)
}

// bitsFrom is the 64 bits that start at bit n.
func (s *Sum) bitsFrom(n int) uint64 {
	w, within := s.words[n/limbBits:], n%limbBits
	return uint64(w[0]>>within | w[1]<<(limbBits-within) | w[2]<<(2*limbBits-within))
}

func (s *Sum) anyBitBelow(n int) bool {
	below := s.words[n/limbBits] & (1<<(n%limbBits) - 1)
	for _, limb := range s.words[:n/limbBits] {
		below |= limb
	}
	return below != 0
}
