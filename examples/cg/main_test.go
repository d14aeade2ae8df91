package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/tutti-mpi/tutti/mpi"
)

// solving saves the file, and returns options that name it.
func solving(t *testing.T, file string) options {
	t.Helper()
	path := filepath.Join(t.TempDir(), "a.mtx")
	if err := os.WriteFile(path, []byte(file), 0o600); err != nil {
		t.Fatal(err)
	}
	return options{print: true, tolerance: 1e-10, iterations: 1000, files: []string{path}}
}

func cg(t *testing.T, ranks int, opts options) (string, error) {
	var out strings.Builder
	err := mpi.Run(t.Context(), ranks, func(world *mpi.Comm) error { return run(world, &out, opts) }, mpi.Strict())
	return out.String(), err
}

// springs ties n points to the ground, and to one another at random, so that a row
// has ghosts on both sides and its sum depends on the order.
func springs(n int) string {
	random := rand.New(rand.NewPCG(1, 2))
	var file strings.Builder
	fmt.Fprintln(&file, symmetric, n, n, 10*n)
	for i := 1; i <= n; i++ {
		fmt.Fprintln(&file, i, i, 0.01)
		for range 3 {
			j, stiffness := 1+(i+random.IntN(n-1))%n, math.Exp(3*random.Float64())
			fmt.Fprintf(&file, "%d %[1]d %[3]v\n%[2]d %[2]d %[3]v\n%[1]d %[2]d -%[3]v\n", max(i, j), min(i, j), stiffness)
		}
	}
	return file.String()
}

// residuals are the one that cg printed, and the one that its x has.
func residuals(t *testing.T, a []float64, out string) (printed, actual float64) {
	t.Helper()
	var rows, count int
	if _, err := fmt.Sscanf(out, "%d rows, %d entries\n%d iterations, true residual %g", &rows, &count, &count, &printed); err != nil {
		t.Fatalf("%v in\n%s", err, out)
	}
	x := strings.Split(strings.TrimSpace(out), "\n")[2:]
	if len(x) != rows || len(a) != rows*rows {
		t.Fatalf("for %d elements of A, got\n%s", len(a), out)
	}
	var rr, bb float64
	for i := range rows {
		b, ax := float64(1+i%7), 0.0
		for j, word := range x {
			xj, err := strconv.ParseFloat(word, 64)
			if err != nil {
				t.Fatal(err)
			}
			ax += product(a[i*rows+j], xj)
		}
		rr, bb = rr+(b-ax)*(b-ax), bb+b*b
	}
	return printed, math.Sqrt(rr / bb)
}

func TestSolves(t *testing.T) {
	for _, file := range []string{array + "1 1\n4\n", clean, plate, springs(50)} {
		a, opts := dense(t, file), solving(t, file)
		for _, ranks := range []int{1, 2, 5} {
			for _, opts.exact = range []bool{false, true} {
				out, err := cg(t, ranks, opts)
				if err != nil {
					t.Fatalf("%d ranks: %v", ranks, err)
				}
				if printed, actual := residuals(t, a, out); !(actual <= opts.tolerance && math.Abs(printed-actual) <= 1e-9*actual) {
					t.Errorf("%d ranks: x has a residual of %g:\n%s", ranks, actual, out)
				}
			}
		}
	}
}

func TestExactGivesTheSameBits(t *testing.T) {
	opts := solving(t, springs(20))
	opts.exact = true
	want, err := cg(t, 1, opts)
	if err != nil {
		t.Fatal(err)
	}
	for _, ranks := range []int{2, 3, 4, 7, 23} {
		if got, err := cg(t, ranks, opts); err != nil || got != want {
			t.Errorf("%d ranks: error %v, output\n%sbut one rank has\n%s", ranks, err, got, want)
		}
	}
}

func TestNeedsNoFile(t *testing.T) {
	out, err := cg(t, 3, options{tolerance: 1e-8, iterations: 64})
	if err != nil || !strings.HasPrefix(out, "64 rows, 288 entries\n") || strings.Count(out, "\n") != 2 {
		t.Errorf("got error %v and\n%s", err, out)
	}
}

func TestOnlyTheRootNeedsTheFile(t *testing.T) {
	here := solving(t, clean)
	elsewhere := here
	elsewhere.files = []string{here.files[0] + ".missing"}
	err := mpi.Run(t.Context(), 2, func(world *mpi.Comm) error {
		return run(world, io.Discard, []options{here, elsewhere}[world.Rank()])
	})
	if err != nil {
		t.Error(err)
	}
	if _, err := cg(t, 2, elsewhere); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("got error %v, want one for the missing file", err)
	}
}

func TestFailuresPrintNoAnswer(t *testing.T) {
	few, fine := solving(t, plate), solving(t, springs(50))
	few.iterations, fine.tolerance = 3, minTolerance
	for _, test := range []struct {
		opts options
		want string
	}{
		{solving(t, with("60", "x")), "a.mtx:7: the value is"},
		{solving(t, array+"2 2\n1\n2\n2\n1\n"), "not positive definite: a direction p"},
		{solving(t, array+"2 2\n1\n-1\n-1\n1\n"), "the true residual is"}, // singular
		{solving(t, array+"1 1\n1e-320\n"), "the iteration overflows"},
		{few, "no convergence: raise -iterations or -tol, unless the matrix is singular (after 3 iterations, the true residual is 0."},
		{fine, "too ill-conditioned for this -tol"},
		{options{tolerance: 0, iterations: 1}, "-tol is 0"},
		{options{tolerance: 1, iterations: 1}, "-tol is 1"},
		{options{tolerance: math.NaN(), iterations: 1}, "-tol is NaN"},
		{options{tolerance: 0.1}, "-iterations is 0"},
		{options{tolerance: 0.1, iterations: 1, files: []string{"a.mtx", "-exact"}}, "one file or none after the flags"},
		{options{tolerance: 0.1, iterations: 1, files: []string{""}}, "the file's name is empty"},
	} {
		for _, test.opts.exact = range []bool{false, true} {
			if out, err := cg(t, 3, test.opts); err == nil || !strings.Contains(err.Error(), test.want) || out != "" {
				t.Errorf("got error %v and the output %q, want %q", err, out, test.want)
			}
		}
	}
}
