package collective

import (
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/data/scratch"
)

// The linear algorithms send each block straight to where it belongs, so no
// byte moves twice. A message goes even for an empty block: only so can two
// ranks find that they disagree about its length.
//
// Cost: p-1 messages and (p-1)n bytes, at the root or at every rank. Among all
// ranks that is a round for each window, or for each rank if it is in place.

// sign marks the next message with its own count, if the call has an element
// size for that.
func (t *Team) sign(block layout.Buffer, element int) {
	if element > 0 {
		t.SetCount(block.Len() / element)
	}
}

// Gatherv is Gather into parts that only the root knows.
func (t *Team) Gatherv(dst *Parts, src layout.Buffer, root, element int) {
	if t.rank != root {
		t.sign(src, element)
		t.Send(root, src)
		t.Wait()
		return
	}
	t.copyOwn(dst.of(root), src)
	for step := 1; step < t.size; step++ {
		from := t.after(root, step)
		t.sign(dst.of(from), element)
		t.Recv(from, dst.of(from))
		t.pace(step)
	}
	t.Wait()
}

// Scatterv is Scatter from parts that only the root knows.
func (t *Team) Scatterv(dst layout.Buffer, src *Parts, root, element int) {
	if t.rank != root {
		t.sign(dst, element)
		t.Recv(root, dst)
		t.Wait()
		return
	}
	for step := 1; step < t.size; step++ {
		to := t.after(root, step)
		t.sign(src.of(to), element)
		t.Send(to, src.of(to))
		t.pace(step)
	}
	t.copyOwn(dst, src.of(root))
	t.Wait()
}

func (t *Team) allgatherLinearly(dst *Parts, src layout.Buffer) {
	for step := 1; step < t.size; step++ {
		from := t.after(t.rank, t.size-step)
		t.Send(t.after(t.rank, step), src)
		t.Recv(from, dst.of(from))
		t.pace(step)
	}
	t.copyOwn(dst.of(t.rank), src)
	t.Wait()
}

// Alltoallv is Alltoall of parts of any lengths. In each step the ranks pair
// off, so that two parts can trade places through one segment of scratch.
func (t *Team) Alltoallv(dst, src *Parts, element int) {
	for step := range t.size {
		if partner := wrap(step-t.rank, t.size); partner != t.rank {
			t.trade(partner, dst.of(partner), src.of(partner), element)
		}
		t.pace(step)
	}
	t.copyOwn(dst.of(t.rank), src.of(t.rank))
	t.Wait()
}

func (t *Team) trade(partner int, dst, src layout.Buffer, element int) {
	inPlace := src.Len() > 0 && layout.Same(dst, src)
	for lo, hi := range t.segments(max(dst.Len(), src.Len()), 1) {
		var spare *scratch.Block
		if lo == 0 || lo < src.Len() {
			piece := src.Part(lo, min(hi, src.Len()))
			if inPlace {
				spare = scratch.Get(piece.Len())
				layout.Copy(layout.Slice(spare.Bytes), piece)
				piece = layout.Slice(spare.Bytes)
			}
			t.sign(src, element)
			t.Send(partner, piece)
		}
		if lo == 0 || lo < dst.Len() {
			t.sign(dst, element)
			t.Recv(partner, dst.Part(lo, min(hi, dst.Len())))
		}
		if inPlace || lo > 0 {
			t.settle(spare)
		}
	}
}
