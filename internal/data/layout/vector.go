package layout

import (
	"math/bits"
	"sort"
	"unsafe"

	"github.com/tutti-mpi/tutti/internal/data/kernel"
)

// A vector is count items of one size that start stride bytes apart, as in
// MPI_Type_create_hvector. An item is one run, or a list of blocks, which may be vectors
// again. The address of a vector, an item or a block is that of its first byte. A vector
// never changes, so trees share their branches.
type vector struct {
	count, stride int
	size          int     // of an item, without its gaps
	blocks        []block // of an item; nil if it is one run
	fragmented    bool    // see Buffer.fragmented
}

// A block is a part of an item. It is three words, as a datatype may have millions.
type block struct {
	offset int     // from the item's address
	end    int     // the item's bytes up to the end of this block, without gaps
	vector *vector // nil if the block is one run
}

// locate is the block that holds the byte at an offset in an item, and the offset at
// which that block starts.
func (v *vector) locate(offset int) (index, start int) {
	if offset < v.blocks[0].end {
		return 0, 0
	}
	index = sort.Search(len(v.blocks), func(i int) bool { return v.blocks[i].end > offset })
	return index, v.blocks[index-1].end
}

// stridedAt is the runs that start at an offset in v. It gives their distance from v's
// address in place of their Base.
func (v *vector) stridedAt(offset int) (distance int, next strided) {
	for {
		index, into := divide(offset, v.size)
		distance += index * v.stride
		if v.blocks == nil {
			if into > 0 {
				return distance + into, strided{length: v.size - into, count: 1}
			}
			return distance, strided{kernel.Runs{Stride: v.stride}, v.size, v.count - index}
		}
		i, start := v.locate(into)
		b := &v.blocks[i]
		if b.vector == nil {
			return distance + b.offset + into - start, strided{length: b.end - into, count: 1}
		}
		v, distance, offset = b.vector, distance+b.offset, into-start
	}
}

// transfer copies size bytes, from an offset in v on, to or from contiguous memory.
func (v *vector) transfer(base, packed unsafe.Pointer, offset, size int, way direction) {
	index, into := divide(offset, v.size)
	for done := 0; done < size; into = 0 {
		item, flat := unsafe.Add(base, index*v.stride), unsafe.Add(packed, done)
		length, count := min(v.size-into, size-done), 1
		switch {
		case v.blocks != nil:
			v.transferItem(item, flat, into, length, way)
		case length < v.size:
			way.move(unsafe.Add(item, into), flat, length)
		default:
			count, _ = divide(size-done, length)
			dst, src := way.operands(v, item, flat)
			kernel.CopyRuns(dst, src, length, count)
		}
		index, done = index+count, done+count*length
	}
}

// operands is what the kernel needs for a transfer of items that are runs, from the given one on.
func (way direction) operands(v *vector, item, packed unsafe.Pointer) (dst, src kernel.Runs) {
	scattered, flat := kernel.Runs{Base: item, Stride: v.stride}, kernel.Runs{Base: packed, Stride: v.size}
	if way == unpack {
		return scattered, flat
	}
	return flat, scattered
}

// transferItem is transfer within one item that has blocks.
func (v *vector) transferItem(item, packed unsafe.Pointer, offset, size int, way direction) {
	i, start := v.locate(offset)
	for done, into := 0, offset-start; done < size; i, into = i+1, 0 {
		b := &v.blocks[i]
		length, flat := min(b.end-offset, size)-done, unsafe.Add(packed, done)
		if b.vector == nil {
			way.move(unsafe.Add(item, b.offset+into), flat, length)
		} else {
			b.vector.transfer(unsafe.Add(item, b.offset), flat, into, length, way)
		}
		done += length
	}
}

// wholeVector is the vector of a Buffer that is all of one with several levels, and otherwise nil.
func (b Buffer) wholeVector() *vector {
	if v := &b.shape.vector; v.blocks != nil && b.size == v.count*v.size {
		return v
	}
	return nil
}

// isLike reports whether two vectors are boxes of one size, in arrays of any shapes.
func (v *vector) isLike(other *vector) bool {
	switch {
	case v == nil || other == nil || v.count != other.count || v.size != other.size:
		return false
	case v.blocks == nil || other.blocks == nil:
		return v.blocks == nil && other.blocks == nil
	}
	return len(v.blocks) == 1 && len(other.blocks) == 1 && v.blocks[0].vector.isLike(other.blocks[0].vector)
}

// copyFromLike copies row by row, which needs neither a cursor nor a tile. An item's only block starts where the item does.
func (v *vector) copyFromLike(dst, src unsafe.Pointer, from *vector) {
	if v.blocks == nil {
		kernel.CopyRuns(kernel.Runs{Base: dst, Stride: v.stride}, kernel.Runs{Base: src, Stride: from.stride}, v.size, v.count)
		return
	}
	for i := range v.count {
		v.blocks[0].vector.copyFromLike(unsafe.Add(dst, i*v.stride), unsafe.Add(src, i*from.stride), from.blocks[0].vector)
	}
}

// divide is n/d and n%d, for n ≥ 0 and d > 0. On many CPUs a 64-bit division takes longer
// than a short copy, and the usual offsets and sizes need none.
func divide(n, d int) (quotient, remainder int) {
	switch {
	case n < d:
		return 0, n
	case d&(d-1) == 0:
		quotient = n >> (bits.TrailingZeros(uint(d)) & (bits.UintSize - 1))
	case uint64(n)>>32 == 0:
		quotient = int(uint32(n) / uint32(d))
	default:
		quotient = n / d
	}
	return quotient, n - quotient*d
}
