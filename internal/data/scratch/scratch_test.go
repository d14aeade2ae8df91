package scratch

import (
	"bytes"
	"math/rand/v2"
	"sync"
	"testing"
	"unsafe"
)

func TestBlocksFitAndAreAligned(t *testing.T) {
	for power := 1; power <= 1<<20; power *= 2 {
		for _, size := range []int{power - 1, power, power + 1, power} {
			b := Get(size)
			address := uintptr(unsafe.Pointer(unsafe.SliceData(b.Bytes)))
			if len(b.Bytes) != size || cap(b.Bytes) > max(2*size, smallest) || address%16 != 0 {
				t.Errorf("Get(%d) has %d of %d bytes at %#x", size, len(b.Bytes), cap(b.Bytes), address)
			}
			b.Release()
		}
	}
}

func TestBorrowedBlocksShareNothing(t *testing.T) {
	var borrowers sync.WaitGroup
	for id := range 4 {
		borrowers.Go(func() {
			rng := rand.New(rand.NewPCG(uint64(id), 0))
			var held [8]*Block
			for range 1000 {
				i := rng.IntN(len(held))
				mark := []byte{byte(id*len(held) + i)}
				if b := held[i]; b != nil && bytes.Count(b.Bytes, mark) != len(b.Bytes) {
					t.Error("a block changed while it was borrowed")
					return
				}
				held[i].Release() // nil at first
				held[i] = Get(rng.IntN(300))
				copy(held[i].Bytes, bytes.Repeat(mark, len(held[i].Bytes)))
			}
		})
	}
	borrowers.Wait()
}

func TestOf(t *testing.T) {
	for n := range 40 {
		values, b := Of[[3]float64](n)
		if len(values) != n || cap(values) != n || len(b.Bytes) != 24*n || n > 0 && unsafe.Pointer(&values[0]) != unsafe.Pointer(&b.Bytes[0]) {
			t.Errorf("%d values do not fill their block of %d bytes", len(values), len(b.Bytes))
		}
		b.Release()
	}
}

// The average rounds down, which forgives the blocks that a Pool may drop.
func TestWarmBlocksAreNotAllocated(t *testing.T) {
	if n := testing.AllocsPerRun(1000, func() { Get(5000).Release() }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}
