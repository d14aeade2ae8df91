package checkpoint_test

import (
	"archive/zip"
	"bytes"
	"cmp"
	"encoding/binary"
	"fmt"
	"io"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/tutti-mpi/tutti/checkpoint"
	"github.com/tutti-mpi/tutti/checkpoint/internal/npy"
	"github.com/tutti-mpi/tutti/mpi"
	"github.com/tutti-mpi/tutti/test/conformance/serial"
)

// A cell has padding, and an array of cells adds an axis.
type cell struct {
	tag   int8
	index uint32
	odd   bool
}

func pairAt(i int) [2]cell { return [2]cell{cellAt(2 * i), cellAt(2*i + 1)} }
func cellAt(i int) cell    { return cell{int8(-i), uint32(i), i%2 == 1} }

// flatIndex is the place of an element in C's order.
func flatIndex(shape, at []int) (index int) {
	for axis, length := range shape {
		index = index*length + at[axis]
	}
	return index
}

// inBox is what a rank stores of an array. Its ghosts hold the element at -1.
func inBox[T any](b mpi.Box, element func(i int) T) []T {
	local := slices.Repeat([]T{element(-1)}, b.Len())
	for i, c := range serial.Cells(b) {
		if c.Outside == 0 {
			local[i] = element(flatIndex(b.Shape, generate(len(c.At), func(axis int) int { return b.Start[axis] + c.At[axis] })))
		}
	}
	return local
}

// loadsBox checks that a Load fills a box, and nothing else.
func loadsBox[T comparable](c *mpi.Comm, w checkpoint.Window, file, name string, b mpi.Box, element func(i int) T) error {
	local := slices.Repeat([]T{element(-1)}, b.Len())
	if err := w.Load(c, file, checkpoint.Grid(name, &local, b)); err != nil {
		return err
	}
	if want := inBox(b, element); !slices.Equal(local, want) {
		return fmt.Errorf("%s, %q, box %v: got %.300s, want %.300s", file, name, b, fmt.Sprint(local), fmt.Sprint(want))
	}
	return nil
}

func drawWindow(random *rand.Rand) checkpoint.Window {
	return checkpoint.Window(16 + random.IntN(32<<random.IntN(9)))
}

func TestAnyBoxesSaveTheSameBytes(t *testing.T) {
	random, folder := rand.New(rand.NewPCG(1, 2)), t.TempDir()
	for trial := range 30 {
		ranks := 1 + random.IntN(6)
		r, w := serial.DrawRedistribution(random, ranks, random.IntN(2000)), drawWindow(random)
		file, whole := fmt.Sprint(folder, "/", trial, ".npz"), mpi.Box{Shape: r.Shape, Start: make([]int, len(r.Shape)), Size: r.Shape}
		run(t, ranks, func(c *mpi.Comm) error {
			from := r.SavedFrom(c.Rank())
			local := inBox(from, pairAt)
			err := w.Save(c, file, checkpoint.Grid("a", &local, from), checkpoint.Grid("b", &local, from))
			return cmp.Or(err, loadsBox(c, w, file, "b", r.To[c.Rank()], pairAt))
		})
		all, onMany := inBox(whole, pairAt), read(t, file)
		must(t, save(t, file, checkpoint.Grid("a", &all, whole), checkpoint.Grid("b", &all, whole)))
		if !bytes.Equal(onMany, read(t, file)) {
			t.Fatalf("%v with windows of %d saves other bytes than one rank does", r, w)
		}

		archive, err := zip.NewReader(bytes.NewReader(onMany), int64(len(onMany)))
		must(t, err)
		member, err := archive.Open("b.npy")
		must(t, err)
		data, err := io.ReadAll(member) // which verifies the checksum
		must(t, err)
		var items []byte
		for i := range 2 * len(all) {
			items = append(binary.NativeEndian.AppendUint32(append(items, byte(-i)), uint32(i)), byte(i%2))
		}
		if _, rest, _ := bytes.Cut(data[10:], []byte("\n")); !bytes.Equal(rest, items) {
			t.Fatalf("%v: the file has other items", r)
		}
	}
}

// foreignCells is an .npy of pairs with the other byte order, other padding, another order of fields, and 7 for true.
func foreignCells(shape []int, fortran bool) []byte {
	const descr = "[('odd', '|b1'), ('', '|V2'), ('index', '>u4'), ('tag', '|i1'), ('', '|V1')]"
	shape = append(slices.Clone(shape), 2)
	order, walked := "False", slices.Clone(shape)
	if fortran {
		order = "True"
		slices.Reverse(walked)
	}
	var items []byte
	for _, at := range serial.Points(walked) {
		if at = slices.Clone(at); fortran {
			slices.Reverse(at)
		}
		i := flatIndex(shape, at)
		items = append(binary.BigEndian.AppendUint32(append(items, byte(i%2*7), 0xee, 0xee), uint32(i)), byte(-i), 0xee)
	}
	return npyOf(descr, order, npy.Tuple(shape), items)
}

func TestAnyBoxesLoadAnyLayout(t *testing.T) {
	random, folder := rand.New(rand.NewPCG(3, 4)), t.TempDir()
	for trial := range 90 {
		ranks := 1 + random.IntN(6)
		r, w := serial.DrawRedistribution(random, ranks, random.IntN(1000)), drawWindow(random)
		file, data := folder+"/a.npy", foreignCells(r.Shape, trial%2 == 0)
		if method := trial % 3; method > 0 {
			file, data = folder+"/a.npz", npzOf(t, []uint16{zip.Store, zip.Deflate}[method-1], data)
		}
		write(t, file, data)
		run(t, ranks, func(c *mpi.Comm) error { return loadsBox(c, w, file, "a", r.To[c.Rank()], pairAt) })
	}
}

func TestVariablesAreLookedAtAnew(t *testing.T) {
	type numbers []int
	var local numbers
	file, list := newFile(t, "state.npz"), checkpoint.List("l", &local)
	local = numbers{1, 2, 3}
	must(t, save(t, file, list))
	old := local
	old[0] = 7
	must(t, load(t, file, list))
	if !slices.Equal(local, numbers{1, 2, 3}) || old[0] != 7 {
		t.Errorf("loaded %v, and the old slice is %v", local, old)
	}
}

func TestValueIsRank0s(t *testing.T) {
	file, found := newFile(t, "rank.npy"), -1
	t.Setenv("TUTTI_STRICT", "0")
	run(t, 3, func(c *mpi.Comm) error { return checkpoint.Save(c, file, checkpoint.Value("", new(c.Rank()))) })
	if must(t, load(t, file, checkpoint.Value("any name", &found))); found != 0 {
		t.Errorf("loaded %d", found)
	}
}

func TestManyArraysWithOddNames(t *testing.T) {
	names := []string{"a", "a.npy", "dir/", "../up", "/root", `back\slash`, "température", "温度", " ", "\n", strings.Repeat("n", 65531)}
	names = append(names, generate(2000, func(i int) string { return fmt.Sprint("field", i) })...)
	file, want := newFile(t, "no-suffix"), make(map[string][]int)
	run(t, 2, func(c *mpi.Comm) error {
		values := generate(len(names), func(i int) int { return i })
		arrays := generate(len(names), func(i int) checkpoint.Array { return checkpoint.Value(names[i], &values[i]) })
		err := checkpoint.Save(c, file, arrays...)
		clear(values)
		if err = cmp.Or(err, checkpoint.Load(c, file, arrays...)); !slices.Equal(values, generate(len(names), func(i int) int { return i })) {
			t.Errorf("rank %d loaded other values", c.Rank())
		}
		return err
	})
	for _, name := range names {
		want[name] = nil
	}
	if found, err := shapes(t, file); err != nil || !maps.EqualFunc(found, want, slices.Equal) {
		t.Errorf("Shapes has %d arrays of %d, and the error %v", len(found), len(want), err)
	}
}

func TestOtherArraysChangeNothing(t *testing.T) {
	type particle struct {
		ID  int32
		Pos [3]float64
	}
	file := newFile(t, "state.npz")
	whole := func(shape ...int) mpi.Box { return mpi.Box{Shape: shape, Start: make([]int, len(shape)), Size: shape} }
	must(t, save(t, file, checkpoint.Value("step", new(5)), checkpoint.List("l", &[]int{1, 2}),
		checkpoint.Grid("u", new(make([]float64, 6)), whole(2, 3)), checkpoint.Value("p", new(particle))))

	for says, other := range map[string]checkpoint.Array{
		`array "v": it is missing; the file has "step", "l", "u", "p"`:      checkpoint.Value("v", new(0)),
		`array "u": it has float64 in the file, but float32 in the program`: checkpoint.Grid("u", new(make([]float32, 6)), whole(2, 3)),
		`float64 in the file, but int64`:                                    checkpoint.Grid("u", new([]int64), mpi.Box{}),
		`float64 in the file, but a struct`:                                 checkpoint.List("u", new([]particle)),
		`shape (2, 3) in the file, but (3, 2) in the program`:               checkpoint.Grid("u", new(make([]float64, 6)), whole(3, 2)),
		`shape (2, 3) in the file, but () in the program`:                   checkpoint.Value("u", new(0.0)),
		`the slices of all ranks add up to (3, 3)`:                          checkpoint.Vector("u", new(make([][3]float64, 1))),
		`not that of a List of float64`:                                     checkpoint.List("u", new([]float64)),
		`not that of a List of [2]float64`:                                  checkpoint.List("u", new([][2]float64)),
		`shape () in the file, which is not that of a Grid`:                 checkpoint.Grid("p", new([]particle), mpi.Box{}),
		`the field "Pos" in the file, but not in the program`:               checkpoint.Value("p", new(struct{ ID int32 })),
		`its field "ID" has int32 in the file, but uint32`:                  checkpoint.Value("p", new(struct{ ID uint32 })),
		`its field "Pos" has shape (3,) in the file, but (2,)`: checkpoint.Value("p", new(struct {
			ID  int32
			Pos [2]float64
		})),
		`the field "Mass" in the program, but not in the file`: checkpoint.Value("p", new(struct {
			Mass float64
			Pos  [3]float64
			ID   int32
		})),
	} {
		err := outcome(t, 3, func(c *mpi.Comm) error {
			step, list := -1, []int{-1}
			err := checkpoint.Load(c, file, checkpoint.Value("step", &step), checkpoint.List("l", &list), other)
			if step != -1 || !slices.Equal(list, []int{-1}) {
				t.Errorf("%s: rank %d has loaded %d and %v", says, c.Rank(), step, list)
			}
			return err
		})
		wantError(t, err, checkpoint.ErrShape, file, says)
	}
}

func TestNilCommIsExplained(t *testing.T) {
	wantError(t, checkpoint.Save(nil, "state.npz"), mpi.ErrUsage, "checkpoint.Save at layout_test.go:", "the communicator is nil")
}
