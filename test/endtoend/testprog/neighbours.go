//go:build linux

package main

import (
	"errors"

	"github.com/tutti-mpi/tutti/mpi"
)

// visitNeighbours makes each call among neighbours once, in a ring whose ranks are numbered
// backwards. As the world numbers them, a rank has one byte of ghosts from the rank before it
// and two from the one after, exchanges 100 with the one after, and redistributes 1,000 to
// the one before.
func visitNeighbours(world *mpi.Comm) error {
	c, err := world.Split(0, -world.Rank())
	if err != nil {
		return err
	}
	before, after := (c.Rank()+1)%c.Size(), (c.Rank()+c.Size()-1)%c.Size()
	h, err := mpi.NewHalo[byte](c, 1, []int{before, after, after})
	if err != nil {
		return err
	}
	grid, err := c.Cart([]int{0}, nil)
	if err != nil {
		return err
	}
	mine := grid.Divide([]int{1000 * c.Size()})
	theirs := mpi.Box{Shape: mine.Shape, Start: []int{1000 * after}, Size: mine.Size}
	_, gridErr := mpi.GridHalo[byte](grid, mine, false)
	_, exchangeErr := mpi.Exchange(c, []mpi.Parcel[byte]{{Rank: after, Data: make([]byte, 100)}})
	x := make([]byte, h.Len())
	return errors.Join(gridErr, exchangeErr, mpi.Redistribute(c, make([]byte, 1000), make([]byte, 1000), theirs, mine),
		h.Update(x), mpi.WaitAll(h.Iupdate(x)), h.Accumulate(x, mpi.Sum), mpi.WaitAll(h.Iaccumulate(x, mpi.Sum)))
}
