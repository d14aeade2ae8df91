package tcp

import "github.com/tutti-mpi/tutti/internal/scratch"

// A backlog is bytes that wait for a socket to take them. An empty one holds
// no memory.
type backlog struct {
	block   *scratch.Block
	waiting []byte // in block
}

func (b *backlog) len() int { return len(b.waiting) }

// extend adds n bytes, for the caller to fill.
func (b *backlog) extend(n int) []byte {
	had := len(b.waiting)
	if had+n > cap(b.waiting) {
		// The room to spare keeps the copying linear.
		block := scratch.Get(2*had + n)
		copy(block.Bytes, b.waiting)
		b.block.Release()
		b.block, b.waiting = block, block.Bytes
	}
	b.waiting = b.waiting[:had+n]
	return b.waiting[had:]
}

// discard removes the first n bytes.
func (b *backlog) discard(n int) {
	if b.waiting = b.waiting[n:]; len(b.waiting) == 0 {
		b.block.Release()
		*b = backlog{}
	}
}
