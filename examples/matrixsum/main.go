// Matrixsum adds up a vector, and then a matrix, from every rank on the last one.
//
//	TUTTI_RANKS=4 go run ./examples/matrixsum
package main

import (
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/tutti-mpi/tutti/mpi"
)

func main() {
	mpi.Main(func(world *mpi.Comm) error {
		if err := sumVectors(world, os.Stdout); err != nil {
			return err
		}
		return sumMatrices(world, os.Stdout, 3, 4)
	})
}

func sumVectors(world *mpi.Comm, out io.Writer) error {
	root := world.Size() - 1
	vector := []int{0, 1, 2, world.Rank()}

	var sum []int // only the root needs room for the result
	if world.Rank() == root {
		sum = make([]int, len(vector))
	}
	if err := mpi.Reduce(world, sum, vector, mpi.Sum, root); err != nil {
		return err
	}
	if world.Rank() != root {
		return nil
	}
	_, err := fmt.Fprintf(out, "sum of the vectors: %v\n", sum)
	return err
}

func sumMatrices(world *mpi.Comm, out io.Writer, m, n int) error {
	root := world.Size() - 1
	matrix := make([][]float64, m)
	for i := range matrix {
		matrix[i] = make([]float64, n)
		for j := range matrix[i] {
			matrix[i][j] = float64(world.Rank() + i*n + j)
		}
	}

	var sum []float64
	if world.Rank() == root {
		sum = make([]float64, m*n)
	}
	// Each row was allocated on its own. Rows reads them where they lie.
	if err := mpi.Rows(matrix).ReduceTo(world, sum, mpi.Sum, root); err != nil {
		return err
	}
	if world.Rank() != root {
		return nil
	}
	text := []byte("sum of the matrices:\n")
	for row := range slices.Chunk(sum, n) {
		text = fmt.Appendf(text, "%4g\n", row)
	}
	_, err := out.Write(text)
	return err
}
