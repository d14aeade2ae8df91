package layout

import (
	"math/rand/v2"
	"runtime"
	"testing"
)

func TestIndexedFindsTheFirstBadIndex(t *testing.T) {
	indexes := []int{2, 0, 3, -1}
	_, narrow := Indexed(make([]int, 3, 4), indexes)
	_, empty := Indexed(make([]struct{}, 3), indexes)
	if narrow != 2 || empty != 2 {
		t.Errorf("got positions %d and %d, want 2", narrow, empty)
	}
}

// Few indexes into a long slice are sorted, and many are marked in a bitmap.
func TestOneRepeatAmongManyIsFound(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	memory := make([]byte, 1<<20)
	order := rng.Perm(len(memory))
	for _, n := range []int{2, leastRadixSort - 1, leastRadixSort, 3000, 20_000} {
		for _, repeats := range []bool{false, true} {
			indexes := append([]int(nil), order[:n]...)
			if repeats {
				indexes[n-1] = indexes[rng.IntN(n-1)]
			}
			indexed, _ := Indexed(memory, indexes)
			listed := indexedPieces(memory, indexes)
			if indexed.Repeats() != repeats || listed.Repeats() != repeats {
				t.Errorf("%d indexes repeat: %t, and as pieces %t; want %t", n, indexed.Repeats(), listed.Repeats(), repeats)
			}
		}
	}
}

func TestViewsTakeFewBytesForEachElement(t *testing.T) {
	const n = 1 << 18
	memory, indexes, rows := make([]float64, n), make([]int, n), make([][]float64, n)
	for i := range n {
		indexes[i], rows[i] = i, memory[i:i+1]
	}
	var view Buffer
	for each, build := range map[uint64]func(){
		4:  func() { view, _ = Indexed(memory, indexes) },
		16: func() { view = Rows(rows) },
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		build()
		runtime.ReadMemStats(&after)
		if got := (after.TotalAlloc - before.TotalAlloc) / n; got > each || view.Len() != 8*n {
			t.Errorf("%d bytes for each element, want %d", got, each)
		}
		if got := testing.AllocsPerRun(5, build); got > 2 {
			t.Errorf("%v allocations, want 2", got)
		}
	}
}
