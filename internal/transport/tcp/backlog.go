package tcp

import "github.com/tutti-mpi/tutti/internal/data/scratch"

// A backlog is bytes that wait for a socket to take them. An empty one holds
// no memory.
type backlog struct {
	block   *scratch.Block
	waiting []byte // in block
}

func (b *backlog) len() int { return len(b.waiting) }

// reserve makes room for n more bytes.
func (b *backlog) reserve(n int) {
	if had := len(b.waiting); had+n > cap(b.waiting) {
		// Doubling keeps the copying linear.
		block := scratch.Get(2*had + n)
		copy(block.Bytes, b.waiting)
		b.block.Release()
		b.block, b.waiting = block, block.Bytes[:had]
	}
}

// extend adds n bytes, for the caller to fill.
func (b *backlog) extend(n int) []byte {
	b.reserve(n)
	had := len(b.waiting)
	b.waiting = b.waiting[:had+n]
	return b.waiting[had:]
}

// Write adds bytes, and never fails.
func (b *backlog) Write(bytes []byte) (int, error) { return copy(b.extend(len(bytes)), bytes), nil }

// discard removes the first n bytes.
func (b *backlog) discard(n int) {
	if b.waiting = b.waiting[n:]; len(b.waiting) == 0 {
		b.block.Release()
		*b = backlog{}
	}
}
