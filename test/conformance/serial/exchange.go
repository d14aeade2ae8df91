package serial

import (
	"math/rand/v2"

	"github.com/tutti-mpi/tutti/mpi"
)

// A Parcel stands for one of Len elements.
type Parcel struct{ To, Len int }

// An Exchange is the parcels that each rank sends.
type Exchange [][]Parcel

// Sent is a rank's argument. The parcels' data follow one another in its values.
func (v Values[T]) Sent(e Exchange, rank int) []mpi.Parcel[T] {
	end := 0
	return generate(len(e[rank]), func(i int) mpi.Parcel[T] {
		p, start := e[rank][i], end
		end += p.Len
		return mpi.Parcel[T]{Rank: p.To, Data: generate(p.Len, func(i int) T { return v(Place{rank, start + i}) })}
	})
}

// Delivered is a rank's result.
func (v Values[T]) Delivered(e Exchange, rank int) (in []mpi.Parcel[T]) {
	for sender := range e {
		for _, p := range v.Sent(e, sender) {
			if p.Rank == rank {
				in = append(in, mpi.Parcel[T]{Rank: sender, Data: p.Data})
			}
		}
	}
	return in
}

// DrawExchange has empty parcels, several for one rank, and some for the sender and
// for NoRank. A few are longer by up to extra.
func DrawExchange(random *rand.Rand, ranks, extra int) Exchange {
	popular := random.IntN(ranks)
	return generate(ranks, func(sender int) []Parcel {
		return generate(random.IntN(6), func(int) Parcel {
			p := Parcel{To: random.IntN(ranks), Len: random.IntN(4)}
			if oneIn(random, 2) {
				p.To = []int{popular, popular, sender, mpi.NoRank}[random.IntN(4)]
			}
			if oneIn(random, 3) {
				p.Len += random.IntN(1 + extra)
			}
			return p
		})
	})
}
