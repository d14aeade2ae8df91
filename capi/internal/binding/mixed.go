package binding

import (
	"cmp"
	"slices"

	"github.com/tutti-mpi/tutti/internal/core/comm"
	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/data/datatype"
	"github.com/tutti-mpi/tutti/internal/data/kernel"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/data/scratch"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/fault"
)

// This file converts data for the Go ranks of a job, which send and receive their
// memory as it is. See datatype.Image.

func (b buffer) differsInGo() bool { return b.t != nil && b.core.Image().Differs }

// sizeInGo is the length of b's image.
func (b buffer) sizeInGo() int {
	if b.t == nil {
		return 0
	}
	return b.count * b.core.Image().Size
}

// export fills image from b.
func (b buffer) export(image []byte) {
	if b.differsInGo() {
		b.core.Image().Export(image, b.memory())
	} else if b.t != nil {
		layout.Copy(layout.Slice(image), b.memory())
	}
}

func importImage(im *datatype.Image, dst layout.Buffer, image []byte) *mistake {
	if !im.Differs {
		layout.Copy(dst, layout.Slice(image))
	} else if index, fits := im.Import(dst, image); !fits {
		return wrong(MPI_ERR_TRUNCATE, "a Go rank gave a Loc whose Index is %d, which an int cannot hold", index).
			advise("Keep indexes within 32 bits, or use a struct with a wider one.")
	}
	return nil
}

// toGo is what to send to a Go rank for b's memory, or a copy of that. It notes the type in rec.
func (b buffer) toGo(rec *call.Record, memory layout.Buffer) layout.Buffer {
	rec.Type = b.core.Image().Counted
	if rec.Count = rec.Type.Count(b.sizeInGo()); !b.differsInGo() {
		return memory
	}
	image := make([]byte, b.sizeInGo())
	b.core.Image().Export(image, memory)
	return layout.Slice(image)
}

// buffers are the parts of s, or else its one buffer.
func (s *side) buffers() []buffer {
	if s.parts != nil {
		return s.parts
	}
	return []buffer{s.buffer}
}

func (p *plan) differsInGo() bool {
	return slices.ContainsFunc(p.src.buffers(), buffer.differsInGo) || slices.ContainsFunc(p.dst.buffers(), buffer.differsInGo)
}

// exported is a side of bytes that holds the images of s, in the memory that it returns.
func (s *side) exported() (side, *scratch.Block) {
	buffers, total := slices.Clone(s.buffers()), 0
	for _, b := range buffers {
		total += b.sizeInGo()
	}
	block := scratch.Get(total)
	room := block.Bytes
	for i, b := range buffers {
		if size := b.sizeInGo(); b.t != nil {
			b.export(room[:size])
			buffers[i], room = bytesAt(addressOf(room), size), room[size:]
		}
	}
	if s.parts != nil {
		return side{ragged: ragged{buffers, s.Blocks}}, block
	}
	return side{buffer: buffers[0]}, block
}

// imported undoes exported.
func (s *side) imported(images []byte) (m *mistake) {
	for _, b := range s.buffers() {
		if size := b.sizeInGo(); size > 0 {
			m, images = cmp.Or(m, importImage(b.core.Image(), b.memory(), images[:size])), images[size:]
		}
	}
	return m
}

// startOnImages is start among Go ranks, on converted copies of its buffers.
func (p *plan) startOnImages(c *comm.Comm, r *engine.Request, rec *call.Record) (finish func() *mistake, err error) {
	for _, b := range slices.Concat(p.src.buffers(), p.dst.buffers()) {
		if b.sizeInGo() > 0 && !b.core.Image().Element.Signature.Matches(p.element.Across().Signature) {
			rec.Type = p.element
			return nil, c.Refuse(rec, fault.Found(fault.ErrType, "sendtype and recvtype stand for different Go types, and the communicator has Go ranks").
				Advise("Give the same pair, or structs with the same members, for both."))
		}
	}
	images := *p
	var unfit *mistake
	var to, from *scratch.Block
	images.dst, to = p.dst.exported()
	images.src, from = p.src.exported()
	if p.kernel != nil {
		im := p.src.core.Image()
		images.kernel, images.inPlace, images.counts = p.kernelOnImages(im, &unfit), false, slices.Clone(p.counts)
		for rank, size := range p.counts {
			images.counts[rank] = size / p.src.t.Size * im.Size
		}
	}
	finishImages, err := images.startAsIs(c, r, rec)
	if err != nil {
		return nil, err
	}
	dst, written, made := p.dst, p.kind != call.Bcast || !p.isRoot, *rec
	return func() *mistake {
		if finishImages != nil {
			finishImages()
		}
		if written {
			unfit = cmp.Or(unfit, dst.imported(to.Bytes))
		}
		to.Release()
		if from.Release(); unfit != nil {
			check(c.Refuse(&made, unfit.Problem)) // other ranks may have a wrong result, so the job ends
		}
		return nil
	}, nil
}

// kernelOnImages notes in unfit an operand that C cannot hold.
func (p *plan) kernelOnImages(im *datatype.Image, unfit **mistake) *kernel.Kernel {
	k, t := p.kernel, p.src.t
	if (k.Op == kernel.MinLoc || k.Op == kernel.MaxLoc) && datatype.InGo(t.Pair) {
		return kernel.For(k.Op, t.Pair)
	}
	return kernel.Of(k.Op, im.Size, func(dst, a, b []byte) {
		size := len(dst) / im.Size * t.Size
		spare := scratch.Get(2 * size)
		defer spare.Release()
		left, right := spare.Bytes[:size], spare.Bytes[size:]
		if *unfit = cmp.Or(*unfit, importImage(im, layout.Slice(left), a), importImage(im, layout.Slice(right), b)); *unfit == nil {
			k.Combine(right, left, right)
			im.Export(dst, layout.Slice(right))
		}
	})
}
