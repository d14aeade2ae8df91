package conformance

import (
	"fmt"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/tutti-mpi/tutti/mpi"
)

// canonical combines one value from each rank in the one order that every
// algorithm follows: of 2^k + r values it pairs the first 2r, and the 2^k that
// remain form a balanced tree.
func canonical[T any](values []T, f func(a, b T) T) T {
	values = slices.Clone(values)
	pair := func(pairs int) {
		for i := range pairs {
			values[i] = f(values[2*i], values[2*i+1])
		}
		values = slices.Delete(values, pairs, 2*pairs)
	}
	pair(len(values) - 1<<(bits.Len(uint(len(values)))-1))
	for len(values) > 1 {
		pair(len(values) / 2)
	}
	return values[0]
}

// A rule is an Op on one type, beside its meaning in plain Go.
type rule[T comparable] struct {
	name   string
	op     mpi.Op[T]
	f      func(a, b T) T
	draw   func(*rand.Rand) T
	same   func(a, b T) bool
	alone  func(T) T // the result over one rank, if not its value
	rounds bool      // so the order of combining shows in the result
}

func identical[T comparable](a, b T) bool { return a == b }

// sameBits leaves a NaN's sign and payload open.
func sameBits[T mpi.Real](a, b T) bool {
	x, y := float64(a), float64(b)
	return a == b && math.Signbit(x) == math.Signbit(y) || math.IsNaN(x) && math.IsNaN(y)
}

func oracles() []oracle {
	return slices.Concat(
		integerRules[int](), integerRules[int8](), integerRules[int16](), integerRules[int32](), integerRules[int64](),
		integerRules[uint](), integerRules[uint8](), integerRules[uint16](), integerRules[uint32](), integerRules[uint64](),
		realRules(drawFloat[float32], true), realRules(drawFloat[float64], true),
		complexRules(func(re, im float32) complex64 { return complex(re, im) }),
		complexRules(func(re, im float64) complex128 { return complex(re, im) }),
		logicalRules(func(r *rand.Rand) bool { return r.IntN(2) == 0 }, true),
		userRules(),
	)
}

func drawInteger[T mpi.Integer](r *rand.Rand) T {
	switch r.IntN(8) {
	case 0:
		return T(r.IntN(4) - 1)
	case 1:
		return T(1)<<r.IntN(64) - T(r.IntN(2))
	case 2:
		return ^(T(1) << r.IntN(64))
	}
	return T(r.Uint64() | 1) // odd, or products would soon be zero
}

func drawFloat[T float32 | float64](r *rand.Rand) T {
	special := []float64{0, math.Copysign(0, -1), 1, 1, math.Inf(1), math.Inf(-1), math.NaN(), math.MaxFloat32, math.SmallestNonzeroFloat32}
	if r.IntN(20) == 0 {
		return T(special[r.IntN(len(special))])
	}
	return T(math.Ldexp(r.NormFloat64(), r.IntN(9)-4))
}

func integerRules[T mpi.Integer]() []oracle {
	bitwise := func(name string, op mpi.Op[T], f func(a, b T) T) oracle {
		return rule[T]{name: name, op: op, f: f, draw: drawInteger[T], same: identical[T]}
	}
	return slices.Concat(realRules(drawInteger[T], false), logicalRules(drawInteger[T], 1), []oracle{
		bitwise("BitAnd", mpi.BitAnd, func(a, b T) T { return a & b }),
		bitwise("BitOr", mpi.BitOr, func(a, b T) T { return a | b }),
		bitwise("BitXor", mpi.BitXor, func(a, b T) T { return a ^ b }),
	})
}

func realRules[T mpi.Real](draw func(*rand.Rand) T, rounds bool) []oracle {
	arithmetic := func(name string, op mpi.Op[T], f func(a, b T) T, rounds bool) oracle {
		return rule[T]{name: name, op: op, f: f, draw: draw, same: sameBits[T], rounds: rounds}
	}
	least, most := func(a, b T) T { return min(a, b) }, func(a, b T) T { return max(a, b) }
	return []oracle{
		arithmetic("Sum", mpi.Sum, func(a, b T) T { return a + b }, rounds),
		arithmetic("Prod", mpi.Prod, func(a, b T) T { return a * b }, rounds),
		arithmetic("Min", mpi.Min, least, false),
		arithmetic("Max", mpi.Max, most, false),
		locRule("MinLoc", mpi.MinLoc, least, draw),
		locRule("MaxLoc", mpi.MaxLoc, most, draw),
	}
}

func locRule[V mpi.Real](name string, op mpi.Op[mpi.Loc[V]], best func(a, b V) V, draw func(*rand.Rand) V) oracle {
	return rule[mpi.Loc[V]]{
		name: name, op: op,
		f: func(a, b mpi.Loc[V]) mpi.Loc[V] {
			winner := best(a.Value, b.Value)
			if sameBits(a.Value, winner) && (!sameBits(b.Value, winner) || a.Index < b.Index) {
				return a
			}
			return b
		},
		draw: func(r *rand.Rand) mpi.Loc[V] { return mpi.Loc[V]{Value: draw(r), Index: r.IntN(100) - 10} },
		same: func(a, b mpi.Loc[V]) bool { return sameBits(a.Value, b.Value) && a.Index == b.Index },
	}
}

func logicalRules[T mpi.Logical](draw func(*rand.Rand) T, yes T) []oracle {
	var no T
	of := map[bool]T{true: yes}
	// Ranks that mostly agree keep And and Or from always giving one answer.
	logical := func(name string, op mpi.Op[T], f func(a, b bool) bool, usual bool) oracle {
		return rule[T]{
			name: name, op: op, same: identical[T],
			f:     func(a, b T) T { return of[f(a != no, b != no)] },
			alone: func(a T) T { return of[a != no] },
			draw: func(r *rand.Rand) T {
				if r.IntN(5) == 0 {
					return draw(r)
				}
				return of[usual]
			},
		}
	}
	return []oracle{
		logical("LogicalAnd", mpi.LogicalAnd, func(a, b bool) bool { return a && b }, true),
		logical("LogicalOr", mpi.LogicalOr, func(a, b bool) bool { return a || b }, false),
		logical("LogicalXor", mpi.LogicalXor, func(a, b bool) bool { return a != b }, true),
	}
}

func complexRules[C complex64 | complex128, F float32 | float64](join func(re, im F) C) []oracle {
	parts := func(z C) (re, im F) { return F(real(complex128(z))), F(imag(complex128(z))) }
	sum := rule[C]{
		name: "Sum", op: mpi.Sum[C], rounds: true,
		f:    func(a, b C) C { return a + b },
		draw: func(r *rand.Rand) C { return join(drawFloat[F](r), drawFloat[F](r)) },
		same: func(a, b C) bool {
			p, q := parts(a)
			x, y := parts(b)
			return sameBits(p, x) && sameBits(q, y)
		},
	}
	product := sum
	product.name, product.op = "Prod", mpi.Prod
	product.f = func(a, b C) C {
		p, q := parts(a)
		x, y := parts(b)
		return join(F(p*x)-F(q*y), F(p*y)+F(q*x)) //nolint:unconvert // a conversion rounds, and forbids fusing
	}
	return []oracle{sum, product}
}

// userRules do not commute. The second is not even associative, and so shows the whole tree.
func userRules() []oracle {
	type affine [3]uint16 // x·[0] + [1], and a count that gives it an odd size
	compose := func(a, b affine) affine { return affine{a[0] * b[0], a[1]*b[0] + b[1], a[2] + b[2]} }
	mix := func(a, b uint64) uint64 { return bits.RotateLeft64(a*0x9e3779b97f4a7c15, 23) + b*3 }
	return []oracle{
		rule[affine]{
			name: "composition", op: mpi.NewOp(compose), f: compose, same: identical[affine],
			draw: func(r *rand.Rand) affine { return affine{uint16(r.Uint32() | 1), uint16(r.Uint32()), 1} },
		},
		rule[uint64]{name: "mixing", op: mpi.NewOp(mix), f: mix, same: identical[uint64], draw: (*rand.Rand).Uint64, rounds: true},
	}
}

func (r rule[T]) String() string { return fmt.Sprintf("%s of %T", r.name, *new(T)) }

// serial is the result over the given ranks' vectors, an element at a time.
func (r rule[T]) serial(vectors [][]T) []T {
	return generate(len(vectors[0]), func(i int) T {
		if len(vectors) == 1 && r.alone != nil {
			return r.alone(vectors[0][i])
		}
		return canonical(generate(len(vectors), func(rank int) T { return vectors[rank][i] }), r.f)
	})
}

// prefixes are the results over the first 0, 1, 2 and more ranks. They are a
// scan's only if the rule does not round.
func (r rule[T]) prefixes(vectors [][]T) [][]T {
	results := [][]T{make([]T, len(vectors[0])), r.serial(vectors[:1])}
	for _, next := range vectors[1:] {
		last := results[len(results)-1]
		results = append(results, generate(len(next), func(i int) T { return r.f(last[i], next[i]) }))
	}
	return results
}
