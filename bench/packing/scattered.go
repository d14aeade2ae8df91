package main

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/tutti-mpi/tutti/mpi"
)

// scatteredGhosts is the halo of a vector, with so many ghosts of elements that lie anywhere on
// the other ranks. Each rank owns ten times as many. The ghosts are in order, so that
// the ways by hand can receive straight into them.
func scatteredGhosts(c *mpi.Comm, ghosts int) contest {
	owned := 10 * ghosts
	numbers := rand.New(rand.NewPCG(uint64(c.Rank()), 0)).Perm(owned * c.Size())
	numbers = slices.DeleteFunc(numbers, func(number int) bool { return number/owned == c.Rank() && c.Size() > 1 })[:ghosts]
	slices.Sort(numbers)
	halo, x := must(mpi.NewHalo[float64](c, owned, numbers)), make([]float64, owned+ghosts)

	wanted := make([][]int32, c.Size())
	for _, number := range numbers {
		wanted[number/owned] = append(wanted[number/owned], int32(number%owned))
	}
	needed := must(mpi.AlltoallSlices(c, wanted))
	in, out, indexes := blocksOf(wanted), blocksOf(needed), slices.Concat(needed...)
	packed := make([]float64, len(indexes))
	pack := func(lo, hi int) []float64 {
		part := packed[lo:hi]
		for i, index := range indexes[lo:hi] {
			part[i] = x[index]
		}
		return part
	}

	var written []int
	for _, index := range indexes {
		written = append(written, int(index))
	}
	requests := make([]*mpi.Request, 0, 2*c.Size())
	return contest{
		name: fmt.Sprintf("NewHalo, %d scattered ghosts", ghosts),
		dst:  x, src: x, written: linesOf(written), read: linesBetween(owned, len(x)),
		call: func() error { return halo.Update(x) },
		byHand: []func() error{
			func() error { return mpi.Alltoallv(c, x[owned:], pack(0, len(packed)), in, out) },
			func() error {
				requests = requests[:0]
				for rank := range c.Size() {
					if lo, hi := in.Range(rank); lo < hi {
						requests = append(requests, mpi.Irecv(c, x[owned+lo:owned+hi], rank, 0))
					}
					if lo, hi := out.Range(rank); lo < hi {
						requests = append(requests, mpi.Isend(c, pack(lo, hi), rank, 0))
					}
				}
				return mpi.WaitAll(requests...)
			},
		},
	}
}

// blocksOf has a block as long as each of the lists.
func blocksOf(lists [][]int32) (b mpi.Blocks) {
	start := 0
	for _, list := range lists {
		b.Counts, b.Displs = append(b.Counts, len(list)), append(b.Displs, start)
		start += len(list)
	}
	return b
}
