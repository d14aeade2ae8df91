package checkpoint_test

import (
	"flag"
	"fmt"
	"iter"
	"runtime"
	"testing"

	"github.com/tutti-mpi/tutti/checkpoint"
	"github.com/tutti-mpi/tutti/mpi"
)

var large = flag.Bool("large", false, "with -numpy, pass 4 GiB, which takes as much disk and twice the memory")

// A block is a rank's part of an array of three axes, in which each element is its own index.
type block struct {
	box   mpi.Box
	local []int64
}

// elements yields each element's address, and its index.
func (b *block) elements() iter.Seq2[*int64, int64] {
	return func(yield func(*int64, int64) bool) {
		size, start := b.box.Size, b.box.Start
		for row := range size[0] * size[1] {
			first := flatIndex(b.box.Shape, []int{start[0] + row/size[1], start[1] + row%size[1], 0})
			for i := range size[2] {
				if !yield(&b.local[row*size[2]+i], int64(first+i)) {
					return
				}
			}
		}
	}
}

func (b *block) save(c *mpi.Comm, file string, step int) error {
	for element, index := range b.elements() {
		*element = index
	}
	return checkpoint.Save(c, file, checkpoint.Grid("u", &b.local, b.box), checkpoint.Value("step", &step))
}

func (b *block) load(c *mpi.Comm, file string, wantStep int) error {
	var step int
	clear(b.local)
	if err := checkpoint.Load(c, file, checkpoint.Grid("u", &b.local, b.box), checkpoint.Value("step", &step)); err != nil || step != wantStep {
		return fmt.Errorf("loaded step %d, with the error %w", step, err)
	}
	for element, index := range b.elements() {
		if *element != index {
			return fmt.Errorf("element %d is %d", index, *element)
		}
	}
	return nil
}

// The Grid is longer than 4 GiB, and the Value lies beyond it.
func TestBeyond4GiB(t *testing.T) {
	if needNumPy(t); !*large {
		t.Skip("needs the flag -large, which .ci/run gives")
	}
	const ranks, mostForARank = 4, 64 << 20
	shape := []int{514, 1024, 1024}
	file, memory := newFile(t, "large.npz"), make([]int64, shape[0]*shape[1]*shape[2])
	// All that a call allocates counts, as so large a heap is seldom collected.
	measure := func(dims []int, call func(*block, *mpi.Comm, string, int) error, step int) {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		onGrid(t, dims, func(c *mpi.Cart) error {
			box := c.Divide(shape)
			return call(&block{box, memory[c.Rank()*box.Len():][:box.Len()]}, c.Comm, file, step)
		})
		runtime.ReadMemStats(&after)
		each := (after.TotalAlloc - before.TotalAlloc) / ranks
		if t.Logf("each rank has allocated %d bytes", each); each > mostForARank {
			t.Errorf("that is more than %d", mostForARank)
		}
	}
	measure([]int{2, 2}, (*block).save, 7)
	measure([]int{1, 4}, (*block).load, 7)
	judge(t, "rewrite-large", file)
	measure([]int{1, 4}, (*block).load, 8)
}
