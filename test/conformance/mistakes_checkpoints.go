package conformance

import (
	"strings"

	"github.com/tutti-mpi/tutti/checkpoint"
	"github.com/tutti-mpi/tutti/mpi"
)

// A mistake is found before the file is touched, so these need no folder.
const (
	npzFile = "nowhere/state.npz"
	npyFile = "nowhere/u.npy"
)

func saving(file string, arrays ...checkpoint.Array) func(*mpi.Comm) error {
	return func(c *mpi.Comm) error { return checkpoint.Save(c, file, arrays...) }
}

func loading(file string, arrays ...checkpoint.Array) func(*mpi.Comm) error {
	return func(c *mpi.Comm) error { return checkpoint.Load(c, file, arrays...) }
}

func arrayIn(box mpi.Box) checkpoint.Array { return checkpoint.Grid("u", new(ints(box.Len())), box) }

func valueNamed(name string) checkpoint.Array { return checkpoint.Value(name, new(int)) }

func badArrays() (all []Mistake) {
	wrong := func(name string, want error, file string, arrays []checkpoint.Array, says ...string) {
		all = append(all,
			refusedCall("Save", name, 2, want, saving(file, arrays...), says...),
			refusedCall("Load", name, 2, want, loading(file, arrays...), says...))
	}
	of := func(arrays ...checkpoint.Array) []checkpoint.Array { return arrays }
	wrong("of-an-empty-name", mpi.ErrArgument, npzFile, of(valueNamed("a"), valueNamed("")), "arrays[1]", "empty")
	wrong("of-one-name-twice", mpi.ErrArgument, npzFile, of(valueNamed("a"), valueNamed("b"), valueNamed("a")), "arrays[0] and arrays[2]", `"a"`)
	wrong("of-a-name-with-NUL", mpi.ErrArgument, npzFile, of(valueNamed("a\x00b")), "NUL")
	wrong("of-a-name-in-Latin-1", mpi.ErrArgument, npzFile, of(valueNamed("caf\xe9")), "UTF-8")
	wrong("of-too-long-a-name", mpi.ErrArgument, npzFile, of(valueNamed(strings.Repeat("n", 65532))), "65531")
	wrong("of-two-arrays-in-an-npy", mpi.ErrArgument, npyFile, of(valueNamed("a"), valueNamed("b")), npyFile, "2")
	wrong("of-no-array-in-an-npy", mpi.ErrArgument, npyFile, nil, npyFile, "0")
	wrong("of-the-zero-Array", mpi.ErrArgument, npzFile, make([]checkpoint.Array, 1), "arrays[0]")
	wrong("of-a-nil-pointer", mpi.ErrArgument, npzFile, of(checkpoint.List[int, []int]("l", nil)), `List "l"`, "nil")
	wrong("of-a-string", mpi.ErrType, npzFile, of(checkpoint.Value("title", new(string))), `Value "title"`, "string")
	wrong("of-a-Grid-beyond-its-array", mpi.ErrArgument, npyFile, of(arrayIn(interval(4, 1, 4))), "the Grid", "{4}")
	wrong("of-a-Grid-without-its-ghosts", mpi.ErrCount, npzFile, of(checkpoint.Grid("u", new(ints(4)), interval(4, 0, 4, 1))), `Grid "u"`, "4", "6")
	return append(all,
		refusedCall("Save", "of-a-Grid-of-65-axes", 1, mpi.ErrArgument, saving(npzFile, arrayIn(mpi.Box{Shape: repeat(1, 65), Start: ints(65), Size: repeat(1, 65)})), "64"),
		refusedCall("Save", "of-zero-Boxes-alone", 1, mpi.ErrArgument, saving(npzFile, arrayIn(mpi.Box{})), "zero Box"))
}

// checkpointMistakes are those that take several ranks.
func checkpointMistakes() []Mistake {
	step, top := valueNamed("step"), tile(0, 0, 2, 6)
	boxes := func(call func(string, ...checkpoint.Array) func(*mpi.Comm) error, boxes ...mpi.Box) func(*mpi.Comm) error {
		return func(c *mpi.Comm) error { return call(npzFile, step, arrayIn(boxes[c.Rank()]))(c) }
	}
	against := func(name string, want error, wrong func(*mpi.Comm) error, says ...string) Mistake {
		return mistake("Save-"+name, 3, want, except(2, wrong, saving(npzFile, step)), append(says, "checkpoint.Save", "rank 2")...)
	}
	type point struct{ X, Y float32 }
	type size struct{ W, H float32 }
	return []Mistake{
		mistake("Save-of-boxes-that-overlap", 3, mpi.ErrArgument, boxes(saving, top, tile(2, 0, 2, 4), tile(2, 3, 2, 3)), `Grid "u"`, "ranks 1 and 2", "{2, 3}"),
		mistake("Save-of-boxes-that-leave-a-gap", 3, mpi.ErrArgument, boxes(saving, top, tile(2, 0, 2, 2), tile(2, 3, 2, 3)), `Grid "u"`, "{2, 2}"),
		mistake("Save-of-two-Shapes", 3, mpi.ErrMismatch, boxes(saving, mpi.Box{}, interval(6, 0, 3), interval(7, 3, 4)), "rank 1", "{6}", "rank 2", "{7}"),
		mistake("Load-of-two-Shapes", 2, mpi.ErrMismatch, boxes(loading, top, interval(24, 12, 12)), "checkpoint.Load", "{4, 6}", "{24}"),
		against("of-another-file", mpi.ErrMismatch, saving("nowhere/state-2.npz", step), npzFile, "state-2.npz"),
		against("of-another-name", mpi.ErrMismatch, saving(npzFile, valueNamed("time")), `"step"`, `"time"`),
		against("of-another-form", mpi.ErrMismatch, saving(npzFile, checkpoint.Vector("step", new(ints(1)))), "Value", "Vector"),
		against("of-one-more-array", mpi.ErrMismatch, saving(npzFile, step, valueNamed("time")), "1 array", "2"),
		against("against-a-Load", mpi.ErrMismatch, loading(npzFile, step), "checkpoint.Load"),
		mistake("Save-of-another-type", 2, mpi.ErrType,
			except(1, saving(npzFile, checkpoint.Value("t", new([2]float32))), saving(npzFile, checkpoint.Value("t", new(float64)))), "float64", "[2]float32"),
		mistake("Save-of-other-fields", 2, mpi.ErrType,
			except(1, saving(npzFile, checkpoint.Value("p", new(size))), saving(npzFile, checkpoint.Value("p", new(point)))), "'X'", "'W'"),
		mistake("Shapes-of-another-file", 2, mpi.ErrMismatch, func(c *mpi.Comm) error {
			return second(checkpoint.Shapes(c, []string{npzFile, npyFile}[c.Rank()]))
		}, "checkpoint.Shapes", npzFile, npyFile),
		deadlock("only-rank-0-calls-Save", 3, except(0, saving(npzFile, step), idle), "checkpoint.Save", "returned without"),
		{Name: "Save-of-a-Value-that-differs", Ranks: 3, Strict: true, Want: mpi.ErrMismatch, Says: []string{`Value "step"`, "40", "rank 2", "41"},
			Body: func(c *mpi.Comm) error {
				return checkpoint.Save(c, npzFile, checkpoint.Value("step", new(40+c.Rank()/2)))
			}},
	}
}
