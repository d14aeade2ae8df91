package main

import (
	"fmt"

	"github.com/tutti-mpi/tutti/mpi"
)

// slabs takes a matrix of about n by n elements from row slabs to column slabs.
func slabs(c *mpi.Comm, n int) contest {
	each := n / c.Size()
	n = each * c.Size()
	rows := mpi.Box{Shape: []int{n, n}, Start: []int{c.Rank() * each, 0}, Size: []int{each, n}}
	columns := mpi.Box{Shape: rows.Shape, Start: []int{0, c.Rank() * each}, Size: []int{n, each}}
	dst, src, packed := make([]float64, columns.Len()), make([]float64, rows.Len()), make([]float64, rows.Len())

	// What comes from one rank is contiguous in a column slab, so only the sender packs.
	block := func(s []float64, rank int) []float64 { return s[rank*each*each:][:each*each] }
	pack := func(s []float64, rank int) []float64 {
		for row := range each {
			copy(block(s, rank)[row*each:][:each], src[row*n+rank*each:])
		}
		return block(s, rank)
	}
	requests := make([]*mpi.Request, 2*c.Size())
	return contest{
		name: fmt.Sprintf("Redistribute, %.3g MiB a rank", float64(8*len(src))/(1<<20)),
		dst:  dst, src: src, written: linesBetween(0, len(src)), read: linesBetween(0, len(dst)),
		call: func() error { return mpi.Redistribute(c, dst, src, columns, rows) },
		byHand: []func() error{
			func() error {
				for rank := range c.Size() {
					pack(packed, rank)
				}
				return mpi.Alltoall(c, dst, packed)
			},
			func() error {
				for rank := range c.Size() {
					if rank != c.Rank() {
						requests[2*rank], requests[2*rank+1] = mpi.Irecv(c, block(dst, rank), rank, 0), mpi.Isend(c, pack(packed, rank), rank, 0)
					}
				}
				pack(dst, c.Rank())
				return mpi.WaitAll(requests...)
			},
		},
	}
}
