package serial

import (
	"fmt"
	"math/rand/v2"

	"github.com/tutti-mpi/tutti/mpi"
)

// A Redistribution is the boxes of Redistribute, by rank.
type Redistribution struct {
	Shape    []int
	To, From []mpi.Box
	origins  [][]Place // of the elements of each dst
}

// newRedistribution finds where each element comes from.
func newRedistribution(shape []int, to, from []mpi.Box) Redistribution {
	return Redistribution{shape, to, from, tiledBy(from, shape, nil).origins(to, func(c Cell) bool { return c.Outside == 0 })}
}

func (r Redistribution) String() string { return fmt.Sprintf("to %v from %v", r.To, r.From) }

// SavedFrom is a rank's from box. Rank 0's is never the zero Box, since a Save must learn the Shape of an empty array too.
func (r Redistribution) SavedFrom(rank int) mpi.Box {
	if rank == 0 && r.From[rank].Shape == nil {
		return Empty(r.Shape)
	}
	return r.From[rank]
}

// Redistributed is a rank's dst after the call, if v is in src and before was in dst.
func (v Values[T]) Redistributed(r Redistribution, rank int, before Values[T]) []T {
	return v.copyTo(before.On(rank, len(r.origins[rank])), r.origins[rank])
}

// DrawRedistribution has to boxes that tile the array, or that lie anywhere in it. Each
// box has ghosts of its own. One axis is longer by extra.
func DrawRedistribution(random *rand.Rand, ranks, extra int) Redistribution {
	axes := 1 + random.IntN(mostAxes)
	shape := generate(axes, func(int) int { return drawLength(random, 3+12/axes) })
	shape[random.IntN(axes)] += extra >> (2 * (axes - 1))
	from, to := drawTiles(random, shape, ranks), drawTiles(random, shape, ranks)
	if oneIn(random, 2) {
		for _, b := range to {
			for axis, length := range shape {
				ends := [...]int{random.IntN(length + 1), random.IntN(length + 1), 0, length}
				b.Start[axis] = min(ends[0], ends[1+random.IntN(2)])
				b.Size[axis] = max(ends[0], ends[1+2*random.IntN(2)]) - b.Start[axis]
			}
		}
	}
	for _, boxes := range [][]mpi.Box{to, from} {
		for rank, b := range boxes {
			if oneIn(random, 2) {
				b.Ghosts = drawGhosts(random, axes)
			}
			boxes[rank] = orZero(random, b)
		}
	}
	return newRedistribution(shape, to, from)
}

// drawTiles cuts one box after another in two, so the tiles lie in no grid and in no order.
func drawTiles(random *rand.Rand, shape []int, ranks int) []mpi.Box {
	tiles := []mpi.Box{Clone(mpi.Box{Shape: shape, Start: make([]int, len(shape)), Size: shape})}
	for len(tiles) < ranks {
		low, axis := tiles[random.IntN(len(tiles))], random.IntN(len(shape))
		high := Clone(low)
		low.Size[axis] = random.IntN(low.Size[axis] + 1)
		high.Start[axis] += low.Size[axis]
		high.Size[axis] -= low.Size[axis]
		tiles = append(tiles, high)
	}
	random.Shuffle(ranks, func(i, j int) { tiles[i], tiles[j] = tiles[j], tiles[i] })
	return tiles
}
