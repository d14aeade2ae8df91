package binding

import (
	"github.com/tutti-mpi/tutti/capi/internal/process"
	"github.com/tutti-mpi/tutti/internal/data/layout"
)

// A landing gives a receive its memory only when a message has matched it. That is for a
// buffer that is sound only in part, which does no harm if the message is short, and for
// one that a Go rank's message must be converted into.
type landing struct {
	transfer
	comm      *communicator
	origin    origin
	refused   *misfit
	passed    *misfit // which is worth a warning
	mistake   *mistake
	truncated bool // a converted message was too long
}

// allocate implements engine.Allocator.
func (l *landing) allocate(source, size int) (dst layout.Buffer, filled func()) {
	if !l.comm.Crosses(source) || !l.differsInGo() {
		l.mistake = l.writtenTwice(l.role, size)
		if dst, l.refused = l.reached(size); l.refused != nil || l.mistake != nil {
			dst = layout.Slice(make([]byte, size))
		}
		return dst, nil
	}
	image := make([]byte, size)
	return layout.Slice(image), func() { l.mistake = l.convert(image) }
}

// reached is the memory of the elements that so many bytes reach into, if that is sound.
func (l *landing) reached(size int) (layout.Buffer, *misfit) {
	b := l.buffer
	if b.size() > 0 {
		b.count = min(b.count, (size+b.t.Size-1)/b.t.Size)
	}
	if l.misfit == nil {
		return b.memory(), nil
	}
	m := l.misfit.inspect(b)
	if m != nil && size < b.size() && m.object.Storage != process.Unknown {
		m = l.misfit.inspectPrefix(b, size)
	}
	switch {
	case m == nil:
	case m.passes():
		l.passed = m
	case m.isCertain():
		return b.memory(), m
	}
	return b.memory(), nil
}

// inspectPrefix is inspect for a message that ends within b's last element.
func (in *inspection) inspectPrefix(b buffer, size int) *misfit {
	m := in.inspect(b.part(0, b.count-1))
	last := block{(b.count - 1) * b.t.Extent(), 1, b.t}
	size -= (b.count - 1) * b.t.Size
	last.runs(func(run block) bool {
		whole := buffer{address: b.address.plus(run.offset), count: min(run.length, size/run.t.Size), t: run.t}
		m, size = graver(m, in.inspect(whole)), size-whole.size()
		if whole.count < run.length { // a message of another type may end within a scalar
			m, size = graver(m, in.inspect(bytesAt(whole.address.plus(whole.size()), size))), 0
		}
		return size > 0 && (m == nil || !m.overrun)
	})
	return m
}

// outlive is for a receive that goes on after its call, and so after its caller's frame may have gone.
func (t *transfer) outlive() {
	if t.misfit != nil {
		t.misfit.caller.SP = 0
	}
}

// convert stores as much of a Go rank's message as fits.
func (l *landing) convert(image []byte) *mistake {
	im := l.core.Image()
	size, _ := im.Packed(len(image)) // it is whole, as the types match
	dst, m := l.reached(size)
	if l.refused = m; m != nil {
		return nil
	}
	if m := l.writtenTwice(l.role, size); m != nil {
		return m
	}
	if l.truncated = size > l.size(); !l.truncated {
		return importImage(im, dst.Part(0, size), image)
	}
	importImage(im, dst, image[:l.sizeInGo()])
	return wrong(MPI_ERR_TRUNCATE, "the message has %d bytes, and %s has room for %v, which are %d", size, l.role.buf, l.buffer, l.size()).
		advise("Give a longer buffer. MPI_Probe and MPI_Get_count tell a message's length beforehand.")
}

func (l *landing) outcome() *mistake {
	if l.refused != nil {
		return l.refused.refusal(nil)
	}
	if l.passed != nil {
		l.origin.warn(l.passed)
	}
	return l.mistake
}
