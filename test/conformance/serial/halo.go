package serial

import (
	"fmt"
	"slices"

	"github.com/tutti-mpi/tutti/mpi"
)

// A Halo is that of a Grid or of a Vector. The other is nil.
type Halo struct {
	Grid   *Grid
	Vector *Vector
	owners [][]Place // of each rank's elements that are ghosts
}

func (h Halo) String() string {
	if h.Grid != nil {
		return fmt.Sprintf("%+v", *h.Grid)
	}
	return fmt.Sprintf("%.600s", fmt.Sprintf("%+v", *h.Vector))
}

// Plan makes h on c's ranks. It then clears the arguments, which a plan must not mind.
func Plan[T any](c *mpi.Comm, h Halo) (*mpi.Halo[T], error) {
	if h.Vector != nil {
		ghosts := slices.Clone(h.Vector.Ghosts[c.Rank()])
		defer clear(ghosts)
		return mpi.NewHalo[T](c, h.Vector.Owned[c.Rank()], ghosts)
	}
	grid, err := c.Cart(h.Grid.Dims, h.Grid.Periodic)
	if err != nil {
		return nil, err
	}
	defer grid.Free()
	box := Clone(h.Grid.Boxes[c.Rank()])
	for _, s := range [][]int{box.Shape, box.Start, box.Size, box.Ghosts} {
		defer clear(s)
	}
	return mpi.GridHalo[T](grid, box, h.Grid.Corners)
}

// Len is the length of a rank's slice.
func (h Halo) Len(rank int) int { return len(h.owners[rank]) }

// Count is how many of one rank's ghosts another owns.
func (h Halo) Count(holder, owner int) (n int) {
	for _, p := range h.owners[holder] {
		if p.Rank == owner {
			n++
		}
	}
	return n
}

// Shared says which of a rank's elements are ghosts with an owner, or have ghosts.
func (h Halo) Shared(rank int) []bool {
	shared := generate(h.Len(rank), func(i int) bool { return h.owners[rank][i] != nowhere })
	h.ghostsOf(rank, func(owned int, _ Place) { shared[owned] = true })
	return shared
}

// ghostsOf visits the ghosts of a rank's elements, by rank and by place.
func (h Halo) ghostsOf(rank int, visit func(owned int, ghost Place)) {
	for holder, owners := range h.owners {
		for i, owner := range owners {
			if owner.Rank == rank {
				visit(owner.Index, Place{holder, i})
			}
		}
	}
}

// Updated is a rank's slice after Update.
func (v Values[T]) Updated(h Halo, rank int) []T {
	return v.copyTo(v.On(rank, h.Len(rank)), h.owners[rank])
}

// Accumulated is a rank's slice after Accumulate.
func (v Values[T]) Accumulated(h Halo, rank int, combine func(a, b T) T) []T {
	x := v.On(rank, h.Len(rank))
	h.ghostsOf(rank, func(owned int, ghost Place) { x[owned] = combine(x[owned], v(ghost)) })
	return x
}
