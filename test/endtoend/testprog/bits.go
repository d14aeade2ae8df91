//go:build linux

package main

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"

	"github.com/tutti-mpi/tutti/mpi"
)

// printBits prints a digest of what each rank gets from sums whose bits depend on
// the order of their terms.
func printBits(ctx context.Context, _ []string) error {
	return mpi.Join(ctx, func(c *mpi.Comm) error {
		rng, digest, sum := rand.New(rand.NewPCG(uint64(c.Rank()), 0)), sha256.New(), mpi.Sum[float64]
		for i, n := range []int{1, 7, 100, 5000, 70_000} {
			src, blocks := make([]float64, n), mpi.Divide(n, c.Size())
			for j := range src {
				src[j] = math.Ldexp(rng.NormFloat64(), rng.IntN(40))
			}
			lo, hi := blocks.Range(c.Rank())
			all, rooted, scanned, part := make([]float64, n), make([]float64, n), make([]float64, n), make([]float64, hi-lo)
			err := errors.Join(
				mpi.Allreduce(c, all, src, sum),
				mpi.Reduce(c, rooted, src, sum, i%c.Size()),
				mpi.Scan(c, scanned, src, sum),
				mpi.ReduceScatter(c, part, src, sum, blocks),
			)
			for _, result := range [][]float64{all, rooted, scanned, part} {
				err = errors.Join(err, binary.Write(digest, binary.LittleEndian, result))
			}
			if err != nil {
				return err
			}
		}
		digests, err := mpi.GatherSlices(c, digest.Sum(nil), 0)
		for rank, digest := range digests {
			fmt.Printf("rank %d: %x\n", rank, digest)
		}
		return err
	})
}
