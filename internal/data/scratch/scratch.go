// Package scratch lends out temporary memory, so that calls allocate nothing
// once warm and idle ranks hold none.
package scratch

import (
	"math/bits"
	"sync"
	"unsafe"
)

// A Block is borrowed memory of unspecified content, aligned for any element.
type Block struct{ Bytes []byte }

const smallest = 64

// pools[c] holds blocks whose capacity is 1<<c.
var pools [bits.UintSize]sync.Pool

func class(size int) int { return bits.Len(uint(max(size, smallest) - 1)) }

// Get borrows size bytes.
func Get(size int) *Block {
	c := class(size)
	b, ok := pools[c].Get().(*Block)
	if !ok {
		b = &Block{Bytes: make([]byte, 1<<c)}
	}
	b.Bytes = b.Bytes[:size]
	return b
}

// Release gives b back. On nil it does nothing.
func (b *Block) Release() {
	if b != nil {
		pools[class(cap(b.Bytes))].Put(b)
	}
}

// Of borrows n values of a type without pointers.
func Of[T any](n int) ([]T, *Block) {
	b := Get(n * int(unsafe.Sizeof(*new(T))))
	return unsafe.Slice((*T)(unsafe.Pointer(unsafe.SliceData(b.Bytes))), n), b
}
