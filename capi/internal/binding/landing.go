package binding

import (
	"cmp"

	"github.com/tutti-mpi/tutti/internal/data/layout"
)

// A landing gives a receive its memory only when a message has matched it. That is for a
// buffer that is sound only in part, which does no harm if the message is short, and for
// one that a Go rank's message must be converted into.
type landing struct {
	transfer
	comm      *communicator
	mistake   *mistake
	truncated bool // a converted message was too long
}

// allocate implements engine.Allocator.
func (l *landing) allocate(source, size int) (dst layout.Buffer, filled func()) {
	if !l.comm.Crosses(source) || !l.differsInGo() {
		if dst, l.mistake = l.reached(size); l.mistake != nil {
			dst = layout.Slice(make([]byte, size))
		}
		return dst, nil
	}
	image := make([]byte, size)
	return layout.Slice(image), func() { l.mistake = l.convert(image) }
}

// reached is the memory of the elements that so many bytes reach into, if that is sound.
func (l *landing) reached(size int) (layout.Buffer, *mistake) {
	b := l.buffer
	if b.size() > 0 {
		b.count = min(b.count, (size+b.t.Size-1)/b.t.Size)
	}
	return b.memory(), cmp.Or(b.flaw(l.role), b.writtenTwice(l.role, size))
}

// convert stores as much of a Go rank's message as fits.
func (l *landing) convert(image []byte) *mistake {
	im := l.core.Image()
	size, _ := im.Packed(len(image)) // it is whole, as the types match
	dst, m := l.reached(size)
	if m != nil {
		return m
	}
	if l.truncated = size > l.size(); !l.truncated {
		return importImage(im, dst.Part(0, size), image)
	}
	importImage(im, dst, image[:l.sizeInGo()])
	return wrong(MPI_ERR_TRUNCATE, "the message has %d bytes, and %s has room for %v, which are %d", size, l.role.buf, l.buffer, l.size()).
		advise("Give a longer buffer. MPI_Probe and MPI_Get_count tell a message's length beforehand.")
}

func (l *landing) outcome() *mistake { return l.mistake }
