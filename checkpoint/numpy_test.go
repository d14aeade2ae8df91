package checkpoint_test

import (
	"cmp"
	"flag"
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"github.com/tutti-mpi/tutti/checkpoint"
	"github.com/tutti-mpi/tutti/mpi"
)

var python = flag.String("numpy", "", "have the NumPy of this `python` judge the files")

func needNumPy(t *testing.T) {
	if *python == "" {
		t.Skip("needs the flag -numpy, which .ci/run gives")
	}
}

func judge(t *testing.T, command, path string) {
	t.Helper()
	if out, err := exec.Command(*python, "testdata/judge.py", command, path).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
}

// A sample is the arrays of one type that testdata/judge.py has too.
type sample interface {
	save(c *mpi.Cart, stem string) error
	load(c *mpi.Cart, file string) error
}

// elements gives the element at an index.
type elements[T comparable] func(i int) T

func integerAt[T mpi.Integer](i int) T            { return T(uint64(i) * 0x9e3779b97f4a7c15) }
func floatAt[T float32 | float64](i int) T        { return T(i)/2 - 3 }
func complexAt[T complex64 | complex128](i int) T { return T(complex(floatAt[float64](i), float64(i))) }
func boolAt(i int) bool                           { return i%3 == 0 }

type spin struct {
	Up bool
	Z  complex64
}

type record struct {
	ID    int16
	mass  float64
	_     int32
	Pos   [3]float32
	Spin  [2]spin
	Größe uint8
}

func recordAt(i int) record {
	r := record{ID: integerAt[int16](i), mass: floatAt[float64](i), Größe: integerAt[uint8](i)}
	copy(r.Pos[:], generate(3, func(j int) float32 { return floatAt[float32](3*i + j) }))
	copy(r.Spin[:], generate(2, func(j int) spin { return spin{boolAt(2*i + j), complexAt[complex64](2*i + j)} }))
	return r
}

func matrixAt(i int) (m [2][3]int32) {
	for j := range 6 {
		m[j/3][j%3] = integerAt[int32](6*i + j)
	}
	return m
}

type greek struct {
	Δ     float32
	None  [0]int64
	Empty struct{}
}

func of[T comparable](at func(int) T) sample { return elements[T](at) }

var samples = map[string]sample{
	"int8": of(integerAt[int8]), "int16": of(integerAt[int16]), "int32": of(integerAt[int32]), "int64": of(integerAt[int64]),
	"uint8": of(integerAt[uint8]), "uint16": of(integerAt[uint16]), "uint32": of(integerAt[uint32]), "uint64": of(integerAt[uint64]),
	"float32": of(floatAt[float32]), "float64": of(floatAt[float64]), "complex64": of(complexAt[complex64]), "complex128": of(complexAt[complex128]),
	"bool": of(boolAt), "matrix": of(matrixAt), "record": of(recordAt), "greek": of(func(i int) greek { return greek{Δ: floatAt[float32](i)} }),
}

func cubeOf(c *mpi.Cart) mpi.Box  { return c.Divide([]int{4, 5, 6}, 1) }
func emptyOf(c *mpi.Cart) mpi.Box { return c.Divide([]int{0, 3}) }

func (at elements[T]) line(c *mpi.Cart) []T {
	lo, hi := mpi.Divide(7, c.Size()).Range(c.Rank())
	return generate(7, at)[lo:hi]
}

func (at elements[T]) save(c *mpi.Cart, stem string) error {
	cube := checkpoint.Grid("cube", new(inBox(cubeOf(c), at)), cubeOf(c))
	return cmp.Or(
		checkpoint.Save(c.Comm, stem+".npy", cube),
		checkpoint.Save(c.Comm, stem+".npz",
			checkpoint.Value("scalar", new(at(0))), checkpoint.Grid("empty", new([]T), emptyOf(c)), checkpoint.Vector("line", new(at.line(c))), cube))
}

func (at elements[T]) load(c *mpi.Cart, file string) error {
	if err := loadsBox(c.Comm, 100, file, "cube", cubeOf(c), at); err != nil || filepath.Ext(file) == ".npy" {
		return err
	}
	scalar, line := at(1), []T(nil)
	err := checkpoint.Load(c.Comm, file, checkpoint.Value("scalar", &scalar), checkpoint.Grid("empty", new([]T), emptyOf(c)), checkpoint.List("line", &line))
	if err != nil || scalar != at(0) || !slices.Equal(line, at.line(c)) {
		return fmt.Errorf("%s: loaded %v and %v, with the error %w", file, scalar, line, err)
	}
	found, err := checkpoint.Shapes(c.Comm, file)
	if err != nil || len(found) != 8 || !slices.Equal(found["objects"], []int{2}) || !slices.Equal(found["cube"][:3], []int{4, 5, 6}) {
		return fmt.Errorf("%s: the shapes are %v, with the error %w", file, found, err)
	}
	return nil
}

func onGrid(t *testing.T, dims []int, body func(*mpi.Cart) error) {
	t.Helper()
	run(t, dims[0]*dims[1], func(c *mpi.Comm) error {
		grid, err := c.Cart(dims, nil)
		if err != nil {
			return err
		}
		return body(grid)
	})
}

func TestNumPyLoadsWhatIsSaved(t *testing.T) {
	needNumPy(t)
	folder := t.TempDir()
	for name, s := range samples {
		onGrid(t, []int{2, 2}, func(c *mpi.Cart) error { return s.save(c, filepath.Join(folder, name)) })
	}
	names := []string{"温度", "a/b.c", "../ x", "file", "u.npy"}
	must(t, save(t, folder+"/names.npz", generate(len(names), func(i int) checkpoint.Array { return checkpoint.Value(names[i], &i) })...))
	must(t, save(t, folder+"/nothing.npz"))
	judge(t, "check", folder)
}

func TestWhatNumPyWritesIsLoaded(t *testing.T) {
	needNumPy(t)
	folder := t.TempDir()
	judge(t, "write", folder)
	for name, s := range samples {
		files, _ := filepath.Glob(filepath.Join(folder, name+"-*"))
		if len(files) < 15 {
			t.Fatalf("NumPy wrote only %q", files)
		}
		for _, file := range files {
			onGrid(t, []int{1, 3}, func(c *mpi.Cart) error { return s.load(c, file) })
		}
	}
}
