package layout

import (
	"math/rand/v2"
	"slices"
	"testing"
	"unsafe"
)

// A model is a Buffer, and the index in memory of each of its elements.
type model struct {
	Buffer
	memory  []uint32
	indexes []int
}

const (
	elementBytes = 4
	memoryLen    = 2000
)

func eachSeed(t *testing.T, test func(t *testing.T, rng *rand.Rand)) {
	for seed := range uint64(1000) {
		if test(t, rand.New(rand.NewPCG(seed, 0))); t.Failed() {
			t.Fatalf("with seed %d", seed)
		}
	}
}

func randomMemory(rng *rand.Rand) []uint32 {
	memory := make([]uint32, memoryLen)
	for i := range memory {
		memory[i] = rng.Uint32()
	}
	return memory
}

func span(lo, n int) (indexes []int) {
	for i := range n {
		indexes = append(indexes, lo+i)
	}
	return indexes
}

func (m model) part(lo, hi int) model {
	return model{m.Part(lo*elementBytes, hi*elementBytes), m.memory, m.indexes[lo:hi]}
}

func (m model) randomPart(rng *rand.Rand, n int) model {
	lo := rng.IntN(len(m.indexes) - n + 1)
	return m.part(lo, lo+n)
}

func (m model) repeats() bool {
	return len(slices.Compact(slices.Sorted(slices.Values(m.indexes)))) < len(m.indexes)
}

func (m model) meets(other model) bool {
	return slices.ContainsFunc(m.indexes, func(i int) bool { return slices.Contains(other.indexes, i) })
}

// checkRuns compares the addresses that the Buffer yields with the model's.
func (m model) checkRuns(t *testing.T) {
	t.Helper()
	var got []int
	for run := range m.Runs() {
		offset := extentOf(run).Lo - uintptr(unsafe.Pointer(&m.memory[0]))
		got = append(got, span(int(offset)/elementBytes, len(run)/elementBytes)...)
	}
	if !slices.Equal(got, m.indexes) || m.Len() != len(got)*elementBytes {
		t.Errorf("%d bytes at %v, want %v", m.Len(), got, m.indexes)
	}
}

func flatModel(rng *rand.Rand, memory []uint32) model {
	lo, n := rng.IntN(100), rng.IntN(200)
	return model{Slice(memory[lo : lo+n]), memory, span(lo, n)}
}

// latticeModel has up to three axes. A lone one may have any stride.
func latticeModel(rng *rand.Rand, memory []uint32) model {
	lo, run := rng.IntN(100), 1+rng.IntN(12)
	indexes := span(lo, run)
	axes := make([]Axis, rng.IntN(4))
	extent := run
	for i := range axes {
		count, stride := rng.IntN(5), extent+rng.IntN(3)
		if len(axes) == 1 {
			count, stride = rng.IntN(30), rng.IntN(3*run)
		}
		var repeated []int
		for step := range count {
			for _, index := range indexes {
				repeated = append(repeated, index+step*stride)
			}
		}
		axes[i], indexes, extent = Axis{count, stride * elementBytes}, repeated, count*stride
	}
	within := Slice(memory).Part(lo*elementBytes, len(memory)*elementBytes)
	return model{Lattice(within, run*elementBytes, axes...), memory, indexes}
}

func fieldModel(rng *rand.Rand, memory []uint32) model {
	structs, offset := Recast[[8]uint32](memory)[:1+rng.IntN(60)], rng.IntN(6)
	m := model{memory: memory}
	m.Buffer, _ = Field(structs, (*[3]uint32)(structs[0][offset:]))
	for i := range structs {
		m.indexes = append(m.indexes, span(8*i+offset, 3)...)
	}
	return m
}

// piecesModel has pieces in any order, some empty, which may overlap.
func piecesModel(rng *rand.Rand, memory []uint32) model {
	m, shape := model{memory: memory}, new(Shape)
	for range rng.IntN(9) {
		lo, n := rng.IntN(600), rng.IntN(25)
		shape.Append(Slice(memory).Part(lo*elementBytes, (lo+n)*elementBytes))
		m.indexes = append(m.indexes, span(lo, n)...)
	}
	m.Buffer = shape.Buffer()
	return m
}

// rowsModel has many rows: mostly of one length, or long enough to need no packing.
func rowsModel(rng *rand.Rand, memory []uint32) model {
	m, usual := model{memory: memory}, []int{1, 2, 4, 70}[rng.IntN(4)]
	var rows [][]uint32
	slots := rng.Perm(len(memory)/(usual+1) - 1)
	for _, slot := range slots[:rng.IntN(min(len(slots), 150))] {
		lo, n := slot*(usual+1), usual
		if rng.IntN(10) == 0 {
			n = rng.IntN(usual + 3) // the longest reaches into the next slot
		}
		rows, m.indexes = append(rows, memory[lo:lo+n]), append(m.indexes, span(lo, n)...)
	}
	m.Buffer = Rows(rows)
	return m
}

// indexedModel chooses elements of type E, and one of them twice in some cases.
func indexedModel[E any](rng *rand.Rand, memory []uint32) model {
	m, elements := model{memory: memory}, Recast[E](memory)
	chosen := rng.Perm(len(elements))[:rng.IntN(min(len(elements), []int{8, 150}[rng.IntN(2)]))]
	if len(chosen) > 0 && rng.IntN(3) == 0 {
		chosen[rng.IntN(len(chosen))] = chosen[rng.IntN(len(chosen))]
	}
	each := Of[E]().Size / elementBytes
	for _, i := range chosen {
		m.indexes = append(m.indexes, span(i*each, each)...)
	}
	if rng.IntN(5) > 0 {
		m.Buffer, _ = Indexed(elements, chosen)
	} else {
		m.Buffer = indexedPieces(elements, chosen)
	}
	return m
}

func anyIndexedModel(rng *rand.Rand, memory []uint32) model {
	kinds := []func(*rand.Rand, []uint32) model{
		indexedModel[uint32], indexedModel[[2]uint32], indexedModel[[3]uint32], indexedModel[[4]uint32],
		indexedModel[[5]uint32], indexedModel[[6]uint32], indexedModel[[8]uint32], indexedModel[[70]uint32],
	}
	return kinds[rng.IntN(len(kinds))](rng, memory)
}

func randomModel(rng *rand.Rand, memory []uint32) model {
	kinds := []func(*rand.Rand, []uint32) model{flatModel, latticeModel, latticeModel, fieldModel, piecesModel, rowsModel, anyIndexedModel}
	return kinds[rng.IntN(len(kinds))](rng, memory)
}

func writableModel(rng *rand.Rand, memory []uint32) model {
	for {
		if m := randomModel(rng, memory); !m.repeats() {
			return m
		}
	}
}

// equallyLong returns models in separate memories; the first can be written.
func equallyLong(rng *rand.Rand, count int) []model {
	models := []model{writableModel(rng, randomMemory(rng))}
	n := len(models[0].indexes)
	for range count - 1 {
		m := randomModel(rng, randomMemory(rng))
		models, n = append(models, m), min(n, len(m.indexes))
	}
	for i, m := range models {
		models[i] = m.randomPart(rng, n)
	}
	return models
}
