package kernel

import (
	"fmt"
	"sync"
	"testing"
)

// newRuns is memory that has been written, so that its pages are its own.
func newRuns(stride, count int) Runs {
	memory := make([]byte, stride*count)
	clear(memory)
	return Runs{oneRun(memory).Base, stride}
}

func eachSum(b *testing.B, benchmark func(b *testing.B, k *Kernel)) {
	for _, s := range allSets() {
		b.Run(s.name, func(b *testing.B) { benchmark(b, s.kernels()[Sum][Float64]) })
	}
}

func BenchmarkCombine(b *testing.B) {
	eachSum(b, func(b *testing.B, k *Kernel) {
		for _, size := range []int{8, 24, 32, 64, 128, 1 << 10, 8 << 10, 1 << 20} {
			x, y := make([]byte, size), make([]byte, size)
			b.Run(fmt.Sprint(size), func(b *testing.B) {
				for b.Loop() {
					k.Combine(x, x, y)
				}
			})
		}
	})
}

// The runs are a field of 24 bytes in structs of 64, or the same packed.
func BenchmarkField(b *testing.B) {
	const length, count = 24, 256
	field, packed := newRuns(64, count), newRuns(length, count)
	for name, r := range map[string][2]Runs{"pack": {packed, field}, "unpack": {field, packed}} {
		b.Run(name, func(b *testing.B) {
			b.Run("copy", func(b *testing.B) {
				for b.Loop() {
					CopyRuns(r[0], r[1], length, count)
				}
			})
			eachSum(b, func(b *testing.B, k *Kernel) {
				for b.Loop() {
					k.CombineRuns(r[0], r[0], r[1], length, count)
				}
			})
		})
	}
}

// Each of two ranks sums its half of both ranks' data into both, in place: in
// one pass, or by copying each tile while it is in the cache.
func BenchmarkTwoRanks(b *testing.B) {
	k := For(Sum, Float64)
	for _, length := range []int{64, 24} {
		ways := map[string]func(x, y Runs, count int){
			"twice": func(x, y Runs, count int) { k.CombineRunsTwice(x, y, x, y, length, count) },
			"tiles": func(x, y Runs, count int) {
				for r, tile := 0, 16<<10/length; r < count; r += tile {
					x, y, n := x.from(r, 0), y.from(r, 0), min(tile, count-r)
					k.CombineRuns(x, x, y, length, n)
					CopyRuns(y, x, length, n)
				}
			},
		}
		for count := 1 << 10; count <= 1<<18; count *= 4 {
			x, y := newRuns(64, count), newRuns(64, count)
			for _, way := range []string{"twice", "tiles"} {
				b.Run(fmt.Sprintf("%dx%d/%s", count, length, way), func(b *testing.B) {
					var ranks sync.WaitGroup
					for _, half := range []int{0, count / 2} {
						ranks.Go(func() {
							for range b.N {
								ways[way](x.from(half, 0), y.from(half, 0), count/2)
							}
						})
					}
					ranks.Wait()
				})
			}
		}
	}
}
