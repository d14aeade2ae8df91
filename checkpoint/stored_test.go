package checkpoint_test

import (
	"bytes"
	"encoding/binary"
	"reflect"
	"testing"

	"github.com/tutti-mpi/tutti/checkpoint"
	"github.com/tutti-mpi/tutti/mpi"
)

// firstFormat was saved by the first release that had checkpoints. Users keep such files, so it must never be rewritten.
const firstFormat = "testdata/first.npz"

type state struct {
	step  int64
	u     []float64
	cells [][2]cell
	none  []complex64
}

func (s *state) arrays() []checkpoint.Array {
	box := mpi.Box{Shape: []int{2, 3}, Start: []int{0, 0}, Size: []int{2, 3}}
	return []checkpoint.Array{
		checkpoint.Value("step", &s.step), checkpoint.Grid("u", &s.u, box), checkpoint.List("cells", &s.cells), checkpoint.Vector("none", &s.none),
	}
}

var firstState = state{step: 1200, u: []float64{0, 0.5, 1, -1.5, 2, 1e300}, cells: generate(3, pairAt)}

func TestTheFirstFormatStaysReadable(t *testing.T) {
	s := state{u: make([]float64, 6)}
	if must(t, load(t, firstFormat, s.arrays()...)); !reflect.DeepEqual(s, firstState) {
		t.Errorf("loaded %+v, want %+v", s, firstState)
	}
}

func TestSaveWritesTheFirstFormat(t *testing.T) {
	if binary.NativeEndian.Uint16([]byte{1, 0}) != 1 {
		t.Skip("the file is little-endian")
	}
	file := newFile(t, "state.npz")
	if must(t, save(t, file, firstState.arrays()...)); !bytes.Equal(read(t, file), read(t, firstFormat)) {
		t.Errorf("the format has changed, which docs/checkpoints.md must say. Save wrote\n%q", read(t, file))
	}
}
