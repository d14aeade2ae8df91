package layout

import (
	"fmt"
	"math/rand/v2"
	"testing"
)

func benchmarkCopy(dst, src Buffer) func(*testing.B) {
	return func(b *testing.B) {
		for b.Loop() {
			Copy(dst, src)
		}
	}
}

// Each "loop" is what a program would write by hand in place of the view.
func BenchmarkCopy(b *testing.B) {
	memory, packed := make([]float64, 1<<16), make([]float64, 1<<16)
	b.Run("8 bytes", benchmarkCopy(Slice(packed[:1]), Slice(memory[:1])))
	for _, shape := range [][3]int{{2, 1, 16}, {128, 1, 16}, {8, 16, 32}, {128, 16, 32}} {
		count, length, stride := shape[0], shape[1], shape[2]
		b.Run(fmt.Sprintf("%dx%d", count, length), func(b *testing.B) {
			flat, view := Slice(packed[:count*length]), Lattice(Slice(memory), 8*length, Axis{count, 8 * stride})
			array := Run(8*length).Repeat(count, 8*stride).Array(8 * ((count-1)*stride + length))
			b.Run("pack", benchmarkCopy(flat, view))
			b.Run("unpack", benchmarkCopy(view, flat))
			b.Run("datatype", benchmarkCopy(flat, array.In(Recast[byte](memory), flat.Len())))
			b.Run("loop", func(b *testing.B) {
				for b.Loop() {
					packByHand(packed, memory, count, length, stride)
				}
			})
		})
	}
}

//go:noinline
func packByHand(packed, memory []float64, count, length, stride int) {
	if length == 1 {
		for i := range packed[:count] {
			packed[i] = memory[i*stride]
		}
		return
	}
	for i := range count {
		copy(packed[i*length:][:length], memory[i*stride:])
	}
}

//go:noinline
func gatherByHand(packed, memory []float64, indexes []int) {
	for n, i := range indexes {
		packed[n] = memory[i]
	}
}

func BenchmarkGather(b *testing.B) {
	const n = 10_000
	memory, packed, rows := make([]float64, 4*n), make([]float64, n), make([][]float64, n)
	indexes := rand.New(rand.NewPCG(1, 2)).Perm(len(memory))[:n]
	var list Shape
	for at, i := range indexes {
		rows[at] = memory[i : i+1]
		list.Append(Slice(rows[at]))
	}
	b.Run("rows", benchmarkCopy(Slice(packed), list.Buffer()))
	indexed, _ := Indexed(memory, indexes)
	b.Run("indexed", benchmarkCopy(Slice(packed), indexed))
	b.Run("loop", func(b *testing.B) {
		for b.Loop() {
			gatherByHand(packed, memory, indexes)
		}
	})
}
