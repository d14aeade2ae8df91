// Tasks measures the Mandelbrot set on a grid of N by N points. A row through the set
// costs hundreds of times as much as one beside it, so equal shares would leave most ranks
// idle. Instead, each rank draws its next row from a counter in a window.
//
//	TUTTI_RANKS=4 go run ./examples/tasks -n 1000
package main

import (
	"flag"
	"fmt"
	"io"
	"os"

	"github.com/tutti-mpi/tutti/mpi"
)

const (
	root      = 0
	maxPoints = 1 << 15
	side      = 2.5 // of the square that holds the set
)

func main() {
	n := flag.Int("n", 1000, fmt.Sprintf("the points along each side of the grid, from 1 to %d", maxPoints))
	steps := flag.Int("steps", 1000, "how many steps a point must last to count as inside")
	flag.Parse()
	mpi.Main(func(world *mpi.Comm) error { return run(world, os.Stdout, *n, *steps) })
}

func run(world *mpi.Comm, out io.Writer, n, steps int) error {
	if n < 1 || n > maxPoints {
		return fmt.Errorf("-n is %d, want 1 to %d", n, maxPoints)
	}
	if steps < 1 {
		return fmt.Errorf("-steps is %d, want 1 or more", steps)
	}
	counter, err := mpi.NewWindow[int](world, 1) // only the root's element is used
	if err != nil {
		return err
	}
	defer counter.Free()

	inside, drawn := 0, 0
	for {
		// The root takes no part in this call, so it works on rows like any other rank.
		row, err := counter.FetchAndOp(1, mpi.Sum, root, 0)
		if err != nil {
			return err
		}
		if row >= n {
			break
		}
		inside += insideInRow(row, n, steps)
		drawn++
	}

	if inside, err = mpi.ReduceValue(world, inside, mpi.Sum, root); err != nil {
		return err
	}
	rows := make([]int, world.Size())
	if err := mpi.Gather(world, rows, []int{drawn}, root); err != nil || world.Rank() != root {
		return err
	}
	_, err = fmt.Fprintf(out, "%d of %d points are inside, an area of %.4f\nrows drawn by each rank: %v\n",
		inside, n*n, side*side*float64(inside)/float64(n*n), rows)
	return err
}

func insideInRow(row, n, steps int) (count int) {
	offset := func(i int) float64 { return side * (float64(i) + 0.5) / float64(n) }
	for column := range n {
		if lasts(complex(offset(column)-2, offset(row)-side/2), steps) {
			count++
		}
	}
	return count
}

// lasts reports whether z stays within 2 of the origin, as it becomes z² + c again and again.
func lasts(c complex128, steps int) bool {
	var z complex128
	for range steps {
		if z = z*z + c; real(z)*real(z)+imag(z)*imag(z) > 4 {
			return false
		}
	}
	return true
}
