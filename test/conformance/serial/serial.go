// Package serial is the oracle for Halo, Redistribute and Exchange. It draws the
// arguments of all ranks at once, and works out each rank's result element by
// element, with no help from package mpi.
package serial

import "math/rand/v2"

// A Place is an index in one rank's slice.
type Place struct{ Rank, Index int }

// nowhere is the origin of an element that is no copy.
var nowhere = Place{Rank: -1}

// Values gives what every rank's slice holds before a call.
type Values[T any] func(Place) T

// Scrambled makes each value of bits that depend on the seed and on the place, so
// that data from the wrong call, rank or index shows.
func Scrambled[T any](seed int, of func(bits uint32) T) Values[T] {
	return func(p Place) T {
		return of(uint32(rand.NewPCG(uint64(seed)<<32+uint64(p.Rank), uint64(p.Index)).Uint64()))
	}
}

// On returns a rank's first n values.
func (v Values[T]) On(rank, n int) []T {
	return generate(n, func(i int) T { return v(Place{rank, i}) })
}

// copyTo sets each element of dst that has an origin, and returns dst.
func (v Values[T]) copyTo(dst []T, origins []Place) []T {
	for i, origin := range origins {
		if origin != nowhere {
			dst[i] = v(origin)
		}
	}
	return dst
}

func generate[T any](n int, element func(i int) T) []T {
	s := make([]T, n)
	for i := range s {
		s[i] = element(i)
	}
	return s
}

func oneIn(random *rand.Rand, n int) bool { return random.IntN(n) == 0 }
