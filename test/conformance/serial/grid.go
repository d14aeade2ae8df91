package serial

import (
	"math/rand/v2"
	"slices"

	"github.com/tutti-mpi/tutti/mpi"
)

// A Grid is the arguments of Cart and of GridHalo.
type Grid struct {
	Dims     []int
	Periodic []bool
	Shape    []int
	Boxes    []mpi.Box // by rank
	Corners  bool
}

// Halo finds the owner of each ghost.
func (g Grid) Halo() Halo {
	covered := func(c Cell) bool { return c.Outside == 1 || c.Outside > 1 && g.Corners }
	return Halo{Grid: &g, owners: tiledBy(g.Boxes, g.Shape, g.Periodic).origins(g.Boxes, covered)}
}

// Cut gives g its Dims, Shape and Boxes. The cuts of an axis run from 0 to its length, and
// those of an axis beyond the grid's, of which Periodic tells, are only these two.
func (g Grid) Cut(ghosts []int, cuts ...[]int) Grid {
	axes := len(cuts)
	slabs := generate(axes, func(axis int) int { return len(cuts[axis]) - 1 })
	g.Dims, g.Shape = slabs[:len(g.Periodic)], generate(axes, func(axis int) int { return slices.Max(cuts[axis]) })
	for _, at := range Points(slabs) {
		g.Boxes = append(g.Boxes, mpi.Box{
			Shape: g.Shape, Ghosts: ghosts,
			Start: generate(axes, func(axis int) int { return cuts[axis][at[axis]] }),
			Size:  generate(axes, func(axis int) int { return cuts[axis][at[axis]+1] - cuts[axis][at[axis]] }),
		})
	}
	return g
}

// drawDims arranges the ranks along one to four axes.
func drawDims(random *rand.Rand, ranks int) []int {
	dims := slices.Repeat([]int{1}, 1+random.IntN(mostAxes))
	for factor := 2; ranks > 1; factor++ {
		for ; ranks%factor == 0; ranks /= factor {
			dims[random.IntN(len(dims))] *= factor
		}
	}
	return dims
}

// DrawGrid cuts an array unevenly, so that many boxes are empty, or thinner than
// the ghosts. One axis is longer by extra.
func DrawGrid(random *rand.Rand, ranks, extra int) Grid {
	slabs := drawDims(random, ranks)
	g := Grid{Periodic: generate(len(slabs), func(int) bool { return !oneIn(random, 3) }), Corners: oneIn(random, 2)}
	for len(slabs) < mostAxes && oneIn(random, 4) {
		slabs = append(slabs, 1)
	}
	long := random.IntN(len(slabs))
	g = g.Cut(drawGhosts(random, len(slabs)), generate(len(slabs), func(axis int) []int {
		length := drawLength(random, 3*slabs[axis]+1)
		if axis == long {
			length += extra >> (2 * (len(slabs) - 1))
		}
		cuts := append(generate(slabs[axis]-1, func(int) int { return random.IntN(length + 1) }), 0, length)
		slices.Sort(cuts)
		return cuts
	})...)
	for rank, b := range g.Boxes {
		g.Boxes[rank] = orZero(random, b)
	}
	return g
}
