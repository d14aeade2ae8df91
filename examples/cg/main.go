// Cg solves A x = b by conjugate gradients, for a sparse matrix A that is symmetric
// and positive definite. Each rank has a block of rows. It multiplies those that need
// no ghosts while its halo travels, and moves x while the dot products are summed.
//
//	TUTTI_RANKS=4 go run ./examples/cg [-exact] [-print] [-tol T] [-iterations N] [FILE]
//
// FILE is a Matrix Market file: coordinate or array; real, integer or pattern; general
// or symmetric. Entries in the same place are summed. Only rank 0 reads it. It may
// have up to 2,000,000,000 rows and as many entries, and a line up to 1 MiB. With no
// file, A is plate.mtx, which is built in.
//
// The elements of b are 1, 2, …, 7, 1, 2 and so on. Cg fails unless |b - A x| / |b|,
// worked out afresh from x, is within the tolerance. With -exact, all that it prints
// is the same, bit for bit, on any number of ranks.
package main

import (
	"bufio"
	_ "embed"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/tutti-mpi/tutti/mpi"
)

const (
	root         = 0
	minTolerance = 1e-16 // a float64 has no more digits
)

//go:embed plate.mtx
var plate string

type options struct {
	exact, print bool
	tolerance    float64
	iterations   int
	files        []string
}

func main() {
	var opts options
	flag.BoolVar(&opts.exact, "exact", false, "sum with ExactSum, for the same bits on any number of ranks")
	flag.BoolVar(&opts.print, "print", false, "print x too, one element to a line")
	flag.Float64Var(&opts.tolerance, "tol", 1e-8, "stop when |b - A x| / |b| is at most `T`")
	flag.IntVar(&opts.iterations, "iterations", 10_000, "give up after `N` iterations")
	flag.Usage = func() {
		fmt.Fprintln(os.Stderr, "usage: cg [-exact] [-print] [-tol T] [-iterations N] [FILE.mtx]")
		flag.PrintDefaults()
	}
	flag.Parse()
	opts.files = flag.Args()
	mpi.Main(func(world *mpi.Comm) error { return run(world, os.Stdout, opts) })
}

func (o options) check() error {
	switch {
	case !(minTolerance <= o.tolerance && o.tolerance < 1):
		return fmt.Errorf("-tol is %g, want at least %g and less than 1", o.tolerance, minTolerance)
	case o.iterations < 1:
		return fmt.Errorf("-iterations is %d, want 1 or more", o.iterations)
	case len(o.files) > 1:
		return fmt.Errorf("want one file or none after the flags, got %q", o.files)
	}
	return nil
}

// run leaves all reading and writing to the root.
func run(world *mpi.Comm, out io.Writer, opts options) error {
	err := opts.check()
	var rows int
	var entries []entry
	if err == nil && world.Rank() == root {
		rows, entries, err = load(opts.files)
	}
	if err != nil {
		return err
	}
	stored := len(entries)
	if rows, err = mpi.BcastValue(world, rows, root); err != nil {
		return err
	}
	blocks := mpi.Divide(rows, world.Size())
	a, err := scatterRows(world, blocks, entries)
	if err != nil {
		return err
	}
	defer a.halo.Free()

	dots := fastDots(world)
	if opts.exact {
		dots = exactDots(world)
	}
	s := newSolver(a, rightHandSide(a), dots, opts.tolerance, opts.iterations)
	if err := s.solve(); err != nil {
		return err
	}
	if world.Rank() == root {
		_, err = fmt.Fprintf(out, "%d rows, %d entries\n%d iterations, true residual %v\n", rows, stored, s.iterations, s.residual)
	}
	if err != nil || !opts.print {
		return err
	}
	return printVector(world, out, s.x[:a.rows])
}

func load(files []string) (rows int, entries []entry, err error) {
	if len(files) == 0 {
		return readMarket("plate.mtx", strings.NewReader(plate))
	}
	if files[0] == "" {
		return 0, nil, errors.New("the file's name is empty")
	}
	file, err := os.Open(files[0])
	if err != nil {
		return 0, nil, err
	}
	defer file.Close()
	return readMarket(files[0], file)
}

// rightHandSide is uneven, because a constant is an eigenvector of many matrices, and
// would hide the directions in which they are not positive definite.
func rightHandSide(a *matrix) []float64 {
	b := make([]float64, a.rows)
	for i := range b {
		b[i] = float64(1 + (a.first+i)%7)
	}
	return b
}

// printVector gives each element the digits that tell it from every other float64.
func printVector(world *mpi.Comm, out io.Writer, mine []float64) error {
	blocks, err := mpi.GatherSlices(world, mine, root)
	if err != nil || world.Rank() != root {
		return err
	}
	buffered := bufio.NewWriter(out)
	for _, block := range blocks {
		for _, x := range block {
			_, _ = fmt.Fprintln(buffered, x) // Flush reports a failure
		}
	}
	return buffered.Flush()
}
