package main

import "github.com/tutti-mpi/tutti/mpi"

// A pair is this rank's elements of two vectors.
type pair struct{ u, v []float64 }

// A dotFunc starts to put each pair's dot product in dst, on every rank. Until the
// request is done, the vectors may only be read.
type dotFunc func(dst []float64, pairs ...pair) *mpi.Request

// fastDots sums on each rank first, so its rounding depends on the number of ranks.
func fastDots(c *mpi.Comm) dotFunc {
	return func(dst []float64, pairs ...pair) *mpi.Request {
		for k, p := range pairs {
			sum := 0.0
			for i, u := range p.u {
				sum += u * p.v[i]
			}
			dst[k] = sum
		}
		return mpi.Iallreduce(c, dst, dst, mpi.Sum)
	}
}

// exactDots rounds each sum once, so it has the same bits on any number of ranks.
func exactDots(c *mpi.Comm) dotFunc {
	var terms []float64
	return func(dst []float64, pairs ...pair) *mpi.Request {
		return c.Start(func(c *mpi.Comm) (err error) {
			for k, p := range pairs {
				terms = terms[:0]
				for i, u := range p.u {
					terms = append(terms, u*p.v[i])
				}
				if dst[k], err = mpi.ExactSum(c, terms); err != nil {
					return err
				}
			}
			return nil
		})
	}
}
