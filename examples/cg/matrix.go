package main

import (
	"slices"

	"github.com/tutti-mpi/tutti/mpi"
)

// A matrix is one rank's block of rows, as compressed sparse rows. The vectors that
// it multiplies hold this rank's elements, and then the halo's ghosts.
type matrix struct {
	first, rows int // the block's place in the whole matrix

	start    []int // row i's entries are those from start[i] to start[i+1]
	col      []int // places in such a vector
	value    []float64
	diagonal []float64

	interior, border []int // the rows that need no ghost, and the others
	halo             *mpi.Halo[float64]
}

// scatterRows gives each rank its block of the root's entries, which are sorted.
func scatterRows(c *mpi.Comm, blocks mpi.Blocks, entries []entry) (*matrix, error) {
	shares := make([][]entry, c.Size())
	for rank := range shares {
		_, hi := blocks.Range(rank)
		n, _ := slices.BinarySearchFunc(entries, entry{row: hi}, byPlace)
		shares[rank], entries = entries[:n], entries[n:]
	}
	mine, err := mpi.ScatterSlices(c, shares, root)
	if err != nil {
		return nil, err
	}
	lo, hi := blocks.Range(c.Rank())
	a, ghosts := compress(mine, lo, hi)
	a.halo, err = mpi.NewHalo[float64](c, a.rows, ghosts)
	return a, err
}

// compress stores rows lo to hi, and lists the other ranks' columns that they use.
// A row keeps the order of the whole matrix's columns, with its ghosts in among the
// rest, so its sum rounds alike wherever the blocks are cut.
func compress(entries []entry, lo, hi int) (a *matrix, ghosts []int) {
	for _, e := range entries {
		if e.col < lo || e.col >= hi {
			ghosts = append(ghosts, e.col)
		}
	}
	slices.Sort(ghosts)
	ghosts = slices.Compact(ghosts)

	a = &matrix{
		first: lo, rows: hi - lo,
		start: make([]int, hi-lo+1), col: make([]int, len(entries)), value: make([]float64, len(entries)),
	}
	for k, e := range entries {
		a.start[e.row-lo+1] = k + 1 // no row is empty, as each has its diagonal
		a.col[k], a.value[k] = e.col-lo, e.value
		if ghost, found := slices.BinarySearch(ghosts, e.col); found {
			a.col[k] = a.rows + ghost
		}
		if e.row == e.col {
			a.diagonal = append(a.diagonal, e.value)
		}
	}
	for i := range a.rows {
		if slices.Max(a.col[a.start[i]:a.start[i+1]]) < a.rows {
			a.interior = append(a.interior, i)
		} else {
			a.border = append(a.border, i)
		}
	}
	return a, ghosts
}

// multiply sets y to A x. It does the interior rows while x's ghosts travel.
func (a *matrix) multiply(y, x []float64) error {
	updating := a.halo.Iupdate(x)
	a.multiplyRows(y, x, a.interior)
	if _, err := updating.Wait(); err != nil {
		return err
	}
	a.multiplyRows(y, x, a.border)
	return nil
}

func (a *matrix) multiplyRows(y, x []float64, rows []int) {
	for _, i := range rows {
		sum := 0.0
		for k := a.start[i]; k < a.start[i+1]; k++ {
			sum += product(a.value[k], x[a.col[k]])
		}
		y[i] = sum
	}
}

// product is rounded before it is added to anything. Without the conversion, Go
// fuses a multiplication and an addition on some CPUs and not on others.
func product(a, b float64) float64 { return float64(a * b) }
