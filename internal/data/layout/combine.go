package layout

import (
	"github.com/tutti-mpi/tutti/internal/data/kernel"
	"github.com/tutti-mpi/tutti/internal/data/scratch"
)

// Combine sets dst to a op b, element by element. All have the same length.
func Combine(k *kernel.Kernel, dst, a, b Buffer) {
	if dst.shape == nil && a.shape == nil && b.shape == nil {
		k.Combine(dst.flat(), a.flat(), b.flat())
		return
	}
	CombineTwice(k, dst, dst, a, b)
}

// CombineTwice is Combine into two places, in one pass.
func CombineTwice(k *kernel.Kernel, dst, also, a, b Buffer) {
	inOrder := dst.shape != nil && dst.shape.mayRepeat
	if !inOrder && (dst.fragmented() || also.fragmented() || a.fragmented() || b.fragmented()) {
		combineTiles(k, dst, also, a, b)
		return
	}
	d, e, x, y := cursor{Buffer: dst}, cursor{Buffer: also}, cursor{Buffer: a}, cursor{Buffer: b}
	// Most reductions are in place, so that two or three of the Buffers are the same.
	once, aIsDst, bIsAlso := also == dst, a == dst, b == also
	for done := 0; done < dst.size; {
		to := d.stridedAt(done)
		too, left := to, to
		if !once {
			too = e.stridedAt(done)
		}
		if !aIsDst {
			left = x.stridedAt(done)
		}
		right := too
		if !bIsAlso {
			right = y.stridedAt(done)
		}
		length := min(to.length, too.length, left.length, right.length)
		to, too, left, right = to.cut(length), too.cut(length), left.cut(length), right.cut(length)
		count := min(to.count, too.count, left.count, right.count)
		k.CombineRunsTwice(to.Runs, too.Runs, left.Runs, right.Runs, length, count)
		done += length * count
	}
}

// combineTiles is CombineTwice on packed copies of the operands, a tile at a time.
func combineTiles(k *kernel.Kernel, dst, also, a, b Buffer) {
	step := min(max(tileBytes/k.Size, 1)*k.Size, dst.size)
	tiles := scratch.Get(2 * step)
	for lo := 0; lo < dst.size; lo += step {
		hi := min(lo+step, dst.size)
		result, spare := tiles.Bytes[:hi-lo], tiles.Bytes[step:][:hi-lo]
		k.Combine(result, a.Part(lo, hi).packedIn(result), b.Part(lo, hi).packedIn(spare))
		Copy(dst.Part(lo, hi), Slice(result))
		if also != dst {
			Copy(also.Part(lo, hi), Slice(result))
		}
	}
	tiles.Release()
}

// packedIn is b itself if it is contiguous, and otherwise a copy of it in tile.
func (b Buffer) packedIn(tile []byte) []byte {
	if b.shape == nil {
		return b.flat()
	}
	Copy(Slice(tile), b)
	return tile
}
